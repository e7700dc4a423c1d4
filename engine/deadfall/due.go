package deadfall

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

// Due implements engine.State.
func (h *hand) Due() events.Fact {
	switch h.phase {
	case anteing:
		p := h.awaited()
		return Ante{p.Seat, p.afford(h.Stake)} // D3
	case receiving:
		p := h.awaited()
		return Received{p.Seat, h.beside(p, -1).chosen[0]} // D14
	case turningDoors:
		return h.doors()
	case showing:
		if h.Dealt() {
			return h.awaited().show() // D8
		}
	case settling:
		return h.settlement()
	case ending:
		scores := make(map[events.Seat]int, len(h.players))
		for i := range h.players {
			scores[h.players[i].Seat] = h.players[i].net
		}
		return events.HandEnded{Scores: scores, Winners: []events.Seat{h.settled.Winner}}
	}
	return nil
}

// afford returns as much of a sum as p can pay (D10).
func (p *player) afford(coins int) int {
	if p.Coins == 0 {
		return coins
	}
	return min(coins, p.Coins+p.net)
}

// doors turns the door cards over, and finds who leads (D4, D5).
func (h *hand) doors() Turned {
	turned := Turned{Cards: make(card.Pile, len(h.players))}
	for i := range h.players {
		turned.Cards[i] = h.players[i].chosen[0]
	}
	first := h.at(h.First)
	lowest := first
	for seats := range h.players {
		if p := h.beside(first, seats); compareDoors(p, lowest) < 0 {
			lowest = p
		}
	}
	for i := range h.players {
		if p := &h.players[i]; compareDoors(p, lowest) == 0 {
			turned.Lowest = append(turned.Lowest, p.Seat)
		}
	}
	if ranOut := len(first.cards) == 0; len(turned.Lowest) == 1 || ranOut {
		turned.Leader = lowest.Seat
	}
	return turned
}

// compareDoors goes by the newest card, then the one before, and so on back (D5).
func compareDoors(a, b *player) int {
	order := cmp.Compare(a.chosen[0], b.chosen[0])
	for i := len(a.pile) - 1; order == 0 && i >= 0; i-- {
		order = cmp.Compare(a.pile[i], b.pile[i])
	}
	return order
}

// settlement decides the call, and what it costs (D8, D9, D13).
func (h *hand) settlement() Settled {
	rank := h.called.top()
	right, penalty := len(h.holders(rank)) == 0, int(rank)
	if h.cold != nil {
		right, penalty = h.coldVerdict()
	}
	winner, loser := h.called, h.caller
	if right {
		winner, loser = loser, winner
	}
	owed := penalty * h.Stake
	settled := Settled{Winner: winner.Seat, Loser: loser.Seat, Antes: h.pot, Owed: owed, Paid: loser.afford(owed)}
	if h.with(cherry) && h.cold == nil && !right && !winner.has(rank) {
		settled.Cherries = h.cherries(rank, settled.Antes+settled.Paid)
	}
	return settled
}

// coldVerdict returns whether a cold call is right, and the sum of the cards that it is about (D13).
func (h *hand) coldVerdict() (right bool, worth int) {
	if h.summary {
		return h.cold.Right, h.cold.Sum
	}
	return slices.Equal(h.cold.Cards, h.called.cards), sum(h.called.cards)
}

// cherries pays a stake to each seat that saved the called one, out of what it
// has after its winnings, and never its last coin (D12).
func (h *hand) cherries(rank card.Rank, winnings int) []Cherry {
	var cherries []Cherry
	spare := h.called.Coins + h.called.net + winnings - 1
	for _, saviour := range h.holders(rank) {
		coins := h.Stake
		if h.called.Coins > 0 {
			coins = min(coins, spare)
		}
		if coins > 0 {
			cherries = append(cherries, Cherry{saviour.Seat, coins})
			spare -= coins
		}
	}
	return cherries
}

// holders returns who holds a rank, clockwise from the called seat.
func (h *hand) holders(rank card.Rank) []*player {
	var holders []*player
	for seats := range h.players {
		if p := h.beside(h.called, seats); p.has(rank) {
			holders = append(holders, p)
		}
	}
	return holders
}

func sum(cards card.Pile) int {
	total := 0
	for _, c := range cards {
		total += int(c.Rank())
	}
	return total
}
