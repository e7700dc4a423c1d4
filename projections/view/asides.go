package view

import (
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// An Aside is something that was noted beside a hand, outside its receipt: the
// director looking at cards or moving for a seat, or a challenge that came too late.
type Aside struct {
	wording.News
	Seq  int64     `json:"seq"`
	Time time.Time `json:"time"`
}

func asidesOf(tx *projections.Tx, t *tournament.Tournament, hand tournament.Case) (asides []Aside) {
	for _, e := range hand.Asides {
		asides = append(asides, Aside{wording.Aside(e, wordingOf(tx, t)), e.Seq, e.Time})
	}
	return asides
}

func noted[F events.Fact](hand tournament.Case, wanted func(F) bool) bool {
	return slices.ContainsFunc(hand.Asides, func(e events.Event) bool {
		f, ok := e.Fact.(F)
		return ok && wanted(f)
	})
}
