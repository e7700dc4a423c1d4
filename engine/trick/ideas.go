package trick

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
	pointsNoticed = 4.0  // in one unit of bot.Idea's Worth
	averageCard   = 3.0  // points
	challenges    = 0.3  // an opponent challenges a bluff that may be true
	liesIfShort   = 0.35 // someone without the rank declares it anyway
	beatsIfAble   = 0.8  // someone who can take the trick does
)

// Ideas implements bot.Strategist.
func (h *hand) Ideas(seat events.Seat) []bot.Idea {
	count := h.countCards(h.at(seat))
	var ideas []bot.Idea
	for _, move := range h.AppendLegal(nil, seat) {
		var gain float64
		switch move.Verb {
		case verbPass, verbDiscard:
			gain = -pointsNoticed * float64(move.Card.Rank())
		case verbPlay:
			gain = count.play(move.Card)
		case verbBluff:
			if move.As != move.Card.Rank() && (move.As < card.Queen || move.Card != count.me.cards[0]) {
				continue // a lie worth telling is a high one, with the worst card
			}
			gain = count.bluff(move)
		case verbChallenge:
			gain = count.challenge(h.last())
		}
		ideas = append(ideas, bot.Idea{Move: move, Worth: gain / pointsNoticed})
	}
	return ideas
}

// A cardCount is what one seat can work out about the cards that it cannot see.
type cardCount struct {
	me      *player
	unseen  card.Pile // in other hands, discarded or undealt
	best    card.Rank // the highest in the trick so far
	behind  int       // cards held by those still in who have yet to play
	rivals  int       // other seats still in
	atStake float64   // points in the trick and on the holding pile
}

func (h *hand) countCards(me *player) cardCount {
	best, _ := highest(h.current())
	count := cardCount{me: me, best: best.rank}
	for _, l := range h.laid {
		if l.taker == nil {
			count.atStake += float64(points(l.card))
		}
	}
	for i := range h.players {
		p := &h.players[i]
		if p == me || p.out {
			continue
		}
		count.rivals++
		if h.laidBy(p.Seat, h.tricks+1) == nil {
			count.behind += len(p.cards)
			count.atStake += averageCard
		}
	}
	count.unseen = slices.DeleteFunc(slices.Clone(rules.Deck), h.seenBy(me).Has)
	return count
}

// seenBy returns the cards that a seat knows to be in no other hand: its own, its
// discards, and those on the table that have been face up (T11).
func (h *hand) seenBy(me *player) card.Pile {
	seen := slices.Concat(me.cards, me.discards)
	for i := range h.laid {
		if l := &h.laid[i]; l.by == me || !l.faceDown || h.turnsOver(l) {
			seen = append(seen, l.card)
		}
	}
	return seen
}

// wins returns the chance that a card of that rank takes the trick.
func (c cardCount) wins(rank card.Rank) float64 {
	if c.me.out || rank <= c.best {
		return 0
	}
	asHigh := 0
	for r := rank; r <= card.Ace; r++ {
		asHigh += c.unseen.Count(r)
	}
	return 1 - beatsIfAble*(1-bot.NoneHeld(asHigh, c.behind, len(c.unseen)))
}

// play weighs a card by what it may take, less what it might have taken later.
func (c cardCount) play(played card.Card) float64 {
	own, wins := float64(points(played)), c.wins(played.Rank())
	return wins*(c.atStake+own) - own - float64(played.Rank())/4
}

func (c cardCount) bluff(move engine.Move) float64 {
	own := float64(points(move.Card))
	doubled := c.wins(move.As)*2*(c.atStake+own) - own - float64(move.Card.Rank())/4
	if move.As == move.Card.Rank() {
		return doubled - 2*pointsNoticed // to tell the truth every time would be no bluff at all
	}
	stands := 1.0
	for range c.rivals {
		stands *= 1 - challenges
	}
	if c.unseen.Count(move.As)+c.me.cards.Count(move.As) == 0 {
		stands = 0 // everyone can count
	}
	return stands*doubled - (1-stands)*counterPoints/2 // half, since a counter kept may yet be lost
}

// challenge weighs the chance of a lie against the counter that a mistake costs.
func (c cardCount) challenge(bluff *laid) float64 {
	short := bot.NoneHeld(c.unseen.Count(bluff.rank), len(bluff.by.cards)+1, len(c.unseen))
	lie := short * liesIfShort / (short*liesIfShort + 1 - short)
	cost := 1.0
	if c.me.counters > 0 {
		cost = counterPoints
	}
	return lie*(counterPoints/2+c.atStake) - (1-lie)*cost
}
