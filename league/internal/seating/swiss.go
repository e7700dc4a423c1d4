package seating

import (
	"cmp"
	"math"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
)

const (
	swissSteps    = 20_000_000
	swissPatience = 300
)

// Swiss seats a round with the fewest rematches that it can find, and within
// that as close to the standings as it can. The leaders are at the first table that nobody else needs.
func Swiss(field Field, dice *engine.Dice) events.Lineup {
	players, bye := field.draw(dice)
	slices.SortStableFunc(players, func(a, b Player) int { return cmp.Compare(a.Place, b.Place) })
	n := len(players)
	sizes := placeShortTables(players, tableSizes(n, field.Size))

	p := newPlan(n, sizes, []order{inOrder(n)})
	p.ranked, p.needs = true, field.Needs.of(players, sizes)
	p.needs.settle(split(p.rounds[0], sizes))
	// One rematch costs more than any swap can add in distance.
	rematch := int64(4*field.Size) * int64(n) * int64(n)
	for met := 1; met < len(p.price); met++ {
		p.price[met] = rematch
	}
	for _, table := range indexed(players, field.Past) {
		p.remember(table)
	}
	p.tally(+1)

	if p.cost >= rematch || !slices.IsSorted(p.rounds[0]) {
		s := newSearch(dice)
		s.steps = swissSteps
		s.descend(p, false)
		s.tabu(p, 0, swissPatience)
		s.steps = swissSteps / 2
		s.descend(p, true)
	}
	tables, rank := seat(players, p.rounds[0], sizes), map[events.PlayerID]int{}
	for i, player := range players {
		rank[player.ID] = i
	}
	byRank := func(a, b events.PlayerID) int { return cmp.Compare(rank[a], rank[b]) }
	slices.SortFunc(tables, func(a, b []events.PlayerID) int { return byRank(slices.MinFunc(a, byRank), slices.MinFunc(b, byRank)) })
	tables, _ = field.Needs.Meet(tables)
	return events.Lineup{Tables: tables, Bye: bye}
}

// placeShortTables returns the sizes in the order that, going down the
// standings, gives the short tables to those who have had fewest.
func placeShortTables(players []Player, sizes []int) []int {
	long := sizes[0]
	short := len(sizes) - longSeats(sizes)/long
	// had[t][k] is the least for the tables from t on, if k short ones came before.
	had := make([][]int, len(sizes)+1)
	ifShort := func(t, k int) int {
		if k == short {
			return math.MaxInt32
		}
		total := had[t+1][k+1]
		for _, p := range players[min(t*long-k, len(players)):min((t+1)*long-k-1, len(players))] {
			total += p.ShortTables
		}
		return total
	}
	had[len(sizes)] = append(slices.Repeat([]int{math.MaxInt32}, short), 0)
	for t := len(sizes) - 1; t >= 0; t-- {
		had[t] = make([]int, short+1)
		for k := range min(t, short) + 1 {
			had[t][k] = min(had[t+1][k], ifShort(t, k))
		}
	}
	placed := slices.Repeat([]int{long}, len(sizes))
	for t, k := 0, 0; t < len(sizes); t++ {
		if had[t][k] < had[t+1][k] {
			placed[t]--
			k++
		}
	}
	return placed
}
