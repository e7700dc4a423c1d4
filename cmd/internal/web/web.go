// Package web is the room's pages. Each is a shell and a script that draws what
// the API sends it, so a page holds no rule, no card and no access of its own.
package web

import (
	"bytes"
	"crypto/rand"
	"embed"
	"html/template"
	"net/http"
	"regexp"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/docs"
	"cardroom.example/cardroom.git/events/refusal"
)

//go:embed static shell.html
var files embed.FS

var shell = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(files, "shell.html")) })

// A page is a script, or else a text that needs none.
type page struct {
	Script  string
	Text    template.HTML
	Refusal *refusal.Error
}

// Digest is for the addresses of the page's assets.
func (page) Digest() string { return digest() }

var homes = map[api.Role]string{api.Public: "lobby", api.Player: "phone", api.Scorekeeper: "sheet", api.Assistant: "director", api.Director: "director"}

const anyone = api.Public | api.Player | api.Scorekeeper | api.Assistant | api.Director

// namedPages says who may open each page by its name, and not as their home.
var namedPages = map[string]api.Role{"sheet": api.Player, "display": anyone, "standings": anyone, "replay": anyone, "slips": api.Director, "repair": api.Director}

// Handler serves the pages and the API.
func Handler(server *api.Server) http.Handler {
	mux := newMux(func(w http.ResponseWriter, r *http.Request) { showPage(w, r, server) })
	server.Mount(mux)
	site := compressed(showSite(server))
	mux.Handle("GET /club/{address...}", site)
	mux.Handle("GET /club/only/{league}/{address...}", site)
	mux.Handle("GET /club", http.RedirectHandler("/club/", http.StatusFound)) // or it would be taken for the name of a page
	mux.HandleFunc("GET /qr.svg", func(w http.ResponseWriter, r *http.Request) { drawQR(w, r, server.Site()) })
	return secured(mux)
}

// newMux has all that needs no club.
func newMux(showPage http.HandlerFunc) *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("GET /static/{digest}/{name...}", compressed(showAsset))
	mux.HandleFunc("GET /static/icon.svg", showIcon)
	mux.Handle("GET /rules", compressed(showRules))
	for _, pattern := range []string{"/{$}", "/{page}", "/k/{key}", "/k/{key}/{$}", "/k/{key}/{page}"} {
		mux.HandleFunc("GET "+pattern, showPage)
	}
	return mux
}

func secured(mux *http.ServeMux) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		// Styles may be inline, because the standings are the export with its own. So may a picture, as the logo is in a sheet to print.
		header.Set("Content-Security-Policy", "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'")
		header.Set("Referrer-Policy", "no-referrer") // a page's address holds its key
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		mux.ServeHTTP(w, r)
	})
}

func showPage(w http.ResponseWriter, r *http.Request, server *api.Server) {
	role, err := server.RoleOf(r)
	name := r.PathValue("page")
	switch {
	case err != nil:
	case name == "", name == "office" && role == api.Director: // The director's page answers at the office's address too.
		name = homes[role]
	case namedPages[name]&role == 0:
		err = refusal.New(refusal.NotFound, "There is no such page.").Advise("Check the address, or scan its code again.")
	}
	if refused, ok := refusal.From(err); ok && refused.Code == refusal.NotFound {
		NotFound(w, refused)
		return
	}
	if err != nil {
		show(w, http.StatusInternalServerError, page{Refusal: &refusal.Error{Cause: err.Error()}})
		return
	}
	if _, err := r.Cookie(api.DeviceCookie); err != nil && role == api.Player {
		const year = 365 * 24 * 60 * 60
		http.SetCookie(w, &http.Cookie{Name: api.DeviceCookie, Value: rand.Text(), Path: "/k", MaxAge: year, HttpOnly: true, SameSite: http.SameSiteLaxMode})
	}
	show(w, http.StatusOK, page{Script: name})
}

// NotFound answers with a page that says why there is nothing at an address.
func NotFound(w http.ResponseWriter, why *refusal.Error) {
	show(w, http.StatusNotFound, page{Refusal: why})
}

func showRules(w http.ResponseWriter, _ *http.Request) {
	var text bytes.Buffer
	if err := goldmark.New(goldmark.WithExtensions(extension.Table)).Convert([]byte(docs.Rules), &text); err != nil {
		show(w, http.StatusInternalServerError, page{Refusal: &refusal.Error{Cause: err.Error()}})
		return
	}
	anchored := ruleNumber.ReplaceAllString(text.String(), `<td id="$1">$1</td>`)
	show(w, http.StatusOK, page{Text: template.HTML(anchored)})
}

// ruleNumber matches the cell that begins a rule, to which a page may link.
var ruleNumber = regexp.MustCompile(`<td>([A-Z]\d+)</td>`)

func show(w http.ResponseWriter, status int, p page) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_ = shell().Execute(w, p) // if the browser has gone, there is nobody to tell
}
