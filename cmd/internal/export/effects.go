package export

import (
	"cmp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

// Effects writes for a terminal what a command does to a night's standings, and then to its league's.
func Effects(e view.Effects) string {
	text := changeSheet(shiftFields(e, blank), e.Standings).String()
	if len(e.InLeague) == 0 {
		return text
	}
	return text + "\n" + Rescored([]view.TableChange{inLeague(e)})
}

// EffectsGrids lays the same out for a page.
func EffectsGrids(e view.Effects) []Grid {
	if len(e.Standings) == 0 {
		return nil
	}
	grids := []Grid{gridOf(shiftFields(e, "0"), e.Standings, mostRows)}
	if len(e.InLeague) == 0 {
		return grids
	}
	return append(grids, RescoredGrids([]view.TableChange{inLeague(e)})...)
}

// Rescored writes for a terminal what a command does to the tables of leagues.
func Rescored(tables []view.TableChange) string {
	return strings.Join(Each(tables, func(table view.TableChange) string {
		sheet := changeSheet(rungFields, table.Rows)
		sheet.Title = "In " + table.League + ":"
		return sheet.String()
	}), "\n")
}

// RescoredGrids lays the same out for a page. Each grid has its league's name for a title.
func RescoredGrids(tables []view.TableChange) (grids []Grid) {
	for _, table := range tables {
		grid := gridOf(rungFields, table.Rows, mostRows)
		grid.Title = table.League
		grids = append(grids, grid)
	}
	return grids
}

// changeSheet makes every column one of text, since numbers do not line up beside an arrow.
func changeSheet[Row any](fields []field[Row], rows []Row) Sheet {
	sheet := sheetOf(fields, rows)
	for c, column := range sheet.Columns {
		sheet.Columns[c] = Text(column.Title)
	}
	return sheet
}

// blank stands for a blank cell beside an arrow.
const blank = "–"

// shifted returns a cell as it is now, with what it was if that reads differently. A blank one then reads as none.
func shifted(was, now Cell, none string) Cell {
	if was.Text != now.Text {
		now.Was = cmp.Or(was.Text, none)
		now.Text = cmp.Or(now.Text, none)
	}
	return now
}

type shift = view.Shift[view.Standing]

// shiftFields returns the columns of a night's rows, before and after. Under a column of changes, a blank cell reads as noChange.
func shiftFields(e view.Effects, noChange string) []field[shift] {
	fields := []field[shift]{compared(nightPlayer, blank), compared(nightField{Column: placeColumn, cell: place}, blank)}
	for _, column := range e.Columns {
		none := blank
		if column.Change {
			none = noChange
		}
		column.Decimals = tournament.AsNeeded
		figures := figureField(column)
		figures.Minor = false // since it may be the one that changes
		fields = append(fields, compared(figures, none))
	}
	if slices.ContainsFunc(e.Standings, func(s shift) bool { return prizeOf(s.Was) != prizeOf(s.Now) }) {
		prize := nightField{Column: prizeColumn, cell: func(s view.Standing) Cell { return money(e.Currency, prizeOf(s)) }}
		fields = append(fields, compared(prize, blank))
	}
	return fields
}

func compared(f nightField, none string) field[shift] {
	return field[shift]{Column: f.Column, cell: func(s shift) Cell { return shifted(f.cell(s.Was), f.cell(s.Now), none) }}
}

// rungFields are the columns of a league's rows, before and after.
var rungFields = []field[view.RowChange]{
	{Column: playerColumn, cell: func(r view.RowChange) Cell { return Cell{Text: r.Player} }},
	{Column: placeColumn, cell: func(r view.RowChange) Cell { return shifted(rungPlace(r.Was), rungPlace(r.Now), blank) }},
	{Column: pointsColumn, cell: func(r view.RowChange) Cell { return shifted(rungPoints(r.Was), rungPoints(r.Now), blank) }},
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

// inLeague returns what a command does to the table of its night's league.
func inLeague(e view.Effects) view.TableChange {
	table := view.TableChange{League: e.League}
	for _, s := range e.InLeague {
		table.Rows = append(table.Rows, view.RowChange{Player: s.Now.Player, Was: s.Was.Rung(), Now: s.Now.Rung()})
	}
	return table
}
