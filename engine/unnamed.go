package engine

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

// An Unnamed is a real card that was recorded face down, and that the table has now turned over.
type Unnamed struct {
	Seat     events.Seat
	Trick    int // in which it was laid, from 1
	Declared card.Rank
	CanWait  bool // play may go on before it is named
}

// A Namer is a State whose record may hold cards that are named only later, by a Show.
type Namer interface {
	// ToName returns the cards to ask about now, in the order in which the table turns them over.
	ToName() []Unnamed
}

// ToName returns the cards that the table has turned over, and that the record has yet to name.
func (h *Hand) ToName() []Unnamed {
	if namer, ok := h.state.(Namer); ok {
		return namer.ToName()
	}
	return nil
}
