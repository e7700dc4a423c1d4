package seating

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
)

// Around returns a table's players in an order that has as few team-mates side by side
// as can be. The last sits beside the first. An order that has none is left as it is.
func (n Needs) Around(table []events.PlayerID, dice *engine.Dice) []events.PlayerID {
	sideBySide := false
	for i, player := range table {
		team := n.Team[player]
		sideBySide = sideBySide || team != "" && team == n.Team[table[(i+1)%len(table)]]
	}
	if !sideBySide {
		return table
	}
	players := slices.Clone(table)
	byTeam(players, func(player events.PlayerID) string { return n.Team[player] })
	// The largest team takes every other seat, and the rest follow on round.
	around, first, half := make([]events.PlayerID, len(table)), dice.Below(len(table)), (len(table)+1)/2
	for i, player := range players {
		around[(first+i%half*2+i/half)%len(table)] = player
	}
	return around
}

// byTeam puts team-mates together, the largest team first and those with none last.
func byTeam[P any](players []P, team func(P) string) {
	sizes := map[string]int{}
	for _, player := range players {
		if name := team(player); name != "" {
			sizes[name]++
		}
	}
	slices.SortStableFunc(players, func(a, b P) int {
		return cmp.Or(cmp.Compare(sizes[team(b)], sizes[team(a)]), cmp.Compare(team(a), team(b)))
	})
}
