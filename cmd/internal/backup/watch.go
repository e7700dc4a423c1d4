package backup

import (
	"cmp"
	"context"
	"errors"
	"os"
	"sync"
	"time"
)

// readEvery is how long a served club trusts the inside of its automatic backup.
const readEvery = 10 * time.Minute

// An AutoState is how the automatic backup stands.
type AutoState string

// The states.
const (
	AutoOff     AutoState = "off"
	AutoKept    AutoState = "kept"
	AutoMissing AutoState = "missing" // as when its stick is out
	AutoDamaged AutoState = "damaged"
	AutoAhead   AutoState = "ahead"   // it holds what the club does not
	AutoFailing AutoState = "failing" // it is there, and cannot be added to
)

// A watch is what a served club has last seen of its backups.
type watch struct {
	mu      sync.Mutex
	changed func()
	seen    sighting
	read    time.Time // when the automatic backup was last read whole
}

type sighting struct {
	file  string // of the automatic backup
	state AutoState
	why   string // it is failing
	saved int64  // when the last backup was made, in nanoseconds
}

// Watch has a function called whenever the backups stand differently, whichever process has changed them.
func (k *Keeper) Watch(changed func()) {
	k.watch.mu.Lock()
	defer k.watch.mu.Unlock()
	k.watch.changed = changed
}

// AutoState returns how a watched club's automatic backup stood a moment ago, and if it is failing why.
func (k *Keeper) AutoState(auto Saved) (state AutoState, why string) {
	k.watch.mu.Lock()
	defer k.watch.mu.Unlock()
	switch seen := k.watch.seen; auto.File {
	case "":
		return AutoOff, ""
	case seen.file:
		return seen.state, seen.why
	}
	return AutoKept, "" // it has only just been saved
}

// readAgain is for when the file may have been mended.
func (w *watch) readAgain() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.read = time.Time{}
}

// Tend keeps the automatic backup up to date, and tells any watcher how that has gone.
func (k *Keeper) Tend(ctx context.Context) error {
	file := HistoryOf(k.opts.Dir).Auto.File
	failure := k.keepAutoBackup(ctx)
	w := &k.watch
	w.mu.Lock()
	changed, was := w.changed, w.seen
	w.mu.Unlock()
	if changed == nil {
		return failure
	}

	now := sighting{file: file, state: stateOf(file, failure), saved: HistoryOf(k.opts.Dir).Last.Time.UnixNano()}
	if now.state == AutoFailing {
		now.why = cmp.Or(errors.Unwrap(failure), failure).Error() // without the file's name
	}
	if now.state == AutoKept && k.isAutoDamaged(was, now) {
		now.state = AutoDamaged
	}
	w.mu.Lock()
	w.seen = now
	w.mu.Unlock()
	if now != was {
		changed()
	}
	return failure
}

func stateOf(file string, failure error) AutoState {
	switch {
	case file == "":
		return AutoOff
	case failure == nil:
		return AutoKept
	case errors.Is(failure, errAhead):
		return AutoAhead
	}
	if _, err := os.Stat(file); err != nil {
		return AutoMissing
	}
	return AutoFailing
}

// isAutoDamaged reads the file whole only if it has just come within reach, or has not been read for a while.
func (k *Keeper) isAutoDamaged(was, now sighting) bool {
	w := &k.watch
	w.mu.Lock()
	stayed := was.file == now.file && (was.state == AutoKept || was.state == AutoDamaged)
	trusted := stayed && time.Since(w.read) < readEvery
	if !trusted {
		w.read = time.Now()
	}
	w.mu.Unlock()
	if trusted {
		return was.state == AutoDamaged
	}
	return AutoIsDamaged(k.opts.Dir)
}
