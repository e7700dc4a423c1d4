package engine

import (
	"slices"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// Holds is the verb that every game has: it gives a seat its cards.
const Holds = "holds"

// Show is the verb that lays a seat's cards open. Where Cardroom deals, it is nobody's choice.
const Show = "show"

// Summary is the verb that opens a hand of which only the ending is recorded. A game need not have it.
const Summary = "summary"

// A Move is one line of the hand notation. Its verb says which fields it uses.
type Move struct {
	Seat   events.Seat
	Target events.Seat
	Card   card.Card
	As     card.Rank
	Verb   string
	Cards  card.Pile
	Trick  int // in which Card was laid, from 1, if the move says

	Seats []events.Seat // that a move of the whole table names, which has no Seat of its own

	Gist   Gist // is set if the move is written as a summary has it, with the two below or a Card
	Right  bool
	Number int
}

// A Gist is what a verb takes in a summary, after any target and in place of its cards.
type Gist string

// The gists.
const (
	GistRank    Gist = "rank"    // "C call B 6"
	GistVerdict Gist = "verdict" // "C cold-call B right 20"
	GistScore   Gist = "score"   // "A scored 43"
)

// String writes the move in the notation: "A bluff 2C as K".
func (m Move) String() string {
	if m.Seat == events.NoSeat {
		return m.ofTheTable()
	}
	line := m.Seat.String() + " " + m.Verb
	if m.Target != events.NoSeat {
		line += " " + m.Target.String()
	}
	switch {
	case m.Gist == GistVerdict && m.Right:
		line += " right " + strconv.Itoa(m.Number)
	case m.Gist == GistVerdict:
		line += " wrong " + strconv.Itoa(m.Number)
	case m.Gist == GistScore:
		line += " " + strconv.Itoa(m.Number)
	case m.As != 0:
		line += " " + m.Card.String() + " as " + m.As.String()
	case m.Trick != 0:
		line += " " + m.Card.String() + " from trick " + strconv.Itoa(m.Trick)
	case m.Card != card.Unknown:
		line += " " + m.Card.String()
	case len(m.Cards) > 0:
		line += " " + m.Cards.String()
	}
	return line
}

func (m Move) ofTheTable() string {
	words := []string{m.Verb}
	for _, seat := range m.Seats {
		words = append(words, seat.String())
	}
	if len(words) == 1 && m.Verb != Summary {
		words = append(words, "none")
	}
	return strings.Join(words, " ")
}

// A Verb is one sort of move. What it takes is written in the order of these fields.
type Verb struct {
	Name   string `json:"name"`
	Title  string `json:"title"`           // on a button: "Let it go"
	Target bool   `json:"target,omitzero"` // another seat
	Card   bool   `json:"card,omitzero"`   // one card
	Cards  bool   `json:"cards,omitzero"`  // a list of cards
	As     bool   `json:"as,omitzero"`     // "as" and a rank; the card may then be Unknown
	Trick  bool   `json:"trick,omitzero"`  // "from trick" and a number, which may be left out

	Report    bool `json:"report,omitzero"`    // tells what a seat has and is no choice, so a replay does not number it
	Unwritten bool `json:"unwritten,omitzero"` // is left out of a record, where State.Tacit supplies it
	Race      bool `json:"race,omitzero"`      // is open to several seats at once, and only the first counts

	Where string `json:"where,omitzero"` // its card goes, if that needs saying: "to the left"

	Table bool `json:"table,omitzero"` // is said of the whole table, so its line begins with no seat
	Seats bool `json:"seats,omitzero"` // and takes a list of seats, or "none"
	Gist  Gist `json:"gist,omitzero"`  // what it takes in a summary, if it has a place in one

	Variant string `json:"variant,omitzero"` // that it needs, if any
}

// checkForm refuses a move that names what this game or table does not have,
// so that no game needs to.
func (r *Rules) checkForm(start *events.HandStarted, m *Move) error {
	verb := r.verb(m.Verb)
	switch {
	case verb == nil:
		return refusal.ByRule(refusal.Notation, "%s has no move called %s.", r.Title, phrase.Quote(m.Verb))
	case verb.Table:
		return checkSeats(start, m)
	case m.Gist != "" && m.Gist != verb.Gist:
		return refusal.ByRule(refusal.Notation, "A summary has no such move.")
	case start.Index(m.Seat) < 0:
		return refusal.ByRule(refusal.Notation, "Nobody sits in seat %s.", m.Seat)
	case verb.Target && start.Index(m.Target) < 0:
		return refusal.ByRule(refusal.Notation, "Nobody sits in seat %s.", m.Target)
	case verb.As && !slices.ContainsFunc(r.Deck, func(c card.Card) bool { return c.Rank() == m.As }):
		return refusal.ByRule(refusal.Notation, "%s has no rank %s.", r.Title, m.As)
	}
	if unseen := verb.As && m.Card == card.Unknown; verb.Card && !unseen || m.Gist == GistRank {
		return r.checkCards(m.Card)
	}
	return r.checkCards(m.Cards...)
}

func checkSeats(start *events.HandStarted, m *Move) error {
	if m.Seat != events.NoSeat {
		return refusal.ByRule(refusal.Notation, "A %q line is about the whole table, so it begins with no seat.", m.Verb)
	}
	for i, seat := range m.Seats {
		if start.Index(seat) < 0 {
			return refusal.ByRule(refusal.Notation, "Nobody sits in seat %s.", seat)
		}
		if slices.Contains(m.Seats[:i], seat) {
			return refusal.ByRule(refusal.Notation, "Seat %s is named twice.", seat)
		}
	}
	return nil
}

// Names reports whether a card is one of the deck's, or may stand for one.
func (r *Rules) Names(c card.Card) bool {
	return r.Deck.Has(c) || r.SuitsOptional && c.Suit() == card.NoSuit && r.Deck.Count(c.Rank()) > 0
}

func (r *Rules) checkCards(cards ...card.Card) error {
	for _, c := range cards {
		if c == card.Unknown {
			return refusal.ByRule(refusal.Notation, "This move must name its card: \"?\" will not do.")
		}
		if !r.Names(c) {
			return refusal.ByRule(refusal.Notation, "%s has no card %s: its cards run from %s to %s.",
				r.Title, c, slices.Min(r.Deck), slices.Max(r.Deck))
		}
	}
	return nil
}
