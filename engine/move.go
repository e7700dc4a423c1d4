package engine

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// Holds is the verb that every game has: it gives a seat its cards.
const Holds = "holds"

// A Move is one line of the hand notation. Its verb says which fields it uses.
type Move struct {
	Seat   events.Seat
	Target events.Seat
	Card   card.Card
	As     card.Rank
	Verb   string
	Cards  card.Pile
}

// String writes the move in the notation: "A bluff 2C as K".
func (m Move) String() string {
	line := m.Seat.String() + " " + m.Verb
	if m.Target != events.NoSeat {
		line += " " + m.Target.String()
	}
	switch {
	case m.As != 0:
		line += " " + m.Card.String() + " as " + m.As.String()
	case m.Card != card.Unknown:
		line += " " + m.Card.String()
	case len(m.Cards) > 0:
		line += " " + m.Cards.String()
	}
	return line
}

// A Verb is one sort of move. What it takes is written in the order of these fields.
type Verb struct {
	Name   string `json:"name"`
	Title  string `json:"title"`           // on a button: "Let it go"
	Target bool   `json:"target,omitzero"` // another seat
	Card   bool   `json:"card,omitzero"`   // one card
	Cards  bool   `json:"cards,omitzero"`  // a list of cards
	As     bool   `json:"as,omitzero"`     // "as" and a rank; the card may then be Unknown

	Report    bool `json:"report,omitzero"`    // tells what a seat has and is no choice, so a replay does not number it
	Unwritten bool `json:"unwritten,omitzero"` // is left out of a record, where State.Tacit supplies it
	Race      bool `json:"race,omitzero"`      // is open to several seats at once, and only the first counts

	Where string `json:"where,omitzero"` // its card goes, if that needs saying: "to the left"
}

// checkForm refuses a move that names what this game or table does not have,
// so that no game needs to.
func (r *Rules) checkForm(start *events.HandStarted, m *Move) error {
	verb := r.verb(m.Verb)
	switch {
	case verb == nil:
		return refusal.ByRule(refusal.Notation, "%s has no move called %s.", r.Title, phrase.Quote(m.Verb))
	case start.Index(m.Seat) < 0:
		return refusal.ByRule(refusal.Notation, "Nobody sits in seat %s.", m.Seat)
	case verb.Target && start.Index(m.Target) < 0:
		return refusal.ByRule(refusal.Notation, "Nobody sits in seat %s.", m.Target)
	case verb.As && !slices.ContainsFunc(r.Deck, func(c card.Card) bool { return c.Rank() == m.As }):
		return refusal.ByRule(refusal.Notation, "%s has no rank %s.", r.Title, m.As)
	}
	if unseen := verb.As && m.Card == card.Unknown; verb.Card && !unseen {
		return r.checkCards(m.Card)
	}
	return r.checkCards(m.Cards...)
}

func (r *Rules) checkCards(cards ...card.Card) error {
	for _, c := range cards {
		if c == card.Unknown {
			return refusal.ByRule(refusal.Notation, "This move must name its card: \"?\" will not do.")
		}
		if !r.Deck.Has(c) {
			return refusal.ByRule(refusal.Notation, "%s has no card %s: its cards run from %s to %s.",
				r.Title, c, slices.Min(r.Deck), slices.Max(r.Deck))
		}
	}
	return nil
}
