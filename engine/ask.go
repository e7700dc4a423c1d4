package engine

import (
	"slices"

	"cardroom.example/cardroom.git/events"
)

// An Ask is one time that a hand has waited for a seat. Other seats may move
// during it, as when all pick a door card, and it is still the same question.
type Ask struct {
	Seat  events.Seat
	From  int // how many facts the hand had when it was put
	Until int // where the fact that ended it is in Hand.Facts; 0 while it is open
}

// Asks returns every time that the hand has waited for a seat, oldest first.
func (h *Hand) Asks() []Ask {
	var asks []Ask
	var open []int // into asks
	state := h.game.Begin(h.start)
	for i, fact := range h.facts {
		var mover events.Seat
		if move, ok := fact.(Mover); ok {
			mover = move.Move().Seat
		}
		if i > 0 {
			state.Apply(fact)
		}
		toAct := state.AppendToAct(nil)
		open = slices.DeleteFunc(open, func(at int) bool {
			if seat := asks[at].Seat; seat == mover || !slices.Contains(toAct, seat) {
				asks[at].Until = i
			}
			return asks[at].Until > 0
		})
		for _, seat := range toAct {
			if !slices.ContainsFunc(open, func(at int) bool { return asks[at].Seat == seat }) {
				open, asks = append(open, len(asks)), append(asks, Ask{Seat: seat, From: i + 1})
			}
		}
	}
	return asks
}

// Offers reports whether a seat may now make a move with a verb that passes the test.
func (h *Hand) Offers(seat events.Seat, test func(Verb) bool) bool {
	if !slices.ContainsFunc(h.game.Rules().Verbs, test) { // which spares listing the seat's moves
		return false
	}
	return slices.ContainsFunc(h.state.AppendLegal(nil, seat), func(move Move) bool {
		verb, _ := h.game.Rules().Verb(move.Verb)
		return test(verb)
	})
}
