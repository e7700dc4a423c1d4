package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// A debt is coins that a ruling, an adjustment or a purchase has yet to move. With no payer
// they are issued, and with no payee they leave the game.
type debt struct {
	seq      int64
	from, to *entry
	coins    int
	hand     *playedHand // that was ruled on, if any
	dispute  int         // or else the dispute that was, if any
	bought   bool        // by a rebuy or an add-on
}

func (f *Freezeout) foldDebts(e events.Event) {
	switch fact := e.Fact.(type) {
	case events.CoinsOwed:
		f.owe(debt{seq: e.Seq, from: f.byPlayer[fact.From], to: f.byPlayer[fact.To], coins: fact.Coins, hand: f.handAt(fact.Hand), dispute: fact.Dispute})
	case events.CoinsMoved:
		f.noteAward(fact)
		f.debts = slices.DeleteFunc(f.debts, func(d debt) bool { return d.seq == fact.Owed })
		f.credit(f.byPlayer[fact.From], -fact.Coins, f.handAt(fact.Hand))
		f.credit(f.byPlayer[fact.To], fact.Coins, f.handAt(fact.Hand))
		if fact.Short > 0 {
			f.Changes = append(f.Changes, e)
		}
	case events.DisputeRuled: // which works out afresh what is owed, from what has really moved
		ruled := f.handAt(fact.Hand)
		f.debts = slices.DeleteFunc(f.debts, func(d debt) bool { return d.hand == ruled })
	case events.DisputeSettled: // likewise
		f.debts = slices.DeleteFunc(f.debts, func(d debt) bool { return d.dispute == fact.Dispute })
	case events.PlayerReinstated:
		back := f.byPlayer[fact.Player]
		f.bringBack(back)
		back.exit = exit{} // so that they are not taken to be in a hand that their old table has dealt without them
	}
}

func (f *Freezeout) owe(d debt) {
	f.debts = append(f.debts, d)
	f.reseating = true
}

// Owed returns the coins that are to move once some hand has ended, oldest first.
func (f *Freezeout) Owed() (owed []events.Transfer) {
	if f.State == Cancelled {
		return nil
	}
	for _, d := range f.debts {
		owed = append(owed, transfer(d.from, d.to, d.coins, d.hand))
	}
	return owed
}

// oweCoins decides on the debt that an adjustment makes.
func (f *Freezeout) oweCoins(env league.Env, e *entry, by events.Hundredths) ([]events.Fact, error) {
	coins, name := int(by/100), env.Club.Name(e.player)
	switch {
	case by%100 != 0:
		return nil, refusal.New(refusal.Invalid, "Coins are whole, and %s is not.", by)
	case e.coins+coins < 1:
		return nil, refusal.New(refusal.Conflict, "%s has %s on record, and an adjustment takes nobody's last.", name, phrase.Count(e.coins, "coin")).
			Advise("Take fewer, or {put them out with %s|drop them}.", remedy.Do("tournament/drop"))
	case coins > 0:
		return []events.Fact{events.CoinsOwed{Transfer: transfer(nil, e, coins, nil)}}, nil
	case e.seat.midHand():
		env.Warn("%s is in a hand, and pays when it ends.", name)
	}
	return []events.Fact{events.CoinsOwed{Transfer: transfer(e, nil, -coins, nil)}}, nil
}

func (f *Freezeout) credit(e *entry, coins int, hand *playedHand) {
	if e == nil || coins == 0 {
		return
	}
	e.coins += coins
	f.issued += coins
	e.changedBy = hand
	if e.seat != nil {
		e.seat.table.coins += coins
	}
	if e.coins == 0 {
		f.mayBeOut = append(f.mayBeOut, e)
	}
	if hand != nil {
		if hand.moved == nil {
			hand.moved = map[*entry]int{}
		}
		hand.moved[e] += coins
	}
}

// payments settles the first debt that need wait no longer.
func (f *Freezeout) payments(league.Env) []events.Fact {
	for _, d := range f.debts {
		if f.goneForGood(d.to) {
			return []events.Fact{unpaid(transfer(d.from, d.to, d.coins, d.hand), d.seq)}
		}
		if !f.mustWait(d) {
			return f.pay(d)
		}
	}
	return nil
}

// goneForGood reports whether a player is out, and no payment could bring them back.
func (f *Freezeout) goneForGood(e *entry) bool {
	if e == nil || e.out == nil {
		return false
	}
	return e.dropped || e.forfeits() || f.State != Running
}

// mustWait reports whether a debt's payer or buyer is in a hand. Any other payee
// need not wait, since more coins than a hand knows of do it no harm.
func (f *Freezeout) mustWait(d debt) bool {
	switch {
	case d.bought:
		return !f.between(d.to)
	case d.from == nil:
		return false
	case d.hand != nil && d.from.seat != nil && d.from.seat.table.isUnderWay():
		return d.from.seat.holdsCards() // the hand that real cards are in stands, though none of it is on record yet
	}
	return !f.between(d.from)
}

// payingAfter says which debts are waiting for the hand at a real-card table to be entered.
func (f *Freezeout) payingAfter(env league.Env, tb *table) (changes []string) {
	for _, owed := range f.debts {
		if owed.hand == nil || owed.from == nil || owed.from.spot().Table != tb.number {
			continue
		}
		to := "the bank"
		if owed.to != nil {
			to = env.Club.Name(owed.to.player)
		}
		changes = append(changes, env.Club.Name(owed.from.player)+" pays "+to+" up to "+phrase.Count(owed.coins, "coin")+" by a ruling")
	}
	return changes
}

// pay moves as much of a debt as leaves its payer a coin. The payee was promised
// those coins, so one who is out comes back in with them.
func (f *Freezeout) pay(d debt) []events.Fact {
	moved := events.CoinsMoved{Owed: d.seq, Transfer: transfer(d.from, d.to, d.coins, d.hand)}
	if d.from != nil {
		moved.Coins = max(min(d.coins, d.from.coins-1), 0)
	}
	moved.Short = d.coins - moved.Coins
	if d.to == nil || d.to.out == nil || moved.Coins == 0 {
		return []events.Fact{moved}
	}
	facts := []events.Fact{events.PlayerReinstated{Player: d.to.player}, moved}
	if f.vacant(d.to.exit.spot) { // otherwise they are seated as a late entry is
		facts = append(facts, events.PlayerMoved{Player: d.to.player, To: d.to.exit.spot, Why: events.Arriving})
	}
	return facts
}

// unpaid records that none of a transfer could be made. The seq is that of its debt, or 0 if it was never owed.
func unpaid(due events.Transfer, seq int64) events.CoinsMoved {
	moved := events.CoinsMoved{Transfer: due, Owed: seq, Short: due.Coins}
	moved.Coins = 0
	return moved
}

func transfer(from, to *entry, coins int, hand *playedHand) events.Transfer {
	fact := events.Transfer{Coins: coins}
	if from != nil {
		fact.From = from.player
	}
	if to != nil {
		fact.To = to.player
	}
	if hand != nil {
		fact.Hand = hand.id
	}
	return fact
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
		if hasLeft || hasMoved || e.mended != 0 || e.bought > hand.ended {
			return false
		}
	}
	return true
}

// noteAward keeps count of what has been paid of a ruling's awards, so that another can take its place.
func (f *Freezeout) noteAward(paid events.CoinsMoved) {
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
