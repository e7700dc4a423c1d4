package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// Unnoted is the error for a backup that has been saved, and that its club will not remember.
type Unnoted struct{ cause error }

func (u Unnoted) Error() string {
	return fmt.Sprint("the club's folder cannot be written: ", disk.RootCause(u.cause))
}

// Save puts what send writes in a file, and has the club in dir remember it: with auto,
// as the one to keep up to date. It needs no open club, since a full disk may not let one open.
func Save(dir, path string, auto bool, send func(io.Writer) error) (saved Saved, err error) {
	if err := mustBeOutside(dir, path); err != nil {
		return saved, err
	}
	if err := mustNotBeUnreadableBackup(path); err != nil {
		return saved, disk.Unwritable(path, err)
	}
	if saved.File, err = filepath.Abs(path); err != nil {
		return saved, err
	}
	err = disk.ReplaceBackup(path, func(draft *os.File) error {
		head, err := copyBackup(draft, path, send)
		saved.Events, saved.Messages, saved.Time = head.Seq, head.Position, time.Now()
		return err
	})
	if err != nil {
		return saved, disk.Unwritable(path, err)
	}
	err = Note(dir, func(b *History) {
		b.Last = saved
		if auto {
			b.Auto = saved
		}
	})
	switch {
	case err != nil && auto:
		return saved, fmt.Errorf("%s is saved, but will not be kept up to date, since %s", path, Unnoted{err}.Error())
	case err != nil:
		return saved, Unnoted{err}
	}
	return saved, nil
}

func mustBeOutside(dir, path string) error {
	if disk.Inside(dir, path) {
		return refusal.New(refusal.Invalid, "%s is in the club's own folder, so it would be lost with the club.", path).
			Advise("Save the backup elsewhere: best of all, on another disk.")
	}
	return nil
}

// mustNotBeUnreadableBackup refuses a backup that does not say where it ends, as after an editor has saved it.
// There is then no telling whether the new backup holds all that it does.
func mustNotBeUnreadableBackup(path string) error {
	refused := disk.MustNotBeBackup(path)
	if refused == nil || EndOf(path).Position > 0 || readBackup(path) == nil {
		return nil
	}
	return refused
}

// copyBackup checks a backup as it goes by, and refuses one that lacks some of the file which it is to replace.
func copyBackup(draft io.Writer, path string, send func(io.Writer) error) (events.Head, error) {
	old, superseded := EndOf(path), false
	in, out := io.Pipe()
	var sending sync.WaitGroup
	defer sending.Wait()
	defer func() { _ = in.Close() }() // which stops the sender
	sending.Go(func() { out.CloseWithError(send(out)) })
	head, err := Read(io.TeeReader(in, draft), func(r Record) error {
		superseded = superseded || r.Hash == old.Hash
		return nil
	})
	if err == nil && old.Position > 0 && !superseded {
		return head, refusal.New(refusal.Conflict, "%s is a backup that holds what this club does not, so it is left alone.", path).
			Advise("Choose another name.{ To bring that club back, use %s.}", remedy.Run("restore"))
	}
	return head, err
}

// MustHoldNothingElse refuses a path at which there is anything but a backup. It
// is for a file that is named from a browser, where nobody can see what is there.
func (k *Keeper) MustHoldNothingElse(path string) error {
	if err := mustBeOutside(k.opts.Dir, path); err != nil {
		return err
	}
	found, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return disk.Unwritable(path, err)
	case !found.Mode().IsRegular() || !isBackup(path):
		return refusal.New(refusal.Conflict, "%s is there already, and is not a backup that this Cardroom can read, so it is left alone.", path).
			Advise("Choose another name.")
	}
	return nil
}

func isBackup(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return Recognise(file)
}

// StopAuto leaves the automatic backup as it is from now on, and returns what that was.
func (k *Keeper) StopAuto() (was Saved, err error) {
	if HistoryOf(k.opts.Dir).Auto.File == "" {
		return was, nil
	}
	err = Note(k.opts.Dir, func(b *History) { was, b.Auto = b.Auto, Saved{} })
	return was, err
}

// Save is the function of that name, for a club that is open.
func (k *Keeper) Save(ctx context.Context, path string, auto bool) (Saved, error) {
	defer k.watch.readAgain()
	return Save(k.opts.Dir, path, auto, func(to io.Writer) error {
		_, err := k.Write(ctx, to)
		return err
	})
}
