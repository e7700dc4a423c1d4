// Package export lays standings and seating out for people, and writes them in
// the formats that they pass around. A name stays text in every one.
package export

import (
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"cardroom.example/cardroom.git/events"
)

// A Sheet is rows under a heading, ready for any format.
type Sheet struct {
	Title     string
	Subtitle  []string // a few short facts to follow the title
	Columns   []Column
	Rows      [][]string
	Notes     []string
	Rehearsal bool
	Data      any // what JSON holds

	tab     string         // what a workbook calls it
	lines   []string       // for a group chat
	receipt events.Receipt // that those end with, if the night has one
	dropped map[cell]bool  // the results that do not count
	race    *race
	seating *printedSeating
	bracket []bracketRound
	teams   *Sheet // a second table
	beside  *Sheet // or more columns in its place, for a format that holds only one

	addressOf func(player string) string // on a page with links
}

type cell struct{ row, column int }

func (s Sheet) headings() []string { return Each(s.Columns, func(c Column) string { return c.name }) }

// shown returns a row as plain text has it, with dropped results in brackets.
func (s Sheet) shown(r int) []string {
	cells := slices.Clone(s.Rows[r])
	for c := range cells {
		if cells[c] != "" && s.dropped[cell{r, c}] {
			cells[c] = "(" + cells[c] + ")"
		}
	}
	return cells
}

// must adds a column even if it is empty, as it is when there are no rows.
func (s *Sheet) must(column Column, cell func(row int) string) {
	s.Columns = append(s.Columns, column)
	for row := range s.Rows {
		s.Rows[row] = append(s.Rows[row], cell(row))
	}
}

// Add appends a row.
func (s *Sheet) Add(cells ...string) { s.Rows = append(s.Rows, cells) }

// AddColumn adds a cell for each item to its row, unless all would be empty.
func AddColumn[Item any](s *Sheet, column Column, items []Item, cell func(Item) string) {
	if slices.ContainsFunc(items, func(item Item) bool { return cell(item) != "" }) {
		s.must(column, func(row int) string { return cell(items[row]) })
	}
}

// Mark returns a word if it applies, and otherwise nothing.
func Mark(applies bool, word string) string {
	if applies {
		return word
	}
	return ""
}

// A Column is a heading, and what sort of cells lie under it.
type Column struct {
	name    string
	numbers bool
	class   string // on a page, for a column of names, which may be long
}

// The columns of names.
var (
	playerColumn   = Column{name: "Player", class: "who"}
	teamColumn     = Column{name: "Team", class: "team"}
	countingColumn = Column{name: "Who counts", class: "counting"}
)

// Text returns a column of text that anyone may have typed.
func Text(name string) Column { return Column{name: name} }

// Numbers returns a column of numbers that Cardroom worked out.
func Numbers(name string) Column { return Column{name: name, numbers: true} }

// String returns the sheet as an aligned table.
func (s Sheet) String() string {
	var parts []string
	if s.Title != "" {
		parts = append(parts, s.heading(gap))
	}
	if len(s.Rows) > 0 {
		parts = append(parts, s.grid())
	}
	if len(s.Notes) > 0 {
		parts = append(parts, strings.Join(s.Notes, "\n"))
	}
	if s.teams != nil {
		parts = append(parts, s.teams.tab, s.teams.grid(), strings.Join(s.teams.Notes, "\n"))
	}
	return strings.Join(parts, "\n\n") + "\n"
}

// RehearsalMark is what a heading ends with, so that nobody takes bots' results for real ones.
func RehearsalMark(rehearsal bool) string { return Mark(rehearsal, gap+rehearsed) }

const (
	rehearsed = "(rehearsal)"
	gap       = "   " // between the parts of a heading
	dot       = " · " // in its place, where a run of spaces would be lost
)

// heading returns the title and all that follows it, on one line.
func (s Sheet) heading(between string) string {
	parts := append([]string{s.Title}, s.Subtitle...)
	if s.Rehearsal {
		parts = append(parts, rehearsed)
	}
	return strings.Join(parts, between)
}

func (s Sheet) grid() string {
	grid := table.NewWriter()
	grid.SetStyle(table.Style{Box: table.BoxStyle{PaddingLeft: "  "}})
	grid.SuppressTrailingSpaces()
	var columns []table.ColumnConfig
	for c, column := range s.Columns {
		if column.numbers {
			columns = append(columns, table.ColumnConfig{Number: c + 1, Align: text.AlignRight})
		}
	}
	grid.SetColumnConfigs(columns)
	grid.AppendRow(tableRow(s.headings()))
	for r := range s.Rows {
		grid.AppendRow(tableRow(s.shown(r)))
	}
	return grid.Render()
}

func tableRow(cells []string) table.Row {
	row := make(table.Row, len(cells))
	for c, cell := range cells {
		row[c] = cell
	}
	return row
}
