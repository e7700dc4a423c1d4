package club

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// Backups is what a folder remembers of its club's backups.
type Backups struct {
	Last Backup `json:"last,omitzero"`
	Auto Backup `json:"auto,omitzero"` // that is kept up to date
}

// A Backup is a file that held the whole log at some time.
type Backup struct {
	File     string    `json:"file"`
	Time     time.Time `json:"time"`
	Events   int64     `json:"events"`
	Messages uint64    `json:"messages"`
}

// BackupsOf returns what a folder remembers.
func BackupsOf(dir string) Backups { return readNote[Backups](dir, backupsFile) }

// NoteBackup changes what a folder remembers. It needs no lock on the club, since that may be being served.
func NoteBackup(dir string, change func(*Backups)) error {
	lock := flock.New(filepath.Join(dir, backupsFile+".lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	backups := BackupsOf(dir)
	change(&backups)
	return errors.Join(writeNote(dir, backupsFile, backups), lock.Unlock())
}

// Dir returns the club's folder.
func (c *Club) Dir() string { return c.opts.Dir }

// Backup writes the whole log, secrets and all, and returns where it ends.
func (c *Club) Backup(ctx context.Context, to io.Writer) (events.Head, error) {
	if _, err := c.DB.CatchUp(ctx); err != nil { // its checkpoint may be the only witness of a lost end
		return events.Head{}, err
	}
	w := backup.NewWriter(to)
	head, err := c.log.Read(ctx, events.Head{}, func(m events.Message, head events.Head) error {
		return w.Add(backup.Record{Position: head.Position, Hash: m.Hash, JSON: m.JSON})
	})
	if err != nil {
		return head, c.noteDamage(err)
	}
	return head, w.End(head)
}

// keepAutoBackup opens the file afresh each time, since its stick may have been out.
func (c *Club) keepAutoBackup(ctx context.Context) error {
	auto := BackupsOf(c.opts.Dir).Auto
	if auto.File == "" || auto.Messages == c.reached() && EndOfBackup(auto.File).Position == auto.Messages {
		return nil
	}
	// It is not begun again: a stick that is out can leave an empty folder, on the laptop's own disk.
	if _, err := os.Stat(auto.File); err != nil {
		return fmt.Errorf("%s: %w", auto.File, cause(err))
	}
	j, err := backup.OpenJournal(auto.File)
	if err != nil {
		return fmt.Errorf("%s: %w", auto.File, cause(err))
	}
	if err = c.log.Confirm(ctx, j.Head); refusal.Is(err, refusal.Damaged) {
		err = fmt.Errorf("%s holds what this club does not, and is left alone. If this club has lost its end, run `cardroom repair` before playing on. "+
			"If both have been played on, they cannot be joined: give this one a file of its own, with `cardroom backup FILE --auto`", auto.File)
	}
	if err == nil {
		_, err = c.log.Read(ctx, j.Head, j.Add)
	}
	if err := errors.Join(err, j.Close()); err != nil {
		return err
	}
	return NoteBackup(c.opts.Dir, func(b *Backups) {
		if b.Auto.File == auto.File {
			b.Auto = Backup{auto.File, c.opts.Now(), j.Head.Seq, j.Head.Position}
			b.Last = b.Auto
		}
	})
}

// cause is an error without the operation and the path that the system put before it.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if refused, ok := refusal.From(err); ok {
		return errors.New(refused.Cause)
	}
	return err
}
