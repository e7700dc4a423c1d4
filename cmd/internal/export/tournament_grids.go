package export

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

// StandingsGrid lays out a tournament's places for a page, with every figure.
func StandingsGrid(t view.Tournament, rows []view.Standing) Grid {
	fields := []nightField{nightPlace, playerWith(func(s view.Standing) string {
		return joinSome(dot, Mark(s.Dropped, "dropped"), placeWas(s.Amended, s.Place))
	})}
	for _, column := range t.Outline.Columns {
		fields = append(fields, figureField(column))
	}
	return gridOf(append(fields, nightPrize(t.Currency)), rows, mostRows)
}

// mostDeskRows is fewer than a page could show, since the desk is drawn again at every change.
const mostDeskRows = 300

// DeskGrid lays out a tournament's places where there is little room. Its columns do not come and go as figures arrive.
func DeskGrid(t view.Tournament, rows []view.Standing) Grid {
	fields := []nightField{nightPlace, playerWith(func(s view.Standing) string { return joinSome(dot, s.Team, status(s)) })}
	for _, column := range t.Outline.Columns {
		figures := figureField(column)
		figures.always = column.Brief > 0
		if !figures.Minor {
			fields = append(fields, figures)
		}
	}
	return gridOf(append(fields, nightPrize(t.Currency)), rows, mostDeskRows)
}

// status says whether a player has left play, or is about to.
func status(s view.Standing) string {
	switch {
	case s.Dropped:
		return "dropped"
	case s.Disqualified:
		return "" // their place says so
	}
	return cmp.Or(inBracket(s), Mark(s.IsOut(), "out"))
}

// WallGrid lays out everyone's place, to be read from across a room: a place, a name and at most one figure.
func WallGrid(t view.Tournament, rows []view.Standing) Grid {
	fields := []nightField{nightPlace, playerWith(func(s view.Standing) string { return wallNote(t, s) })}
	chief := slices.IndexFunc(t.Outline.Columns, func(c tournament.Column) bool { return c.Brief == 1 })
	// Where play goes on until one is left, what they end with says nothing.
	oneIsLeft := t.State == tournament.Finished && t.Outline.Continuous
	if chief >= 0 && !oneIsLeft {
		column := t.Outline.Columns[chief]
		fields = append(fields, nightField{Column: Numbers(column.Title), always: true, cell: func(s view.Standing) Cell {
			if s.IsOut() && t.Outline.Continuous {
				return Cell{Text: "out"}
			}
			return figure(column, s)
		}})
	}
	return gridOf(fields, rows, len(rows))
}

// wallNote gives the foremost figures, without which the order would look wrong, and then any winnings.
func wallNote(t view.Tournament, s view.Standing) string {
	var notes []string
	for _, column := range t.Outline.Columns {
		if !column.Foremost {
			continue
		}
		if cell := figure(column, s); cell.Text != "" {
			notes = append(notes, column.Title+" "+withMinus(cell.Text))
		}
	}
	prize, bounties := winnings(s, t.Currency)
	return joinSome(dot, append(notes, Mark(t.State == tournament.Finished, prize), bounties)...)
}
