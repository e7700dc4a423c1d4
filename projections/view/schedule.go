package view

import (
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// A Schedule is a tournament by the clock on the wall.
type Schedule struct {
	Tournament string `json:"tournament"`
	Rehearsal  bool   `json:"rehearsal"`
	tournament.Agenda
}

// ScheduleOf returns a tournament's times. Before its start, a time of day may be given for that.
func ScheduleOf(tx *projections.Tx, name, start string) (Schedule, error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return Schedule{}, err
	}
	agenda, err := t.Agenda(tx.Env(), start)
	return Schedule{t.Name, t.Settings.Rehearsal, agenda}, err
}
