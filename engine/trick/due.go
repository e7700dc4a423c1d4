package trick

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

// Due implements engine.State.
func (h *hand) Due() events.Fact {
	for i := 0; h.faceDown > 0 && i < len(h.laid); i++ {
		if l := &h.laid[i]; l.faceDown && h.turnsOver(l) {
			return Turned{l.by.Seat, l.trick, l.card}
		}
	}
	switch {
	case h.phase == challenged && !h.last().faceDown:
		return h.judgement()
	case h.phase == playing && len(h.current()) == len(h.players):
		return h.taking()
	case h.phase == showing && h.faceDown == 0, h.phase == scoring && h.awaited() == nil:
		return h.result()
	}
	return nil
}

// turnsOver reports whether a face-down card must now be shown: when challenged
// (T6), when its trick goes face up, or else at the end (T11). One that the
// record has not named waits for its show.
func (h *hand) turnsOver(l *laid) bool {
	if l.card == card.Unknown {
		return false
	}
	return h.phase == challenged && l == h.last() || l.trick <= h.tricks && !l.doubled || h.phase == showing
}

// judgement puts whoever was wrong out of the trick, less a counter (T6).
func (h *hand) judgement() Judged {
	bluff := h.last()
	truthful, loser := bluff.card.Rank() == bluff.rank, bluff.by
	if truthful {
		loser = h.challenger
	}
	return Judged{Truthful: truthful, Loser: loser.Seat, Counters: max(loser.counters-1, 0)}
}

// taking gives the trick to its highest card, or on a tie to nobody (T3, T8, T9).
func (h *hand) taking() Taken {
	trick := h.current()
	taken := Taken{Trick: h.tricks + 1, Leader: trick[0].by.Seat}
	if best, shared := highest(trick); !shared {
		taken.Winner, taken.Leader, taken.Doubled = best.by.Seat, best.by.Seat, best.bluff
	}
	return taken
}

// highest returns the highest card of the seats still in, and whether another ties with it.
func highest(trick []laid) (best laid, shared bool) {
	for _, l := range trick {
		switch {
		case l.by.out:
		case l.rank > best.rank:
			best, shared = l, false
		case l.rank == best.rank:
			shared = true
		}
	}
	return best, shared
}

// result scores the hand. Equal highest scores share first place (T10).
func (h *hand) result() events.HandEnded {
	ended := events.HandEnded{Scores: make(map[events.Seat]int, len(h.players))}
	most := -1
	for i := range h.players {
		p := &h.players[i]
		score := h.score(p)
		ended.Scores[p.Seat] = score
		if score > most {
			most, ended.Winners = score, nil
		}
		if score == most {
			ended.Winners = append(ended.Winners, p.Seat)
		}
	}
	return ended
}

// taken returns the cards that p has won. With nil, it returns the holding pile.
func (h *hand) taken(p *player) (faceUp, doubled card.Pile) {
	for _, l := range h.laid {
		switch {
		case l.taker != p || l.trick > h.tricks:
		case l.doubled:
			doubled = append(doubled, l.card)
		default:
			faceUp = append(faceUp, l.card)
		}
	}
	return faceUp, doubled
}

func worth(cards card.Pile) int {
	total := 0
	for _, c := range cards {
		total += points(c)
	}
	return total
}
