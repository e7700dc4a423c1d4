package tournament

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/engine"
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
	// Those who have lost at a table that has closed get their place with the next round. Until then they follow the rest.
	isBeaten := func(s Standing) bool { return s.Out || s.Fate == KnockedOut }
	slices.SortStableFunc(standings, func(a, b Standing) int { return falseFirst(isBeaten(a), isBeaten(b)) })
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
			of[e].Reached, of[e].TableScore = r.Round, 0
		}
		for _, tb := range r.tables {
			var fates map[*seat]Fate
			if k.State == Running && r == k.round() && !r.Final {
				fates = k.fates(tb)
			}
			for _, seat := range tb.seats {
				s := of[seat.entry]
				s.InBracket = InBracket{Reached: r.Round, TableScore: seat.score + k.adjusted[inRound{seat.entry, r.Round}], Fate: fates[seat]}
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

// misseated compares those who went on from each table of the last round with those who went out there.
func (k *knockout) misseated(dice *engine.Dice) (exchanges []exchange) {
	if k.Round() < 2 {
		return nil
	}
	last := k.rounds[k.Round()-2]
	for _, tb := range last.tables {
		seats := map[*entry]*seat{}
		var wentOn, wentOut []*entry
		for _, s := range tb.playing() {
			seats[s.entry] = s
			if s.mayGiveWay() {
				wentOn = append(wentOn, s.entry)
			} else if s.out != nil && s.out.Wave == last.Round && !s.dropped && !s.forfeits() {
				wentOut = append(wentOut, s.entry)
			}
		}
		order := k.orderOf(tb)
		exchanges = append(exchanges, exchangesOf(wentOn, wentOut, func(a, b *entry) int { return order.compare(seats[a], seats[b]) }, dice)...)
	}
	return exchanges
}
