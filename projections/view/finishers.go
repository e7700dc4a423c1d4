package view

import (
	"cmp"
	"math"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// A Finisher is how one person came out of a tournament.
type Finisher struct {
	Player    string
	Place     int // 0 if they were disqualified
	Knockouts float64
}

// Finishers returns the places in a finished tournament, the best first. It folds nothing, so it suits a pass over the whole club.
// Someone who was entered under two names that have since been merged has the better of their places.
func Finishers(tx *projections.Tx, id events.TournamentID) ([]Finisher, error) {
	results, err := tx.Results(id)
	all := make([]Finisher, len(results.Finishes))
	for i, finish := range results.Finishes {
		all[i] = Finisher{tx.Club().Name(finish.Player), finish.Place, finish.Knockouts}
	}
	SortFinishers(all)
	seen := map[string]bool{}
	return slices.DeleteFunc(all, func(f Finisher) bool {
		again := seen[f.Player]
		seen[f.Player] = true
		return again
	}), err
}

// SortFinishers puts the best first, and last those who have no place.
func SortFinishers(finishers []Finisher) {
	slices.SortStableFunc(finishers, func(a, b Finisher) int {
		return cmp.Compare(cmp.Or(a.Place, math.MaxInt), cmp.Or(b.Place, math.MaxInt))
	})
}

// HasBegun reports whether a tournament's seats were ever drawn, as those of one that was cancelled may not have been.
func HasBegun(tx *projections.Tx, id events.TournamentID) (bool, error) {
	t, err := tx.Tournament(id)
	return err == nil && t.Round() > 0, err
}
