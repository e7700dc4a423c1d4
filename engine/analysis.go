package engine

import (
	"fmt"
	"math"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/sentence"
)

// An Analyst is a Game that can say how a hand looked from the seats that played it.
type Analyst interface {
	// Analyse is given all the facts of a hand that is over, secrets included.
	Analyse(facts []events.Fact) Analysis
}

// An Analysis is what a finished hand's record says beyond its result. Each
// Fact in it is a place in Hand.Facts.
type Analysis struct {
	Calls   []Call
	Bluffs  []Bluff
	Remarks []Remark
}

// A Call is one seat's wager that another can be caught out.
type Call struct {
	Fact           int
	Caller, Called events.Seat
	// Chance is how likely it was to be right, by the cards that the caller could
	// see, or nil if the record cannot say. Every viewer is told it, so it must
	// follow from what the hand's end has shown the whole table.
	Chance *float64
	Rank   card.Rank // that was called, if one was
	Right  bool
	Thrown bool   // the caller's own cards proved it wrong
	Says   string // what was called, without a full stop: "Cy called Bo's 6"
}

// A Bluff is one that came off. It may name any card, so it is not for a viewer
// from whom some are hidden.
type Bluff struct {
	Fact  int
	Seat  events.Seat
	Worth int // what it won or risked, in the game's coins or points
	Says  string
}

// A Remark is a sentence for the replay, on the move that a fact records.
type Remark struct {
	Fact int
	From events.Seat // if set, it is only for a viewer who may see that seat's cards
	Says sentence.Parts
}

// Analysis looks back at a hand. It is empty until the hand is over, and for a game that is no Analyst.
func (h *Hand) Analysis() Analysis {
	analyst, analyses := h.game.(Analyst)
	if _, over := h.Result(); !over || !analyses {
		return Analysis{}
	}
	return analyst.Analyse(h.facts)
}

// annotate gives a step as much of the analysis as the viewer may be told.
func (a Analysis) annotate(step *Step, viewer Viewer) {
	for _, call := range a.Calls {
		if call.Fact == step.Fact {
			step.Chance = call.Chance
		}
	}
	for _, remark := range a.Remarks {
		mayHear := remark.From == events.NoSeat || remark.From == viewer.Seat || viewer.All
		if remark.Fact == step.Fact && mayHear {
			step.Told = append(step.Told, Note{AboutOdds, remark.Says})
		}
	}
}

// HowOften words a chance between 0 and 1, in round figures: "1 time in 25", "7 times in 10".
func HowOften(chance float64) string {
	times, in := math.Round(10*chance), 10.0
	switch {
	case chance < 0.35, times == 5:
		times, in = 1, math.Round(1/chance)
	case chance > 0.9 && chance < 1:
		in = math.Round(1 / (1 - chance))
		times = in - 1
	}
	return fmt.Sprintf("%s in %.0f", phrase.Count(int(times), "time"), in)
}
