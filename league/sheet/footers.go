package sheet

import "slices"

// footersWithin is how many rows at the foot of a table may be about the players, and not of one.
const footersWithin = 8

// dropFooters skips the last rows of a wide sheet that are unlike those above them. It only warns of one that a player follows.
func (t *table) dropFooters(columns []*column) {
	const fewestPlayers = 2
	start := min(max(len(t.body)-footersWithin, fewestPlayers), len(t.body))
	players, whys := slices.Clone(t.body[:start]), map[int]string{}
	for _, r := range t.body[start:] {
		if whys[r.number] = t.unlikeAPlayer(r, players, columns); whys[r.number] == "" {
			players = append(players, r)
		}
	}
	for i, r := range t.body[start:] {
		switch last := players[len(players)-1]; {
		case whys[r.number] != "" && r.number > last.number:
			t.doubtRow(r, whys[r.number])
		case whys[r.number] != "":
			t.warnOfRow(r, whys[r.number])
		case r.number == last.number && !r.lone() && t.picked == nil && t.setApart(start+i):
			t.warnOfRow(r, "stands apart from the others")
		}
	}
	t.prune()
}

// unlikeAPlayer says what marks a row out, if anything does.
func (t *table) unlikeAPlayer(r row, above []row, columns []*column) string {
	filled := slices.DeleteFunc(slices.Clone(columns), func(c *column) bool { return isBlank(r.cell(c.at)) })
	isRanked := t.names[0] > 0 && isResult(r.cell(0))
	mayBeAResult := func(c *column) bool {
		cell := r.cell(c.at)
		return isResult(cell) || startsAsNumber.MatchString(cell) || cellError.MatchString(cell)
	}
	least, most := maxPoints, 0.0
	for _, c := range filled {
		least, most = min(least, t.greatest(c, []row{r})), max(most, t.greatest(c, above))
	}
	switch {
	case isRanked || len(filled) < 2:
		return ""
	case !slices.ContainsFunc(filled, mayBeAResult):
		return "has words where the players have results"
	case (len(above) > 2 || t.cells != "places") && t.summingBy(t.adding(1), r, above, filled).addsUp():
		return isTheSum
	case most > 0 && least > 2*most && (t.cells != "places" || least > float64(2*len(t.body))):
		return "has far greater numbers than any player"
	}
	return ""
}
