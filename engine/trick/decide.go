package trick

import (
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/refusal"
)

// Decide implements engine.State.
func (h *hand) Decide(m engine.Move) (events.Fact, error) {
	if m.Verb == engine.Summary {
		return Summary{}, h.maySummarise()
	}
	p := h.at(m.Seat)
	switch {
	case m.Verb == verbScored:
		return Scored{m.Seat, m.Number}, h.mayHaveScored(p, m.Number)
	case h.summary:
		return nil, refusal.ByRule(refusal.Notation, "A summary has only what each seat scored.")
	case m.Verb == engine.Holds:
		return Holds{m.Seat, m.Cards.Sorted()}, h.mayHold(p, m.Cards)
	case h.phase == dealing:
		return nil, refusal.ByRule("T1", "%s has not been dealt: the deal is given for every seat, or for none.", h.awaited().Called())
	case h.phase == challenged && m.Verb != verbChallenge && (m.Verb != verbShow || p != h.last().by):
		return nil, refusal.ByRule("T6", "%s's card has been challenged, and must be shown first.", h.last().by.Called())
	case m.Verb == verbPass:
		return Pass{m.Seat, p.left.Seat, m.Card}, h.mayDraft(p, passing, m.Card)
	case m.Verb == verbDiscard:
		return Discard{m.Seat, m.Card}, h.mayDraft(p, discarding, m.Card)
	case h.phase < playing:
		return nil, refusal.ByRule("T2", "The draft is not over.")
	case m.Verb == verbPlay:
		return Play{m.Seat, m.Card}, h.mayPlay(p, m.Card)
	case m.Verb == verbBluff:
		return Bluff{m.Seat, m.Card, m.As}, h.mayBluff(p, m.Card)
	case m.Verb == verbShow:
		return h.show(p, m)
	}
	if err := h.mayAnswer(p); err != nil {
		return nil, err
	}
	if m.Verb == verbChallenge {
		return Challenge{m.Seat, h.last().by.Seat}, nil
	}
	return LetStand{m.Seat}, nil
}

func (h *hand) mayHold(p *player, cards card.Pile) error {
	switch {
	case h.phase != dealing && (h.known || len(h.laid) > 0):
		return refusal.ByRule("T1", "The deal comes before every other move, and only once.")
	case p.done:
		return refusal.ByRule("T1", "%s has been dealt already.", p.Called())
	case len(cards) != dealSize:
		return refusal.ByRule("T1", "Each player is dealt %d cards, not %d.", dealSize, len(cards))
	}
	for i, c := range cards {
		if c.Suit() == card.NoSuit {
			return needsSuit(c)
		}
		if h.placed(c) || cards[:i].Has(c) {
			return secondOf(c)
		}
	}
	return nil
}

func needsSuit(c card.Card) error {
	return refusal.ByRule(refusal.Notation, "With the deal on record, a card needs its suit, as in %s.", card.Of(c.Rank(), card.Spades))
}

// oneTooMany refuses a card that is placed.
func (h *hand) oneTooMany(c card.Card) error {
	if h.named[c.Rank()][c.Suit()] {
		return secondOf(c)
	}
	return refusal.ByRule("T1", "That is a fifth %s, and the deck has only four.", c.Rank())
}

func secondOf(c card.Card) error {
	return refusal.ByRule("T1", "That is a second %s, and the deck has only one.", c)
}

func (h *hand) mayDraft(p *player, step phase, c card.Card) error {
	switch {
	case !h.known:
		return refusal.ByRule(refusal.Notation, "The draft is secret, so it is recorded only together with the deal.")
	case h.phase > discarding:
		return refusal.ByRule("T2", "The draft is over.")
	case p != h.turn:
		return refusal.ByRule("T2", "It is %s's turn in the draft, not %s's.", h.turn.Called(), p.Called())
	case h.phase != step:
		return refusal.ByRule("T2", "A turn of the draft is one pass, and then one discard.")
	}
	return h.mayHave("T2", p, c)
}

func (h *hand) mayPlay(p *player, c card.Card) error {
	switch {
	case h.phase == bluffOpen:
		return refusal.ByRule("T5", "%s's bluff may still be challenged, so play waits.", h.last().by.Called())
	case h.phase >= showing:
		return refusal.ByRule("T3", "All seven tricks have been played.")
	case p != h.turn:
		return refusal.ByRule("T3", "It is %s's turn, not %s's.", h.turn.Called(), p.Called())
	}
	return h.mayHave("T3", p, c)
}

func (h *hand) mayBluff(p *player, c card.Card) error {
	if h.phase == playing && p == h.turn {
		if p.out {
			return refusal.ByRule("T7", "%s is out of this trick, and must play face up.", p.Called())
		}
		if p.counters == 0 {
			return refusal.ByRule("T4", "%s has no counter left to bluff with.", p.Called())
		}
	}
	return h.mayPlay(p, c)
}

// mayHave refuses a card that p cannot have.
func (h *hand) mayHave(rule string, p *player, c card.Card) error {
	switch {
	case c == card.Unknown && h.known:
		return refusal.ByRule(refusal.Notation, "The deal is on record, so a bluff must name its card.")
	case h.known && c.Suit() == card.NoSuit:
		return needsSuit(c)
	case h.known && !p.cards.Has(c):
		return refusal.ByRule(rule, "%s does not hold %s.", p.Called(), c)
	case !h.known && c != card.Unknown && h.placed(c):
		return h.oneTooMany(c)
	}
	return nil
}

// mayAnswer refuses a seat that may neither challenge nor let the bluff stand.
func (h *hand) mayAnswer(p *player) error {
	justBluffed := len(h.current()) > 0 && h.last().bluff
	switch {
	case h.challenger != nil:
		return refusal.ByRule("T5", "%s has challenged already, and only the first challenge counts.", h.challenger.Called())
	case justBluffed && p == h.last().by:
		return refusal.ByRule("T5", "Only another seat can challenge a bluff, and this one is %s's own.", p.Called())
	case justBluffed && p.out:
		return refusal.ByRule("T7", "%s is out of this trick, and cannot challenge.", p.Called())
	case h.phase != bluffOpen:
		return refusal.ByRule("T5", "No bluff is open: one can be challenged only until the next card is played or the trick is settled.")
	case p.done:
		return refusal.ByRule("T5", "%s has let this bluff stand already.", p.Called())
	}
	return nil
}

// Tacit implements engine.State. With real cards, whatever comes next lets a
// bluff stand. When Cardroom deals, each seat must say so, so that nobody can
// shut a challenge out by playing fast (T5). A hand that opens with a score is a summary.
func (h *hand) Tacit(next engine.Move) (engine.Move, bool) {
	if next.Verb == verbScored && h.maySummarise() == nil {
		return Summary{}.Move(), true
	}
	if h.phase != bluffOpen || h.Dealt() || next.Verb == verbChallenge || next.Verb == verbLetStand {
		return engine.Move{}, false
	}
	return LetStand{h.awaited().Seat}.Move(), true
}
