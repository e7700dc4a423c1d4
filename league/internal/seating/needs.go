package seating

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
)

// Needs are what a seating must allow for before all else, the most pressing first.
// They may name players who are not in the field.
type Needs struct {
	Table map[events.PlayerID]int               // the number of the table that a player must sit at
	Apart map[events.PlayerID][]events.PlayerID // each pair is listed both ways
	Team  map[events.PlayerID]string
}

// What it adds to a table's strain for two players to share it. Each outweighs
// all that one swap can change of those below it.
const (
	homeStrain  = 1 << 20 // or takes off, if they have the same home
	apartStrain = 1 << 10
	teamStrain  = 1 // the sum is least just when every team is spread evenly
)

// needs are Needs by each player's index. Tables are numbered last of all, so until
// then a fixed table means only that those with one home sit together, and
// those with different homes do not. A nil *needs asks for nothing.
type needs struct {
	home  []int   // the number of the table that they will get, or 0
	apart [][]int // from whom
	team  []int   // from 1, or 0

	teamSizes []int // by team
}

// of returns the needs of some players at tables of those sizes, or nil if they have none.
func (n Needs) of(players []Player, sizes []int) *needs {
	if len(n.Table)+len(n.Apart)+len(n.Team) == 0 {
		return nil
	}
	index, teams := indexOf(players), map[string]int{"": 0}
	of := &needs{home: make([]int, len(players)), apart: make([][]int, len(players)), team: make([]int, len(players)), teamSizes: []int{0}}
	var fixed []int
	asked := false
	for i, p := range players {
		for _, other := range n.Apart[p.ID] {
			if at, here := index[other]; here {
				of.apart[i] = append(of.apart[i], at)
			}
		}
		if name := n.Team[p.ID]; name != "" {
			if teams[name] == 0 {
				teams[name], of.teamSizes = len(of.teamSizes), append(of.teamSizes, 0)
			}
			of.team[i] = teams[name]
			of.teamSizes[of.team[i]]++
		}
		if n.Table[p.ID] != 0 {
			fixed = append(fixed, i)
		}
		asked = asked || of.has(i)
	}
	if !asked && fixed == nil {
		return nil
	}
	// By seniority, so that it is not somebody else who misses out in each round.
	slices.SortFunc(fixed, func(a, b int) int { return cmp.Compare(players[a].ID, players[b].ID) })
	of.house(fixed, func(player int) int { return n.Table[players[player].ID] }, sizes)
	return of
}

// house gives each player the table that they need as their home. If there is no such
// table, or it is full of such players, they get the lowest that can take them.
func (n *needs) house(fixed []int, needed func(player int) int, sizes []int) {
	longest := slices.Max(sizes)
	longTables := len(slices.DeleteFunc(slices.Clone(sizes), func(size int) bool { return size < longest }))
	housed := make([]int, len(sizes)+1)
	admit := func(player, table int) bool {
		if table > len(sizes) || housed[table] == longest || housed[table] == longest-1 && longTables == 0 {
			return false
		}
		housed[table]++
		if housed[table] == longest {
			longTables--
		}
		n.home[player] = table
		return true
	}
	var homeless []int
	for _, player := range fixed {
		if !admit(player, needed(player)) {
			homeless = append(homeless, player)
		}
	}
	for _, player := range homeless {
		for _, choosy := range []bool{true, false} {
			for table := 1; table <= len(sizes) && n.home[player] == 0; table++ {
				if !choosy || !slices.ContainsFunc(n.apart[player], func(other int) bool { return n.home[other] == table }) {
					admit(player, table)
				}
			}
		}
	}
}

func (n *needs) has(player int) bool {
	return n.home[player] != 0 || n.apart[player] != nil || n.team[player] != 0
}

// together reports whether two players have to share a table.
func (n *needs) together(a, b int) bool {
	return n != nil && n.home[a] != 0 && n.home[a] == n.home[b]
}

// clash reports whether two players should not share a table, and need not.
func (n *needs) clash(a, b int) bool { return slices.Contains(n.apart[a], b) && !n.together(a, b) }

// strain returns what a player adds to a table, from which one other may be about to leave.
func (n *needs) strain(player int, table []int, leaving int) (strain int) {
	if !n.has(player) {
		return 0
	}
	for _, other := range table {
		if other == player || other == leaving {
			continue
		}
		switch {
		case n.together(player, other):
			strain -= homeStrain
		case n.home[player] != 0 && n.home[other] != 0:
			strain += homeStrain
		case n.clash(player, other):
			strain += apartStrain
		}
		if n.team[player] != 0 && n.team[player] == n.team[other] {
			strain += teamStrain
		}
	}
	return strain
}

// ifSwapped returns what would be added to the strain if a and b changed tables.
func (n *needs) ifSwapped(a int, at []int, b int, bt []int) int {
	return n.strain(a, bt, b) - n.strain(a, at, a) + n.strain(b, at, a) - n.strain(b, bt, b)
}

// clashes counts the pairs at a table who should be apart.
func (n *needs) clashes(table []int) (pairs int) {
	for i, a := range table {
		for _, b := range table[:i] {
			if n.clash(a, b) {
				pairs++
			}
		}
	}
	return pairs
}

func (n *needs) allClashes(tables [][]int) (pairs int) {
	for _, table := range tables {
		pairs += n.clashes(table)
	}
	return pairs
}

// number puts each table that is somebody's home at that number, and the others in the order that they had.
func (n *needs) number(tables [][]int) [][]int {
	if n == nil {
		return tables
	}
	numbered := make([][]int, len(tables))
	var others [][]int
	for _, table := range tables {
		if at := slices.IndexFunc(table, func(player int) bool { return n.home[player] != 0 }); at >= 0 {
			numbered[n.home[table[at]]-1] = table
		} else {
			others = append(others, table)
		}
	}
	for t := range numbered {
		if numbered[t] == nil {
			numbered[t], others = others[0], others[1:]
		}
	}
	return numbered
}

// Meet returns some tables changed as little as will meet the needs, and numbered
// for them. It reports whether everyone still sits with whom they did.
func (n Needs) Meet(tables [][]events.PlayerID) (met [][]events.PlayerID, same bool) {
	players, sizes := unseat(tables)
	of := n.of(players, sizes)
	if of == nil {
		return tables, true
	}
	round := inOrder(len(players))
	of.settle(split(round, sizes))
	numbered := of.number(split(round, sizes))
	for t, table := range numbered {
		sizes[t] = len(table)
	}
	return seat(players, slices.Concat(numbered...), sizes), slices.IsSorted(round)
}

// unseat returns the players at some tables, in order, and the sizes of those tables.
func unseat(tables [][]events.PlayerID) (players []Player, sizes []int) {
	for _, table := range tables {
		sizes = append(sizes, len(table))
		for _, id := range table {
			players = append(players, Player{ID: id})
		}
	}
	return players, sizes
}

// split returns a round's tables, which share its memory.
func split(round order, sizes []int) [][]int {
	tables := make([][]int, len(sizes))
	for t, size := range sizes {
		tables[t], round = round[:size:size], round[size:]
	}
	return tables
}
