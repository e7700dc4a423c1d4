package seating

import "slices"

// A plan is some rounds and what they cost, kept up to date as players swap seats.
type plan struct {
	rounds []order
	sizes  []int
	table  []span // of each seat
	pinned span   // seats of the first round that may not change
	needs  *needs // which no swap may strain further

	pair  func(a, b int) int // where met counts two players' meetings
	met   []uint8
	price [256]int64 // of a pair's next meeting, by how many they have had

	shortTables []int64 // that each player has sat at
	shortPrice  int64
	fairShare   int64 // of short tables: more than this is trouble
	ranked      bool  // players are numbered by standing, and distance costs too

	cost int64
}

// A span is the seats of one table.
type span struct {
	from, to int
	short    bool
}

func (s span) has(seat int) bool { return s.from <= seat && seat < s.to }

func newPlan(players int, sizes []int, rounds []order) *plan {
	p := &plan{rounds: rounds, sizes: sizes, pair: triangle, shortTables: make([]int64, players)}
	p.met = make([]uint8, triangle(players, 0))
	longest := slices.Max(sizes)
	for _, n := range sizes {
		from := len(p.table)
		p.table = append(p.table, slices.Repeat([]span{{from, from + n, n < longest}}, n)...)
	}
	return p
}

// triangle numbers the pairs of distinct players from 0.
func triangle(a, b int) int {
	a, b = max(a, b), min(a, b)
	return a*(a-1)/2 + b
}

// remember counts the meetings at a table that has been played.
func (p *plan) remember(table []int) {
	for i, a := range table {
		for _, b := range table[:i] {
			p.met[p.pair(a, b)]++
		}
	}
}

// tally adds every round to the cost, or with -1 takes it all off again.
func (p *plan) tally(sign int) {
	for _, round := range p.rounds {
		for seat, player := range round {
			at := p.table[seat]
			p.count(player, round[at.from:seat], at.short, sign)
		}
	}
}

// meets reports whether two at one table count as meeting. Those who have to share it do not.
func (p *plan) meets(a, b int) bool { return a != b && !p.needs.together(a, b) }

// count adds to the cost a player's sitting with the others, or with -1 takes it off.
func (p *plan) count(player int, table []int, short bool, sign int) {
	var cost int64
	for _, other := range table {
		if !p.meets(player, other) {
			continue
		}
		if met := &p.met[p.pair(player, other)]; sign > 0 {
			cost += p.price[*met]
			*met++
		} else {
			*met--
			cost += p.price[*met]
		}
		if p.ranked {
			cost += int64(player-other) * int64(player-other)
		}
	}
	if short { // each costs more than the one before, so the cheapest plan shares them out
		cost += p.shortPrice * (p.shortTables[player] + int64(min(sign, 0)))
		p.shortTables[player] += int64(sign)
	}
	p.cost += int64(sign) * cost
}

// swap exchanges the players in two seats at different tables.
func (p *plan) swap(round order, a, b int) {
	at, bt := p.table[a], p.table[b]
	p.count(round[a], round[at.from:at.to], at.short, -1)
	p.count(round[b], round[bt.from:bt.to], bt.short, -1)
	round[a], round[b] = round[b], round[a]
	p.count(round[a], round[at.from:at.to], at.short, +1)
	p.count(round[b], round[bt.from:bt.to], bt.short, +1)
}

// costIfSwapped tries a swap, and takes it back.
func (p *plan) costIfSwapped(round order, a, b int) int64 {
	p.swap(round, a, b)
	cost := p.cost
	p.swap(round, a, b)
	return cost
}

func (p *plan) canSwap(r, a, b int) bool {
	return !p.table[a].has(b) && (r > 0 || !p.pinned.has(a) && !p.pinned.has(b))
}

// strainIfSwapped returns what a swap between two tables would add to the strain on the needs.
func (p *plan) strainIfSwapped(round order, a, b int) int {
	at, bt := p.table[a], p.table[b]
	return p.needs.ifSwapped(round[a], round[at.from:at.to], round[b], round[bt.from:bt.to])
}

// troubled reports whether the player in a seat has a meeting or a short table too many.
func (p *plan) troubled(round order, seat int) bool {
	player, at := round[seat], p.table[seat]
	for _, other := range round[at.from:at.to] {
		if p.meets(player, other) && p.price[p.met[p.pair(player, other)]-1] > 0 {
			return true
		}
	}
	return at.short && p.shortPrice > 0 && p.shortTables[player] > p.fairShare
}

// restore goes back to rounds that were copied earlier.
func (p *plan) restore(rounds []order) {
	p.tally(-1)
	p.rounds = rounds
	p.tally(+1)
}

func copyOf(rounds []order) []order {
	rounds = slices.Clone(rounds)
	for r := range rounds {
		rounds[r] = slices.Clone(rounds[r])
	}
	return rounds
}
