package backup

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/store"
)

// A Keeper makes an open club's backups, and keeps the automatic one up to date. It is safe for concurrent use.
type Keeper struct {
	opts   folder.Options
	log    *store.Log
	folded Checkpoint
	watch  watch
}

// A Checkpoint is how far the projections have folded the log.
type Checkpoint interface {
	Reached() uint64
	CatchUp(context.Context) (events.Head, error)
}

// NewKeeper returns the keeper of a log's backups.
func NewKeeper(opts folder.Options, log *store.Log, folded Checkpoint) *Keeper {
	return &Keeper{opts: opts, log: log, folded: folded}
}

// Write writes the whole log, secrets and all, and returns where it ends.
func (k *Keeper) Write(ctx context.Context, to io.Writer) (events.Head, error) {
	// The projections' checkpoint may be the only witness of a lost end, but a backup does not need their rows.
	if _, err := k.folded.CatchUp(ctx); err != nil && !refusal.Is(err, refusal.Full) {
		return events.Head{}, err
	}
	head, err := writeBackup(ctx, k.log, to)
	return head, folder.NoteDamage(k.opts.Dir, err)
}

// writeBackup checks all that a restore will, so that it ends no backup which that would refuse.
func writeBackup(ctx context.Context, log *store.Log, to io.Writer) (events.Head, error) {
	w := NewWriter(to)
	var proof store.Proof
	head, err := log.Read(ctx, events.Head{}, func(m events.Message, head events.Head) error {
		err := proof.Add(m)
		if damage, ok := refusal.From(err); ok && damage.Code == refusal.Damaged {
			return folder.LogDamaged("The log is damaged at message %d. %s", head.Position, damage.Cause)
		}
		if err != nil {
			return err
		}
		return w.Add(Record{Position: head.Position, Hash: m.Hash, JSON: m.JSON})
	})
	if err != nil {
		return head, err
	}
	return head, w.End(head)
}

// WriteUnopened is [Keeper.Write] for a club whose folder cannot be written. JetStream
// writes even to be read, so it is run on a copy, which is made for the while in scratch.
func WriteUnopened(ctx context.Context, opts folder.Options, scratch string, to io.Writer) (err error) {
	lock, err := folder.Lock(ctx, opts.Dir, opts.Waiting)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	copied, err := os.MkdirTemp(scratch, ".cardroom-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(copied)) }()
	if !opts.Shared() {
		if err := os.CopyFS(filepath.Join(copied, store.Folder), os.DirFS(filepath.Join(opts.Dir, store.Folder))); err != nil {
			return err
		}
	}
	log, err := folder.Connect(ctx, opts, copied, false)
	if err != nil {
		return err
	}
	defer log.Close()
	if err := log.Confirm(ctx, EndOf(filepath.Join(opts.Dir, folder.JournalFile))); err != nil {
		return err
	}
	_, err = writeBackup(ctx, log, to)
	return err
}
