package tournament

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// A stack is a player's coins in a freezeout.
type stack struct {
	coins           int // before the hand in play
	began           int // before their last hand
	count           count
	taken           countTaken
	entries         int
	moves           int
	bought, wentOut int64 // the seqs at which they last did
	exit            exit
	brokenBy        []*entry    // who took their last coins, as a count has it, while they wait to go out
	changedBy       *playedHand // that last changed their coins, unless something else has since
	mended          int         // their level in the order that the director last mended, from 1, if they are in it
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
	run     int   // how many hands it has played in the same step of the clock as its last
}

func (f *Freezeout) buyIn(entries ...*entry) {
	for _, entry := range entries {
		entry.stack = stack{coins: f.Settings.Coins, began: f.Settings.Coins, entries: entry.entries + 1, moves: entry.moves, wentOut: entry.wentOut}
		entry.out = nil
		f.issued += entry.coins
		f.buyIns++
		if f.Round() > 0 {
			f.unseated = append(f.unseated, entry)
		}
	}
}

// restack gives a player the coins that a hand has left them with, or with no hand a count.
func (f *Freezeout) restack(entry *entry, coins int, hand *playedHand) {
	entry.began = entry.coins
	entry.coins = coins
	entry.count = counted
	entry.changedBy = hand
	entry.brokenBy = nil
	if coins == 0 {
		f.mayBeOut = append(f.mayBeOut, entry)
	}
}

func (f *Freezeout) payOut(table *table, hand *playedHand) {
	for _, seat := range hand.seats {
		f.restack(seat.entry, seat.coins+hand.end.Scores[seat.letter], hand)
	}
	table.ahead = f.handForHand.On
	if table.ahead && !f.dealUnderWay() {
		f.nextDeal()
	}
}

func (tb *table) hasLostCount() bool {
	return slices.ContainsFunc(tb.seats, func(s *seat) bool { return s.count == lost })
}

func (f *Freezeout) knockOut(gone *entry, fact events.PlayerOut, seq int64) {
	table := gone.seat.table
	gone.wentOut = seq
	gone.exit = exit{gone.spot(), gone.coins}
	gone.falls = append(gone.falls, gone.fallNow())
	switch {
	case fact.Busted: // their coins stay at the table
		table.markRecorded()
		for _, seat := range table.seats {
			seat.count = lost
		}
		gone.coins = 0
		table.counted = seq
	case gone.coins > 0 && !f.dealt() && gone.count != counted:
		f.untraced++
		table.unsure = true
	}
	f.issued -= gone.coins
	gone.stand()
	gone.coins = 0
	gone.out = &fact
	f.waves = fact.Wave
	f.mayBeOut = slices.DeleteFunc(f.mayBeOut, gone.is)
}

// between reports whether a player's stack may change: they are in no hand, or
// in one that can be dealt again.
func (f *Freezeout) between(e *entry) bool {
	return e.seat == nil || !e.seat.inHand() || f.free(e.seat.table)
}

// eliminations takes out, as one wave, those who have no coins or have dropped.
func (f *Freezeout) eliminations(league.Env) (facts []events.Fact) {
	held := f.dealUnderWay()
	var gone []*entry
	for _, e := range f.mayBeOut {
		if e.out == nil && (e.dropped || e.coins == 0 && !held) && f.between(e) && !slices.Contains(gone, e) {
			gone = append(gone, e)
		}
	}
	slices.SortStableFunc(gone, func(a, b *entry) int { return cmp.Compare(a.began, b.began) })
	for _, e := range gone {
		if e.seat.inHand() {
			facts = voidOnce(facts, e.seat.table, seatsChanged)
		}
		facts = append(facts, events.PlayerOut{Player: e.player, Wave: f.waves + 1, Began: e.began})
	}
	return facts
}

// seated counts the players who are still in.
func (f *Freezeout) seated() int { return f.round().players }

// AverageStack returns the coins in play for each player who is still in.
func (f *Freezeout) AverageStack() int {
	if f.Round() == 0 || f.seated() == 0 {
		return 0
	}
	return (f.issued + f.seated()/2) / f.seated()
}

func (f *Freezeout) victory(league.Env) []events.Fact {
	if f.seated() > 1 {
		return nil
	}
	return append(f.voidAll("everyone else had gone"), events.TournamentFinished{})
}

// coinsOf returns a player's coins, or nil while real ones have not been counted.
func (f *Freezeout) coinsOf(e *entry) *int {
	switch {
	case f.Round() == 0:
		return new(f.Settings.Coins)
	case f.dealt() || e.count == counted || e.out != nil:
		return new(e.coins)
	case f.seated() == 1 && f.untraced == 0:
		return new(f.issued)
	}
	return nil
}

// uncounted reports whether some stack is not known. It may be the largest, so then none can be ranked by coins.
func (f *Freezeout) uncounted() bool {
	return slices.ContainsFunc(f.entries, func(e *entry) bool { return e.named == 0 && f.coinsOf(e) == nil })
}

// rank puts those who are still in first, by any order that the director
// gave and then by coins. The rest follow, the last out first.
func (f *Freezeout) rank(standings []Standing) {
	unknown := f.uncounted()
	owed := map[events.PlayerID]int{}
	for _, debt := range f.Owed() {
		owed[debt.To] += debt.Coins
		owed[debt.From] -= debt.Coins
	}
	for i := range standings {
		s := &standings[i]
		s.Coins = f.coinsOf(s.entry)
		s.Unranked = unknown && !s.Out && f.State != Finished
		s.Owed = owed[s.Player]
		s.Rebuys = s.entry.rebuys
		s.AddOn = s.entry.addOns > 0
	}
	coins := func(s Standing) int {
		if unknown {
			return 0
		}
		return s.entry.coins
	}
	rank(standings, func(a, b Standing) int {
		x, y := a.entry, b.entry
		if x.mended != 0 || y.mended != 0 { // whoever is not in that order has outlasted it
			return cmp.Compare(x.mended, y.mended)
		}
		if a.Out && b.Out {
			return cmp.Or(cmp.Compare(y.out.Wave, x.out.Wave), cmp.Compare(y.out.Began, x.out.Began))
		}
		return cmp.Or(falseFirst(a.Out, b.Out), falseFirst(x.named == 0, y.named == 0), cmp.Compare(x.named, y.named), cmp.Compare(coins(b), coins(a)))
	})
}
