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

// adjust changes coins.
func (f *Freezeout) adjust(env league.Env, amounts []league.Amount, reason string) ([]events.Fact, error) {
	if err := f.mustBeRunning(); err != nil {
		return nil, err
	}
	changes := map[*entry]events.Hundredths{}
	facts, err := f.adjustments(env, amounts, reason, f.activeEntry, func(e *entry, by events.Hundredths) ([]events.Fact, error) {
		changes[e] += by
		return f.oweCoins(env, e, by)
	})
	if err != nil {
		return nil, err
	}
	f.warnIfUnranked(env, changes)
	return facts, nil
}

func (f *Freezeout) warnIfUnranked(env league.Env, changes map[*entry]events.Hundredths) {
	for _, s := range f.Standings() {
		if s.Unranked && changes[s.entry] != 0 {
			env.Warn("This cannot move the place of %s until everyone's coins have been counted.", env.Club.Name(s.Player))
		}
	}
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
