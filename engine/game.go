// Package engine is the contract that every game keeps, and the [Hand] that
// runs any game through it. It is pure: no I/O, no clock and no randomness but
// the seed that it is handed.
//
// A hand is its facts. The same rules judge a hand that Cardroom deals and one
// played with real cards, where a card is [card.Unknown] until it is shown.
// Hiding cards from a viewer is the same thing again: the viewer gets the fold
// of the facts with the secret cards turned over, so a [View] has nothing to leak.
package engine

import (
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/sentence"
)

// A Game is one set of rules.
type Game interface {
	// Rules describes the game. The caller must not change the result.
	Rules() *Rules
	// HandSize is how many cards each seat is dealt at a table of that size.
	HandSize(seats int) int
	// Begin returns the state of a hand in which nothing has happened yet.
	Begin(start events.HandStarted) State
	// Statistics counts what a seat did in a finished hand. It returns the same
	// tallies in the same order for any facts, or none.
	Statistics(facts []events.Fact, seat events.Seat) []Tally
}

// A State is the fold of one hand's facts.
type State interface {
	View

	// Apply folds a fact in. It never judges and never draws, and it accepts
	// a fact whose secret cards are Unknown.
	Apply(fact events.Fact)
	// Decide returns the fact that records a move, unless it refuses. The move is
	// known to be well formed, and to name seats at the table. For one that is true
	// and adds nothing to the record, it returns neither a fact nor an error.
	Decide(move Move) (events.Fact, error)
	// Due returns the fact that the rules bring about next with nobody's
	// choice, such as an ante or a payment. It returns nil while a move is
	// awaited, and after events.HandEnded.
	Due() events.Fact
	// Tacit returns a move that a record leaves unsaid before next, such as
	// letting a bluff stand. At the record's end, next is the zero Move.
	Tacit(next Move) (Move, bool)
	// Timeout returns the move made for a seat that is to act and does not.
	Timeout(seat events.Seat, dice *Dice) Move
	// Deed says what a seat did by the choice just applied, without its name: "plays 8".
	Deed(choice events.Fact) sentence.Parts
	// Notes returns what else the replay says of the fact just applied.
	Notes(fact events.Fact) []Note
}

// A View is a hand as someone sees it.
type View interface {
	// AppendToAct appends the seats whose move is awaited, in letter order.
	AppendToAct(seats []events.Seat) []events.Seat
	// AppendLegal appends a seat's moves. A verb that takes a list of cards is
	// given once for each target, with cards that would be accepted.
	AppendLegal(moves []Move, seat events.Seat) []Move
	// Prompt says who may do what, and names no hidden card.
	Prompt() string
	// Layout says where the cards lie. No later fact changes what it has returned.
	Layout() Layout
}

// A Layout is a table at a glance.
type Layout struct {
	Stage       string      `json:"stage,omitzero"` // how far the hand has got, in a game that has stages: "Trick 3 of 7"
	Places      []Place     `json:"places"`
	Middle      []Stack     `json:"middle,omitempty"`
	Tallies     []Tally     `json:"tallies,omitempty"`
	Declaration Declaration `json:"declaration,omitzero"` // the one that may be challenged now, if any
}

// A Declaration is what a seat has declared a face-down card to be.
type Declaration struct {
	Seat events.Seat `json:"seat"`
	As   card.Rank   `json:"as"`
}

// A Place is what lies in front of one seat. Every place at a table has the
// same stacks and tallies, in the same order.
type Place struct {
	Seat    events.Seat `json:"seat"`
	Hand    card.Pile   `json:"hand"`
	Stacks  []Stack     `json:"stacks"`
	Tallies []Tally     `json:"tallies"`
	Note    string      `json:"note,omitempty"`
}

// A Stack is a pile with a name, bottom card first.
type Stack struct {
	Name  string    `json:"name"`
	Cards card.Pile `json:"cards"`
	Lies  Lie       `json:"lies,omitzero"`
}

// A Lie is how much room a stack is given on a drawn table.
type Lie string

// The ways for a stack to lie.
const (
	Spread Lie = ""       // it is what play is about
	Aside  Lie = "aside"  // a reminder, of cards that are now in another stack
	Heaped Lie = "heaped" // only its size shows at a glance
)

// A Tally is a count with a name, such as coins or counters.
type Tally struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// A Counter is a Tally in the making.
type Counter int

// If counts one, if something is so.
func (c *Counter) If(so bool) {
	if so {
		*c++
	}
}

// As names the count.
func (c Counter) As(name string) Tally { return Tally{name, int(c)} }

// A Viewer is whose eyes a hand is seen through. The zero Viewer is a spectator.
type Viewer struct {
	Seat events.Seat
	All  bool // sees every card
}

// A Secret is a fact with cards that not everyone may see. A fact of a secret
// kind that is not a Secret is withheld whole.
type Secret interface {
	events.Fact
	// Veil returns the fact with every card hidden from seat made Unknown.
	Veil(seat events.Seat) events.Fact
}

// A Mover is a fact that records a move.
type Mover interface {
	events.Fact
	Move() Move
}

// Chosen returns the move that a fact records, unless it records none, or only cards being dealt or shown.
func Chosen(fact events.Fact) (Move, bool) {
	mover, ok := fact.(Mover)
	if !ok {
		return Move{}, false
	}
	move := mover.Move()
	return move, move.Verb != Holds && move.Verb != Show
}

// Games is a list of games.
type Games []Game

// Names returns what the games are called when typed.
func (g Games) Names() []string {
	names := make([]string, len(g))
	for i, game := range g {
		names[i] = game.Rules().Name
	}
	return names
}

// Find returns the game of that name, in any letter case.
func (g Games) Find(name string) (Game, error) {
	for _, game := range g {
		if strings.EqualFold(game.Rules().Name, name) {
			return game, nil
		}
	}
	return nil, refusal.New(refusal.Invalid, "Cardroom knows no game called %s.", phrase.Quote(name)).
		Advise("Choose %s.", phrase.Or(g.Names()))
}
