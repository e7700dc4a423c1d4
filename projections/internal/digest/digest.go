// Package digest boils a night's hands down to what careers, the review and a report need of them.
// The read side stores a finished night's digest, so that none of those reads an old hand.
//
// A digest holds no name, and knows a player by the id that they were entered under.
// So no renaming, merging or anonymising makes one out of date.
// A change to what is stored needs a new schemaVersion in package projections.
package digest

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
)

// Played is a hand, with what rulings have made of it and the events that it was read from.
type Played struct {
	*engine.Hand
	tournament.Case
	Events []events.Event
}

// madeFor reports whether a move was a timeout's or the director's, and not its player's own. Only a
// dealt hand can have one, and no dealt hand is corrected, so its facts and its events are in step.
func (p Played) madeFor(fact int) bool {
	if start := p.Start(); !start.Dealt() {
		return false
	}
	by := p.Events[fact].By
	return by == events.ByTimeout || by == events.ByDirector
}

// lastMoveMadeFor reports whether a seat's last choice was not its player's own. A move of
// their own after a timeout makes the hand theirs again, or one timeout would hide a thrown call.
func (p Played) lastMoveMadeFor(seat events.Seat) bool {
	for i, fact := range slices.Backward(p.Facts()) {
		mover, ok := fact.(engine.Mover)
		if !ok || mover.Move().Seat != seat {
			continue
		}
		if verb, _ := p.Game().Rules().Verb(mover.Move().Verb); !verb.Report {
			return p.madeFor(i)
		}
	}
	return false
}

// timedOutThroughout reports whether timeouts made all of a seat's moves, as they do for someone who never came.
func (p Played) timedOutThroughout(seat events.Seat) (timedOut bool) {
	for _, e := range p.Events {
		move, chosen := engine.Chosen(e.Fact)
		if !chosen || move.Seat != seat {
			continue
		}
		if e.By != events.ByTimeout {
			return false
		}
		timedOut = true
	}
	return timedOut
}
