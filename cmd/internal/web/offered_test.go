package web

import (
	"io/fs"
	"maps"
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
	"cardroom.example/cardroom.git/league/settings"
)

// notOffered has the routes and keys that a director may use and that none of their pages does, each with its reason.
var notOffered = map[string]string{
	"POST table/move":                   "a table's moves are entered on its sheet, whose link the director gives out",
	"POST laptop/ticket":                "it is how a double click gets to the director's page",
	"POST league/import as_new":         "the one refusal that it answers offers it as a button",
	"POST import/look as_new":           "it makes no difference to a reading",
	"POST hand/reveal at":               "the replay steps through the moves by itself",
	"GET export/site stored":            "it is for the command line, which unpacks the zip at once",
	"GET export/site has":               "it is for the command line, which can see what a folder has already",
	"GET export/site short_names":       "the page says so by site/set, so that its preview follows",
	"GET export/site full_names":        "likewise",
	"POST tournament/register file":     rosterEntersNobody,
	"POST tournament/register encoding": rosterEntersNobody,
	"POST dispute/rule encoding":        "the page writes the record itself, in UTF-8",
	"POST hand/import encoding":         "likewise",
	"POST tournament/register sheet":    rosterEntersNobody,
	"POST tournament/register column":   rosterEntersNobody,
	"POST tournament/register rows":     rosterEntersNobody,
	"POST tournament/register header":   rosterEntersNobody,
	"GET tournament/cash":               "screen/cash has it laid out",
	"GET league/cash":                   "screen/book has it laid out",
	"GET log/status":                    "the page's view holds it",
	"GET log/time":                      "the page's view holds its warning",
	"GET player/list":                   "the page's view holds it",
	"GET player/needs":                  "the page's view holds it",
}

const rosterEntersNobody = "the page reads a roster into the members, who are ticked as they arrive"

// requestsBuiltIn has the routes whose keys are not all set in the function that sends them, each with the scripts that set the rest.
var requestsBuiltIn = map[string][]string{
	"GET export/standings":     {"director/exports.js", "club/seasons.js"},
	"POST dispute/open":        {"night/disputes.js", "lib/disputes.js"},
	"POST dispute/rule":        {"night/ruling.js", "night/correction.js"},
	"POST import/look":         {"club/imports.js", "club/reading.js"},
	"POST laptop/reopen":       {"repair/repair.js"},
	"POST league/create":       {"club/rule.js", "club/division.js"},
	"POST league/event":        {"club/fixtures.js"},
	"POST league/import":       {"club/imports.js", "club/reading.js"},
	"POST league/set":          {"club/rule.js", "club/division.js"},
	"POST table/result":        {"parts/totals.js"},
	"POST tournament/clock":    {"night/stage.js"},
	"POST tournament/register": {"night/find.js"},
	"POST tournament/create":   {"night/draft.js"},
	"POST tournament/set":      {"night/draft.js"},
}

// A director does not use a terminal. Whatever their link lets them do, and whatever only they may ask, is on a page of theirs.
func TestADirectorsPagesOfferAllThatADirectorMayDo(t *testing.T) {
	scripts := scriptsOf(t, files, directorsPages(t))
	senders := sendersIn(scripts)
	var missing []string
	for _, route := range api.Routes() {
		theirs := route.Who&api.Director != 0 && route.Who&api.Public == 0
		sender := senders[route.String()]
		switch {
		case !theirs || route.Method == http.MethodGet && route.Who&^api.Assistant != api.Director:
		case sender == "":
			missing = append(missing, route.String())
		default:
			for _, script := range requestsBuiltIn[route.String()] {
				sender += scripts["static/"+script]
			}
			for _, key := range keysNotIn(sender, route) {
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

// keysNotIn returns those of a route's keys that some code puts in no object. A tournament's settings are left out,
// since the page draws whichever it is told of, and so are the dry run, which act.js makes of every action, and the reason, which it then asks for.
func keysNotIn(code string, route api.Route) (keys []string) {
	for _, field := range reflect.VisibleFields(route.Request) {
		key, _, _ := strings.Cut(field.Tag.Get("json")+field.Tag.Get("schema"), ",")
		isSetting := settings.Find(key) != nil && (route.Name == "tournament/create" || route.Name == "tournament/set")
		isAskedFor := key == "reason" && !route.Untried()
		inObject := regexp.MustCompile(`[{,]\s*` + key + `\s*[:,}]`)
		if key != "" && key != "-" && key != "dry_run" && !isAskedFor && !isSetting && !inObject.MatchString(code) {
			keys = append(keys, key)
		}
	}
	return keys
}

// directorsPages returns the folders of static, less those that are no page and the pages that belong to someone else.
func directorsPages(t *testing.T) []string {
	t.Helper()
	folders, err := fs.ReadDir(files, "static")
	if err != nil {
		t.Fatal(err)
	}
	others := []string{"lib", "parts", "night", "club", homes[api.Public], homes[api.Player], homes[api.Scorekeeper]}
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
	// Biome indents all of a function but its first line and its closing bracket.
	declaration = regexp.MustCompile(`(?m)^\w.*(\n([ })\]].*)?$)*`)
	// A preview is no use of an action, since it changes nothing.
	uses = map[string]*regexp.Regexp{
		http.MethodPost: regexp.MustCompile(`\b(?:act|askWithFile|slowly)\(\s*'([a-z/-]+)'`),
		http.MethodGet:  regexp.MustCompile(`\b(?:ask|answered|route|screen|watch)\(\s*(?:\w+,\s*)?'([a-z/-]+)'`),
	}
)

// scriptsOf returns some pages' scripts and those that they import, by their paths and without their comments.
func scriptsOf(t *testing.T, static fs.FS, pages []string) map[string]string {
	t.Helper()
	all := map[string]string{}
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
		all[scripts[i]] = code
	}
	return all
}

// sendersIn returns, for each route that some scripts use, the code of the functions that use it.
func sendersIn(scripts map[string]string) map[string]string {
	senders := map[string]string{}
	for _, script := range scripts {
		for _, code := range declaration.FindAllString(script, -1) {
			for method, use := range uses {
				for _, found := range use.FindAllStringSubmatch(code, -1) {
					senders[method+" "+found[1]] += code
				}
			}
		}
	}
	return senders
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
	used := slices.Sorted(maps.Keys(sendersIn(scriptsOf(t, static, []string{"desk"}))))
	if diff := cmp.Diff([]string{"GET tournament/clock", "POST player/add"}, used); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyAKeyThatTheSenderSetsIsAnOffer(t *testing.T) {
	const script = `
function pay(desk) {
  const label = 'Take it back';

  return act('tournament/paid', { tournament: desk.table, players });
}

const lift = () => act('tournament/disqualify', { back: true, table });
`
	type request struct {
		Tournament string `json:"tournament"`
		Players    string `json:"players"`
		Back       bool   `json:"back"`
		Table      int    `json:"table"`
	}
	sender := sendersIn(map[string]string{"cash.js": script})["POST tournament/paid"]
	if diff := cmp.Diff([]string{"back", "table"}, keysNotIn(sender, api.Route{Request: reflect.TypeFor[request]()})); diff != "" {
		t.Error(diff)
	}
}
