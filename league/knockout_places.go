package league

import (
	"cmp"

	"cardroom.example/cardroom.git/league/scoring"
)

// rank puts the final first, and then everyone by the round in which they went out.
func (k *knockout) rank(standings []Standing) {
	final := k.finalOrder()
	for i := range standings {
		s := &standings[i]
		s.Unranked = k.State != Finished && !s.Out && final == nil
	}
	k.trace(standings)
	rank(standings, func(a, b Standing) int {
		switch {
		case a.Out || b.Out:
			return cmp.Or(falseFirst(a.Out, b.Out), cmp.Compare(b.Reached, a.Reached))
		case final != nil:
			return final(a.entry.seat, b.entry.seat)
		}
		return 0
	})
}

// finalOrder returns how the finalists compare, or nil while nothing says.
func (k *knockout) finalOrder() func(a, b *seat) int {
	if !k.InFinal() {
		return nil
	}
	switch tb := k.round().tables[0]; {
	case tb.closed:
		return k.orderOf(tb).compare
	case k.State == Finished: // early, so those who are still there share first place
		return func(a, b *seat) int { return falseFirst(a.left, b.left) }
	}
	return nil
}

// trace follows each player to the last round that they were in.
func (k *knockout) trace(standings []Standing) {
	of := make(map[*entry]*Standing, len(standings))
	for i := range standings {
		of[standings[i].entry] = &standings[i]
	}
	for _, r := range k.rounds {
		for _, e := range r.byes {
			of[e].Reached, of[e].Score = r.Round, 0
		}
		for _, tb := range r.tables {
			var fates map[*seat]Fate
			if k.State == Running && r == k.round() && !r.Final {
				fates = k.fates(tb)
			}
			for _, seat := range tb.seats {
				s := of[seat.entry]
				s.Reached, s.Score, s.Fate = r.Round, seat.score+k.adjusted[inRound{seat.entry, r.Round}], fates[seat]
			}
		}
	}
}

func (k *knockout) contests() (contests [][]scoring.Finish) {
	for _, r := range k.rounds {
		for _, tb := range r.tables {
			if tb.closed {
				contests = append(contests, tb.places(k.orderOf(tb).compare))
			}
		}
	}
	return contests
}
