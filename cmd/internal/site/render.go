package site

import (
	"bytes"
	"embed"
	"html/template"
	"sync"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events/phrase"
)

var (
	//go:embed templates
	templateFiles embed.FS
	//go:embed static/site.css
	siteStyle string
	//go:embed static/steps.js
	stepsScript string
	//go:embed static/bundle.js
	bundleScript string
	//go:embed static/inflate.js
	inflateScript string
)

var templates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{"count": phrase.Count, "ordinal": export.Ordinal, "points": points, "stop": phrase.Stop, "day": day, "moment": moment}
	return template.Must(template.New("").Funcs(functions).ParseFS(templateFiles, "templates/*.html"))
})

func points(n float64) string { return phrase.Decimal(n, 2) }

func day(date string) string { return phrase.Day(date).InWords() }

func moment(at time.Time) string { return phrase.Moment(at).InWords() }

// A frame is what every page has.
type frame struct {
	Root      string // the way back to the site's own folder
	Title     string
	About     []link // the line under the title
	Rehearsal bool
	Landscape bool // on paper
}

func (p place) frame(title string, about ...link) frame {
	f := frame{Root: p.to(""), Title: title}
	for _, part := range about {
		if part.Text != "" {
			f.About = append(f.About, part)
		}
	}
	return f
}

// usualPage is enough bytes for most.
const usualPage = 16 << 10

func (s *Site) render(name string, page any) ([]byte, error) { return execute(name+".html", page) }

func execute(name string, page any) ([]byte, error) {
	var b bytes.Buffer
	b.Grow(usualPage)
	if err := templates().ExecuteTemplate(&b, name, page); err != nil {
		return nil, err
	}
	return b.Bytes(), nil
}
