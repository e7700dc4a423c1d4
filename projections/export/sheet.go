// Package export lays standings and seating out for people, and writes them in
// the formats that they pass around. A name stays text in every one.
package export

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Sheet is rows under a heading, ready for any format.
type Sheet struct {
	Title     string
	Columns   []Column
	Rows      [][]string
	Notes     []string
	Rehearsal bool
	Data      any // what JSON holds
}

// Add appends a row.
func (s *Sheet) Add(cells ...string) { s.Rows = append(s.Rows, cells) }

// AddColumn adds a cell for each item to its row, unless all would be empty.
func AddColumn[Item any](s *Sheet, column Column, items []Item, cell func(Item) string) {
	if !slices.ContainsFunc(items, func(item Item) bool { return cell(item) != "" }) {
		return
	}
	s.Columns = append(s.Columns, column)
	for row, item := range items {
		s.Rows[row] = append(s.Rows[row], cell(item))
	}
}

// Mark returns a word if it applies, and otherwise nothing.
func Mark(applies bool, word string) string {
	if applies {
		return word
	}
	return ""
}

// Top returns the sheet with only its first rows, and a note of how many are left out.
func (s Sheet) Top(n int) Sheet {
	if more := len(s.Rows) - n; more > 0 {
		s.Rows, s.Notes = s.Rows[:n], append([]string{fmt.Sprintf("… and %d more.", more)}, s.Notes...)
	}
	return s
}

// A Column is a heading, and what sort of cells lie under it.
type Column struct {
	name    string
	numbers bool
}

// Text returns a column of text that anyone may have typed.
func Text(name string) Column { return Column{name, false} }

// Numbers returns a column of numbers that Cardroom worked out.
func Numbers(name string) Column { return Column{name, true} }

// A Format is a way to write a sheet.
type Format string

// The formats.
const (
	Table Format = "table"
	CSV   Format = "csv"
	JSON  Format = "json"
)

// Formats lists every format.
func Formats() []Format { return []Format{Table, CSV, JSON} }

// ParseFormat returns the format of that name.
func ParseFormat(name string) (Format, error) {
	format := Format(strings.ToLower(name))
	if !slices.Contains(Formats(), format) {
		return "", refusal.New(refusal.Invalid, "There is no format called %s.", phrase.Quote(name)).Advise("Choose %s.", phrase.Or(Formats()))
	}
	return format, nil
}

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".csv":
		return CSV, nil
	case ".json":
		return JSON, nil
	case ".txt":
		return Table, nil
	}
	return "", refusal.New(refusal.Invalid, "The name %s does not say which format to write.", phrase.Quote(filepath.Base(path))).
		Advise("End it in .csv, .json or .txt, or give --format.")
}

// Write writes the sheet in a format.
func (s Sheet) Write(w io.Writer, format Format) error {
	switch format {
	case CSV:
		return s.writeCSV(w)
	case JSON:
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(s.Data)
	}
	_, err := io.WriteString(w, s.String())
	return err
}

// String returns the sheet as an aligned table.
func (s Sheet) String() string {
	var parts []string
	if s.Title != "" {
		parts = append(parts, s.Title+RehearsalMark(s.Rehearsal))
	}
	if len(s.Rows) > 0 {
		parts = append(parts, s.grid())
	}
	if len(s.Notes) > 0 {
		parts = append(parts, strings.Join(s.Notes, "\n"))
	}
	return strings.Join(parts, "\n\n") + "\n"
}

// RehearsalMark is what a heading ends with, so that nobody takes bots' results for real ones.
func RehearsalMark(rehearsal bool) string { return Mark(rehearsal, "   (rehearsal)") }

func (s Sheet) grid() string {
	grid := table.NewWriter()
	grid.SetStyle(table.Style{Box: table.BoxStyle{PaddingLeft: "  "}})
	grid.SuppressTrailingSpaces()
	var header table.Row
	var configs []table.ColumnConfig
	for i, column := range s.Columns {
		header = append(header, column.name)
		if column.numbers {
			configs = append(configs, table.ColumnConfig{Number: i + 1, Align: text.AlignRight, AlignHeader: text.AlignRight})
		}
	}
	grid.SetColumnConfigs(configs)
	grid.AppendHeader(header)
	for _, cells := range s.Rows {
		row := make(table.Row, len(cells))
		for i, cell := range cells {
			row[i] = cell
		}
		grid.AppendRow(row)
	}
	return grid.Render()
}

func (s Sheet) writeCSV(w io.Writer) error {
	// Without a byte-order mark, Excel reads UTF-8 as if it were Windows-1252.
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	records := make([][]string, 1+len(s.Rows))
	for c, column := range s.Columns {
		records[0] = append(records[0], inert(column.name))
		for r, row := range s.Rows {
			cell := row[c]
			if !column.numbers {
				cell = inert(cell)
			}
			records[1+r] = append(records[1+r], cell)
		}
	}
	if s.Rehearsal {
		records[0] = append(records[0], "Rehearsal")
		for r := range s.Rows {
			records[1+r] = append(records[1+r], "yes")
		}
	}
	writer := csv.NewWriter(w)
	writer.UseCRLF = true
	return writer.WriteAll(records)
}

// inert keeps a spreadsheet from running text as a formula.
func inert(text string) string {
	if text != "" && strings.ContainsRune("=+-@\t\r", rune(text[0])) {
		return "'" + text
	}
	return text
}
