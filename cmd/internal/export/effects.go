package export

import (
	"cmp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

// Changes are the rows that a command changes, as they were and as it leaves them.
// There is a grid for each table, and a league's has the league's name for its title.
type Changes []Grid

// Effects lays out what a command does to a night's standings, and then to its league's.
func Effects(e view.Effects) Changes {
	if len(e.Standings) == 0 {
		return nil
	}
	fields := []nightField{nightPlayer, {Column: placeColumn, cell: place}}
	for _, column := range e.Columns {
		column.Decimals = tournament.AsNeeded // since nothing lines up beside an arrow
		fields = append(fields, figureField(column))
	}
	if slices.ContainsFunc(e.Standings, movesPrize) {
		fields = append(fields, nightField{Column: prizeColumn, cell: func(s view.Standing) Cell { return money(prizeOf(s)) }})
	}
	changes := Changes{gridOf(compared(fields), e.Standings, len(e.Standings))}
	if len(e.InLeague) == 0 {
		return changes
	}
	table := view.TableChange{League: e.League}
	for _, s := range e.InLeague {
		table.Rows = append(table.Rows, view.RowChange{Player: s.Now.Player, Was: s.Was.Rung(), Now: s.Now.Rung()})
	}
	return append(changes, leagueChange(table))
}

func movesPrize(s view.Shift[view.Standing]) bool { return prizeOf(s.Was) != prizeOf(s.Now) }

// compared makes a night's columns into those of its rows before and after.
func compared(fields []nightField) (both []field[view.Shift[view.Standing]]) {
	for _, f := range fields {
		both = append(both, field[view.Shift[view.Standing]]{Column: f.Column, cell: func(s view.Shift[view.Standing]) Cell {
			return shifted(f.cell(s.Was), f.cell(s.Now))
		}})
	}
	return both
}

// Rescored lays out what a command does to the tables of leagues.
func Rescored(tables []view.TableChange) (changes Changes) {
	for _, table := range tables {
		changes = append(changes, leagueChange(table))
	}
	return changes
}

func leagueChange(table view.TableChange) Grid {
	grid := gridOf([]field[view.RowChange]{
		{Column: playerColumn, cell: func(r view.RowChange) Cell { return Cell{Text: r.Player} }},
		{Column: placeColumn, cell: func(r view.RowChange) Cell { return shifted(rungPlace(r.Was), rungPlace(r.Now)) }},
		{Column: pointsColumn, cell: func(r view.RowChange) Cell { return shifted(rungPoints(r.Was), rungPoints(r.Now)) }},
	}, table.Rows, len(table.Rows))
	grid.Title = table.League
	return grid
}

func rungPlace(r *view.Rung) Cell {
	if r == nil {
		return Cell{}
	}
	return unlessZero(whole(r.Place))
}

func rungPoints(r *view.Rung) Cell {
	if r == nil {
		return Cell{}
	}
	return rounded(r.Points)
}

// shifted returns a cell as it is now, with what it was if that reads differently.
func shifted(was, now Cell) Cell {
	const nothing = "–"
	if was.Text != now.Text {
		now.Was = cmp.Or(was.Text, nothing)
		now.Text = cmp.Or(now.Text, nothing)
	}
	return now
}

// Grids returns as much of the changes as a page shows.
func (changes Changes) Grids() []Grid {
	grids := slices.Clone(changes)
	for i, grid := range grids {
		shown := min(len(grid.Rows), mostRows)
		grids[i].Rows = grid.Rows[:shown]
		grids[i].More = len(grid.Rows) - shown
	}
	return grids
}

// String returns the changes as a terminal shows them, where a cell that has changed reads "was → now".
func (changes Changes) String() string {
	var tables []string
	for _, grid := range changes {
		sheet := Sheet{Title: Mark(grid.Title != "", "In "+grid.Title+":")}
		for _, column := range grid.Columns {
			sheet.Columns = append(sheet.Columns, Text(column.Title))
		}
		for _, row := range grid.Rows {
			sheet.Add(Each(row, func(c Cell) string { return Mark(c.Was != "", c.Was+" → ") + c.Text })...)
		}
		tables = append(tables, sheet.String())
	}
	return strings.Join(tables, "\n")
}
