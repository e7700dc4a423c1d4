package league

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

// A Turn is a move that a hand of real cards is going to wait for.
type Turn struct {
	Seat     events.Seat `json:"seat"`
	Verb     string      `json:"verb,omitzero"`     // by which it lays or shows one card, if it can
	Together bool        `json:"together,omitzero"` // other seats are asked at the same time

	// Of a card that was laid face down, and has been turned over:
	Trick    int    `json:"trick,omitzero"`
	Declared string `json:"declared,omitzero"`
	CanWait  bool   `json:"can_wait,omitzero"` // the turn after it may be taken first
}

// Coming returns the next turns, as far as they do not depend on which cards are laid.
// It takes it that nobody calls or challenges.
func (h Hand) Coming() (turns []Turn) {
	trial := engine.Resume(h.Game(), h.Facts())
	for {
		passOverUnwritten(trial)
		toName := trial.ToName()
		for _, c := range toName {
			turn := Turn{Seat: c.Seat, Verb: engine.Show, Together: len(toName) > 1, Trick: c.Trick, Declared: c.Declared.String(), CanWait: c.CanWait}
			turns = append(turns, turn)
		}
		waitsForThem := len(toName) > 0 && !toName[0].CanWait
		toAct := trial.ToAct()
		if waitsForThem || len(toAct) == 0 {
			return turns
		}
		move, _ := firstLegal(trial, toAct[0], func(verb engine.Verb) bool { return verb.Card && !verb.As })
		turns = append(turns, Turn{Seat: toAct[0], Verb: move.Verb, Together: len(toAct) > 1})
		before := len(trial.Facts())
		if move.Card == card.Unknown || trial.Play(move) != nil {
			return turns
		}
		// Whatever the cards decide, such as who leads, is a fact that is nobody's move.
		if slices.ContainsFunc(trial.Facts()[before:], isOutcome) {
			return turns
		}
	}
}

func isOutcome(fact events.Fact) bool {
	_, moved := fact.(engine.Mover)
	return !moved
}

// passOverUnwritten makes the moves that a record leaves unsaid.
func passOverUnwritten(hand *engine.Hand) {
	for toAct := hand.ToAct(); len(toAct) > 0; toAct = hand.ToAct() {
		move, ok := firstLegal(hand, toAct[0], func(verb engine.Verb) bool { return verb.Unwritten })
		if !ok || hand.Play(move) != nil {
			return
		}
	}
}

func firstLegal(hand *engine.Hand, seat events.Seat, wanted func(engine.Verb) bool) (engine.Move, bool) {
	for _, move := range hand.View(engine.Viewer{All: true}).AppendLegal(nil, seat) {
		if verb, _ := hand.Game().Rules().Verb(move.Verb); wanted(verb) {
			return move, true
		}
	}
	return engine.Move{}, false
}
