package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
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

func (f *freezeout) foldDebts(e events.Event) {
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
		f.bringBack(f.byPlayer[fact.Player])
	}
}

func (f *freezeout) owe(d debt) {
	f.debts = append(f.debts, d)
	f.reseating = true
}

// Owed returns the coins that are to move once some hand has ended, oldest first.
func (t *Tournament) Owed() (owed []events.Transfer) {
	f, ok := t.format.(*freezeout)
	if !ok || t.State == Cancelled {
		return nil
	}
	for _, d := range f.debts {
		owed = append(owed, transfer(d.from, d.to, d.coins, d.hand))
	}
	return owed
}

// oweCoins decides on the debt that an adjustment makes.
func (f *freezeout) oweCoins(d Desk, e *entry, by events.Hundredths) ([]events.Fact, error) {
	coins, name := int(by/100), d.Club.Name(e.player)
	switch {
	case by%100 != 0:
		return nil, refusal.New(refusal.Invalid, "Coins are whole, and %s is not.", by)
	case e.coins+coins < 1:
		return nil, refusal.New(refusal.Conflict, "%s has %s on record, and an adjustment takes nobody's last.", name, phrase.Count(e.coins, "coin")).
			Advise("Take fewer, or {put them out with %s|drop them}.", remedy.Do("tournament/drop"))
	case coins > 0:
		return []events.Fact{events.CoinsOwed{Transfer: transfer(nil, e, coins, nil)}}, nil
	case e.seat.midHand():
		d.Warn("%s is in a hand, and pays when it ends.", name)
	}
	return []events.Fact{events.CoinsOwed{Transfer: transfer(e, nil, -coins, nil)}}, nil
}

func (f *freezeout) credit(e *entry, coins int, hand *playedHand) {
	if e == nil || coins == 0 {
		return
	}
	e.coins, f.issued = e.coins+coins, f.issued+coins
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

// payments settles the first debt whose payer is between hands. It takes nobody's
// last coin, and brings nobody back. A payee need not wait, since more coins
// than a hand knows of do it no harm. A buyer does, and is saved by them if it took their last.
func (f *freezeout) payments(Desk) []events.Fact {
	for _, d := range f.debts {
		if d.from != nil && !f.between(d.from) || d.bought && !f.between(d.to) {
			continue
		}
		moved := events.CoinsMoved{Owed: d.seq, Transfer: transfer(d.from, d.to, d.coins, d.hand)}
		if d.from != nil {
			moved.Coins = max(min(moved.Coins, d.from.coins-1), 0)
		}
		if d.to != nil && d.to.coins == 0 && !d.bought {
			moved.Coins = 0
		}
		moved.Short = d.coins - moved.Coins
		return []events.Fact{moved}
	}
	return nil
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
				change[from], change[to] = change[from]+coins, change[to]-coins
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

// ruled returns what a ruling does to a freezeout's stacks. If nothing has
// happened since the hand, that is put right in full. Otherwise the difference is owed.
func (f *freezeout) ruled(d Desk, hand *playedHand, ruled events.DisputeRuled) (facts []events.Fact) {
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
		for _, owed := range transfers(entries, change, hand) {
			if from := f.byPlayer[owed.From]; from != nil && from.seat != nil && from.seat.inHand() && from.seat.table.moved() && from.seat.table.latest() != hand {
				to := "the bank"
				if owed.To != 0 {
					to = d.Club.Name(owed.To)
				}
				d.Warn("%s is in a hand, and pays %d to %s when it ends. The standings change then.", d.Club.Name(owed.From), owed.Coins, to)
			}
			facts = append(facts, events.CoinsOwed{Transfer: owed})
		}
		return facts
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
