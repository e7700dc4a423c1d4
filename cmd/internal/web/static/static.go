// Package static shares the styles of the pages' parts with the club's site, so that neither can drift.
package static

import (
	"embed"
	"strings"
)

//go:embed parts/*.css
var files embed.FS

// Parts returns the CSS of those parts, in that order. A later one may override an earlier.
func Parts(names ...string) string {
	var sheets strings.Builder
	for _, name := range names {
		sheet, err := files.ReadFile("parts/" + name + ".css")
		if err != nil {
			panic(err) // It is embedded, so the name is wrong.
		}
		sheets.Write(sheet)
	}
	return sheets.String()
}
