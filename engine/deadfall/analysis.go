package deadfall

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/bot"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/sentence"
)

// Analyse implements engine.Analyst. A call ends the hand, and no card moves after
// it (D8), so the table at the end is the one that the caller saw.
func (g Game) Analyse(facts []events.Fact) engine.Analysis {
	h := g.Begin(facts[0].(events.HandStarted)).(*hand)
	var call engine.Call
	for i, fact := range facts {
		h.Apply(fact)
		switch fact.(type) {
		case Call, ColdCall:
			call.Fact = i
		}
	}
	if h.caller == nil {
		return engine.Analysis{}
	}
	call.Caller, call.Called, call.Right = h.caller.Seat, h.called.Seat, h.callWasRight()
	analysis := engine.Analysis{Bluffs: h.bluffs(facts)}
	if h.cold != nil {
		call.Thrown = h.namesOwnCard()
		call.Says = fmt.Sprintf("%s cold-called %s", h.caller.Called(), h.called.Called())
	} else {
		call.Rank = h.called.top()
		call.Thrown = h.caller.has(call.Rank)
		call.Says = fmt.Sprintf("%s called %s's %s", h.caller.Called(), h.called.Called(), h.called.top())
	}
	if h.cold == nil && !h.summary {
		call.Chance = new(h.chance())
		for _, says := range h.tellChance(*call.Chance) {
			analysis.Remarks = append(analysis.Remarks, engine.Remark{Fact: call.Fact, Says: says})
		}
	}
	analysis.Calls = []engine.Call{call}
	return analysis
}

// chance returns how likely the called rank was to be dead. Of the caller's cards it needs
// only their number, and whether one has that rank. Every showdown says that much, even
// by a "held" line, so the chance gives nothing away.
func (h *hand) chance() float64 {
	rank := h.called.top()
	if h.caller.has(rank) {
		return 0
	}
	piles := h.countCards(&player{Sitter: h.caller.Sitter}) // before they look at their hand
	return bot.NoneHeld(piles.unseen.Count(rank), piles.held, len(piles.unseen)-len(h.caller.cards))
}

func (h *hand) tellChance(chance float64) []sentence.Parts {
	caller := h.caller.Sitter
	opening := sentence.Of("By the cards that %s could see, the %ss", caller, h.called.top())
	switch chance {
	case 0:
		return []sentence.Parts{sentence.Of("%s could not be dead: %s held one.", opening, caller)}
	case 1:
		return []sentence.Parts{sentence.Of("%s were sure to be dead.", opening)}
	}
	return []sentence.Parts{
		sentence.Of("%s were dead %s.", opening, engine.HowOften(chance)),
		sentence.Of("That goes by %s's own cards and the piles alone. Passes, and why people play what they play, are left out.", caller),
	}
}

// namesOwnCard reports whether a cold call could be right only with a card that the caller held (D13).
func (h *hand) namesOwnCard() bool {
	piles := h.countCards(&player{Sitter: h.caller.Sitter})
	return slices.ContainsFunc(h.cold.Cards, func(c card.Card) bool {
		own := h.caller.cards.Count(c.Rank())
		return own > 0 && h.cold.Cards.Count(c.Rank()) > piles.unseen.Count(c.Rank())-own
	})
}

// bluffs returns the cards that were dead as they were played, and that went round the table
// uncalled until their owner covered them. It takes every hand to know that a rank was dead.
func (h *hand) bluffs(facts []events.Fact) (bluffs []engine.Bluff) {
	var live [topRank + 1]bool // going back from the call, the ranks that someone still held
	for _, p := range h.players {
		if p.unseen() {
			return nil
		}
		for _, c := range p.cards {
			live[c.Rank()] = true
		}
	}
	covered := make([]bool, len(h.players))
	for i, fact := range slices.Backward(facts) {
		play, ok := fact.(Play)
		if !ok {
			continue
		}
		p, rank := h.at(play.Seat), play.Card.Rank()
		if covered[p.place] && !live[rank] {
			risk := int(rank) * h.Stake // D9
			says := fmt.Sprintf("%s played the last %s in anyone's hand, with %s to lose, and it went round the table uncalled.",
				p.Called(), rank, phrase.Count(risk, "coin"))
			bluffs = append(bluffs, engine.Bluff{Fact: i, Seat: p.Seat, Worth: risk, Says: says})
		}
		covered[p.place], live[rank] = true, true
	}
	slices.Reverse(bluffs)
	return bluffs
}
