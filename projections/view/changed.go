package view

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// TournamentChanged returns the last time that a tournament's standings may have changed.
func TournamentChanged(tx *projections.Tx, name string) (time.Time, error) {
	id, err := tx.Club().Tournament(name)
	if err != nil {
		return time.Time{}, err
	}
	changed, err := tx.Last(id, func(e events.Event) bool {
		return e.Kind == (events.HandEnded{}).Kind().Name || e.Kind != (events.ClockSet{}).Kind().Name && projections.OutsideHands(e)
	})
	return changed.Time, err
}

// LeagueChanged returns the last time that a league's standings may have changed.
func LeagueChanged(tx *projections.Tx, name string) (time.Time, error) {
	id, err := tx.LeagueNamed(name)
	if err != nil {
		return time.Time{}, err
	}
	changed, err := tx.Last(0, func(e events.Event) bool {
		var of struct{ League events.LeagueID }
		if !strings.HasPrefix(e.Kind, "league.") || json.Unmarshal(e.Data, &of) != nil {
			return false
		}
		return of.League == id || slices.Contains(tx.Club().Season(id).Of, of.League)
	})
	if err != nil {
		return time.Time{}, err
	}
	seq, err := lastResult(tx, id)
	if err == nil && seq > changed.Seq {
		changed, err = tx.Event(seq)
	}
	return changed.Time, err
}

// lastResult returns the seq of the last change to a night that is over, and that is a league's own
// or counts in its table. A table over other leagues has no nights of its own.
func lastResult(tx *projections.Tx, id events.LeagueID) (seq int64, _ error) {
	table, err := describeLeague(tx, id)
	if err != nil {
		return 0, err
	}
	for _, event := range table.Events {
		seq = max(seq, event.changed)
	}
	own, err := tx.Listings(projections.ListingFilter{League: id, States: []tournament.State{tournament.Finished, tournament.Cancelled}})
	for _, night := range own {
		seq = max(seq, night.Changed)
	}
	return seq, err
}
