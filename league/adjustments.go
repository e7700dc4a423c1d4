package league

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
)

// An Adjustment is a bonus or a penalty in a season.
type Adjustment struct {
	events.LeagueAdjusted
	Number    int // from 1, in its own league
	Seq       int64
	Helper    string // who made it, unless the director did
	Withdrawn bool
}

// Adjustments returns those that count on a league's table, oldest first. A division has those of its own members in the leagues that it is over.
func (c *Club) Adjustments(id events.LeagueID) []Adjustment {
	s := c.Season(id)
	all := slices.Clone(s.Adjustments)
	if s.IsDivision() {
		for _, source := range s.Of {
			all = append(all, c.Season(source).Adjustments...)
		}
		slices.SortFunc(all, func(a, b Adjustment) int { return cmp.Compare(a.Seq, b.Seq) })
	}
	return slices.DeleteFunc(all, func(a Adjustment) bool { return a.Withdrawn || a.League != id && c.isOutside(s, a.Player) })
}
