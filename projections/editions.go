package projections

import (
	"context"
	"encoding/json"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/amendment"
)

// writeEditions records each result that a command, which has just been folded, has given out, changed or reopened.
func (r *rows) writeEditions(ctx context.Context, command []events.Event) error {
	decided := amendment.Command{Events: command, Club: r.club}
	if at := slices.IndexFunc(command, func(e events.Event) bool { return e.Tournament != 0 }); at >= 0 {
		decided.Night = r.tournaments[command[at].Tournament]
	}
	revisions, err := amendment.After(decided, r.read(ctx))
	if err != nil {
		return err
	}
	for _, edition := range revisions {
		result, _ := json.Marshal(edition.Result) // its points are finite, so it can be
		err := r.exec(ctx, "INSERT INTO editions VALUES (?, ?, ?, ?, ?, ?, ?)",
			edition.Night, edition.Season, edition.Command, edition.Reason, edition.Reopened, len(edition.Changes()) > 0, string(result))
		if err != nil {
			return err
		}
	}
	return nil
}

// Editions returns what a night or a season has given out, up to the moment of the read.
func (tx *Tx) Editions(of amendment.Subject) (history amendment.History, err error) {
	edition := amendment.Edition{Subject: of}
	var result []byte
	query := "SELECT command, reason, reopened, result FROM editions WHERE tournament = ? AND league = ? ORDER BY command"
	into := []any{&edition.Command, &edition.Reason, &edition.Reopened, &result}
	err = tx.rows.each(tx.ctx, query, []any{of.Night, of.Season}, into, func() error {
		edition.Result = nil
		if json.Unmarshal(result, &edition.Result) != nil {
			return damaged("a result that was given out cannot be read")
		}
		history = append(history, edition)
		return nil
	})
	if tx.past != nil {
		history = history.Until(tx.past.until)
	}
	return history, err
}

// Revised returns a subject's editions, or none if it has only its first. Nearly all have, and their results need not be read.
func (tx *Tx) Revised(of amendment.Subject) (amendment.History, error) {
	var editions int
	err := tx.rows.one(tx.ctx, "SELECT count(*) FROM editions WHERE tournament = ? AND league = ?", []any{of.Night, of.Season}, &editions)
	if editions < 2 {
		return nil, err
	}
	return tx.Editions(of)
}

// FinishedSince implements [league.Nights].
func (tx *Tx) FinishedSince(id events.TournamentID) (int64, error) {
	listing, err := tx.Listing(id)
	return listing.FinishedSince, err
}
