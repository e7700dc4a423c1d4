package trick

import (
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

// Statistics implements engine.Game. By a hand's end every bluff card has been
// shown, so an unchallenged one is known to be true or false too.
func (Game) Statistics(facts []events.Fact, seat events.Seat) []engine.Tally {
	var tried, truthful, challenged, won, made, right engine.Counter
	var challenger events.Seat
	declared, trick := map[int]card.Rank{}, 1
	shown := func(f Turned) { truthful.If(f.Seat == seat && f.Card.Rank() == declared[f.Trick]) }
	for _, fact := range facts {
		switch f := fact.(type) {
		case Bluff:
			if tried.If(f.Seat == seat); f.Seat == seat {
				declared[trick] = f.As
			}
		case Challenge:
			challenger = f.Seat
			challenged.If(f.Bluffer == seat)
			made.If(f.Seat == seat)
		case Judged:
			right.If(challenger == seat && !f.Truthful)
		case Show:
			shown(f.turned())
		case Turned:
			shown(f)
		case Taken:
			won.If(f.Winner == seat && f.Doubled)
			trick++
		}
	}
	return []engine.Tally{
		tried.As("bluffs tried"), truthful.As("bluffs true"), challenged.As("bluffs challenged"), won.As("bluffs won"),
		made.As("challenges made"), right.As("challenges right"),
	}
}
