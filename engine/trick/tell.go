package trick

import (
	"fmt"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/sentence"
)

// Deed implements engine.State.
func (h *hand) Deed(fact events.Fact) sentence.Parts {
	switch f := fact.(type) {
	case Pass:
		return sentence.Of("<passes|pass> %s to %s", f.Card, h.at(f.To).Sitter)
	case Discard:
		return sentence.Of("<discards|discard> %s", f.Card)
	case Play:
		if h.at(f.Seat).out {
			return sentence.Of("<plays|play> %s, which cannot win (T7)", f.Card)
		}
		return sentence.Of("<plays|play> %s", f.Card)
	case Bluff:
		return sentence.Of("<plays|play> %s face down, declaring %s", f.Card, f.As)
	case LetStand:
		return sentence.Of("<lets|let> it stand")
	case Challenge:
		return sentence.Of("<challenges|challenge> %s's %s", h.at(f.Bluffer).Sitter, h.last().rank)
	}
	return nil
}

// Notes implements engine.State.
func (h *hand) Notes(fact events.Fact) []engine.Note {
	switch f := fact.(type) {
	case Holds:
		if h.phase != dealing {
			return h.tellHands("Dealt")
		}
	case Discard:
		if h.phase == playing {
			return h.tellHands("After the draft")
		}
	case Bluff:
		if h.phase != bluffOpen {
			return []engine.Note{engine.AboutPlay.Say("Nobody is left to challenge, so it stands (T5).")}
		}
	case LetStand:
		if h.phase != bluffOpen {
			return []engine.Note{engine.AboutPlay.Say("Unchallenged, it competes as %s (T4).", h.last().rank)}
		}
	case Show:
		return h.tellTurned(f.turned())
	case Turned:
		return h.tellTurned(f)
	case Judged:
		return []engine.Note{h.tellJudged(f)}
	case Taken:
		return []engine.Note{h.tellTaken(f)}
	case Summary:
		return []engine.Note{engine.AboutPlay.Say("This is a summary. The tricks, the bluffs and the counters were not recorded.")}
	case events.HandEnded:
		return h.tellScores(f)
	}
	return nil
}

func (h *hand) tellHands(when string) (told []engine.Note) {
	for _, p := range h.players {
		if !p.cards.Has(card.Unknown) {
			told = append(told, engine.AboutCards.Say("%s: %s %s", when, p.Sitter, p.cards))
		}
	}
	return told
}

func (h *hand) tellTurned(f Turned) []engine.Note {
	if h.phase == challenged {
		return nil // the judgement names the card
	}
	l := h.laidBy(f.Seat, f.Trick)
	return []engine.Note{engine.AboutPlay.Say("%s's card in trick %d, declared %s, was %s (T11).", l.by.Sitter, f.Trick, l.rank, f.Card)}
}

func (h *hand) tellJudged(f Judged) engine.Note {
	verdict := "not as declared"
	if f.Truthful {
		verdict = "as declared"
	}
	return engine.AboutVerdict.Say("It is %s, %s, so %s <is|are> out of the trick, with %s left (T6).",
		h.last().card, verdict, h.at(f.Loser).Sitter, phrase.Count(f.Counters, "counter"))
}

func (h *hand) tellTaken(f Taken) engine.Note {
	if f.Winner == events.NoSeat {
		fate := "the cards go on the holding pile"
		if f.Trick == tricksPerHand {
			fate += ", and score for nobody"
		}
		return engine.AboutPlay.Say("Trick %d is tied for highest, so %s (T8).", f.Trick, fate)
	}
	best := h.laidBy(f.Winner, f.Trick)
	takes := sentence.Of("%s <takes|take> trick %d", best.by.Sitter, f.Trick)
	if h.drawn[f.Trick-1] {
		takes = sentence.Of("%s and the holding pile", takes)
	}
	if f.Doubled {
		return engine.AboutPlay.Say("%s with a declared %s, so the cards go face down and count double (T9).", takes, best.rank)
	}
	return engine.AboutPlay.Say("%s with %s (T8).", takes, best.card)
}

func (h *hand) tellScores(f events.HandEnded) (told []engine.Note) {
	for i := range h.players {
		p := &h.players[i]
		told = append(told, engine.AboutScore.Say("%s <scores|score> %s%d (T10).", p.Sitter, h.tellSum(p), f.Scores[p.Seat]))
	}
	return told
}

// tellSum gives "20 in cards + 9 for 3 counters = ", or nothing in a summary.
func (h *hand) tellSum(p *player) string {
	if h.summary {
		return ""
	}
	faceUp, doubled := h.taken(p)
	sum := fmt.Sprintf("%d in cards", worth(faceUp))
	if len(doubled) > 0 {
		sum += fmt.Sprintf(" + 2 × %d face down", worth(doubled))
	}
	return fmt.Sprintf("%s + %d for %s = ", sum, p.counters*counterPoints, phrase.Count(p.counters, "counter"))
}
