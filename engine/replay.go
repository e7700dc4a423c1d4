package engine

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Step is one move of a replay, with what followed from it. Step 0 is what
// came before anyone chose anything: the antes and the deal.
type Step struct {
	Move  int         `json:"move"`
	Seat  events.Seat `json:"seat,omitzero"`
	Did   string      `json:"did,omitempty"` // "calls Ann's 8"
	Notes []string    `json:"notes,omitempty"`
	Fact  int         `json:"-"` // where the move is in Hand.Facts

	// Once the hand is over, from its Analysis:
	Chance *float64 `json:"chance,omitzero"` // that a call was right, by the cards that the caller could see
	Odds   []string `json:"odds,omitempty"`  // how the move looked from a seat
}

// Told returns all the sentences that go under a step: what followed from it, and then its odds.
func (s Step) Told() []string { return slices.Concat(s.Notes, s.Odds) }

// Replay tells the hand so far, as viewer saw it.
func (h *Hand) Replay(viewer Viewer) []Step {
	state := h.game.Begin(h.start)
	steps := []Step{{}}
	for i := 1; i < len(h.facts); i++ {
		fact := viewer.see(h.facts[i])
		if fact == nil {
			continue
		}
		state.Apply(fact)
		told := state.Tell(fact)
		if seat, chose := h.chooser(fact); chose {
			steps = append(steps, Step{Move: len(steps), Seat: seat, Did: told[0], Fact: i})
			told = told[1:]
		}
		last := &steps[len(steps)-1]
		last.Notes = append(last.Notes, told...)
	}
	analysis := h.Analysis()
	for i := range steps {
		analysis.annotate(&steps[i], viewer)
	}
	return steps
}

// Layouts returns how the cards lay after each step of Replay, as viewer saw them.
func (h *Hand) Layouts(viewer Viewer) (layouts []Layout) {
	state := h.game.Begin(h.start)
	for _, fact := range h.facts[1:] {
		if fact = viewer.see(fact); fact == nil {
			continue
		}
		if _, chose := h.chooser(fact); chose { // which ends the step before
			layouts = append(layouts, state.Layout())
		}
		state.Apply(fact)
	}
	return append(layouts, state.Layout())
}

// chooser returns the seat whose choice a fact records.
func (h *Hand) chooser(fact events.Fact) (events.Seat, bool) {
	mover, ok := fact.(Mover)
	if !ok {
		return events.NoSeat, false
	}
	move := mover.Move()
	verb, _ := h.game.Rules().Verb(move.Verb)
	return move.Seat, !verb.Report
}

// UpTo returns the hand as it stood just before the move after that one, as its replay numbers them.
func (h *Hand) UpTo(move int) (*Hand, error) {
	steps := h.Replay(Viewer{})
	switch last := len(steps) - 1; {
	case move < 0 || move > last:
		return nil, refusal.New(refusal.NotFound, "The hand has no move %d: it has %s.", move, phrase.Count(last, "move"))
	case move == last:
		return h, nil
	}
	return Resume(h.Game(), h.Facts()[:steps[move+1].Fact]), nil
}
