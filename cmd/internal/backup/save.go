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
// as the one to keep up to date. It compresses a file whose name asks for that.
// It needs no open club, since a full disk may not let one open.
func Save(dir, path string, auto bool, send func(io.Writer) error) (saved Saved, err error) {
	if err := mustSuit(dir, path, auto); err != nil {
		return saved, err
	}
	old, err := endOfReplaced(path)
	if err != nil {
		return saved, disk.Unwritable(path, err)
	}
	if saved.File, err = filepath.Abs(path); err != nil {
		return saved, err
	}
	write := func(draft io.Writer) error {
		head, err := copyBackup(draft, path, old, send)
		saved.Events, saved.Messages, saved.Time = head.Seq, head.Position, time.Now()
		return err
	}
	err = disk.ReplaceBackup(path, func(draft *os.File) error {
		if namedCompressed(path) {
			return Compress(draft, write)
		}
		return write(draft)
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

// mustSuit refuses a path that will not do for a backup of the club in dir, whatever is there now.
func mustSuit(dir, path string, auto bool) error {
	if disk.Inside(dir, path) {
		return refusal.New(refusal.Invalid, "%s is in the club's own folder, so it would be lost with the club.", path).
			Advise("Save the backup elsewhere: best of all, on another disk.")
	}
	kept := HistoryOf(dir).Auto.File
	isAuto := auto || kept != "" && disk.Resolve(kept) == disk.Resolve(path)
	if isAuto && namedCompressed(path) {
		return refusal.New(refusal.Invalid, "The automatic backup is added to as play goes on, so it cannot be compressed.").
			Advise("Choose a name that does not end in %s.", CompressedExtension)
	}
	return nil
}

// endOfReplaced returns where the backup at a path ends, if there is one. It refuses a backup that does not say,
// as after an editor has saved it. There is then no telling whether the new backup holds all that it does.
func endOfReplaced(path string) (events.Head, error) {
	refused := disk.MustNotBeBackup(path)
	if refused == nil {
		return EndOf(path), nil
	}
	file, err := os.Open(path)
	if err != nil {
		return events.Head{}, err
	}
	defer file.Close()
	// Damage hides all the rest of a compressed backup, so that must be whole.
	if !IsCompressed(file) {
		if end := EndOf(path); end.Position > 0 {
			return end, nil
		}
	}
	end, err := Read(Unpack(file), nil)
	if err != nil {
		return end, refused
	}
	return end, nil
}

// copyBackup checks a backup as it goes by, and refuses one that lacks some of the file which it is to replace, and which ends at old.
func copyBackup(draft io.Writer, path string, old events.Head, send func(io.Writer) error) (events.Head, error) {
	superseded := false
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
func (k *Keeper) MustHoldNothingElse(path string, auto bool) error {
	if err := mustSuit(k.opts.Dir, path, auto); err != nil {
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
	return Recognise(Unpack(file))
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
