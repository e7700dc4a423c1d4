package sheet

import "slices"

// footersWithin is how many rows at the foot of a table may be about the players, and not of one.
const footersWithin = 8

// dropFooters judges the last rows of a wide sheet by those above them.
func (t *table) dropFooters(columns []*column) {
	const fewestPlayers = 2
	start := min(max(len(t.body)-footersWithin, fewestPlayers), len(t.body))
	players, whys := slices.Clone(t.body[:start]), map[int]string{}
	for _, r := range t.body[start:] {
		why := t.unlikeAPlayer(r, players, columns)
		if why == "" {
			players = append(players, r)
		}
		whys[r.number] = why
	}
	for i, r := range t.body[start:] {
		switch last := players[len(players)-1]; {
		case whys[r.number] != "" && r.number > last.number:
			t.doubtRow(r, whys[r.number])
		case whys[r.number] != "":
			t.warnOfRow(r, whys[r.number])
		case r.number == last.number && !r.lone() && t.picked == nil && (t.setApart(start+i) || t.lacksRank(r, players[:len(players)-1])):
			t.warnOfRow(r, "stands apart from the others")
		}
	}
	t.prune()
}

// lacksRank reports whether a row is blank before its name, where none above it is.
func (t *table) lacksRank(r row, above []row) bool {
	blank := func(r row) bool { return r.cell(0) == "" }
	return t.names[0] > 0 && blank(r) && !slices.ContainsFunc(above, blank)
}

// unlikeAPlayer says what marks a row out, if anything does.
func (t *table) unlikeAPlayer(r row, above []row, columns []*column) string {
	if t.names[0] > 0 && isResult(r.cell(0)) || r.join(t.names) == "" && r.lone() {
		return "" // it has a rank, or a fault to report
	}
	var filled, words, sums, greater int
	var least, most float64
	for _, c := range columns {
		cell := r.cell(c.at)
		if isBlank(cell) {
			continue
		}
		filled++
		n, ok := t.number(cell)
		if !ok && !isResult(cell) && !startsAsNumber.MatchString(cell) && !cellError.MatchString(cell) {
			words++
		}
		total, top := t.sumAndTop(c, above)
		if ok && same(n, total) {
			sums++
		}
		if ok && n >= total {
			greater++
		}
		if filled == 1 || n < least {
			least = n
		}
		most = max(most, top)
	}
	switch {
	case filled < 2:
		return ""
	case words == filled:
		return "has words where the players have results"
	case sums == filled && most > 0 && (len(above) > 2 || t.cells != "places" && r.join(t.names) == ""):
		return isTheSum
	case sums == filled && most > 0 && t.cells != "places" && least > most:
		return isTheSum
	case greater == filled && most > 0 && least > 2*most && (t.cells != "places" || least > float64(2*len(t.body))):
		return "has far greater numbers than any player"
	}
	return ""
}

func (t *table) sumAndTop(c *column, rows []row) (total, top float64) {
	for _, r := range rows {
		n, _ := t.number(r.cell(c.at))
		total, top = total+n, max(top, n)
	}
	return total, top
}
