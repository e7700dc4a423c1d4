package web

import (
	"io"
	"net/http"
	"sync"

	"cardroom.example/cardroom.git/cmd/internal/theme"
	"cardroom.example/cardroom.git/cmd/internal/web/static"
)

// parts are the files in static/parts that every page is built from. A later one may override an earlier.
var parts = []string{"base", "button", "field", "panel", "table", "notice", "amendments", "live", "dialog", "menu", "logo", "card", "felt"}

// style is the theme and then the parts, joined so that a phone fetches them as one file.
var style = sync.OnceValue(func() string { return theme.CSS + static.Parts(parts...) })

func showStyle(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/css; charset=utf-8")
	_, _ = io.WriteString(w, style()) // if the browser has gone, there is nobody to tell
}
