package deadfall

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/bot"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

// How a bot expects the others to play. These are guesses that make for a
// lively table, and no solution of the game.
const (
	backsTopCard = 0.45 // a top card's owner kept another of its rank
	callsRun     = 0.6  // a dead rank is called before its owner's next turn
	walksIntoIt  = 0.25 // someone calls a live rank that looks dead
)

// Ideas implements bot.Strategist. Worth is in stakes.
func (h *hand) Ideas(seat events.Seat) []bot.Idea {
	count := h.countCards(h.at(seat))
	var ideas []bot.Idea
	for _, move := range h.AppendLegal(nil, seat) {
		idea := bot.Idea{Move: move}
		switch move.Verb {
		case verbPass:
			idea.Worth = count.burden(move.Card.Rank())
		case verbDoor, verbPlay:
			idea.Worth = count.lay(move.Card.Rank())
		case verbCall:
			rank := h.at(move.Target).top()
			idea.Worth = count.bet(count.dead(rank, h.at(move.Target)), int(rank))
		case verbColdCall:
			idea = count.coldCall(h.at(move.Target))
		}
		ideas = append(ideas, idea)
	}
	return ideas
}

// A cardCount is what one seat can work out about the cards that it cannot see.
type cardCount struct {
	me     *player
	unseen card.Pile // in other hands, or undealt
	held   int       // how many of those are in other hands
	pot    float64
}

func (h *hand) countCards(me *player) cardCount {
	count := cardCount{me: me, unseen: slices.Clone(rules.Deck), pot: float64(len(h.players))}
	for _, c := range me.cards {
		count.unseen.Take(c)
	}
	for _, p := range h.players {
		for _, c := range p.pile {
			count.unseen.Take(c)
		}
		if p.Seat != me.Seat {
			count.held += len(p.cards)
		}
	}
	return count
}

// noneElsewhere returns the chance that no other hand holds a rank.
func (c cardCount) noneElsewhere(rank card.Rank) float64 {
	return bot.NoneHeld(c.unseen.Count(rank), c.held, len(c.unseen))
}

// dead returns the chance that a call on owner's top card is right.
func (c cardCount) dead(rank card.Rank, owner *player) float64 {
	switch {
	case c.me.cards.Count(rank) > 0:
		return 0
	case c.unseen.Count(rank) == 0 || len(owner.cards) == 0:
		return c.noneElsewhere(rank)
	}
	return c.noneElsewhere(rank) * (1 - backsTopCard)
}

// bet returns what ending the hand should gain, over playing on for a fair
// share of the pot, which is one stake.
func (c cardCount) bet(chance float64, penalty int) float64 {
	return chance*(c.pot+float64(penalty)) - (1-chance)*float64(penalty) - 1
}

// lay weighs putting a rank on top: a trap if another stays in hand, and
// otherwise a bluff.
func (c cardCount) lay(rank card.Rank) float64 {
	looksDead := c.noneElsewhere(rank)
	if c.me.cards.Count(rank) > 1 {
		return looksDead * walksIntoIt * (c.pot + float64(rank))
	}
	return c.burden(rank) - looksDead*callsRun*float64(rank)
}

// burden is the worth of being rid of a card. A single low one only gets
// harder to run as the hands shrink, and a pair is safe to the end.
func (c cardCount) burden(rank card.Rank) float64 {
	if c.me.cards.Count(rank) > 1 {
		return -1
	}
	return float64(topRank-rank) / 5
}

// coldCall guesses that target kept cards like its top one, or failing that the
// commonest. Only a short hand can be guessed.
func (c cardCount) coldCall(target *player) bot.Idea {
	size := len(target.cards)
	rank, chance := target.top(), backsTopCard
	if c.unseen.Count(rank) < size {
		rank = slices.MaxFunc(c.unseen, func(a, b card.Card) int {
			return c.unseen.Count(a.Rank()) - c.unseen.Count(b.Rank())
		}).Rank()
		chance = 0
	}
	byLuck := float64(c.unseen.Count(rank)) / float64(len(c.unseen))
	chance += (1 - chance) * byLuck
	for range size - 1 {
		chance *= byLuck
	}
	return bot.Idea{
		Move:  engine.Move{Seat: c.me.Seat, Verb: verbColdCall, Target: target.Seat, Cards: slices.Repeat(card.Pile{plain(rank)}, size)},
		Worth: c.bet(chance, size*int(rank)),
	}
}
