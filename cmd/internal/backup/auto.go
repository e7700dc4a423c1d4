package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// A Check is what came of reading the automatic backup whole.
type Check struct {
	File   string `json:"file"`
	Mended bool   `json:"mended,omitzero"` // it was damaged, and is now whole
	Fault  string `json:"fault,omitzero"`  // why it is not whole and up to date
}

// withAuto does something to a folder's automatic backup, if it has one.
// It holds a lock, so that no process reads the file while another adds to it.
func withAuto(dir string, use func(Saved) error) error {
	if HistoryOf(dir).Auto.File == "" {
		return nil
	}
	lock := flock.New(filepath.Join(dir, folder.AutoLockFile))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()          //nolint:errcheck // nothing was written to it
	auto := HistoryOf(dir).Auto // which may have changed during the wait
	if auto.File == "" {
		return nil
	}
	if err := use(auto); err != nil {
		return fmt.Errorf("%s: %w", auto.File, disk.RootCause(err))
	}
	return nil
}

// AutoIsDamaged reads the automatic backup whole, if there is one and it can be reached.
func AutoIsDamaged(dir string) (damaged bool) {
	_ = withAuto(dir, func(auto Saved) error { // one that is out of reach is not known to be
		_, damaged = refusal.From(readBackup(auto.File))
		return nil
	})
	return damaged
}

// readBackup returns a refusal if the file can be read, and is not a whole backup.
func readBackup(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = Read(file, nil)
	return err
}

// keepAutoBackup goes by the file's last line, and reads no more of it.
func (k *Keeper) keepAutoBackup(ctx context.Context) error {
	return withAuto(k.opts.Dir, func(auto Saved) error {
		if auto.Messages == max(k.log.Length(), k.folded.Reached()) && EndOf(auto.File).Position == auto.Messages {
			return nil
		}
		return k.extendBackup(ctx, auto)
	})
}

// extendBackup opens the file afresh each time, since its stick may have been out.
func (k *Keeper) extendBackup(ctx context.Context, auto Saved) error {
	// It is not begun again: a stick that is out can leave an empty folder, on the laptop's own disk.
	if _, err := os.Stat(auto.File); err != nil {
		return err
	}
	j, err := OpenJournal(auto.File)
	if err != nil {
		return err
	}
	if err := k.confirmBackup(ctx, j.Head()); err != nil {
		return errors.Join(err, j.Close())
	}
	_, unfinished := k.log.Read(ctx, j.Head(), j.Add)
	if err := j.Close(); err != nil {
		return err
	}
	if head := j.Head(); head.Position != auto.Messages {
		// The file is good whether or not this can be noted, and the next look tries again.
		_ = Note(k.opts.Dir, func(b *History) {
			if b.Auto.File == auto.File {
				b.Auto = Saved{auto.File, k.opts.Now(), head.Seq, head.Position}
				b.Last = b.Auto
			}
		})
	}
	return unfinished
}

var errAhead = errors.New("it holds what this club does not")

// confirmBackup checks that a backup which ends at head holds nothing that the log does not.
func (k *Keeper) confirmBackup(ctx context.Context, head events.Head) error {
	err := k.log.Confirm(ctx, head)
	if refusal.Is(err, refusal.Damaged) {
		return fmt.Errorf("%w, and is left alone. If this club has lost its end, run %s before playing on. "+
			"If both have been played on, they cannot be joined: give this one a file of its own, with %s", errAhead, remedy.Run("repair"), remedy.Run("backup", "FILE").With("auto", true))
	}
	return err
}

// VerifyAuto reads the automatic backup whole, and mends it if need be. The log must just have been found whole.
func (k *Keeper) VerifyAuto(ctx context.Context) (check Check) {
	err := withAuto(k.opts.Dir, func(auto Saved) error {
		check.File = auto.File
		err := readBackup(auto.File)
		if fault, refused := refusal.From(err); refused {
			err = k.mendBackup(ctx, auto.File, fault)
			check.Mended = err == nil
		}
		if err != nil {
			return err
		}
		return k.extendBackup(ctx, auto)
	})
	if err != nil {
		check.Fault = err.Error()
	}
	k.watch.readAgain()
	return check
}

// mendBackup writes the log over a damaged backup, as far as its last whole
// message. It is done in place, since a stick may have no room for two.
func (k *Keeper) mendBackup(ctx context.Context, path string, fault *refusal.Error) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	var last events.Head
	err = Salvage(file, func(r Record, _, _ int64) {
		if r.Position >= last.Position {
			last = events.Head{Position: r.Position, Hash: r.Hash}
		}
	})
	if err != nil {
		return err
	}
	if last.Position == 0 && fault.Code != refusal.Damaged {
		return fmt.Errorf("it is not a backup that this Cardroom can read, and is left alone. Make another with %s", remedy.Run("backup", "FILE").With("auto", true))
	}
	if err := k.confirmBackup(ctx, last); err != nil {
		return err
	}

	out := io.NewOffsetWriter(file, 0)
	if err := k.writeBackupUntil(ctx, out, last.Position); err != nil {
		return err
	}
	size, _ := out.Seek(0, io.SeekCurrent) // which cannot fail
	if err := errors.Join(file.Truncate(size), file.Sync()); err != nil {
		return err
	}
	return readBackup(path)
}

// writeBackupUntil writes a backup of the log as it was at a position.
func (k *Keeper) writeBackupUntil(ctx context.Context, out io.Writer, position uint64) error {
	w := NewWriter(out)
	var end events.Head
	_, err := k.log.Read(ctx, end, func(m events.Message, head events.Head) error {
		if head.Position > position {
			return nil
		}
		end = head
		return w.Add(Record{Position: head.Position, Hash: m.Hash, JSON: m.JSON})
	})
	if err != nil {
		return err
	}
	return w.End(end)
}
