package deadfall

import (
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
)

// Statistics implements engine.Game. A cold call counts as a call.
func (Game) Statistics(facts []events.Fact, seat events.Seat) []engine.Tally {
	var made, right, called, caught, paid, received engine.Counter
	var caller events.Seat
	for _, fact := range facts {
		switch f := fact.(type) {
		case Call:
			caller = f.Seat
		case ColdCall:
			caller = f.Seat
		case Settled:
			made.If(caller == seat)
			right.If(caller == seat && f.Winner == seat)
			called.If(caller != seat && (f.Winner == seat || f.Loser == seat))
			caught.If(caller != seat && f.Loser == seat)
			for _, cherry := range f.Cherries {
				paid.If(f.Winner == seat)
				received.If(cherry.Seat == seat)
			}
		}
	}
	return []engine.Tally{
		made.As("calls made"), right.As("calls right"), called.As("times called"), caught.As("times caught"),
		paid.As("cherries paid"), received.As("cherries received"),
	}
}
