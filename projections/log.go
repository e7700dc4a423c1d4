package projections

import (
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

const (
	logPage = 20_000
	inPage  = "seq > ?1 AND seq <= ?1 + ?2"
)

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
		page := Page{Entries: []Entry{}, More: after+logPage < r.Head.Seq}
		sealed, err := r.seals(ctx)
		if err != nil {
			return page, err
		}
		var seq int64
		undone := map[int64]bool{}
		err = r.each(ctx, "SELECT seq FROM events WHERE undone AND "+inPage, []any{after, logPage}, []any{&seq}, func() error {
			undone[seq] = true
			return nil
		})
		if err != nil {
			return page, err
		}
		err = r.eachEvent(ctx, func(e events.Event) {
			entry := Entry{Event: e, Sealed: sealed(e), Undone: undone[e.Seq]}
			if entry.Fact = nil; entry.Sealed {
				entry.Data = nil
			}
			page.Entries = append(page.Entries, entry)
		}, "WHERE "+inPage, after, logPage)
		return page, err
	})
}

// seals returns the test of whether an event is still secret from the director.
func (r *rows) seals(ctx context.Context) (func(events.Event) bool, error) {
	var id events.TournamentID
	var hand events.HandID
	unfinished, inPlay := map[events.TournamentID]bool{}, map[events.HandID]bool{}
	err := r.each(ctx, `SELECT id, name, coalesce(round, 0), coalesce(table_no, 0), coalesce(hand_no, 0)
		FROM tournaments LEFT JOIN hands ON tournament = id AND ended IS NULL WHERE state IN (?, ?)`,
		[]any{league.Registering, league.Running}, []any{&id, &hand.Tournament, &hand.Round, &hand.Table, &hand.Number},
		func() error {
			unfinished[id], inPlay[hand] = true, true
			return nil
		})
	return func(e events.Event) bool {
		secrecy := e.Fact.Kind().Secrecy
		return secrecy == events.SecretKey || secrecy == events.SecretSeed && unfinished[e.Tournament] || secrecy == events.SecretCards && inPlay[e.Hand]
	}, err
}
