package tournament

import "slices"

// A tableIndex sums up a round's open tables. With it, what is due after a hand is
// found as quickly among two thousand tables as among two.
type tableIndex struct {
	open     []*table // these three are in order of number
	idle     []*table // with no hand in play
	deserted []*table // by someone who has dropped, and still has a seat

	players int
	sizes   []int // how many tables seat each number of players

	dealt []*playedHand // in order, from the oldest that is still in play
}

// recount must follow every change to a table's seats, and to whether it is open or playing.
func (tb *table) recount() {
	index, size := &tb.round.tableIndex, len(tb.seats)
	if _, was := tb.among(index.open); was {
		index.players -= tb.size
		index.sizes[tb.size]--
	}
	tb.size = size
	if !tb.closed {
		index.sizes = append(index.sizes, make([]int, max(size+1-len(index.sizes), 0))...)
		index.players += size
		index.sizes[size]++
	}
	tb.list(&index.open, !tb.closed)
	tb.list(&index.idle, !tb.closed && tb.inPlay == nil)
	tb.list(&index.deserted, !tb.closed && slices.ContainsFunc(tb.seats, (*seat).hasLeft))
	for len(index.dealt) > 0 && !index.dealt[0].inPlay() {
		index.dealt = index.dealt[1:]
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
func (index *tableIndex) spread() (shortest, longest int) {
	for size, tables := range index.sizes {
		if tables > 0 {
			longest = size
		}
	}
	return slices.IndexFunc(index.sizes, func(tables int) bool { return tables > 0 }), longest
}
