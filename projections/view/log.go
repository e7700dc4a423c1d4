package view

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

const logPage = 20_000

// An Entry is an event as the director may see it. One that is still secret, or
// that would name someone who has been anonymised, is Sealed, and has no data.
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
func Log(tx *projections.Tx, after int64) (Page, error) {
	after = min(after, tx.Head().Seq)
	run, err := tx.Events(projections.Span{First: after + 1, Last: after + logPage})
	if err != nil {
		return Page{}, err
	}
	running, err := tx.Listings(notOver)
	unfinished := map[events.TournamentID]bool{}
	for _, listing := range running {
		unfinished[listing.ID] = true
	}
	page := Page{Entries: make([]Entry, len(run)), More: after+logPage < tx.Head().Seq}
	for i := 0; i < len(run) && err == nil; i++ {
		entry := Entry{Event: run[i], Undone: tx.IsUndone(run[i])}
		entry.Sealed, err = isSealed(tx, run[i], unfinished[run[i].Tournament])
		if entry.Sealed {
			entry.Data = nil
		}
		entry.Fact = nil
		page.Entries[i] = entry
	}
	return page, err
}

// isSealed reports whether an event is still kept out of the director's copy of the log.
func isSealed(tx *projections.Tx, e events.Event, unfinished bool) (bool, error) {
	if e.Veiled {
		return true, nil
	}
	switch e.Fact.(type) {
	case events.DisputeOpened, events.DisputeRaised:
		return opensConfidentialDispute(tx, e)
	}
	secrecy := e.Fact.Kind().Secrecy
	if secrecy != events.SecretCards || !unfinished {
		return secrecy == events.SecretKey || secrecy == events.Private || secrecy == events.SecretSeed && unfinished, nil
	}
	t, err := tx.Tournament(e.Tournament)
	if err != nil {
		return true, err
	}
	_, unknown := t.Case(e.Hand) // as is a hand that has been undone
	return unknown == nil && t.HandSoFar(e.Hand) != nil, nil
}

// opensConfidentialDispute reports whether an event opens a dispute that not everyone may know of.
func opensConfidentialDispute(tx *projections.Tx, e events.Event) (bool, error) {
	t, err := tx.Tournament(e.Tournament)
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
