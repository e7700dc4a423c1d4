package view

import (
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// A FinishPreview is what the places and prizes would rest on, were a tournament to finish now.
// It is for the director and their helpers alone, since who is a no-show depends on who has paid.
type FinishPreview struct {
	NoShows []string            `json:"no_shows"` // whom the finish would make so
	Prizes  []events.Hundredths `json:"prizes"`   // by place, without the no-shows' buy-ins
	Counts  []Count             `json:"counts"`   // for each player who is still in a real-card freezeout
}

// A Count is what is on record of one player's real coins.
type Count struct {
	Player  string `json:"player"`
	Coins   *int   `json:"coins"`            // nil if they have not been counted
	Level   int    `json:"level,omitzero"`   // in which they were counted, or last changed by a recorded hand
	Minutes int    `json:"minutes,omitzero"` // since then
	Stale   bool   `json:"stale,omitzero"`   // the count is too old to give a place
}

// PreviewFinish has only empty lists for a tournament that is not running.
func PreviewFinish(tx *projections.Tx, name string) (FinishPreview, error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return FinishPreview{}, err
	}
	facts := t.PreviewFinish(tx.Env())
	preview := FinishPreview{NoShows: Names(tx, facts.NoShows), Prizes: facts.Prizes}
	for _, c := range facts.Counts {
		preview.Counts = append(preview.Counts, Count{tx.Club().Name(c.Player), c.Coins, c.Level, int(c.Age / time.Minute), c.Stale})
	}
	return preview, nil
}
