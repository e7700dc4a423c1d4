package site

import (
	"bytes"
	"embed"
	"html/template"
	"slices"
	"strings"
	"sync"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events/phrase"
)

//go:embed templates
var templateFiles embed.FS

var templates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{
		"count": phrase.Count, "capital": phrase.Capital, "stop": phrase.Stop, "day": day, "moment": moment, "medal": medal,
	}
	return template.Must(template.New("").Funcs(functions).ParseFS(templateFiles, "templates/*.html"))
})

func points(n float64) string { return phrase.Decimal(n, 2) }

func day(date string) string { return phrase.Day(date).InWords() }

// weekday writes a date that is near: "Thursday 25 February". With no date, it is "".
func weekday(date string) string {
	day, err := time.Parse(time.DateOnly, date)
	return export.Mark(err == nil, day.Format("Monday 2 January"))
}

// medal returns the class of a place that has one.
func medal(place int) string { return map[int]string{1: "first", 2: "second", 3: "third"}[place] }

// dotted joins the parts that are not empty.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func moment(at time.Time) string { return phrase.Moment(at).InWords() }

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
