package sheet

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events/phrase"
)

// A Reading is where a file's table is, and what each of its columns and rows is taken for.
type Reading struct {
	Shape   Shape           `json:"shape,omitzero"`  // empty if the reader did not get that far
	Export  bool            `json:"export,omitzero"` // Cardroom wrote it
	Header  int             `json:"header"`          // its row, or 0 if there is none
	Columns []ColumnReading `json:"columns"`
	Rows    []Span          `json:"rows"`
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

func (t *table) reading() Reading {
	read := Reading{Shape: t.shape, Export: t.own, Header: t.header.number}
	for _, c := range t.columns {
		if c.heading != "" || slices.ContainsFunc(t.body, func(r row) bool { return r.cell(c.at) != "" }) {
			read.Columns = append(read.Columns, ColumnReading{c.letter(), c.heading, cmp.Or(c.role, asSkipped), c.why})
		}
	}
	for _, r := range t.rows {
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

// A Preview is a reading, with enough of the sheet to show it over.
type Preview struct {
	Reading Reading      `json:"reading"`
	Lines   []PreviewRow `json:"lines"` // the first and the last of a long sheet
}

// A PreviewRow is a row that is not blank.
type PreviewRow struct {
	Row   int      `json:"row"`
	Cells []string `json:"cells"` // one for each of the reading's columns
}

// Look returns as much of a reading as can be made, even of a file that would be
// refused as it stands. It fails only if there are no rows to show.
func Look(file []byte, opts Options, roster bool) (Preview, error) {
	const atEachEnd = 50
	t, err := open(file, opts)
	if err != nil {
		return Preview{}, err
	}
	if roster {
		_, _ = t.roster()
	} else {
		_, _ = t.season()
	}
	preview := Preview{Reading: t.reading()}
	for i, r := range t.rows {
		if i < atEachEnd || i >= len(t.rows)-atEachEnd {
			preview.Lines = append(preview.Lines, t.lineOf(r, preview.Reading))
		}
	}
	return preview, nil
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
