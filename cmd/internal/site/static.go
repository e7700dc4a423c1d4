package site

import (
	"embed"
	"slices"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/web/static"
)

//go:embed static
var staticFiles embed.FS

// styleSheet is that of an exported table, then the parts of the pages, and then the site's own. A later one may override an earlier.
func styleSheet() ([]byte, error) {
	shared := export.Style + static.Parts("base", "button", "panel", "card")
	own, err := joined("site.css", "masthead.css", "panels.css", "front.css", "honours.css", "player.css", "night.css", "hand.css", "phone.css", "paper.css")
	return slices.Concat([]byte(shared), own), err
}

func script() ([]byte, error) { return joined("steps.js", "bundle.js") }

func joined(names ...string) (all []byte, _ error) {
	for _, name := range names {
		data, err := staticFiles.ReadFile("static/" + name)
		if err != nil {
			return nil, err
		}
		all = append(all, data...)
	}
	return all, nil
}
