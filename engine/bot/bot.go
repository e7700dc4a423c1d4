// Package bot plays a seat in a rehearsal. A bot is given its own seat's view
// and nothing else, so it cannot cheat.
//
// What a move is worth is for each game to say, by making its view a
// [Strategist]. A game that does not is played at random.
package bot

import (
	"math"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
)

// An Idea is a legal move and what it should gain. One unit of Worth is a
// difference that a fair player notices: about an ante.
type Idea struct {
	Move  engine.Move
	Worth float64
}

// A Strategist is a view that can weigh a seat's moves.
type Strategist interface {
	Ideas(seat events.Seat) []Idea
}

// Move chooses for a seat that is to act.
func Move(hand *engine.Hand, seat events.Seat, dice *engine.Dice) engine.Move {
	view := hand.View(engine.Viewer{Seat: seat})
	strategist, ok := view.(Strategist)
	if !ok {
		return engine.Pick(dice, view.AppendLegal(nil, seat))
	}
	var best engine.Move
	most := math.Inf(-1)
	for _, idea := range strategist.Ideas(seat) {
		if worth := idea.Worth + whim(dice); worth > most {
			best, most = idea.Move, worth
		}
	}
	return best
}

// whim is up to one unit either way, and usually much less. A bot that always
// made the best move could be read, and would never be caught out.
func whim(dice *engine.Dice) float64 {
	const sides = 256
	up, down := dice.Below(sides), dice.Below(sides)
	return float64(up-down) / sides
}

// NoneHeld returns the chance that none of some wanted cards is among those
// held, when the held ones are drawn from the unseen.
func NoneHeld(wanted, held, unseen int) float64 {
	chance := 1.0
	for i := range wanted {
		if unseen-held-i <= 0 {
			return 0
		}
		chance *= float64(unseen-held-i) / float64(unseen-i)
	}
	return chance
}
