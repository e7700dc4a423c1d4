package tournament

import (
	"slices"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// This file says what a hand is waiting for, now and next.

// A PromptID is a hand as someone saw it when they chose a move: "week-1/r1t3h4@17".
type PromptID struct {
	Hand  events.HandID
	Facts int // how many it had
}

// MarshalText writes the id.
func (p PromptID) MarshalText() ([]byte, error) {
	return []byte(p.Hand.String() + "@" + strconv.Itoa(p.Facts)), nil
}

// UnmarshalText reads what MarshalText wrote.
func (p *PromptID) UnmarshalText(text []byte) error {
	at := strings.LastIndexByte(string(text), '@')
	hand, ok := events.ParseHandID(string(text[:max(at, 0)]))
	facts, err := strconv.Atoi(string(text[at+1:]))
	if !ok || err != nil || facts < 1 {
		return refusal.New(refusal.Invalid, "%s is not a prompt's id.", phrase.Quote(string(text)))
	}
	*p = PromptID{hand, facts}
	return nil
}

// PromptID returns the id of what the hand is waiting for now.
func (h Hand) PromptID() PromptID { return PromptID{h.ID, len(h.Facts())} }

// StillAsks refuses a seat's answer to a prompt that has gone. Another seat's
// move need not make it stale, if both were asked at once.
func (h Hand) StillAsks(seat events.Seat, prompt PromptID) error {
	now := h.PromptID()
	if prompt == now {
		return nil
	}
	isEarlier := prompt.Hand == h.ID && prompt.Facts < now.Facts
	unanswered := func(ask engine.Ask) bool { return ask.Seat == seat && ask.Until == 0 && ask.From <= prompt.Facts }
	if isEarlier && slices.ContainsFunc(h.Asks(), unanswered) {
		return nil
	}
	return h.Explain(refusal.New(refusal.Stale, "The table had moved on, so that did not count."))
}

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
