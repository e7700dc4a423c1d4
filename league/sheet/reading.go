package sheet

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
)

// A Reading is where a file's table is, and what each of its columns and rows is taken for.
type Reading struct {
	Shape   Shape           `json:"shape,omitzero"`  // empty if the reader did not get that far
	Export  bool            `json:"export,omitzero"` // Cardroom wrote it
	Tabs    []string        `json:"tabs,omitzero"`   // of a workbook: the one that was read, and any others that hold something
	Header  int             `json:"header"`          // its row, or 0 if there is none
	Columns []ColumnReading `json:"columns"`
	Rows    []Span          `json:"rows"`

	Lines    []PreviewRow  `json:"-"` // the first and the last of a long sheet, to show the reading over
	Notes    []remedy.Text `json:"-"` // of what was skipped or assumed
	Warnings []remedy.Text `json:"-"` // of what was taken in doubt
}

// A Shape is how a table is laid out.
type Shape string

// The shapes.
const (
	List     Shape = "list"   // of names
	Long     Shape = "long"   // a row for each result
	Wide     Shape = "wide"   // a row for each player, and a column for each event
	Across   Shape = "across" // a row for each event, and a column for each player
	OneEvent Shape = "one-event"
)

// A Role is what a column or a row is taken for.
type Role string

// The roles of columns. A row has skip, header or data.
const (
	asPlayer    Role = "player"
	asFirstName Role = "first-name"
	asLastName  Role = "last-name"
	asEmail     Role = "email"
	asEvent     Role = "event"   // it names each row's event
	asResults   Role = "results" // its heading names an event, or else a player
	asPlace     Role = "place"
	asPoints    Role = "points"
	asDate      Role = "date"
	asEntrants  Role = "entrants"
	asTotal     Role = "total" // it is only checked
	asSkipped   Role = "skip"
	asHeader    Role = "header"
	asData      Role = "data"
)

var columnRoles = []Role{asPlayer, asFirstName, asLastName, asEmail, asEvent, asResults, asPlace, asPoints, asDate, asEntrants, asTotal, asSkipped}

// A ColumnReading is of one that has anything in it.
type ColumnReading struct {
	Letter  string `json:"letter"`
	Heading string `json:"heading"`
	Role    Role   `json:"role"`
	Why     string `json:"why,omitzero"`
}

// A Span is neighbouring rows that have one role, and any blank ones between them.
type Span struct {
	From int    `json:"from"`
	To   int    `json:"to"`
	Role Role   `json:"role"`
	Why  string `json:"why,omitzero"`
}

// reading returns as much of one as has been made, even of a file that is refused.
func (t *table) reading() Reading {
	const atEachEnd = 50
	read := Reading{Shape: t.shape, Export: t.own, Tabs: t.tabs, Header: t.header.number, Notes: t.notes, Warnings: t.warnings}
	for _, c := range t.columns {
		if c.heading != "" || slices.ContainsFunc(t.body, func(r row) bool { return r.cell(c.at) != "" }) {
			read.Columns = append(read.Columns, ColumnReading{c.letter(), c.heading, cmp.Or(c.role, asSkipped), c.why})
		}
	}
	for i, r := range t.rows {
		if i < atEachEnd || i >= len(t.rows)-atEachEnd {
			read.Lines = append(read.Lines, t.lineOf(r, read))
		}
		aside := t.aside[r.number]
		role := cmp.Or(aside.role, asData)
		if last := len(read.Rows) - 1; last >= 0 && read.Rows[last].Role == role && read.Rows[last].Why == aside.why {
			read.Rows[last].To = r.number
		} else {
			read.Rows = append(read.Rows, Span{r.number, r.number, role, aside.why})
		}
	}
	return read
}

// A PreviewRow is a row that is not blank.
type PreviewRow struct {
	Row   int      `json:"row"`
	Cells []string `json:"cells"` // one for each of the reading's columns
}

// lineOf shows a row as its sheet does. A workbook keeps a date as a count of days, which is written out.
func (g *grid) lineOf(r row, reading Reading) PreviewRow {
	line := PreviewRow{r.number, make([]string, len(reading.Columns))}
	for i, c := range reading.Columns {
		line.Cells[i] = r.cell(columnAt(c.Letter))
		mayBeDate := c.Role == asDate || c.Role == asEvent || r.number <= reading.Header
		if day := g.serialDate(line.Cells[i]); mayBeDate && day != "" {
			line.Cells[i] = phrase.Day(day).InWords()
		}
	}
	return line
}
