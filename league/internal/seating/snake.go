package seating

import (
	"maps"
	"math/bits"
	"slices"

	"cardroom.example/cardroom.git/events"
)

// Snake seats a ranking at as few tables as hold it, going along them and then back,
// so that the best are kept apart: at two tables, 1, 4, 5 and 8 sit at the first.
// At tables of 2 the best have byes, so that the next round is a power of two.
func Snake(ranking []events.PlayerID, size int) (tables [][]events.PlayerID, byes []events.PlayerID) {
	if size == 2 {
		full := 1 << bits.Len(uint(len(ranking)-1))
		byes, ranking = ranking[:full-len(ranking)], ranking[full-len(ranking):]
	}
	tables = make([][]events.PlayerID, (len(ranking)+size-1)/size)
	for i, player := range ranking {
		at := i % len(tables)
		if goingBack := i/len(tables)%2 == 1; goingBack {
			at = len(tables) - 1 - at
		}
		tables[at] = append(tables[at], player)
	}
	return tables, byes
}

// Snake is the function of that name, with the needs met. To that end players
// exchange ranks, the nearest that will do, and the lower of two that are as near.
func (n Needs) Snake(ranking []events.PlayerID, size int) (tables [][]events.PlayerID, byes []events.PlayerID) {
	tables, byes = Snake(ranking, size)
	players, sizes := unseat(tables)
	for _, id := range byes {
		players = append(players, Player{ID: id})
	}
	seated := n
	seated.Table = maps.Clone(n.Table)
	for _, id := range byes { // who need no table
		delete(seated.Table, id)
	}
	of := seated.of(players, sizes)
	if of == nil {
		return tables, byes
	}
	l := ladder{needs: of, rungs: make([]rung, len(ranking))}
	rank := make(map[events.PlayerID]int, len(ranking))
	for i, id := range ranking {
		rank[id] = i
	}
	alone := slices.Repeat([]int{1}, len(byes))
	for _, table := range split(inOrder(len(players)), slices.Concat(sizes, alone)) {
		for i, player := range table {
			l.rungs[rank[players[player].ID]] = rung{table, &table[i]}
		}
	}
	l.climb()

	ranking = slices.Clone(ranking)
	for i, r := range l.rungs {
		ranking[i] = players[*r.player].ID
	}
	tables, byes = Snake(ranking, size)
	tables, _ = n.Meet(tables)
	return tables, byes
}

// A ladder is a round by rank, the best first.
type ladder struct {
	*needs
	rungs []rung
}

// A rung is the seat that goes with a rank. A bye is a table of one.
type rung struct {
	table  []int
	player *int
}

// climb exchanges ranks for as long as that lowers the strain, trying each distance before a greater.
func (l ladder) climb() {
	homeSizes := map[int]int{}
	for _, home := range l.home {
		homeSizes[home]++
	}
	content := func(r rung) bool {
		if home := l.home[*r.player]; home != 0 {
			return l.strain(*r.player, r.table, *r.player) == -homeStrain*(homeSizes[home]-1)
		}
		return l.strain(*r.player, r.table, *r.player) == 0
	}
	for climbed := true; climbed; {
		climbed = false
		var troubled []int
		for rank, r := range slices.Backward(l.rungs) {
			if !content(r) {
				troubled = append(troubled, rank)
			}
		}
		for away := 1; away < len(l.rungs) && len(troubled) > 0; away++ {
			for _, rank := range troubled {
				if !content(l.rungs[rank]) && (l.exchange(rank, rank+away) || l.exchange(rank, rank-away)) {
					climbed = true
				}
			}
			troubled = slices.DeleteFunc(troubled, func(rank int) bool { return content(l.rungs[rank]) })
		}
	}
}

// exchange has two players take each other's rank, if that lowers the strain.
func (l ladder) exchange(rank, other int) bool {
	if other < 0 || other >= len(l.rungs) {
		return false
	}
	a, b := l.rungs[rank], l.rungs[other]
	if slices.Contains(a.table, *b.player) || l.ifSwapped(*a.player, a.table, *b.player, b.table) >= 0 {
		return false
	}
	*a.player, *b.player = *b.player, *a.player
	return true
}
