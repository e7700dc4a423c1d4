package league

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
)

// freezeout is the part of a Tournament's fold that only that format uses.
type freezeout struct {
	unseated []*entry // who have entered, and wait for a seat
	stirred  []*entry // who may be out
	debts    []debt
	sent     []events.PlayerSent // that wait for a hand to end

	waves       int   // of players going out
	moves       int   // between seats
	stepBegan   int64 // the seq at which the director or the hands last moved the clock to another step
	handForHand events.HandForHand

	issued   int  // coins, less those of drops, plus adjustments
	untraced bool // someone has left with coins that nobody counted
}

// A stack is a player's coins in a freezeout.
type stack struct {
	coins           int // before the hand in play
	began           int // before their last hand
	count           count
	entries         int
	moves           int
	out             *events.PlayerOut
	bought, wentOut int64 // the seqs at which they last did
}

// A count says how far a stack of real coins is known.
type count uint8

const (
	asIssued count = iota // nothing has been recorded since
	counted
	lost // someone has been busted at its table, with no record of who won
)

// A bank is what a freezeout's table keeps track of.
type bank struct {
	coins   int   // on the table, whoever has them
	unsure  bool  // a player has come or gone with coins that may not be as recorded
	ahead   bool  // it has played this deal of hand for hand
	counted int64 // the seq at which people last said who had what
}

func (t *Tournament) buyIn(entries ...*entry) {
	if !t.isFreezeout() {
		return
	}
	for _, entry := range entries {
		entry.stack = stack{coins: t.Settings.Coins, began: t.Settings.Coins, entries: entry.entries + 1, moves: entry.moves, wentOut: entry.wentOut}
		t.issued += entry.coins
		if t.Round() > 0 {
			t.unseated = append(t.unseated, entry)
		}
	}
}

func (t *Tournament) applyToStacks(e events.Event) {
	if !t.isFreezeout() {
		return
	}
	switch f := e.Fact.(type) {
	case events.PlayerSent:
		t.stay(f.Player)
		t.sent = append(t.sent, f)
	case events.PlayerMoved:
		t.stay(f.Player)
		entry := t.byPlayer[f.Player]
		t.unseated = slices.DeleteFunc(t.unseated, entry.is)
		if f.To.Table == 0 { // a no-show, whose stack was never in play
			t.issued -= entry.coins
		}
	case events.PlayerDropped:
		if t.stirred = slices.DeleteFunc(t.stirred, func(e *entry) bool { return e.player == f.Player }); !f.NoShow {
			t.stirred = append(t.stirred, t.byPlayer[f.Player])
		}
	case events.PlayerRegistered:
		t.byPlayer[f.Player].bought = e.Seq
	case events.CoinsCounted:
		table := t.tableAt(1, f.Table)
		table.markRecorded()
		table.coins, table.counted = 0, e.Seq
		for _, seat := range table.seats {
			t.restack(seat.entry, f.Coins[seat.letter])
			table.coins += seat.coins
		}
	case events.PlayerOut:
		t.knockOut(t.byPlayer[f.Player], f, e.Seq)
	case events.HandForHand:
		t.handForHand = f
		t.nextDeal()
	}
}

func (t *Tournament) restack(entry *entry, coins int) {
	entry.began, entry.coins, entry.count = entry.coins, coins, counted
	if coins == 0 {
		t.stirred = append(t.stirred, entry)
	}
}

func (t *Tournament) payOut(table *table, hand *playedHand) {
	if !t.isFreezeout() {
		return
	}
	for _, seat := range hand.seats {
		t.restack(seat.entry, seat.coins+hand.end.Scores[seat.letter])
	}
	if table.ahead = t.handForHand.On; table.ahead && !t.dealUnderWay() {
		t.nextDeal()
	}
}

func (t *Tournament) nextDeal() {
	for _, table := range t.round().open {
		table.ahead = false
	}
}

// dealUnderWay reports whether, hand for hand, some table has yet to finish this deal.
// With real cards only a table that records its hands can be waited for.
func (t *Tournament) dealUnderWay() bool {
	if !t.handForHand.On {
		return false
	}
	ahead, behind := false, false
	for _, table := range t.round().open {
		if table.inPlay != nil {
			return true
		}
		recording := !t.dealt() && len(table.hands) > 0 && len(table.seats) > 1 && !table.hasLostCount() && !table.hasBrokeSeat()
		ahead, behind = ahead || table.ahead, behind || recording && !table.ahead
	}
	return ahead && behind
}

func (tb *table) hasLostCount() bool {
	return slices.ContainsFunc(tb.seats, func(s *seat) bool { return s.count == lost })
}

// hasBrokeSeat reports whether someone with no coins is waiting, hand for hand, to go out.
func (tb *table) hasBrokeSeat() bool {
	return slices.ContainsFunc(tb.seats, func(s *seat) bool { return s.coins == 0 })
}

func (t *Tournament) knockOut(gone *entry, f events.PlayerOut, seq int64) {
	table := gone.seat.table
	gone.wentOut = seq
	switch {
	case f.Busted: // their coins stay at the table
		table.markRecorded()
		for _, seat := range table.seats {
			seat.count = lost
		}
		gone.coins, table.counted = 0, seq
	case gone.coins > 0 && !t.dealt() && gone.count != counted:
		t.untraced, table.unsure = true, true
	}
	t.issued -= gone.coins
	gone.stand()
	gone.coins, gone.out, t.waves = 0, &f, f.Wave
	t.stirred = slices.DeleteFunc(t.stirred, gone.is)
}

// between reports whether a player's stack may change: they are in no hand, or
// in one that can be dealt again.
func (t *Tournament) between(e *entry) bool {
	return e.seat == nil || !e.seat.inHand() || t.free(e.seat.table)
}

// eliminations takes out, as one wave, those who have no coins or have dropped.
func (t *Tournament) eliminations(Desk) (facts []events.Fact) {
	held := t.dealUnderWay()
	var gone []*entry
	for _, e := range t.stirred {
		if e.out == nil && (e.dropped || e.coins == 0 && !held) && t.between(e) && !slices.Contains(gone, e) {
			gone = append(gone, e)
		}
	}
	slices.SortStableFunc(gone, func(a, b *entry) int { return cmp.Compare(a.began, b.began) })
	for _, e := range gone {
		if e.seat.inHand() {
			facts = voidOnce(facts, e.seat.table, seatsChanged)
		}
		facts = append(facts, events.PlayerOut{Player: e.player, Wave: t.waves + 1, Began: e.began})
	}
	return facts
}

// seated counts the players who are still in.
func (t *Tournament) seated() int { return t.round().players }

// AverageStack returns the coins in a freezeout for each player who is still in.
func (t *Tournament) AverageStack() int {
	if !t.isFreezeout() || t.Round() == 0 || t.seated() == 0 {
		return 0
	}
	return (t.issued + t.seated()/2) / t.seated()
}

func (t *Tournament) victory(Desk) []events.Fact {
	if t.seated() > 1 {
		return nil
	}
	return append(t.voidAll("everyone else had gone"), events.TournamentFinished{})
}

// bubble starts hand for hand when the next player out is the last to win
// nothing, and ends it after. In between, the director's word stands.
func (t *Tournament) bubble(Desk) []events.Fact {
	prizes := len(t.Settings.Payout)
	bubble := prizes > 0 && len(t.round().open) > 1 && t.seated() == prizes+1
	if bubble != t.handForHand.Bubble || t.handForHand.On && len(t.round().open) == 1 {
		return []events.Fact{events.HandForHand{On: bubble, Bubble: bubble}}
	}
	return nil
}

// coinsOf returns a player's coins, or nil while real ones have not been counted.
func (t *Tournament) coinsOf(e *entry) *int {
	switch {
	case !t.isFreezeout():
		return nil
	case t.Round() == 0:
		return new(t.Settings.Coins)
	case t.dealt() || e.count == counted || e.out != nil:
		return new(e.coins)
	case t.seated() == 1 && !t.untraced:
		return new(t.issued)
	}
	return nil
}

// rankStacks puts those who are still in first, by any order that the director
// gave and then by coins. The rest follow, the last out first.
func (t *Tournament) rankStacks(standings []Standing) {
	// A stack that nobody knows may be the largest, so then none can be ranked by coins.
	unknown := slices.ContainsFunc(t.entries, func(e *entry) bool { return e.named == 0 && t.coinsOf(e) == nil })
	for i := range standings {
		s := &standings[i]
		s.Coins, s.Out = t.coinsOf(s.entry), s.entry.out != nil
		s.Unranked = unknown && !s.Out && t.State != Finished
	}
	coins := func(s Standing) int {
		if unknown {
			return 0
		}
		return s.entry.coins
	}
	rank(standings, func(a, b Standing) int {
		x, y := a.entry, b.entry
		if a.Out && b.Out {
			return cmp.Or(cmp.Compare(y.out.Wave, x.out.Wave), cmp.Compare(y.out.Began, x.out.Began))
		}
		return cmp.Or(falseFirst(a.Out, b.Out), falseFirst(x.named == 0, y.named == 0), cmp.Compare(x.named, y.named), cmp.Compare(coins(b), coins(a)))
	})
}
