package club

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/events/store"
)

// openLog never makes a stream where the journal says that there was one.
func openLog(ctx context.Context, opts folder.Options) (log *store.Log, err error) {
	had := backup.EndOf(filepath.Join(opts.Dir, folder.JournalFile)).Position
	if opts.Shared() {
		return join(ctx, opts, had)
	}
	mode := store.Create
	if had > 0 {
		mode = store.Existing
	}
	if log, err = store.Embed(ctx, opts.Dir, mode); errors.Is(err, store.ErrNoStream) {
		err = folder.LogDamaged("The log is damaged at message 1. Its files are missing or cannot be read, and the journal holds %s.", phrase.Count(int(had), "message"))
	}
	return log, err
}

// join opens a stream on a server, if it holds the folder's club or the folder has none.
func join(ctx context.Context, opts folder.Options, had uint64) (*store.Log, error) {
	where := fmt.Sprintf("the stream %s at %s", opts.Stream(), opts.Server)
	log, err := store.Connect(ctx, opts.Server, opts.Create && had == 0)
	empty := errors.Is(err, store.ErrNoStream) || err == nil && log.Length() == 0
	switch {
	case empty && had > 0:
		err = refusal.New(refusal.Damaged, "There is nothing in %s, and the journal in %s holds %s.", where, opts.Dir, phrase.Count(int(had), "message")).
			Advise("Check %s and %s. If the server has lost the club, %s puts it back.", remedy.Flag("nats"), remedy.Flag("stream"), remedy.Run("repair"))
	case empty && !opts.Create:
		err = folder.NoClub(where)
	case err == nil:
		err = folder.Remember(ctx, opts, log, backup.StartOf(filepath.Join(opts.Dir, folder.JournalFile)))
	}
	if err != nil {
		if log != nil {
			log.Close()
		}
		return nil, err
	}
	if want := opts.Server.Replicas; want != 0 && want != log.Replicas() {
		opts.Warn("The stream has %s already, and %s is only for a new one.", phrase.Count(log.Replicas(), "replica"), remedy.Flag("replicas"))
	}
	return log, nil
}

// A reporting log says how far a read has got.
type reporting struct {
	*store.Log
	progress func(done, of uint64)
}

func (r reporting) Read(ctx context.Context, after events.Head, visit func(events.Message, events.Head) error) (events.Head, error) {
	if r.progress == nil || after.Position > 0 {
		return r.Log.Read(ctx, after, visit)
	}
	return r.Log.Read(ctx, after, func(m events.Message, head events.Head) error {
		r.progress(head.Position, max(r.Length(), head.Position))
		return visit(m, head)
	})
}
