package projections

import (
	"context"

	"cardroom.example/cardroom.git/league/tournament"
)

// A Schedule is a tournament by the clock on the wall.
type Schedule struct {
	Tournament string `json:"tournament"`
	Rehearsal  bool   `json:"rehearsal"`
	tournament.Agenda
}

// Schedule returns a tournament's. Before its start, a time of day may be given for that.
func (db *DB) Schedule(ctx context.Context, name, start string) (Schedule, error) {
	return ask(ctx, db, func(r *rows) (Schedule, error) {
		t, err := r.tournamentNamed(ctx, name)
		if err != nil {
			return Schedule{}, err
		}
		agenda, err := t.Agenda(r.leagueInputs(), start)
		agenda.Slots, agenda.Notes = orEmpty(agenda.Slots), orEmpty(agenda.Notes)
		return Schedule{t.Name, t.Settings.Rehearsal, agenda}, err
	})
}
