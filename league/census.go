package league

import "slices"

// A census sums up a round's open tables. With it, what is due after a hand is
// found as quickly among two thousand tables as among two.
type census struct {
	open     []*table // these three are in order of number
	idle     []*table // with no hand in play
	deserted []*table // by someone who has dropped, and still has a seat

	players int
	sizes   []int // how many tables seat each number of players

	dealt   []*playedHand // in order, from the oldest that is still in play
	longest map[int]int   // by step of the clock, the most hands in a row that any table has played in it
}

// recount must follow every change to a table's seats, and to whether it is open or playing.
func (tb *table) recount() {
	c, size := &tb.round.census, len(tb.seats)
	if _, was := tb.among(c.open); was {
		c.players -= tb.size
		c.sizes[tb.size]--
	}
	if tb.size = size; !tb.closed {
		c.sizes = append(c.sizes, make([]int, max(size+1-len(c.sizes), 0))...)
		c.players += size
		c.sizes[size]++
	}
	tb.list(&c.open, !tb.closed)
	tb.list(&c.idle, !tb.closed && tb.inPlay == nil)
	tb.list(&c.deserted, !tb.closed && slices.ContainsFunc(tb.seats, (*seat).hasLeft))
	for len(c.dealt) > 0 && !c.dealt[0].inPlay() {
		c.dealt = c.dealt[1:]
	}
}

func (tb *table) among(tables []*table) (at int, found bool) {
	return slices.BinarySearchFunc(tables, tb.number, func(t *table, number int) int { return t.number - number })
}

func (tb *table) list(tables *[]*table, listed bool) {
	switch at, found := tb.among(*tables); {
	case found && !listed:
		*tables = slices.Delete(*tables, at, at+1)
	case listed && !found:
		*tables = slices.Insert(*tables, at, tb)
	}
}

// spread returns how many sit at the shortest open table, and at the longest.
func (c *census) spread() (shortest, longest int) {
	for size, tables := range c.sizes {
		if tables > 0 {
			longest = size
		}
	}
	return slices.IndexFunc(c.sizes, func(tables int) bool { return tables > 0 }), longest
}

// noteRun counts a hand that has just ended towards its step of the clock.
func (tb *table) noteRun(hand *playedHand) {
	if n := len(tb.hands); n == 1 || tb.hands[n-2].step != hand.step {
		tb.run = 0
	}
	tb.run++
	tb.round.longest[hand.step] = max(tb.round.longest[hand.step], tb.run)
}
