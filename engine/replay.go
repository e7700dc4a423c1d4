package engine

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/sentence"
)

// A Step is one move of a replay, with what followed from it. Step 0 is what
// came before anyone chose anything: the antes and the deal.
type Step struct {
	Move int `json:"move"`
	Fact int `json:"-"` // where the move is in Hand.Facts

	// As much of the move as the viewer may see:
	Seat   events.Seat `json:"seat,omitzero"`
	Verb   string      `json:"verb,omitzero"`
	Target events.Seat `json:"target,omitzero"`
	Card   card.Card   `json:"card,omitzero"`
	Cards  card.Pile   `json:"cards,omitempty"`
	As     card.Rank   `json:"as,omitzero"` // the rank that was declared

	Did    string         `json:"did,omitempty"`   // "calls Ann's 8"
	Deed   sentence.Parts `json:"deed,omitempty"`  // the same words in parts, of which the first is the player
	Told   []Note         `json:"told,omitempty"`  // what followed from the move, and then its odds
	Chance *float64       `json:"chance,omitzero"` // that a call was right, by the cards that the caller could see, once the hand is over
}

// A Note is a sentence under a step.
type Note struct {
	About Topic          `json:"about"`
	Parts sentence.Parts `json:"parts"`
}

// A Topic is what a note is about, so that a page can choose among notes without reading them.
type Topic string

// The topics.
const (
	AboutPlay    Topic = "play"    // how the hand goes on
	AboutCards   Topic = "cards"   // a list of cards, which a drawn table shows too
	AboutVerdict Topic = "verdict" // whether a call or a challenge was right
	AboutPayment Topic = "payment" // who pays whom at the end
	AboutScore   Topic = "score"   // what a seat scored
	AboutOdds    Topic = "odds"    // how the move looked from a seat
)

// Say returns a note on the topic. The format is that of [sentence.Of].
func (t Topic) Say(format string, args ...any) Note { return Note{t, sentence.Of(format, args...)} }

// Replay tells the hand so far, as viewer saw it.
func (h *Hand) Replay(viewer Viewer) []Step { return h.LastSteps(viewer, len(h.facts)) }

// LastSteps returns the end of the Replay, and spends nothing on wording the rest.
func (h *Hand) LastSteps(viewer Viewer, most int) []Step {
	starts := h.stepStarts(viewer)
	first := max(len(starts)-most, 0)
	steps := make([]Step, 0, len(starts)-first)
	if first == 0 {
		steps = append(steps, Step{})
	}
	state := h.game.Begin(h.start)
	for i := 1; i < len(h.facts); i++ {
		fact := viewer.see(h.facts[i])
		if fact == nil {
			continue
		}
		state.Apply(fact)
		if i < starts[first] {
			continue
		}
		if move, chose := h.choice(fact); chose {
			step := h.stepOf(move, state.Deed(fact))
			step.Move, step.Fact = first+len(steps), i
			steps = append(steps, step)
		}
		last := &steps[len(steps)-1]
		last.Told = append(last.Told, state.Notes(fact)...)
	}
	analysis := h.Analysis()
	for i := range steps {
		analysis.annotate(&steps[i], viewer)
	}
	return steps
}

func (h *Hand) stepOf(move Move, deed sentence.Parts) Step {
	player := h.start.Seats[h.start.Index(move.Seat)]
	return Step{
		Seat: move.Seat, Verb: move.Verb, Target: move.Target, Card: move.Card, Cards: move.Cards, As: move.As,
		Did: deed.String(), Deed: sentence.Of("%s %s", player, deed),
	}
}

// stepStarts returns where each step of a viewer's replay begins in the facts.
func (h *Hand) stepStarts(viewer Viewer) []int {
	starts := []int{0}
	for i, fact := range h.facts {
		if _, chose := h.choice(viewer.see(fact)); chose {
			starts = append(starts, i)
		}
	}
	return starts
}

// Layouts returns how the cards lay after each step of Replay, as viewer saw them.
func (h *Hand) Layouts(viewer Viewer) (layouts []Layout) {
	state := h.game.Begin(h.start)
	for _, fact := range h.facts[1:] {
		if fact = viewer.see(fact); fact == nil {
			continue
		}
		if _, chose := h.choice(fact); chose { // which ends the step before
			layouts = append(layouts, state.Layout())
		}
		state.Apply(fact)
	}
	return append(layouts, state.Layout())
}

// HasMoved reports whether any step of the replay is a seat's.
func (h *Hand) HasMoved(seat events.Seat) bool {
	return slices.ContainsFunc(h.facts, func(fact events.Fact) bool {
		move, chose := h.choice(fact)
		return chose && move.Seat == seat
	})
}

// choice returns the move that a fact records, if a replay numbers that move.
func (h *Hand) choice(fact events.Fact) (Move, bool) {
	mover, ok := fact.(Mover)
	if !ok {
		return Move{}, false
	}
	move := mover.Move()
	verb, _ := h.game.Rules().Verb(move.Verb)
	return move, !verb.Report
}

// UpTo returns the hand as it stood just before the move after that one, as its replay numbers them.
func (h *Hand) UpTo(move int) (*Hand, error) {
	starts := h.stepStarts(Viewer{})
	switch last := len(starts) - 1; {
	case move < 0 || move > last:
		return nil, refusal.New(refusal.NotFound, "The hand has no move %d: it has %s.", move, phrase.Count(last, "move"))
	case move == last:
		return h, nil
	}
	return Resume(h.game, h.facts[:starts[move+1]]), nil
}
