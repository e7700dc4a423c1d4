package projections

import (
	"fmt"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// An Aside is something that was noted beside a hand, outside its receipt: the
// director looking at cards or moving for a seat, or a challenge that came too late.
type Aside struct {
	Kind string    `json:"kind"` // of its event
	Seq  int64     `json:"seq"`
	Time time.Time `json:"time"`
	Says string    `json:"says"`
}

// namer gives a hand's seats the names of those who are now credited with them.
func (r *rows) namer(hand league.Case) func(events.Seat) string {
	return func(seat events.Seat) string {
		if at := slices.IndexFunc(hand.Players, func(c events.Chair) bool { return c.Seat == seat }); at >= 0 {
			return r.club.Name(hand.Players[at].Player)
		}
		return seat.String()
	}
}

func (r *rows) asides(hand league.Case) (asides []Aside) {
	name := r.namer(hand)
	for _, e := range hand.Asides {
		aside := Aside{Kind: e.Kind, Seq: e.Seq, Time: e.Time}
		switch f := e.Fact.(type) {
		case events.HandRevealed:
			aside.Says = "The director looked at every card of this hand. Reason: " + f.Reason
		case events.MoveLate:
			aside.Says = fmt.Sprintf("%s's %s came too late, and did not count.", name(f.Seat), f.Verb)
		case events.SeatUsed:
			if aside.Says = fmt.Sprintf("The director looked at %s's cards.", name(f.Seat)); f.Moved {
				aside.Says = fmt.Sprintf("The director moved for %s.", name(f.Seat))
			}
		}
		asides = append(asides, aside)
	}
	return asides
}

func noted[F events.Fact](hand league.Case, wanted func(F) bool) bool {
	return slices.ContainsFunc(hand.Asides, func(e events.Event) bool {
		f, ok := e.Fact.(F)
		return ok && wanted(f)
	})
}
