// Package export lays standings and seating out for people, and writes them in
// the formats that they pass around. A name stays text in every one.
package export

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"cardroom.example/cardroom.git/events"
)

// A Sheet is rows under a heading, ready for any format.
type Sheet struct {
	Club      Letterhead
	Title     string
	Subtitle  []string // a few short facts to follow the title
	Columns   []Column
	Rows      [][]string
	Notes     []string
	Rehearsal bool
	Live      bool // its rows are what might be, and are not results
	Data      any  // what JSON holds

	plain   *plainText        // what a page shows in place of the Subtitle and the Notes, if those hold codes
	tab     string            // what a workbook calls it
	lines   []string          // for a group chat
	receipt events.Receipt    // that those end with, if the night has one
	dropped [][]bool          // the results that do not count, by row and column; nil where there are none
	figures map[[2]int]string // the cells that hold money, by row and column, with no currency
	amended []string          // by row, for a format that has no notes; nil unless some row has been amended
	isHead  bool              // it is only the first rows, and so is not for printing
	race    *race
	seating *printedSeating
	bracket []bracketRound
	teams   *Sheet // a second table
	beside  *Sheet // or more columns in its place, for a format that holds only one

	addressOf func(player string) string // on a page with links
}

// plainText is a sheet's subtitle and notes as a page shows them.
type plainText struct{ subtitle, notes []string }

// ForPage returns the sheet in the words that pages use.
func (s Sheet) ForPage() Sheet {
	if s.plain != nil {
		s.Subtitle = s.plain.subtitle
		s.Notes = s.plain.notes
	}
	return s
}

// drop marks a result as one that does not count.
func (s *Sheet) drop(row, column int) {
	if s.dropped == nil {
		s.dropped = make([][]bool, len(s.Rows))
	}
	if s.dropped[row] == nil {
		s.dropped[row] = make([]bool, len(s.Columns))
	}
	s.dropped[row][column] = true
}

// isDropped reports whether a result does not count. Row -1 is the headings.
func (s *Sheet) isDropped(row, column int) bool {
	return s.dropped != nil && row >= 0 && s.dropped[row] != nil && s.dropped[row][column]
}

func (s *Sheet) setFigure(row, column int, figure string) {
	if s.figures == nil {
		s.figures = map[[2]int]string{}
	}
	s.figures[[2]int{row, column}] = figure
}

// inSpreadsheet returns a cell as a spreadsheet has it, where money is a plain number.
func (s *Sheet) inSpreadsheet(row, column int) string {
	return cmp.Or(s.figures[[2]int{row, column}], s.Rows[row][column])
}

func (s Sheet) headings() []string { return Each(s.Columns, func(c Column) string { return c.Title }) }

// shown returns a row as plain text has it, with dropped results in brackets.
func (s Sheet) shown(r int) []string {
	cells := slices.Clone(s.Rows[r])
	for c := range cells {
		if cells[c] != "" && s.isDropped(r, c) {
			cells[c] = "(" + cells[c] + ")"
		}
	}
	return cells
}

// Add appends a row.
func (s *Sheet) Add(cells ...string) { s.Rows = append(s.Rows, cells) }

// AddColumn adds a cell for each item to its row, unless all would be empty.
func AddColumn[Item any](s *Sheet, column Column, items []Item, cell func(Item) string) {
	cells := Each(items, cell)
	if !slices.ContainsFunc(cells, func(text string) bool { return text != "" }) {
		return
	}
	s.Columns = append(s.Columns, column)
	for row := range s.Rows {
		s.Rows[row] = append(s.Rows[row], cells[row])
	}
}

// Mark returns a word if it applies, and otherwise nothing.
func Mark(applies bool, word string) string {
	if applies {
		return word
	}
	return ""
}

// String returns the sheet as an aligned table.
func (s Sheet) String() string {
	var parts []string
	if s.Title != "" {
		parts = append(parts, s.heading(gap))
	}
	if len(s.Rows) > 0 {
		parts = append(parts, s.aligned())
	}
	if len(s.Notes) > 0 {
		parts = append(parts, strings.Join(s.Notes, "\n"))
	}
	if s.teams != nil {
		parts = append(parts, s.teams.tab, s.teams.aligned(), strings.Join(s.teams.Notes, "\n"))
	}
	return strings.Join(parts, "\n\n") + "\n"
}

// RehearsalMark is what a heading ends with, so that nobody takes bots' results for real ones.
func RehearsalMark(rehearsal bool) string { return Mark(rehearsal, gap+rehearsed) }

const (
	rehearsed = "(rehearsal)"
	liveMark  = "(live)"
	gap       = "   " // between the parts of a heading
	dot       = " · " // in its place, where a run of spaces would be lost
)

// heading returns the title and all that follows it, on one line.
func (s Sheet) heading(between string) string {
	parts := append([]string{s.Title}, s.Subtitle...)
	if s.Live {
		parts = append(parts, liveMark)
	}
	if s.Rehearsal {
		parts = append(parts, rehearsed)
	}
	return strings.Join(parts, between)
}

// fullHeading is the heading of what is sent out, which says which club it is from.
func (s Sheet) fullHeading() string { return joinSome(dot, s.Club.Name, s.heading(dot)) }

func (s Sheet) aligned() string {
	writer := table.NewWriter()
	writer.SetStyle(table.Style{Box: table.BoxStyle{PaddingLeft: "  "}})
	writer.SuppressTrailingSpaces()
	var columns []table.ColumnConfig
	for c, column := range s.Columns {
		if column.numbers() {
			columns = append(columns, table.ColumnConfig{Number: c + 1, Align: text.AlignRight})
		}
	}
	writer.SetColumnConfigs(columns)
	writer.AppendRow(tableRow(s.headings()))
	for r := range s.Rows {
		writer.AppendRow(tableRow(s.shown(r)))
	}
	return writer.Render()
}

func tableRow(cells []string) table.Row {
	row := make(table.Row, len(cells))
	for c, cell := range cells {
		row[c] = cell
	}
	return row
}
