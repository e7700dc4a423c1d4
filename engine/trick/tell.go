package trick

import (
	"fmt"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
)

// Tell implements engine.State.
func (h *hand) Tell(fact events.Fact) []string {
	switch f := fact.(type) {
	case Holds:
		if h.phase != dealing {
			return h.tellHands("Dealt")
		}
	case Pass:
		return []string{fmt.Sprintf("passes %s to %s", f.Card.Spoken(), h.at(f.To).Called())}
	case Discard:
		told := []string{"discards " + f.Card.Spoken()}
		if h.phase == playing {
			told = append(told, h.tellHands("After the draft")...)
		}
		return told
	case Play:
		if h.at(f.Seat).out {
			return []string{"plays " + f.Card.String() + ", which cannot win (T7)"}
		}
		return []string{"plays " + f.Card.String()}
	case Bluff:
		return h.orStands(fmt.Sprintf("plays %s face down, declaring %s", f.Card.Spoken(), f.As), "Nobody is left to challenge, so it stands (T5).")
	case LetStand:
		return h.orStands("lets it stand", fmt.Sprintf("Unchallenged, it competes as %s (T4).", h.last().rank))
	case Challenge:
		return []string{fmt.Sprintf("challenges %s's %s", h.at(f.Bluffer).Called(), h.last().rank)}
	case Show:
		return h.tellTurned(f.turned())
	case Turned:
		return h.tellTurned(f)
	case Judged:
		return []string{h.tellJudged(f)}
	case Taken:
		return []string{h.tellTaken(f)}
	case Summary:
		return []string{"This is a summary. The tricks, the bluffs and the counters were not recorded."}
	case events.HandEnded:
		if h.summary {
			return h.tellSummary(f)
		}
		return h.tellScores(f)
	}
	return nil
}

func (h *hand) tellHands(when string) []string {
	var told []string
	for _, p := range h.players {
		if !p.cards.Has(card.Unknown) {
			told = append(told, fmt.Sprintf("%s: %s %s", when, p.Called(), p.cards))
		}
	}
	return told
}

func (h *hand) orStands(did, stands string) []string {
	if h.phase == bluffOpen {
		return []string{did}
	}
	return []string{did, stands}
}

func (h *hand) tellTurned(f Turned) []string {
	if h.phase == challenged {
		return nil // the judgement names the card
	}
	l := h.laidBy(f.Seat, f.Trick)
	return []string{fmt.Sprintf("%s's card in trick %d, declared %s, was %s (T11).", l.by.Called(), f.Trick, l.rank, f.Card)}
}

func (h *hand) tellJudged(f Judged) string {
	verdict := "not as declared"
	if f.Truthful {
		verdict = "as declared"
	}
	return fmt.Sprintf("It is %s, %s, so %s is out of the trick, with %s left (T6).",
		h.last().card, verdict, h.at(f.Loser).Called(), phrase.Count(f.Counters, "counter"))
}

func (h *hand) tellTaken(f Taken) string {
	if f.Winner == events.NoSeat {
		fate := "the cards go on the holding pile"
		if f.Trick == tricksPerHand {
			fate += ", and score for nobody"
		}
		return fmt.Sprintf("Trick %d is tied for highest, so %s (T8).", f.Trick, fate)
	}
	best := h.laidBy(f.Winner, f.Trick)
	told := fmt.Sprintf("%s takes trick %d", best.by.Called(), f.Trick)
	if h.drawn[f.Trick-1] {
		told += " and the holding pile"
	}
	if f.Doubled {
		return fmt.Sprintf("%s with a declared %s, so the cards go face down and count double (T9).", told, best.rank)
	}
	return fmt.Sprintf("%s with %s (T8).", told, best.card)
}

func (h *hand) tellScores(f events.HandEnded) []string {
	var told []string
	for i := range h.players {
		p := &h.players[i]
		faceUp, doubled := h.taken(p)
		parts := []string{fmt.Sprintf("%d in cards", worth(faceUp))}
		if len(doubled) > 0 {
			parts = append(parts, fmt.Sprintf("2 × %d face down", worth(doubled)))
		}
		parts = append(parts, fmt.Sprintf("%d for %s", p.counters*counterPoints, phrase.Count(p.counters, "counter")))
		told = append(told, fmt.Sprintf("%s scores %s = %d (T10).", p.Called(), strings.Join(parts, " + "), f.Scores[p.Seat]))
	}
	return told
}
