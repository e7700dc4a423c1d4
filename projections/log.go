package projections

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
)

const logPage = 20_000

// An Entry is an event as the director may see it. One that is still secret is
// Sealed, and has no data.
type Entry struct {
	events.Event
	Sealed bool `json:"sealed,omitzero"`
	Undone bool `json:"undone,omitzero"`
}

// A Page is a run of the log's events.
type Page struct {
	Entries []Entry `json:"entries"`
	More    bool    `json:"more"`
}

// Log returns the page of events that follows a seq.
func (db *DB) Log(ctx context.Context, after int64) (Page, error) {
	return ask(ctx, db, func(r *rows) (Page, error) {
		after = min(after, r.Head.Seq)
		run, err := r.events(ctx, Span{after + 1, after + logPage})
		if err != nil {
			return Page{}, err
		}
		running, err := r.listings(ctx, "WHERE state IN (?, ?)", tournament.Registering, tournament.Running)
		unfinished := map[events.TournamentID]bool{}
		for _, listing := range running {
			unfinished[listing.id] = true
		}
		page := Page{Entries: make([]Entry, len(run)), More: after+logPage < r.Head.Seq}
		for i := 0; i < len(run) && err == nil; i++ {
			entry := Entry{Event: run[i], Undone: r.isUndone(run[i])}
			entry.Sealed, err = r.sealed(ctx, run[i], unfinished[run[i].Tournament])
			if entry.Sealed {
				entry.Data = nil
			}
			entry.Fact = nil
			page.Entries[i] = entry
		}
		return page, err
	})
}

// sealed reports whether an event is still kept out of the director's copy of the log.
func (r *rows) sealed(ctx context.Context, e events.Event, unfinished bool) (bool, error) {
	switch e.Fact.(type) {
	case events.DisputeOpened, events.DisputeRaised:
		return r.opensConfidentialDispute(ctx, e)
	}
	secrecy := e.Fact.Kind().Secrecy
	if secrecy != events.SecretCards || !unfinished {
		return secrecy == events.SecretKey || secrecy == events.Private || secrecy == events.SecretSeed && unfinished, nil
	}
	t, err := r.tournament(ctx, e.Tournament)
	if err != nil {
		return true, err
	}
	_, unknown := t.Case(e.Hand) // as is a hand that has been undone
	return unknown == nil && t.HandSoFar(e.Hand) != nil, nil
}

// opensConfidentialDispute reports whether an event opens a dispute that not everyone may know of.
func (r *rows) opensConfidentialDispute(ctx context.Context, e events.Event) (bool, error) {
	t, err := r.tournament(ctx, e.Tournament)
	if err != nil {
		return true, err
	}
	at := slices.IndexFunc(t.Disputes, func(d *tournament.Dispute) bool { return d.Opened.Seq == e.Seq })
	if at >= 0 {
		return !anyone.mayKnowOf(t.Disputes[at]), nil
	}
	// A private dispute that was undone or withdrawn will never be ruled on, and only its empty claim still marks it.
	switch f := e.Fact.(type) {
	case events.DisputeOpened:
		return f.Claim == "", nil
	case events.DisputeRaised:
		return f.Claim == "", nil
	}
	return false, nil
}
