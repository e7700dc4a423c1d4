package trick

import (
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

func init() {
	events.Register[Holds]()
	events.Register[Pass]()
	events.Register[Discard]()
	events.Register[Play]()
	events.Register[Bluff]()
	events.Register[LetStand]()
	events.Register[Challenge]()
	events.Register[Show]()
	events.Register[Turned]()
	events.Register[Judged]()
	events.Register[Taken]()
	events.Register[Summary]()
	events.Register[Scored]()
}

func public(name string) events.Kind { return events.Kind{Name: name, Version: 1} }

func secret(name string) events.Kind {
	return events.Kind{Name: name, Version: 1, Secrecy: events.SecretCards}
}

// Holds is the ten cards dealt to one seat (T1).
type Holds struct {
	Seat  events.Seat `json:"seat"`
	Cards card.Pile   `json:"cards"`
}

// Kind implements events.Fact.
func (Holds) Kind() events.Kind { return secret("trick.holds") }

// Move implements engine.Mover.
func (f Holds) Move() engine.Move {
	return engine.Move{Seat: f.Seat, Verb: engine.Holds, Cards: f.Cards}
}

// Veil implements engine.Secret.
func (f Holds) Veil(seat events.Seat) events.Fact {
	if seat != f.Seat {
		f.Cards = card.Backs(len(f.Cards))
	}
	return f
}

// Pass is a card going to the seat on the left (T2).
type Pass struct {
	Seat events.Seat `json:"seat"`
	To   events.Seat `json:"to"`
	Card card.Card   `json:"card"`
}

// Kind implements events.Fact.
func (Pass) Kind() events.Kind { return secret("trick.pass") }

// Move implements engine.Mover.
func (f Pass) Move() engine.Move { return engine.Move{Seat: f.Seat, Verb: verbPass, Card: f.Card} }

// Veil implements engine.Secret.
func (f Pass) Veil(seat events.Seat) events.Fact {
	return Pass{f.Seat, f.To, f.Card.If(seat == f.Seat || seat == f.To)}
}

// Discard is a card leaving the game (T2).
type Discard struct {
	Seat events.Seat `json:"seat"`
	Card card.Card   `json:"card"`
}

// Kind implements events.Fact.
func (Discard) Kind() events.Kind { return secret("trick.discard") }

// Move implements engine.Mover.
func (f Discard) Move() engine.Move {
	return engine.Move{Seat: f.Seat, Verb: verbDiscard, Card: f.Card}
}

// Veil implements engine.Secret.
func (f Discard) Veil(seat events.Seat) events.Fact {
	return Discard{f.Seat, f.Card.If(seat == f.Seat)}
}

// Play is a card played face up (T3).
type Play struct {
	Seat events.Seat `json:"seat"`
	Card card.Card   `json:"card"`
}

// Kind implements events.Fact.
func (Play) Kind() events.Kind { return public("trick.play") }

// Move implements engine.Mover.
func (f Play) Move() engine.Move { return engine.Move{Seat: f.Seat, Verb: verbPlay, Card: f.Card} }

// Bluff is a card played face down and declared, truly or not (T4).
type Bluff struct {
	Seat events.Seat `json:"seat"`
	Card card.Card   `json:"card"` // Unknown if the scorekeeper did not see it
	As   card.Rank   `json:"as"`
}

// Kind implements events.Fact.
func (Bluff) Kind() events.Kind { return secret("trick.bluff") }

// Move implements engine.Mover.
func (f Bluff) Move() engine.Move {
	return engine.Move{Seat: f.Seat, Verb: verbBluff, Card: f.Card, As: f.As}
}

// Veil implements engine.Secret.
func (f Bluff) Veil(seat events.Seat) events.Fact {
	return Bluff{f.Seat, f.Card.If(seat == f.Seat), f.As}
}

// LetStand is a seat giving up its chance to challenge (T5).
type LetStand struct {
	Seat events.Seat `json:"seat"`
}

// Kind implements events.Fact.
func (LetStand) Kind() events.Kind { return public("trick.let-stand") }

// Move implements engine.Mover.
func (f LetStand) Move() engine.Move { return engine.Move{Seat: f.Seat, Verb: verbLetStand} }

// Challenge is a seat disputing the bluff just made (T5).
type Challenge struct {
	Seat    events.Seat `json:"seat"`
	Bluffer events.Seat `json:"bluffer"`
}

// Kind implements events.Fact.
func (Challenge) Kind() events.Kind { return public("trick.challenge") }

// Move implements engine.Mover.
func (f Challenge) Move() engine.Move { return engine.Move{Seat: f.Seat, Verb: verbChallenge} }

// Show names a bluff card that was recorded unseen.
type Show struct {
	Seat  events.Seat `json:"seat"`
	Trick int         `json:"trick"` // from 1
	Card  card.Card   `json:"card"`

	OutOfOrder bool `json:"out_of_order,omitzero"` // the seat has an earlier unseen card, so the move has to give the trick
}

// Kind implements events.Fact.
func (Show) Kind() events.Kind { return public("trick.show") }

// Move implements engine.Mover.
func (f Show) Move() engine.Move {
	move := engine.Move{Seat: f.Seat, Verb: verbShow, Card: f.Card}
	if f.OutOfOrder {
		move.Trick = f.Trick
	}
	return move
}

func (f Show) turned() Turned { return Turned{f.Seat, f.Trick, f.Card} }

// Turned is a bluff card that was on record all along turning face up (T6, T11).
type Turned struct {
	Seat  events.Seat `json:"seat"`
	Trick int         `json:"trick"`
	Card  card.Card   `json:"card"`
}

// Kind implements events.Fact.
func (Turned) Kind() events.Kind { return public("trick.turned") }

// Judged is the outcome of a challenge: Loser is out of the trick (T6).
type Judged struct {
	Truthful bool        `json:"truthful"`
	Loser    events.Seat `json:"loser"`
	Counters int         `json:"counters"` // what Loser has left
}

// Kind implements events.Fact.
func (Judged) Kind() events.Kind { return public("trick.judged") }

// Taken is the end of a trick (T8, T9). It holds no points, since they could
// give a hidden card away (T11).
type Taken struct {
	Trick   int         `json:"trick"`
	Winner  events.Seat `json:"winner,omitzero"` // not set if the cards go on the holding pile
	Doubled bool        `json:"doubled,omitzero"`
	Leader  events.Seat `json:"leader"` // of the next trick
}

// Kind implements events.Fact.
func (Taken) Kind() events.Kind { return public("trick.taken") }

// Summary says that nothing of the hand is recorded but its scores.
type Summary struct{}

// Kind implements events.Fact.
func (Summary) Kind() events.Kind { return public("trick.summary") }

// Move implements engine.Mover.
func (Summary) Move() engine.Move { return engine.Move{Verb: engine.Summary} }

// Scored is one seat's points in a summary (T10).
type Scored struct {
	Seat   events.Seat `json:"seat"`
	Points int         `json:"points"`
}

// Kind implements events.Fact.
func (Scored) Kind() events.Kind { return public("trick.scored") }

// Move implements engine.Mover.
func (f Scored) Move() engine.Move {
	return engine.Move{Seat: f.Seat, Verb: verbScored, Gist: engine.GistScore, Number: f.Points}
}
