package web

import (
	"cmp"
	"mime"
	"net/http"
	"path"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/site"
	"cardroom.example/cardroom.git/events/refusal"
)

// leaguePrefix comes before a league's name in the address of its own site, so that no name is taken for "." or "..".
const leaguePrefix = "of-"

// showSite serves anyone the pages that publish would write.
func showSite(server *api.Server) http.HandlerFunc {
	live := &site.Live{DB: server.DB}
	return func(w http.ResponseWriter, r *http.Request) {
		address := cmp.Or(r.PathValue("address"), site.Front)
		var file []byte
		err := server.Refresh(r.Context())
		if err == nil {
			file, err = live.File(r.Context(), strings.TrimPrefix(r.PathValue("league"), leaguePrefix), address)
		}
		if refused, ok := refusal.From(err); ok {
			NotFound(w, refused)
			return
		}
		if err != nil {
			show(w, http.StatusInternalServerError, page{Refusal: &refusal.Error{Cause: err.Error()}})
			return
		}
		w.Header().Set("Content-Type", typeOf(address))
		if extension := path.Ext(address); extension == ".css" || extension == ".js" {
			// These have the same names as in a published folder, so a browser must ask whether they have changed.
			w.Header().Set("Cache-Control", "no-cache")
			sendUnlessHeld(w, r, address, file)
			return
		}
		_, _ = w.Write(file) // if the browser has gone, there is nobody to tell
	}
}

// typeOf knows a calendar's type itself, since not every system does.
func typeOf(address string) string {
	if path.Ext(address) == ".ics" {
		return "text/calendar; charset=utf-8"
	}
	return mime.TypeByExtension(path.Ext(address))
}
