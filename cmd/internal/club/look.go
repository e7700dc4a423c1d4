package club

import (
	"cmp"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
)

// Look logs that the director is about to look through a seat, if that has to be logged.
type Look struct {
	tournament.In
	Round *int          `json:"round,omitzero"`
	Table int           `json:"table,omitzero"` // whose latest hand is meant, unless one is named
	Hand  events.HandID `json:"hand,omitzero"`
	As    string        `json:"as"`
}

// What is wrong with the look is for the question that follows it to say.
func (c Look) decide(t *turn) error {
	table, _ := t.night.Table(t.env, *cmp.Or(c.Round, new(t.night.Round())), c.Table)
	hand, _ := t.night.Case(cmp.Or(c.Hand, table.Latest))
	sitters := make([]events.Sitter, len(hand.Players))
	for i, chair := range hand.Players {
		sitters[i] = events.Sitter{Seat: chair.Seat, Name: t.env.Club.Name(chair.Player)}
	}
	seat, _ := tournament.FindSitter(sitters, t.env.Club.CurrentName(c.As), phrase.Alike(""))
	return t.do(t.night.UseSeat(hand.ID, seat, false), nil)
}

// Reveal logs that the director is looking at a hand in progress.
type Reveal struct {
	OfHand
	Reason  string `json:"reason"`
	At      *int   `json:"at,omitzero"`
	Layouts bool   `json:"layouts,omitzero"`
}

func (c Reveal) decide(t *turn) error {
	if err := t.mustHaveMove(c.Hand, c.At); err != nil {
		return err
	}
	return t.do(t.night.Reveal(c.Hand, c.Reason))
}
