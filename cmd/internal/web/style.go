package web

import (
	"io"
	"net/http"
	"strings"
	"sync"

	"cardroom.example/cardroom.git/cmd/internal/theme"
)

// parts are the files in static/parts that every page is built from. A later one may override an earlier.
var parts = []string{"base", "button", "field", "panel", "table", "notice", "amendments", "live", "dialog", "menu", "logo", "card", "felt"}

// style is the theme and then the parts, joined so that a phone fetches them as one file.
var style = sync.OnceValue(func() string {
	sheets := []string{theme.CSS}
	for _, part := range parts {
		sheet, err := files.ReadFile("static/parts/" + part + ".css")
		if err != nil {
			panic(err) // It is embedded, so the list above is wrong.
		}
		sheets = append(sheets, string(sheet))
	}
	return strings.Join(sheets, "\n")
})

func showStyle(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/css; charset=utf-8")
	_, _ = io.WriteString(w, style()) // if the browser has gone, there is nobody to tell
}
