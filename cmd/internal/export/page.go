package export

import (
	_ "embed" // for the template
	"html"
	"html/template"
	"io"
	"strings"
)

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Parse(pageSource))

type page struct {
	Title, Subtitle string
	Rehearsal       bool
	Head            template.HTML
	Rows            []template.HTML
	Notes           []string
	Race            *race
	Seating         *printedSeating
	Bracket         []bracketRound
}

// writePage writes one file that needs nothing else: no script, font or image.
func (s Sheet) writePage(w io.Writer) error {
	p := page{Rehearsal: s.Rehearsal, Notes: s.Notes, Race: s.race, Seating: s.seating, Bracket: s.bracket}
	title, subtitle, _ := strings.Cut(s.Title, "   ")
	p.Title, p.Subtitle = title, strings.ReplaceAll(subtitle, "   ", " · ")
	p.Head = s.cellsOf(-1, "th", s.headings())
	for r, row := range s.Rows {
		p.Rows = append(p.Rows, s.cellsOf(r, "td", row))
	}
	return pageTemplate.Execute(w, p)
}

// cellsOf escapes a row itself. The template would take seconds over the
// million cells of a large league.
func (s Sheet) cellsOf(r int, tag string, cells []string) template.HTML {
	var b strings.Builder
	for c, text := range cells {
		if text = html.EscapeString(text); s.dropped[cell{r, c}] {
			text = "<s>" + text + "</s>"
		}
		class := Mark(text != "" && s.Columns[c].numbers, ` class="n"`) + Mark(s.Columns[c] == Text("Player"), ` class="who"`)
		b.WriteString("<" + tag + class + ">" + text + "</" + tag + ">")
	}
	return template.HTML(b.String())
}
