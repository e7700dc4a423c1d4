package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
)

// ruled returns what a ruling does to a freezeout's stacks. If nothing has
// happened since the hand, that is put right in full. Otherwise the difference is owed.
func (f *freezeout) ruled(env Env, hand *playedHand, ruled events.DisputeRuled) (facts []events.Fact) {
	verdict, change := hand.verdict(ruled), map[*entry]int{}
	var entries []*entry
	inFull := f.untouchedSince(hand)
	for _, seat := range hand.seats {
		e := seat.entry
		entries, change[e] = append(entries, e), verdict.Scores[seat.letter]-hand.asPlayed()[seat.letter]-hand.moved[e]
		// A corrected record may put a player out. An adjustment may not.
		inFull = inFull && (change[e] >= 0 || e.coins+change[e] > 0 || e.coins+change[e] == 0 && ruled.Ruling != events.Adjust)
	}
	// A finished tournament never deals again, so it must be left with one winner.
	if f.State == Finished {
		left := slices.DeleteFunc(slices.Clone(f.entries), func(e *entry) bool { return e.coins+change[e] <= 0 })
		inFull = inFull && len(left) == 1
	}
	changes := slices.ContainsFunc(entries, func(e *entry) bool { return change[e] != 0 })
	if !inFull || !changes {
		return f.settleUp(env, hand, entries, change)
	}
	facts = hand.table.void("the hand before it was ruled on")
	room := f.Settings.TableSize - len(hand.table.seats)
	for _, seat := range hand.seats {
		if seat.out == nil || change[seat.entry] <= 0 {
			continue
		}
		// If the seat has been taken, they are given one as a late entry is.
		if facts = append(facts, events.PlayerReinstated{Player: seat.player}); room > 0 && hand.table.seatAt(seat.letter) == nil {
			facts = append(facts, events.PlayerMoved{Player: seat.player, To: events.Spot{Table: hand.table.number, Seat: seat.letter}, Why: events.Arriving})
			room--
		}
	}
	for _, moved := range transfers(entries, change, hand) {
		facts = append(facts, events.CoinsMoved{Transfer: moved})
	}
	return facts
}

// settleUp returns the debts of a ruling on a hand from which play has moved on.
// Coins for a player who must stay out are never owed, so that no screen promises them.
func (f *freezeout) settleUp(env Env, hand *playedHand, entries []*entry, change map[*entry]int) (facts []events.Fact) {
	// Those who are out are paid first, in case a payer has too few coins for everyone.
	slices.SortStableFunc(entries, func(a, b *entry) int { return falseFirst(a.out == nil, b.out == nil) })
	for _, owed := range transfers(entries, change, hand) {
		if why := f.whyStaysOut(env, f.byPlayer[owed.To], hand); why != "" {
			env.Warn("%s stays out, and does not get %s, because %s.", env.Club.Name(owed.To), phrase.Count(owed.Coins, "coin"), why)
			facts = append(facts, unpaid(owed, 0))
			continue
		}
		f.warnIfPaidLater(env, owed, hand)
		facts = append(facts, events.CoinsOwed{Transfer: owed})
	}
	return facts
}

// whyStaysOut says why a ruling on a hand cannot bring a player back. It returns "" if it can, or if they are not out.
func (f *freezeout) whyStaysOut(env Env, e *entry, hand *playedHand) string {
	switch {
	case e == nil || e.out == nil:
		return ""
	case f.State != Running:
		return f.Name + " has finished"
	case f.goneForGood(e):
		return "they have left " + f.Name
	case e.falls[len(e.falls)-1].hand != hand:
		return "it was not this hand that put them out"
	}
	later := f.entriesWhere(func(other *entry) bool { return other.out != nil && other.out.Wave > e.out.Wave })
	if len(later) > 0 {
		return listNames(env, later) + " went out after them"
	}
	return ""
}

func (f *freezeout) warnIfPaidLater(env Env, owed events.Transfer, hand *playedHand) {
	from := f.byPlayer[owed.From]
	if from == nil || from.seat == nil || !from.seat.holdsCards() || hand.inPlay() {
		return
	}
	to := "the bank"
	if owed.To != 0 {
		to = env.Club.Name(owed.To)
	}
	env.Warn("%s is in a hand, and pays %d to %s when it ends. The standings change then.", env.Club.Name(owed.From), owed.Coins, to)
}

// untouchedSince reports whether a hand could be undone in full: none of its
// players has acted or changed table since, and nobody else has gone out.
func (f *freezeout) untouchedSince(hand *playedHand) bool {
	table := hand.table
	if hand.end == nil || table.closed || table.hands[len(table.hands)-1] != hand || table.moved() || table.counted > hand.ended {
		return false
	}
	for _, e := range f.entries {
		if e.wentOut > hand.ended && !slices.ContainsFunc(hand.seats, func(s *seat) bool { return s.entry == e }) {
			return false
		}
	}
	return !slices.ContainsFunc(hand.seats, func(s *seat) bool {
		return s.dropped || s.forfeits() || s.mended != 0 || s.seat != nil && s.seat.table != table || s.bought > hand.ended
	})
}

// noteAward keeps count of what has been paid of a ruling's awards, so that another can take its place.
func (f *freezeout) noteAward(paid events.CoinsMoved) {
	at := slices.IndexFunc(f.debts, func(d debt) bool { return d.seq == paid.Owed && d.dispute != 0 })
	if at < 0 {
		return
	}
	d := f.debts[at]
	if f.awarded == nil {
		f.awarded = map[int]map[*entry]int{}
	}
	if f.awarded[d.dispute] == nil {
		f.awarded[d.dispute] = map[*entry]int{}
	}
	f.awarded[d.dispute][d.from] -= paid.Coins // one of the two is the bank, which nobody asks about
	f.awarded[d.dispute][d.to] += paid.Coins
}

// settled owes the difference between a ruling's awards and what earlier rulings have moved.
func (f *freezeout) settled(env Env, dispute *Dispute, settled events.DisputeSettled) (facts []events.Fact, err error) {
	wanted := map[*entry]events.Hundredths{}
	for _, a := range f.awardsOf(settled) {
		if err := f.mustBeRunning(); err != nil {
			return nil, err
		}
		if _, err := f.activeEntry(env, env.Club.Name(a.player)); err != nil {
			return nil, err
		}
		wanted[a.entry] = a.by
	}
	changes := map[*entry]events.Hundredths{}
	for _, e := range f.entries {
		by := wanted[e] - events.Hundredths(100*f.awarded[dispute.Dispute][e])
		if by == 0 {
			continue
		}
		// To give back what an earlier ruling gave is never refused: it is paid as far as it can be.
		if wanted[e] != 0 {
			if _, err := f.oweCoins(env, e, by); err != nil {
				return nil, err
			}
		}
		changes[e] = by
		for _, owed := range transfers([]*entry{e}, map[*entry]int{e: int(by / 100)}, nil) {
			if by > 0 && e.out != nil { // only a ruling on a hand can undo a knockout
				facts = append(facts, unpaid(owed, 0))
				continue
			}
			facts = append(facts, events.CoinsOwed{Transfer: owed, Dispute: dispute.Dispute})
		}
	}
	f.warnIfUnranked(env, changes)
	return facts, nil
}
