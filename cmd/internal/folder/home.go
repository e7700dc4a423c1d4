package folder

import (
	"cmp"
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/events/store"
)

// A home is what a folder remembers of a club whose log is on a server.
type home struct {
	Club   events.Hash `json:"club,omitzero"` // of its first message, which holds its id
	Server string      `json:"server"`
	Stream string      `json:"stream"`
}

// Remember notes which club a folder is for, and refuses another. It is given the hash of the journal's first message, if there is one.
func Remember(ctx context.Context, opts Options, log *store.Log, journalStart events.Hash) error {
	was := ReadNote[home](opts.Dir, homeFile)
	now := home{Server: opts.Server.String(), Stream: opts.Stream()}
	if log.Length() > 0 {
		var err error
		if now.Club, err = log.HashAt(ctx, 1); err != nil {
			return err
		}
	}
	if ours := cmp.Or(was.Club, journalStart); ours != (events.Hash{}) && ours != now.Club {
		return refusal.New(refusal.Conflict, "The folder %s belongs to one club, and the stream %s at %s holds another.", opts.Dir, now.Stream, now.Server).
			Advise("Check %s and %s, or point %s at a new folder.", remedy.Flag("nats"), remedy.Flag("stream"), remedy.Flag("club"))
	}
	if now == was {
		return nil
	}
	return WriteNote(opts.Dir, homeFile, now)
}

// SetHome notes that the folder's club is now kept on the server that the options name.
func SetHome(opts Options) error {
	return WriteNote(opts.Dir, homeFile, home{Server: opts.Server.String(), Stream: opts.Stream()})
}
