package trick

import "cardroom.example/cardroom.git/engine"

// Explain implements engine.Explainer.
func (h *hand) Explain(outcome *engine.Outcome) {
	if h.summary {
		return
	}
	for i, score := range outcome.Scores {
		outcome.Scores[i].Sources = h.sources(h.at(score.Seat))
	}
}

// sources returns what p's points came from, in a hand that is over and was recorded in full (T9, T10).
func (h *hand) sources(p *player) []engine.Tally {
	faceUp, doubled := h.taken(p)
	return []engine.Tally{
		{Name: "cards", Count: worth(faceUp)},
		{Name: "doubled cards", Count: 2 * worth(doubled)},
		{Name: "counters", Count: p.counters * counterPoints},
	}
}

// score is what p made of a hand that is over.
func (h *hand) score(p *player) (points int) {
	if h.summary {
		return p.scored
	}
	for _, source := range h.sources(p) {
		points += source.Count
	}
	return points
}
