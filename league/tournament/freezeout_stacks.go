package tournament

import (
	"slices"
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
	reordered       int         // their rank in the order that the director last gave, from 1, or 0 if they are not in it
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

// between reports whether a player's stack may change: they are in no hand, or
// in one that can be dealt again.
func (f *Freezeout) between(e *entry) bool {
	return e.seat == nil || !e.seat.inHand() || f.free(e.seat.table)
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

func (f *Freezeout) describeTable(tb *table, described *Table) {
	for i, s := range tb.seats {
		described.Seats[i].Coins = f.coinsOf(s.entry)
	}
}
