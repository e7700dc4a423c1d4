package room

import "cardroom.example/cardroom.git/events"

// An event wakes every screen of its tournament, whatever its kind, and a screen is sent
// its view only if that has changed. The one exception is the play of a hand that Cardroom
// deals. That is nearly all that happens in a large room, and it shows only at its own table.

// A Reach is how far from its own table something that has happened can show.
type Reach int

// The reaches, from the shortest.
const (
	// WithinHand is a move, or anything else between a hand's start and its end.
	WithinHand Reach = iota
	// BetweenHands is a hand's start or its end, which other tables may be waiting for.
	BetweenHands
	// BeyondHands is anything that is not part of a hand.
	BeyondHands
)

// reachOf returns the reach of an event that is part of a hand.
func reachOf(e *events.Event) Reach {
	switch e.Fact.(type) {
	case events.HandStarted, events.HandEnded:
		return BetweenHands
	}
	return WithinHand
}

// An Outlook is what a screen shows of the room. The zero Outlook shows everything.
type Outlook struct {
	Place
	// Heeds is the shortest reach by which another table can change the screen.
	Heeds Reach
}

// isOverview reports whether the screen is of no one table or player.
func (o Outlook) isOverview() bool { return o.Table == 0 && o.Player == 0 }

// isAt reports whether something has changed at the screen's own table, or for its own player.
func (o Outlook) isAt(dirty changes) bool {
	atTable := o.Table != 0 && dirty.has(Place{Tournament: o.Tournament, Table: o.Table})
	forPlayer := o.Player != 0 && dirty.has(Place{Tournament: o.Tournament, Player: o.Player})
	return atTable || forPlayer
}

// mayShow reports whether something that has happened elsewhere may have changed the screen.
func (o Outlook) mayShow(reached reaches) bool {
	if o.isOverview() || reached[0] == BeyondHands {
		return true
	}
	reach, happened := reached[o.Tournament]
	return happened && reach >= o.Heeds
}
