package digest

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
)

// A Hand is who lost what to whom in one hand, and how remarkable it was.
type Hand struct {
	Round, Table, Number int
	Ended                int64 // a seq

	Seats []Seat
	Calls []Call // that players made for themselves
	Merit Merit
}

// A Seat is how one player came out of a hand.
type Seat struct {
	Player events.PlayerID
	Won    bool
	Staked bool // they played for coins, and no timeout or director ended the hand for them
	Lost   int  // the coins that they lost to each winner, if so
}

// A Call is one player's call on another.
type Call struct {
	Caller, Called events.PlayerID
	Thrown         bool // the caller's own cards proved it wrong
}

// ID returns the hand's id, given what its tournament is called.
func (h Hand) ID(tournament string) events.HandID {
	return events.HandID{Tournament: tournament, Round: h.Round, Table: h.Table, Number: h.Number}
}

// handOf goes by the hand's own scores, since an adjustment is the director's doing and not the players'.
func handOf(p Played, analysis engine.Analysis) Hand {
	hand := Hand{
		Round:  p.ID.Round,
		Table:  p.ID.Table,
		Number: p.ID.Number,
		Ended:  p.Events[len(p.Events)-1].Seq,
		Merit:  meritOf(p, analysis),
	}
	result, _ := p.Result()
	for _, chair := range p.Players {
		seat := Seat{Player: chair.Player, Won: slices.Contains(result.Winners, chair.Seat)}
		seat.Staked = p.Game().Rules().Coins > 0 && !p.lastMoveMadeFor(chair.Seat)
		if seat.Staked && len(result.Winners) > 0 {
			seat.Lost = max(-result.Scores[chair.Seat], 0) / len(result.Winners)
		}
		hand.Seats = append(hand.Seats, seat)
	}
	for _, call := range analysis.Calls {
		if !p.madeFor(call.Fact) {
			hand.Calls = append(hand.Calls, Call{p.playerAt(call.Caller), p.playerAt(call.Called), call.Thrown})
		}
	}
	return hand
}

// playerAt returns who is credited with a seat, or 0 if the hand has no such seat.
func (p Played) playerAt(seat events.Seat) events.PlayerID {
	for _, chair := range p.Players {
		if chair.Seat == seat {
			return chair.Player
		}
	}
	return 0
}
