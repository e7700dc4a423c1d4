package web

import (
	"io/fs"
	"net/http"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/league"
)

// notOffered has the routes and keys that a director may use and that none of their pages does, each with its reason.
var notOffered = map[string]string{
	"POST table/move":           "a table's moves are entered on its sheet, whose link the desk gives out",
	"POST laptop/ticket":        "it is how a double click gets to the desk",
	"POST league/import as_new": "the one refusal that it answers offers it as a button",
	"POST import/look as_new":   "it makes no difference to a reading",
	"GET log/status":            "the desk's view holds it",
	"GET log/time":              "the desk's view holds its warning",
	"GET player/list":           "the desk's view holds it",
	"GET player/needs":          "the desk's view holds it",
}

// A director does not use a terminal. Whatever their link lets them do, and whatever only they may ask, is on a page of theirs.
func TestADirectorsPagesOfferAllThatADirectorMayDo(t *testing.T) {
	code := codeOf(t, files, directorsPages(t))
	used := routesUsedIn(code)
	var missing []string
	for _, route := range api.Routes() {
		theirs := route.Who&api.Director != 0 && route.Who&api.Public == 0
		switch {
		case !theirs || route.Method == http.MethodGet && route.Who != api.Director:
		case !slices.Contains(used, route.String()):
			missing = append(missing, route.String())
		default:
			for _, key := range keysNotIn(code, route) {
				missing = append(missing, route.String()+" "+key)
			}
		}
	}
	for _, thing := range missing {
		if notOffered[thing] == "" {
			t.Errorf("none of the director's pages offers %s: give it a control, or else a reason in notOffered", thing)
		}
	}
	for thing := range notOffered {
		if !slices.Contains(missing, thing) {
			t.Errorf("%s needs no reason, so take it out of notOffered", thing)
		}
	}
}

// keysNotIn returns those of a route's keys that some code never so much as names. A format's settings
// need no naming, since the desk draws whichever it is told of.
func keysNotIn(code string, route api.Route) (keys []string) {
	for _, field := range reflect.VisibleFields(route.Request) {
		key, _, _ := strings.Cut(field.Tag.Get("json")+field.Tag.Get("schema"), ",")
		if key != "" && !isSetting(key) && !regexp.MustCompile(`\b`+key+`\b`).MatchString(code) {
			keys = append(keys, key)
		}
	}
	return keys
}

func isSetting(key string) bool {
	for _, game := range games.All() {
		for _, format := range league.Formats(game.Rules()) {
			if slices.ContainsFunc(format.Settings, func(s league.Setting) bool { return s.Key == key }) {
				return true
			}
		}
	}
	return false
}

// directorsPages returns every page but those that belong to someone else.
func directorsPages(t *testing.T) []string {
	t.Helper()
	folders, err := fs.ReadDir(files, "static")
	if err != nil {
		t.Fatal(err)
	}
	others := []string{"lib", homes[api.Public], homes[api.Player], homes[api.Scorekeeper]}
	var pages []string
	for _, folder := range folders {
		if folder.IsDir() && !slices.Contains(others, folder.Name()) {
			pages = append(pages, folder.Name())
		}
	}
	return pages
}

var (
	comment  = regexp.MustCompile(`(?s:/\*.*?\*/)|(?m:(^|\s)//.*)`)
	imported = regexp.MustCompile(`(?m)^import\s(?:[^']*\sfrom\s)?'([^']+)'`)
	// A preview is no use of an action, since it changes nothing.
	uses = map[string]*regexp.Regexp{
		http.MethodPost: regexp.MustCompile(`\b(?:act|askWithFile|slowly)\(\s*'([a-z/-]+)'`),
		http.MethodGet:  regexp.MustCompile(`\b(?:ask|answered|route|screen|watch)\(\s*(?:\w+,\s*)?'([a-z/-]+)'`),
	}
)

// codeOf returns some pages' scripts and those that they import, without their comments.
func codeOf(t *testing.T, static fs.FS, pages []string) string {
	t.Helper()
	var all strings.Builder
	var scripts []string
	for _, page := range pages {
		scripts = append(scripts, path.Join("static", page, page+".js"))
	}
	for i := 0; i < len(scripts); i++ {
		source, err := fs.ReadFile(static, scripts[i])
		if err != nil {
			t.Fatal(err)
		}
		code := comment.ReplaceAllString(string(source), "")
		for _, found := range imported.FindAllStringSubmatch(code, -1) {
			if script := path.Join(path.Dir(scripts[i]), found[1]); !slices.Contains(scripts, script) {
				scripts = append(scripts, script)
			}
		}
		all.WriteString(code)
	}
	return all.String()
}

func routesUsedIn(code string) (routes []string) {
	for method, use := range uses {
		for _, found := range use.FindAllStringSubmatch(code, -1) {
			routes = append(routes, method+" "+found[1])
		}
	}
	slices.Sort(routes)
	return slices.Compact(routes)
}

func TestOnlyACallThatAPageLoadsIsAnOffer(t *testing.T) {
	script := func(lines ...string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(strings.Join(lines, "\n"))} }
	static := fstest.MapFS{
		"static/desk/desk.js": script(
			"import { a } from '../lib/shared.js';",
			"/** act('in/documentation') */",
			"ask('tournament/clock'); // act('in/comment')",
			"preview('only/tried');",
			"const ways = { 'only/named': a };"),
		"static/lib/shared.js":  script("act(", "  'player/add', {});"),
		"static/desk/unused.js": script("act('never/loaded')"),
		"static/phone/phone.js": script("act('another/page')"),
	}
	if diff := cmp.Diff([]string{"GET tournament/clock", "POST player/add"}, routesUsedIn(codeOf(t, static, []string{"desk"}))); diff != "" {
		t.Error(diff)
	}
}
