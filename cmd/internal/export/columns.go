package export

import (
	"slices"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/view"
)

// A Column is a heading, and what sort of cells lie under it.
type Column struct {
	Title string `json:"title"`
	Kind  Kind   `json:"kind"`

	// Only the pages heed the rest.
	Bare  bool        `json:"bare,omitzero"`  // the cells speak for themselves, and need no heading
	Chief bool        `json:"chief,omitzero"` // the cells stand out from the others
	Minor bool        `json:"minor,omitzero"` // a phone leaves the column out
	Event *view.Event `json:"event,omitzero"` // the league's event whose results these are
}

// A Kind is what a column's cells are.
type Kind string

// The kinds.
const (
	textKind    Kind = "text"   // anyone may have typed it
	numberKind  Kind = "number" // Cardroom worked it out
	playerKind  Kind = "player" // the text is a player's name, and nothing else
	playersKind Kind = "players"
	teamKind    Kind = "team"
	nightKind   Kind = "night"
)

// Text returns a column of text that anyone may have typed.
func Text(title string) Column { return Column{Title: title, Kind: textKind} }

// Numbers returns a column of numbers that Cardroom worked out.
func Numbers(title string) Column { return Column{Title: title, Kind: numberKind} }

func (c Column) numbers() bool { return c.Kind == numberKind }

func (c Column) bare() Column {
	c.Bare = true
	return c
}

func (c Column) chief() Column {
	c.Chief = true
	return c
}

func (c Column) minor() Column {
	c.Minor = true
	return c
}

// The columns that several tables have.
var (
	placeColumn  = Numbers("Place")
	playerColumn = Column{Title: "Player", Kind: playerKind}
	teamColumn   = Column{Title: "Team", Kind: teamKind}
	pointsColumn = Numbers("Points")
	prizeColumn  = Numbers("Prize")
)

// A Cell is what one row has in one column. With no Text, it is blank.
type Cell struct {
	Text    string  `json:"text,omitzero"`
	Value   float64 `json:"value,omitzero"`   // the number that Text writes, before any rounding
	Was     string  `json:"was,omitzero"`     // the text before a change, if the change alters it
	Note    string  `json:"note,omitzero"`    // a remark, for a page to show beside the text
	Means   string  `json:"means,omitzero"`   // what the text is short for
	Place   int     `json:"place,omitzero"`   // the place that earned a league's result
	Dropped bool    `json:"dropped,omitzero"` // the result does not count

	Figure string `json:"-"` // what a spreadsheet has in place of Text, if that may hold a currency
}

func whole(n int) Cell { return Cell{Text: strconv.Itoa(n), Value: float64(n)} }

// fixed writes a number that is to line up with others.
func fixed(n float64, places int) Cell { return Cell{Text: phrase.Fixed(n, places), Value: n} }

// rounded writes a number with no more decimals than it needs, and at most two.
func rounded(n float64) Cell { return Cell{Text: phrase.Decimal(n, 2), Value: n} }

// money writes an amount with its currency, and without it for a spreadsheet.
func money(currency events.Currency, amount events.Hundredths) Cell {
	return Cell{Text: currency.Format(amount), Value: amount.Float(), Figure: events.NoCurrency.Format(amount)}
}

// unlessZero leaves a number's cell blank if the number is 0.
func unlessZero(c Cell) Cell {
	if c.Value == 0 {
		return Cell{}
	}
	return c
}

// A field declares a column of a table whose rows are Rows. The terminal, the exports
// and the site have it from [sheetOf], and the pages from [gridOf].
type field[Row any] struct {
	Column
	cell   func(Row) Cell
	always bool // it is shown even if every cell is blank

	// The pages give a signed number its plus. In a spreadsheet, that would begin a formula.
	signed bool
	// A field with a part is one of the figures that add up to a league's points. It says what the figure is for.
	part func(Row) string
}

// forPage gives a number's cell the signs that a page shows.
func (f field[Row]) forPage(c Cell) Cell {
	if f.numbers() {
		c.Text = Mark(f.signed && c.Value > 0, "+") + withMinus(c.Text)
		c.Was = withMinus(c.Was)
	}
	return c
}

// withMinus writes a figure with a true minus sign, which a spreadsheet would not read.
func withMinus(figure string) string { return strings.Replace(figure, "-", "−", 1) }

// filled returns the fields that are to be shown for some rows, with their columns.
func filled[Row any](fields []field[Row], rows []Row) (shown []field[Row], columns []Column) {
	for _, f := range fields {
		if f.always || slices.ContainsFunc(rows, func(row Row) bool { return f.cell(row).Text != "" }) {
			shown = append(shown, f)
			columns = append(columns, f.Column)
		}
	}
	return shown, columns
}

// sheetOf returns a sheet that has its columns and its rows, and nothing else yet.
func sheetOf[Row any](fields []field[Row], rows []Row) Sheet {
	fields, columns := filled(fields, rows)
	sheet := Sheet{Columns: columns, Rows: make([][]string, len(rows))}
	for r, row := range rows {
		sheet.Rows[r] = make([]string, len(fields))
		for c := range fields {
			cell := fields[c].cell(row)
			sheet.Rows[r][c] = cell.Text
			if cell.Was != "" {
				sheet.Rows[r][c] = cell.Was + " → " + cell.Text
			}
			if cell.Figure != "" {
				sheet.setFigure(r, c, cell.Figure)
			}
			if cell.Dropped {
				sheet.drop(r, c)
			}
		}
	}
	return sheet
}

// A Grid is a table as it is sent to a page.
type Grid struct {
	Title   string   `json:"title,omitzero"`
	Columns []Column `json:"columns"`
	Rows    [][]Cell `json:"rows"`          // each with a cell for every column
	More    int      `json:"more,omitzero"` // how many rows were left off the end
}

// mostRows is as many as a page shows of a long table. The exports have them all.
const mostRows = 500

// gridOf returns a grid of at most so many rows.
func gridOf[Row any](fields []field[Row], rows []Row, most int) Grid {
	shown := rows[:min(len(rows), most)]
	fields, columns := filled(fields, shown)
	grid := Grid{Columns: columns, Rows: make([][]Cell, len(shown)), More: len(rows) - len(shown)}
	for r, row := range shown {
		grid.Rows[r] = make([]Cell, len(fields))
		for c, f := range fields {
			grid.Rows[r][c] = f.forPage(f.cell(row))
		}
	}
	return grid
}
