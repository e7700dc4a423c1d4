package engine

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Hand is one hand of any game, from events.HandStarted to events.HandEnded.
type Hand struct {
	game  Game
	start events.HandStarted
	facts []events.Fact
	state State
}

// Begin opens a hand that Cardroom does not deal. The caller sees to it that
// start fits the game's Rules.
func Begin(game Game, start events.HandStarted) *Hand {
	h := open(game, start)
	h.settle()
	return h
}

// Deal opens a hand, and deals it from seed.
func Deal(game Game, start events.HandStarted, seed events.Seed) *Hand {
	start.SeedHash = seed.Hash()
	h := open(game, start)
	h.record(events.HandSeeded{Seed: seed})
	h.settle()
	for i, cards := range Hands(game, len(start.Seats), seed) {
		if err := h.play(Move{Seat: start.Seats[i].Seat, Verb: Holds, Cards: cards}); err != nil {
			panic(fmt.Sprintf("engine: %s refuses its own deal: %v", game.Rules().Name, err))
		}
	}
	return h
}

func open(game Game, start events.HandStarted) *Hand {
	facts := make([]events.Fact, 0, len(start.Seats)*(game.HandSize(len(start.Seats))+2)) // enough for most
	return &Hand{game: game, start: start, facts: append(facts, start), state: game.Begin(start)}
}

// Resume returns the hand that facts describe. It judges nothing, and panics
// unless the first is an events.HandStarted.
func Resume(game Game, facts []events.Fact) *Hand {
	start := facts[0].(events.HandStarted)
	h := &Hand{game: game, start: start, facts: slices.Clip(facts), state: game.Begin(start)}
	for _, fact := range facts[1:] {
		h.state.Apply(fact)
	}
	return h
}

// Play makes a move, with all that follows from it. A refusal says what may be
// done instead, and leaves the hand as it was.
func (h *Hand) Play(move Move) error {
	before := len(h.facts)
	err := h.game.Rules().checkForm(&h.start, &move)
	if err == nil {
		err = h.playTacit(move)
	}
	if err == nil {
		err = h.play(move)
	}
	if err == nil {
		return nil
	}
	if len(h.facts) > before {
		*h = *Resume(h.game, h.facts[:before])
	}
	if move.Verb == Holds { // until a deal is accepted, the prompt is for a hand without one
		return err
	}
	return h.Explain(err)
}

// Explain adds to a refusal what may be done instead.
func (h *Hand) Explain(err error) error {
	refused, ok := refusal.From(err)
	if !ok {
		return err
	}
	prompt := h.View(Viewer{}).Prompt()
	_, advice := refused.Texts()
	switch {
	case prompt == "":
		return refused
	case advice.Terminal == "":
		return refused.Advise("%s", prompt)
	}
	return refused.Advise("%s\n%s", advice, prompt)
}

// Close ends a record: what was left unsaid is taken as said, and a hand that
// is still not over is refused.
func (h *Hand) Close() error {
	if err := h.playTacit(Move{}); err != nil {
		return err
	}
	if _, over := h.Result(); !over {
		return h.Explain(refusal.ByRule(refusal.Notation, "The record stops before the hand is over."))
	}
	return nil
}

func (h *Hand) playTacit(next Move) error {
	for {
		move, ok := h.state.Tacit(next)
		if !ok {
			return nil
		}
		if err := h.play(move); err != nil {
			return err
		}
	}
}

func (h *Hand) play(move Move) error {
	fact, err := h.state.Decide(move)
	if err != nil || fact == nil {
		return err
	}
	h.record(fact)
	h.settle()
	return nil
}

func (h *Hand) settle() {
	for fact := h.state.Due(); fact != nil; fact = h.state.Due() {
		h.record(fact)
	}
}

func (h *Hand) record(fact events.Fact) {
	h.facts = append(h.facts, fact)
	h.state.Apply(fact)
}

// Moves returns the moves that a record of the hand would hold.
func (h *Hand) Moves() []Move {
	var moves []Move
	for _, fact := range h.facts {
		if mover, ok := fact.(Mover); ok {
			move := mover.Move()
			if verb, _ := h.game.Rules().Verb(move.Verb); !verb.Unwritten {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

// Again judges the same moves from another start, which Cardroom does not deal.
func (h *Hand) Again(start events.HandStarted) (*Hand, error) {
	again := Begin(h.game, start)
	for _, move := range h.Moves() {
		if err := again.Play(move); err != nil {
			return nil, err
		}
	}
	return again, again.Close()
}

// IsSummary reports whether only the hand's ending is being recorded.
func (h *Hand) IsSummary() bool {
	for _, fact := range h.facts {
		if mover, ok := fact.(Mover); ok {
			return mover.Move().Verb == Summary
		}
	}
	return false
}

// Game returns the game that is being played.
func (h *Hand) Game() Game { return h.game }

// Start returns the hand's first fact.
func (h *Hand) Start() events.HandStarted { return h.start }

// Facts returns all that has happened, secrets included. It is for the log; a
// person gets a View or a Replay.
func (h *Hand) Facts() []events.Fact { return h.facts }

// Result returns how the hand ended, if it has.
func (h *Hand) Result() (events.HandEnded, bool) {
	ended, over := h.facts[len(h.facts)-1].(events.HandEnded)
	return ended, over
}

// ToAct returns the seats whose move is awaited, which is never a secret.
func (h *Hand) ToAct() []events.Seat { return h.state.AppendToAct(nil) }

// Timeout returns the move made for a seat that is to act and does not.
func (h *Hand) Timeout(seat events.Seat, dice *Dice) Move { return h.state.Timeout(seat, dice) }

// View returns the hand as viewer sees it now.
func (h *Hand) View(viewer Viewer) View {
	if viewer.All {
		return h.state
	}
	state := h.game.Begin(h.start)
	for _, fact := range h.facts[1:] {
		if fact = viewer.see(fact); fact != nil {
			state.Apply(fact)
		}
	}
	return state
}

// see returns as much of a fact as the viewer may know, which may be nil.
func (v Viewer) see(fact events.Fact) events.Fact {
	if v.All || fact.Kind().Secrecy == events.Public {
		return fact
	}
	if secret, ok := fact.(Secret); ok {
		return secret.Veil(v.Seat)
	}
	return nil
}
