package club

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/store"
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

// BackupsOf returns what a folder remembers. A copy in the folder itself is no backup, since it would be lost with the club.
func BackupsOf(dir string) Backups {
	backups := readNote[Backups](dir, backupsFile)
	if backups.Last.isIn(dir) {
		backups.Last = Backup{}
	}
	if backups.Auto.isIn(dir) {
		backups.Auto = Backup{}
	}
	return backups
}

// isIn goes by the names alone, so that it never waits for a slow stick.
func (b Backup) isIn(dir string) bool {
	dir, _ = filepath.Abs(dir) // if that fails, so does the next step
	inside, err := filepath.Rel(dir, b.File)
	return err == nil && filepath.IsLocal(inside)
}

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
	// The projections' checkpoint may be the only witness of a lost end, but a backup does not need their rows.
	if _, err := c.DB.CatchUp(ctx); err != nil && !refusal.Is(err, refusal.Full) {
		return events.Head{}, err
	}
	head, err := writeBackup(ctx, c.log, to)
	return head, c.noteDamage(err)
}

// writeBackup checks all that a restore will, so that it ends no backup which that would refuse.
func writeBackup(ctx context.Context, log *store.Log, to io.Writer) (events.Head, error) {
	w := backup.NewWriter(to)
	var proof store.Proof
	head, err := log.Read(ctx, events.Head{}, func(m events.Message, head events.Head) error {
		err := proof.Add(m)
		if damage, ok := refusal.From(err); ok && damage.Code == refusal.Damaged {
			return refusal.New(refusal.Damaged, "The log is damaged at message %d. %s", head.Position, damage.Cause).Advise(toRepair, runRepair)
		}
		if err != nil {
			return err
		}
		return w.Add(backup.Record{Position: head.Position, Hash: m.Hash, JSON: m.JSON})
	})
	if err != nil {
		return head, err
	}
	return head, w.End(head)
}

// CannotWrite reports whether a club did not open because its folder is full or read-only.
func CannotWrite(err error) bool {
	_, isReadOnly := errors.AsType[readOnly](err)
	return isReadOnly || refusal.Is(err, refusal.Full)
}

// BackupUnopened is Backup for a club whose folder cannot be written. JetStream
// writes even to be read, so it is run on a copy, which is made for the while in scratch.
func BackupUnopened(ctx context.Context, opts Options, scratch string, to io.Writer) (err error) {
	lock, err := lockFolder(ctx, opts.Dir, opts.Waiting)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	copied, err := os.MkdirTemp(scratch, ".cardroom-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(copied)) }()
	if !opts.shared() {
		if err := os.CopyFS(filepath.Join(copied, store.Folder), os.DirFS(filepath.Join(opts.Dir, store.Folder))); err != nil {
			return err
		}
	}
	log, err := connect(ctx, opts, copied, false)
	if err != nil {
		return err
	}
	defer log.Close()
	if err := log.Confirm(ctx, EndOfBackup(filepath.Join(opts.Dir, journalFile))); err != nil {
		return err
	}
	_, err = writeBackup(ctx, log, to)
	return err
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
