// Package sheet reads rosters and results from the files that people keep them
// in: CSV, TSV, plain text and xlsx. It works from bytes and knows no club.
//
// It never guesses in silence. What could be read two ways is refused as a
// [Question], and whatever it leaves out or assumes is in the notes.
// What it takes each column and row for is a [Reading], which [Options] can change.
package sheet

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// The limits, all far above what a club brings.
const (
	MaxBytes    = 32 << 20
	maxUnpacked = 64 << 20 // of a workbook
	maxRows     = 500_000
	maxColumns  = 2_000
	maxCells    = 2_000_000 // rows times columns, since a blank between two cells costs as much as either
	maxRowBytes = 1 << 20
	maxFaults   = 100_000
	maxListed   = 20 // rows, in the notes or the warnings
)

// Options settle what a file leaves open. Each may be empty.
type Options struct {
	Encoding string `json:"encoding,omitzero"` // of a text that is not UTF-8
	Sheet    string `json:"sheet,omitzero"`    // a workbook's tab
	Cells    string `json:"cells,omitzero"`    // places or points, in a wide sheet
	Dates    string `json:"dates,omitzero"`    // dmy or mdy
	Decimal  string `json:"decimal,omitzero"`  // point or comma

	Column   string `json:"column,omitzero"`   // HEADING=ROLE or LETTER=ROLE, one to a line
	Rows     string `json:"rows,omitzero"`     // those to read, as in 3-8,10
	Header   string `json:"header,omitzero"`   // its row, or none
	Brackets string `json:"brackets,omitzero"` // dropped or losses, around points
	Event    string `json:"event,omitzero"`    // its name, where the sheet is of only one
	AsNew    bool   `json:"as_new,omitzero"`   // an event that is much like one of the league's is another
}

// A row is one that is not blank, with its cells trimmed.
type row struct {
	number int // as the user's editor or spreadsheet shows it
	cells  []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// lone reports whether a row has only one cell, as a title has.
func (r row) lone() bool {
	return slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" }) == len(r.cells)-1
}

func (r row) hasResults() bool { return len(r.cells) > 1 && slices.ContainsFunc(r.cells, isResult) }

// A grid is a file's rows, whatever it was saved as.
type grid struct {
	rows      []row
	width     int  // of the widest row
	textBytes int  // in all the cells; a workbook can use one text many times
	separator rune // 0 in a workbook
	epoch1904 bool
	tabs      []string // of a workbook: the one that was read, and any others that hold something
	title     string   // that an export has beside its table
	notes     []remedy.Text
	warnings  []remedy.Text
	faults    Faults
}

// A Fault is what is wrong with one row.
type Fault struct {
	Row    int
	Text   string
	Column string // what to choose it by, if the fault is in one result
}

// Faults is the error for a file with bad rows. The good ones are returned with
// it, so that a caller can add faults of its own and list them all at once.
type Faults []Fault

func (f Faults) Error() string {
	return fmt.Sprintf("%s, such as row %d: %s", phrase.Count(len(f), "fault"), f[0].Row, f[0].Text)
}

// CheckSize refuses a file past MaxBytes, so that a caller need not read it first.
func CheckSize(bytes int64) error {
	if bytes > MaxBytes {
		return tooBig("is larger than %d MB", MaxBytes>>20)
	}
	return nil
}

func tooBig(format string, args ...any) error {
	return refusal.New(refusal.Invalid, "The file %s, which is the limit.", fmt.Sprintf(format, args...)).Advise("Split it, or leave out what is not needed.")
}

func read(file []byte, opts Options) (*grid, error) {
	if err := CheckSize(int64(len(file))); err != nil {
		return nil, err
	}
	switch {
	case bytes.HasPrefix(file, []byte("PK\x03\x04")):
		return readWorkbook(file, opts.Sheet)
	case bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0")):
		return nil, refusal.New(refusal.Invalid, "The file is an old .xls workbook, or one with a password.").Advise("Save it as .xlsx with no password, or as CSV.")
	case opts.Sheet != "":
		return nil, refusal.New(refusal.Invalid, "The file is text, and has no tabs to choose from.").Advise("{Leave out %s.}", remedy.Omit("sheet"))
	}
	return readText(file, opts.Encoding)
}

// add keeps a row, unless it is blank.
func (g *grid) add(number int, cells []string) error {
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
		g.textBytes += len(cell)
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	g.width = max(g.width, len(cells))
	switch {
	case g.textBytes > maxUnpacked:
		return tooBig("holds more than %d MB of text", maxUnpacked>>20)
	case len(cells) == 0:
		return nil
	case len(cells) > maxColumns:
		return tooManyColumns()
	case len(g.rows) == maxRows:
		return tooBig("has more than %d rows", maxRows)
	case (len(g.rows)+1)*g.width > maxCells:
		return tooManyCells(number, g.width)
	}
	g.rows = append(g.rows, row{number, slices.Clone(cells)}) // which lets go of the blanks at its end
	return nil
}

func tooManyColumns() error { return tooBig("has more than %d columns", maxColumns) }

func tooManyCells(row, width int) error {
	return refusal.New(refusal.Invalid, "The file is %d columns wide, so by row %d it has more than %d cells, which is the limit.", width, row, maxCells).
		Advise("Blank cells count too. Delete the columns that are not needed, or split it.")
}

func rowTooLong() error { return tooBig("has a row longer than %d MB", maxRowBytes>>20) }

func (g *grid) note(format string, args ...any) {
	g.notes = append(g.notes, remedy.Say(format, args...))
}

func (g *grid) warn(format string, args ...any) {
	if len(g.warnings) < maxListed {
		g.warnings = append(g.warnings, remedy.Say(format, args...))
	}
}

func (g *grid) fault(r row, format string, args ...any) {
	if len(g.faults) > maxFaults {
		return
	}
	text := fmt.Sprintf(format, args...)
	if strings.Contains(text, uncalculated) {
		text = "It has a formula that was saved without its value. Open the workbook in a spreadsheet, and save it again."
	}
	g.faults = append(g.faults, Fault{Row: r.number, Text: text})
}

func (g *grid) err() error {
	switch {
	case g.faults == nil:
		return nil
	case len(g.faults) > maxFaults:
		return refusal.New(refusal.Invalid, "The file has more than %d faults, so nothing was imported. One is in row %d: %s", maxFaults, g.faults[0].Row, g.faults[0].Text).
			Advise("Check that it is the file that you meant.")
	}
	return g.faults
}
