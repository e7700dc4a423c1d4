package trick

import (
	"cardroom.example/cardroom.git/events/refusal"
)

func (h *hand) maySummarise() error {
	switch {
	case h.Dealt():
		return refusal.ByRule(refusal.Notation, "Cardroom has dealt this hand, and keeps all of it.")
	case h.known || h.summary || len(h.laid) > 0:
		return refusal.ByRule(refusal.Notation, "This hand has begun, and a summary is one from its start.")
	}
	return nil
}

// mayHaveScored refuses points that no play could reach. What a seat has beyond its
// counters came from the tricks, and the whole table shares those (T9, T10).
func (h *hand) mayHaveScored(p *player, points int) error {
	switch {
	case !h.summary:
		return refusal.ByRule(refusal.Notation, "Only a summary gives the scores, and this hand is being recorded in full.")
	case p.done:
		return refusal.ByRule("T10", "%s's score has been given already.", p.Called())
	}
	limits := bounds(len(h.players), h.Variants)
	most := limits.Most()
	if points < limits.Least || points > most {
		return refusal.ByRule("T10", "With %d players a score is from %d to %d, and not %d.", len(h.players), limits.Least, most, points)
	}
	for _, other := range h.players {
		most -= limits.Taken(other.scored)
	}
	if points > most {
		return refusal.ByRule("T10", "After the scores that have been given, the cards leave %s at most %d, and not %d.", p.Called(), most, points)
	}
	return nil
}
