package export

import (
	_ "embed" // for the style
	"encoding/base64"
	"html/template"
	"net/http"

	"cardroom.example/cardroom.git/projections/view"
)

// A Letterhead says which club a sheet or a report is from. The zero Letterhead says nothing.
type Letterhead struct {
	Name string       `json:"name"`
	Logo template.URL `json:"-"`
}

// Embedding returns the letterhead for a file that must stand alone, and so holds the logo itself.
func Embedding(name string, logo []byte) Letterhead {
	if len(logo) == 0 {
		return Letterhead{Name: name}
	}
	return Letterhead{name, template.URL("data:" + http.DetectContentType(logo) + ";base64," + base64.StdEncoding.EncodeToString(logo))}
}

// Linking returns the letterhead for a page that Cardroom serves, and whose updates must not carry the logo.
func Linking(club view.Identity) Letterhead { return Letterhead{club.Name, template.URL(club.Logo)} }

//go:embed letterhead.css
var letterheadStyle string

// Style returns the CSS that a page needs for the letterhead, if there is one.
func (l Letterhead) Style() template.CSS {
	return template.CSS(Mark(l != Letterhead{}, letterheadStyle))
}

// letterheadSource is the template of a Letterhead, for both the sheets' and the report's.
const letterheadSource = `{{define "letterhead"}}{{if or .Name .Logo -}}
<p class="letterhead">{{with .Logo}}<img src="{{.}}" alt="">{{end}}{{.Name}}</p>
{{- end}}{{end}}`
