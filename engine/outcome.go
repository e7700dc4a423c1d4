package engine

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

// An Outcome is how a hand ended, in terms that suit any game.
type Outcome struct {
	Scores   []Score   `json:"scores"`             // the highest first
	Verdict  *Verdict  `json:"verdict,omitzero"`   // if a call ended the hand
	Payments []Payment `json:"payments,omitempty"` // in the order in which they are made
}

// A Score is what one seat made of a hand.
type Score struct {
	Seat    events.Seat `json:"seat"`
	Place   int         `json:"place"`             // equal scores share one
	Score   int         `json:"score"`             // the change in coins, or the points
	Sources []Tally     `json:"sources,omitempty"` // where the points came from, if that was recorded
}

// A Verdict is the judgement of the call that ended a hand.
type Verdict struct {
	Caller   events.Seat `json:"caller"`
	Called   events.Seat `json:"called"`
	Card     card.Card   `json:"card,omitzero"` // the card that was called, unless a whole hand was
	Right    bool        `json:"right"`
	Rule     string      `json:"rule"`
	Deciding []Holding   `json:"deciding,omitempty"` // the cards still in hand that decided it
}

// A Holding is some of the cards in one seat's hand.
type Holding struct {
	Seat  events.Seat `json:"seat"`
	Cards card.Pile   `json:"cards"`
}

// A Payment is coins changing hands.
type Payment struct {
	From  events.Seat `json:"from,omitzero"` // absent if the pot pays
	To    events.Seat `json:"to,omitzero"`   // absent if the coins go into the pot
	Coins int         `json:"coins"`
	Short int         `json:"short,omitzero"` // how many more were owed, and could not be paid
	For   string      `json:"for"`            // such as "a wrong call"
	Rule  string      `json:"rule"`
}

// An Explainer is a State that knows more of a hand's outcome than its scores.
type Explainer interface {
	// Explain adds the rest to the outcome of a hand that is over.
	Explain(outcome *Outcome)
}

// Outcome returns how the hand ended, as viewer saw it, or nil if it has not.
func (h *Hand) Outcome(viewer Viewer) *Outcome {
	result, over := h.Result()
	if !over {
		return nil
	}
	outcome := &Outcome{Scores: rank(h.start.Seats, result.Scores)}
	if explainer, ok := h.View(viewer).(Explainer); ok {
		explainer.Explain(outcome)
	}
	return outcome
}

func rank(sitters []events.Sitter, scores map[events.Seat]int) []Score {
	ranked := make([]Score, len(sitters))
	for i, sitter := range sitters {
		ranked[i] = Score{Seat: sitter.Seat, Score: scores[sitter.Seat]}
	}
	slices.SortStableFunc(ranked, func(a, b Score) int { return cmp.Compare(b.Score, a.Score) })
	for i := range ranked {
		ranked[i].Place = i + 1
		if i > 0 && ranked[i].Score == ranked[i-1].Score {
			ranked[i].Place = ranked[i-1].Place
		}
	}
	return ranked
}
