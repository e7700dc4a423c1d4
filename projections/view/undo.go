package view

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/sentence"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// Undid says what an undo took back: "the result of table 3 in round 2".
func Undid(tx *projections.Tx, f events.Undone) (sentence.Parts, error) {
	covered, err := coveredBy(tx, f)
	if err != nil || len(covered) == 0 {
		return nil, err
	}
	t, err := tx.Tournament(covered[0].Tournament)
	if err != nil {
		return nil, err
	}
	return wording.Undone(f, covered, wordingOf(tx, t)), nil
}

// coveredBy returns the tournament's events that an undo took back.
func coveredBy(tx *projections.Tx, f events.Undone) ([]events.Event, error) {
	covered, err := tx.Events(projections.Span{First: f.First, Last: f.Last})
	return slices.DeleteFunc(covered, func(e events.Event) bool { return e.Tournament == 0 }), err
}
