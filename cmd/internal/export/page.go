package export

import (
	_ "embed" // for the template
	"html"
	"html/template"
	"io"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/theme"
)

//go:embed page.html
var pageSource string

//go:embed page.css
var pageStyle string

// Style is the CSS of every page that is sent out.
var Style = theme.CSS + pageStyle

// withStyle lets a template put that in its page, so that the file needs no other.
var withStyle = template.FuncMap{"style": func() template.CSS { return template.CSS(Style) }}

var pageTemplate = template.Must(template.New("page").Funcs(withStyle).Parse(pageSource + letterheadSource))

// How much of a table can be read on one sheet of paper.
const (
	portraitColumns  = 12
	landscapeColumns = 22
	maxPrintedCells  = 50_000 // nobody prints more, so a larger table is not written twice
)

type pageTable struct {
	Head template.HTML
	Rows []template.HTML
}

type page struct {
	Club            Letterhead
	Title, Subtitle string
	Rehearsal       bool
	Live            bool
	Table           pageTable
	Landscape       bool        // on paper
	Parts           []pageTable // to be printed in its place, if it is too wide even so
	Notes           []string
	Race            *race
	Seating         *printedSeating
	Bracket         []bracketRound
	Teams           *pageTeams
}

type pageTeams struct {
	Table pageTable
	Notes []string
}

// writePage writes one file that needs nothing else: no script or font, and no image but one that it holds.
func (s Sheet) writePage(w io.Writer) error { return pageTemplate.Execute(w, s.page()) }

// Linked returns the sheet's page without its heading, to stand in one that has the same Style.
// Each player's name leads to the address that is given for it, if there is one.
func (s Sheet) Linked(addressOf func(player string) string) (template.HTML, error) {
	s.addressOf = addressOf
	var b strings.Builder
	err := pageTemplate.ExecuteTemplate(&b, "main", s.page())
	return template.HTML(b.String()), err
}

// Landscape reports whether the sheet is too wide to be printed upright.
func (s Sheet) Landscape() bool { return len(s.Columns) > portraitColumns }

func (s Sheet) page() page {
	s = s.ForPage()
	p := page{
		Club: s.Club, Title: s.Title, Subtitle: strings.Join(s.Subtitle, dot), Rehearsal: s.Rehearsal, Live: s.Live,
		Notes: s.Notes, Race: s.race, Seating: s.seating, Bracket: s.bracket,
	}
	if s.teams != nil {
		p.Teams = &pageTeams{s.teams.pageTable(s.teams.everyColumn()), s.teams.Notes}
	}
	columns := s.everyColumn()
	p.Table, p.Landscape = s.pageTable(columns), s.Landscape()
	if !s.isHead && len(columns) > landscapeColumns && len(columns)*len(s.Rows) <= maxPrintedCells {
		p.Parts = s.parts(columns)
	}
	return p
}

func (s Sheet) everyColumn() []int {
	columns := make([]int, len(s.Columns))
	for c := range columns {
		columns[c] = c
	}
	return columns
}

// parts divides the columns evenly between tables that each begin with those up to the player's name.
func (s Sheet) parts(columns []int) (parts []pageTable) {
	named := slices.IndexFunc(s.Columns, func(c Column) bool { return c == playerColumn || c == teamColumn }) + 1
	rest, room := columns[named:], landscapeColumns-named
	count := (len(rest) + room - 1) / room
	for part := range slices.Chunk(rest, (len(rest)+count-1)/count) {
		parts = append(parts, s.pageTable(slices.Concat(columns[:named], part)))
	}
	return parts
}

func (s Sheet) pageTable(columns []int) pageTable {
	table := pageTable{Head: s.cellsOf(-1, "th", s.headings(), columns)}
	for r, row := range s.Rows {
		table.Rows = append(table.Rows, s.cellsOf(r, "td", row, columns))
	}
	return table
}

// cellsOf escapes a row itself. The template would take seconds over the
// million cells of a large league.
func (s Sheet) cellsOf(r int, tag string, cells []string, columns []int) template.HTML {
	var b strings.Builder
	for _, c := range columns {
		text := html.EscapeString(cells[c])
		if s.isDropped(r, c) {
			text = "<s>" + text + "</s>"
		}
		if r >= 0 && s.addressOf != nil && s.Columns[c].Kind == playerKind {
			text = link(text, s.addressOf(cells[c]))
		}
		b.WriteString("<" + tag + s.Columns[c].attribute(text) + ">" + text + "</" + tag + ">")
	}
	return template.HTML(b.String())
}

// attribute returns the class of one of the column's cells, as it is written in a tag.
func (c Column) attribute(cell string) string {
	switch {
	case c.Kind == playerKind:
		return ` class="who"`
	case c.Kind == teamKind:
		return ` class="team"`
	case c.Kind == playersKind:
		return ` class="counting"`
	case c.numbers() && cell != "":
		return ` class="n"`
	}
	return ""
}

func link(escaped, address string) string {
	if address == "" {
		return escaped
	}
	return `<a href="` + html.EscapeString(address) + `">` + escaped + "</a>"
}
