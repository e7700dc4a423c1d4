package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
)

// This file says what a ruling does to a freezeout's stacks.

func (f *Freezeout) ruled(env league.Env, dispute *Dispute, decision Decision) ([]events.Fact, error) {
	if dispute.hand == nil {
		return f.oweAwards(env, dispute, decision)
	}
	hand := dispute.hand
	change := hand.coinsToMove(dispute.verdictIf(decision))
	switch {
	case len(change) == 0:
		return nil, nil
	case f.untouchedSince(hand) && f.canAllPay(change, decision.Ruling):
		return f.putRight(hand, change), nil
	}
	return f.settleUp(env, hand, change), nil
}

// coinsToMove returns what each player must gain or lose for their stack to agree with a verdict. It leaves out anyone whose stack does.
func (h *playedHand) coinsToMove(verdict Verdict) map[*entry]int {
	change := map[*entry]int{}
	for _, seat := range h.seats {
		received := h.asPlayed()[seat.letter] + h.moved[seat.entry]
		if due := verdict.Scores[seat.letter]; due != received {
			change[seat.entry] = due - received
		}
	}
	return change
}

// untouchedSince reports whether a hand could be undone in full: none of its
// players has acted or changed table since, and nobody else has gone out.
func (f *Freezeout) untouchedSince(hand *playedHand) bool {
	table := hand.table
	isLast := hand.end != nil && table.hands[len(table.hands)-1] == hand
	if !isLast || table.closed || table.moved() || table.counted > hand.ended {
		return false
	}
	players := entriesOf(hand.seats)
	for _, e := range f.entries {
		if e.wentOut > hand.ended && !slices.Contains(players, e) {
			return false
		}
	}
	for _, e := range players {
		hasLeft := e.dropped || e.forfeits()
		hasMoved := e.seat != nil && e.seat.table != table
		if hasLeft || hasMoved || e.reordered != 0 || e.bought > hand.ended {
			return false
		}
	}
	return true
}

// canAllPay reports whether every stack can take its change in full.
func (f *Freezeout) canAllPay(change map[*entry]int, ruling events.Ruling) bool {
	mustKeep := 0
	if ruling == events.Adjust { // A corrected record may put a player out, and an adjustment may not.
		mustKeep = 1
	}
	for e, by := range change {
		if by < 0 && e.coins+by < mustKeep {
			return false
		}
	}
	if f.State != Finished {
		return true
	}
	// A finished tournament never deals again, so it must be left with one winner.
	left := f.entriesWhere(func(e *entry) bool { return e.coins+change[e] > 0 })
	return len(left) == 1
}

// putRight moves a ruling's coins at once, and brings back anyone whom the hand should not have put out.
func (f *Freezeout) putRight(hand *playedHand, change map[*entry]int) []events.Fact {
	table := hand.table
	facts := table.void("the hand before it was ruled on")
	room := f.Settings.TableSize - len(table.seats)
	for _, seat := range hand.seats {
		if seat.out == nil || change[seat.entry] <= 0 {
			continue
		}
		facts = append(facts, events.PlayerReinstated{Player: seat.player})
		if room > 0 && table.seatAt(seat.letter) == nil { // Otherwise they are seated as a late entry is.
			spot := events.Spot{Table: table.number, Seat: seat.letter}
			facts = append(facts, events.PlayerMoved{Player: seat.player, To: spot, Why: events.Arriving})
			room--
		}
	}
	for _, moved := range transfers(entriesOf(hand.seats), change, hand) {
		facts = append(facts, events.CoinsMoved{Transfer: moved})
	}
	return facts
}

// settleUp returns the debts of a ruling on a hand from which play has moved on.
// Coins for a player who must stay out are never owed, so that no screen promises them.
func (f *Freezeout) settleUp(env league.Env, hand *playedHand, change map[*entry]int) (facts []events.Fact) {
	entries := entriesOf(hand.seats)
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
func (f *Freezeout) whyStaysOut(env league.Env, e *entry, hand *playedHand) string {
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

func (f *Freezeout) warnIfPaidLater(env league.Env, owed events.Transfer, hand *playedHand) {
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

// oweAwards owes the difference between a ruling's awards and what earlier rulings have moved.
func (f *Freezeout) oweAwards(env league.Env, dispute *Dispute, decision Decision) (facts []events.Fact, err error) {
	wanted := map[*entry]events.Hundredths{}
	for _, a := range f.awardsOf(decision.Awards) {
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

// transfers pairs those who must lose coins with those who must gain them, so
// that what one cannot pay another does not get. Any rest is issued or withdrawn.
func transfers(entries []*entry, change map[*entry]int, hand *playedHand) (all []events.Transfer) {
	for _, from := range entries {
		for _, to := range entries {
			if coins := min(-change[from], change[to]); coins > 0 {
				all = append(all, transfer(from, to, coins, hand))
				change[from] += coins
				change[to] -= coins
			}
		}
	}
	for _, e := range entries {
		if change[e] < 0 {
			all = append(all, transfer(e, nil, -change[e], hand))
		} else if change[e] > 0 {
			all = append(all, transfer(nil, e, change[e], hand))
		}
	}
	return all
}
