package seating

import (
	"cmp"
	"iter"
	"maps"
	"slices"
)

// The steps that one round may take to ease, and to part. A step is a swap or a table tried.
const (
	easeSteps = 4_000_000
	partSteps = 200_000
)

// settle swaps players between tables until their needs are met, or as nearly as they can be.
// It prefers tables that are near in the list, which in a Swiss round are near in the standings.
func (n *needs) settle(tables [][]int) {
	if n == nil {
		return
	}
	n.gather(tables)
	n.ease(tables)
	if clashes := n.allClashes(tables); clashes > 0 {
		n.part(tables, clashes)
		n.ease(tables)
	}
}

// outwards lists the numbers below a limit by their distance from one of them, which comes first.
func outwards(from, limit int) iter.Seq[int] {
	return func(yield func(int) bool) {
		if !yield(from) {
			return
		}
		for away := 1; away < limit; away++ {
			for _, at := range [...]int{from + away, from - away} {
				if at >= 0 && at < limit && !yield(at) {
					return
				}
			}
		}
	}
}

// A room is a round's tables, and who is at which.
type room struct {
	tables  [][]int
	tableOf []int
}

func newRoom(tables [][]int, players int) room {
	r := room{tables, make([]int, players)}
	for t, table := range tables {
		for _, player := range table {
			r.tableOf[player] = t
		}
	}
	return r
}

// bring moves a player to a table, in exchange for someone there who need not stay.
func (r room) bring(player, to int, stays func(player int) bool) {
	from := r.tableOf[player]
	if from == to {
		return
	}
	theirs := &r.tables[from][slices.Index(r.tables[from], player)]
	others := &r.tables[to][slices.IndexFunc(r.tables[to], func(other int) bool { return !stays(other) })]
	r.tableOf[player], r.tableOf[*others] = to, from
	*theirs, *others = *others, *theirs
}

// gather gives those who share a home a table of their own. The largest
// groups go first, since only they can need a long one.
func (n *needs) gather(tables [][]int) {
	byHome := map[int][]int{}
	for _, table := range tables {
		for _, player := range table {
			if home := n.home[player]; home != 0 {
				byHome[home] = append(byHome[home], player)
			}
		}
	}
	groups := slices.SortedFunc(maps.Values(byHome), func(a, b []int) int {
		return cmp.Or(cmp.Compare(len(b), len(a)), cmp.Compare(a[0], b[0]))
	})
	r, taken := newRoom(tables, len(n.home)), make([]bool, len(tables))
	for _, group := range groups {
		for t := range outwards(r.tableOf[group[len(group)/2]], len(tables)) {
			if taken[t] || len(tables[t]) < len(group) {
				continue
			}
			taken[t] = true
			for _, player := range group {
				r.bring(player, t, func(other int) bool { return n.together(player, other) })
			}
			break
		}
	}
}

// ease makes swaps that lower the strain, for as long as a table is in trouble and any does.
// With teams alone one always does: a table with fewer of one team has more of another, or of none.
func (n *needs) ease(tables [][]int) {
	steps, everywhere := easeSteps, n.teamsAtEvery(len(tables))
	for eased := true; eased; {
		eased = false
		for t, table := range tables {
			for other := range outwards(t, len(tables)) {
				if steps <= 0 || n.clashes(table) == 0 && n.even(table, len(tables), everywhere) {
					break
				}
				steps -= len(table) * len(table)
				if other != t && n.swapBetween(table, tables[other]) {
					eased = true
				}
			}
		}
	}
}

// teamsAtEvery returns the teams that have a player for each of that many tables.
func (n *needs) teamsAtEvery(tables int) (teams []int) {
	for team, size := range n.teamSizes {
		if size >= tables {
			teams = append(teams, team)
		}
	}
	return teams
}

// even reports whether one of that many tables has its share of each team, rounded up or down.
func (n *needs) even(table []int, tables int, everywhere []int) bool {
	count := func(team int) (players int) {
		for _, player := range table {
			if n.team[player] == team {
				players++
			}
		}
		return players
	}
	tooMany := func(player int) bool {
		team := n.team[player]
		return team != 0 && (count(team)-1)*tables >= n.teamSizes[team]
	}
	tooFew := func(team int) bool { return count(team) < n.teamSizes[team]/tables }
	return !slices.ContainsFunc(table, tooMany) && !slices.ContainsFunc(everywhere, tooFew)
}

// swapBetween makes the swap between two tables that most lowers the strain, if any does.
func (n *needs) swapBetween(at, bt []int) (swapped bool) {
	var one, other *int
	least := 0
	for i, a := range at {
		for j, b := range bt {
			if added := n.ifSwapped(a, at, b, bt); added < least {
				one, other, least = &at[i], &bt[j], added
			}
		}
	}
	if least < 0 {
		*one, *other = *other, *one
	}
	return least < 0
}

// A parting tries every way to seat those who have a home or must be kept apart.
// It is for a small and crowded field, where no one swap will part a pair.
type parting struct {
	*needs
	room
	players []int   // in the order in which they are placed
	placed  [][]int // at each table so far
	best    [][]int
	fewest  int // clashes, in best or else in the room as it is
	steps   int
}

// part reseats the tables if that gives fewer clashes than they have.
func (n *needs) part(tables [][]int, clashes int) {
	p := parting{needs: n, room: newRoom(tables, len(n.home)), placed: make([][]int, len(tables)), fewest: clashes, steps: partSteps}
	p.players = slices.DeleteFunc(slices.Concat(tables...), func(player int) bool { return n.home[player] == 0 && n.apart[player] == nil })
	slices.SortStableFunc(p.players, func(a, b int) int {
		return cmp.Or(cmp.Compare(n.home[b], n.home[a]), cmp.Compare(len(n.apart[b]), len(n.apart[a])))
	})
	p.place(0, 0)
	for t, players := range p.best {
		for _, player := range players {
			p.bring(player, t, func(other int) bool { return slices.Contains(players, other) })
		}
	}
}

// place seats the players from next on, given the clashes among those before.
func (p *parting) place(next, clashes int) {
	if next == len(p.players) {
		p.best, p.fewest = copyOf(p.placed), clashes
		return
	}
	player := p.players[next]
	var emptyTried []int // by size, since empty tables differ in nothing else
	for t := range outwards(p.tableOf[player], len(p.tables)) {
		if p.steps <= 0 || clashes >= p.fewest {
			return
		}
		p.steps--
		size := len(p.tables[t])
		if len(p.placed[t]) == size || !p.keepsHome(next, t) || len(p.placed[t]) == 0 && slices.Contains(emptyTried, size) {
			continue
		}
		if len(p.placed[t]) == 0 {
			emptyTried = append(emptyTried, size)
		}
		before := p.clashes(p.placed[t])
		p.placed[t] = append(p.placed[t], player)
		if now := clashes + p.clashes(p.placed[t]) - before; now < p.fewest {
			p.place(next+1, now)
		}
		p.placed[t] = p.placed[t][:len(p.placed[t])-1]
	}
}

// keepsHome reports whether a table can be the next player's. Those with a home
// are placed first and home by home, so the first of each takes an empty table.
func (p *parting) keepsHome(next, t int) bool {
	switch player := p.players[next]; {
	case p.home[player] == 0:
		return true
	case next > 0 && p.together(player, p.players[next-1]):
		return slices.Contains(p.placed[t], p.players[next-1])
	}
	return len(p.placed[t]) == 0
}
