package api

import (
	"fmt"
	"maps"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// documented returns who may use each route, by the table in the manual.
func documented(t *testing.T) map[string]string {
	t.Helper()
	manual, err := os.ReadFile("../../../docs/api.md")
	must(t, err)
	who := map[string]string{}
	inFull := strings.NewReplacer("anyone", "public player scorekeeper assistant director own link", "director", "director own link")
	for _, row := range regexp.MustCompile(`(?m)^\| (GET|POST) \| (.*?) \| (.*?) \|`).FindAllStringSubmatch(string(manual), -1) {
		for _, name := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(row[2], -1) {
			who[row[1]+" "+name[1]] = inFull.Replace(row[3])
		}
	}
	return who
}

func realCards(t *testing.T, format string) hall {
	t.Helper()
	return newHall(t, tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real", Format: format, TableSize: new(3)}, "Ann", "Bo", "Cy", "Di", "Ed", "Flo")
}

func TestEveryRouteWithEveryKindOfLink(t *testing.T) {
	h, who := realCards(t, "rounds"), documented(t)
	if got, want := slices.Sorted(maps.Keys(routes)), slices.Sorted(maps.Keys(who)); !slices.Equal(got, want) {
		t.Fatalf("the routes are %v, and the manual has %v", got, want)
	}
	replaced := h.link("Bo", 0)
	act(h, ReplaceLink, tournament.ReplaceLink{In: night, Player: "Bo"})
	links := map[string]string{"public": h.Site().URL, "player": h.link("Ann", 0), "scorekeeper": h.link("", 1), "own link": h.desk}
	removed := h.helper("Rae", events.DirectorRole)
	act(h, RemoveHelper, league.RemoveHelper{Name: "Rae"})
	links["assistant"], links["director"] = h.helper("Sam", events.AssistantRole), h.helper("Rae", events.DirectorRole)
	h.phone(links["player"])
	before := len(h.log())
	for route := range routes {
		// What cannot be read changes nothing, and is refused only once the link has been let in.
		const unreadable = "?nonsense=1"
		for role, link := range links {
			status := http.StatusForbidden
			if strings.Contains(who[route], role) {
				status = http.StatusBadRequest
			}
			h.want(status, link, route+unreadable, "nonsense")
		}
		for _, wrong := range []string{replaced, removed, h.desk + "a", h.desk[:len(h.desk)-3] + "aaa", h.Site().Link("x")} {
			h.want(http.StatusNotFound, wrong, route, "{}")
		}
		if strings.HasPrefix(route, "POST") {
			h.want(http.StatusForbidden, h.desk, route, "{}", "Origin", "https://elsewhere.example")
			h.want(http.StatusForbidden, h.desk, route, "{}", "Sec-Fetch-Site", "cross-site")
		}
	}
	if after := len(h.log()); after != before {
		t.Errorf("the log has grown from %d to %d", before, after)
	}
}

func TestAPlayersLinkReachesOnlyItsOwnSeatAndHands(t *testing.T) {
	h := newHall(t, tournament.Founding{Game: "trick"}, settings.Plan{TableSize: new(2)}, "Ann", "Bo", "Cy", "Di")
	act(h, CreateTournament, club.CreateTournament{Founding: tournament.Founding{Name: "other", Like: "night"}, Plan: settings.Plan{TableSize: new(4)}})
	other := tournament.In{Tournament: "other"}
	act(h, Register, club.Register{In: other, Arrivals: tournament.Arrivals{All: true}})
	act(h, Start, tournament.Start{In: other})
	b, name := h.seat('B'), h.table().Seats[1].Player

	move := h.phone(h.seat('A')).Table.Legal[0]
	for route, body := range map[string]string{
		"POST table/move":   `{"tournament":"night","table":1,"move":"` + move + `"}`,
		"POST dispute/open": `{"hand":"night/r1t2h1","claim":"not mine"}`,
		"POST room/back":    `{"tournament":"other"}`,

		"GET table/show?tournament=night&table=1&as=A":       "",
		"GET table/show?tournament=night&table=2&as=B":       "",
		"GET table/show?tournament=other&table=1&as=" + name: "",
		"GET hand/replay?id=night/r1t1h1&as=A":               "",
		"GET hand/replay?id=other/r1t1h1&as=" + name:         "",
		"GET tournament/standings?tournament=night&as_of=9":  "",
	} {
		h.want(http.StatusForbidden, b, route, body)
	}
	h.want(http.StatusOK, b, "GET table/show?tournament=night&table=1&as=B", "")
	const complaint = `{"hand":"night/r1t1h1","by":"A","claim":"mine"}`
	if opened := h.want(http.StatusOK, b, "POST dispute/open", complaint); !strings.Contains(opened, `"by":"`+name+`"`) {
		t.Errorf("%s opened %s", name, opened)
	}
	h.want(http.StatusConflict, b, "POST dispute/open", complaint)
}

func TestAScorekeeperRecordsAndUndoesOnlyTheirOwnTable(t *testing.T) {
	h := realCards(t, "rounds")
	one, two := h.link("", 1), h.link("", 2)
	result := func(table int, more string) string {
		return fmt.Sprintf(`{"tournament":"night","table":%d,"totals":[{"who":"A","number":2},{"who":"B","number":-2},{"who":"C","number":0}]%s}`, table, more)
	}
	const undo = `{"tournament":"night"}`
	h.want(http.StatusForbidden, one, "POST tournament/undo", undo) // the start was the director's
	h.want(http.StatusForbidden, one, "POST table/result", result(2, ""))
	h.want(http.StatusForbidden, one, "POST table/move", `{"tournament":"night","table":2,"move":"A door 3"}`)
	h.want(http.StatusForbidden, h.seat('A'), "POST table/move", `{"tournament":"night","table":1,"move":"A door 3"}`)
	h.want(http.StatusOK, one, "POST table/result", result(1, ""))
	h.want(http.StatusOK, two, "POST table/result", result(2, ""))
	h.want(http.StatusForbidden, one, "POST table/result", result(1, `,"correct":true,"reason":"why"`))

	h.want(http.StatusOK, one, "POST tournament/undo", undo)
	if open := look(h, Tournament, Of(night)).OpenTables; !slices.Equal(open, []int{1}) {
		t.Errorf("the open tables are %v", open)
	}
	h.want(http.StatusForbidden, one, "POST tournament/undo", undo)
	h.want(http.StatusOK, one, "POST table/result", result(1, ""))
	act(h, Next, tournament.Next{In: night})
	h.want(http.StatusForbidden, one, "POST tournament/undo", undo)
	h.want(http.StatusForbidden, one, "POST table/result", result(1, `,"round":1`))

	h = realCards(t, "freezeout")
	bust := `{"tournament":"night","players":["` + h.table().Seats[0].Player + `"]}`
	h.want(http.StatusForbidden, h.link("", 2), "POST tournament/bust", bust)
	h.want(http.StatusOK, h.link("", 1), "POST tournament/bust", bust)
	h.want(http.StatusForbidden, h.link("", 2), "POST tournament/undo", undo)
	h.want(http.StatusOK, h.link("", 1), "POST tournament/undo", undo)
}

func TestAnUndoTakesBackOnlyWhatItsDryRunNamed(t *testing.T) {
	h := realCards(t, "freezeout")
	act(h, Bust, club.Bust{In: night, Players: []string{"Ann"}})
	h.phone(h.link("Bo", 0)) // which is logged, and is no action
	preview, err := Undo.Try(t.Context(), Remote(h.desk), club.Undo{In: night})
	must(t, err)
	named := preview.Result
	if act(h, Bust, club.Bust{In: night, Players: []string{"Bo"}}); !strings.HasPrefix(named.Undid, "Ann going out") || h.count("command.undone") > 0 {
		t.Errorf("the dry run names %s", named.Undid)
	}
	_, err = Undo.Do(t.Context(), Remote(h.desk), "", club.Undo{In: night, Seq: named.Seq})
	wantRefusal(t, err, refusal.Stale)
}

func TestABadRequestChangesNothing(t *testing.T) {
	h := trick(t, settings.Plan{})
	a := h.seat('A')
	good := `{"tournament":"night","table":1,"move":"` + h.phone(a).Table.Legal[0] + `"`
	before := len(h.log())
	for body, status := range map[string]int{
		"": 400, "[]": 400, good: 400, good + "}}": 400, good + "} {}": 400, good + `,"extra":1}`: 400, good + `,"prompt_id":"@"}`: 400,
		good + `,"prompt_id":"night/r1t1h1@999"}`: 409,
		good + `,"prompt_id":"night/r1t9h9@3"}`:   409,
		good + strings.Repeat(" ", 1<<20) + "}":   413,

		`{"tournament":"night","table":-1,"move":"A challenge"}`: 404,
		`{"tournament":"night","table":1,"move":"A challenge"}`:  422,
	} {
		if answer := h.want(status, a, "POST table/move", body); !strings.Contains(answer, `"cause"`) {
			t.Errorf("%.50s is answered %s", body, answer)
		}
	}
	h.want(http.StatusNotFound, a, "DELETE table/move", "")
	if after := len(h.log()); after != before {
		t.Errorf("the log has grown from %d to %d", before, after)
	}
}

func TestASecondDeviceIsAnnouncedAndAReplacedLinkGoesDark(t *testing.T) {
	h := trick(t, settings.Plan{})
	link := h.link("Ann", 0)
	screen := h.watch(link, "screen/phone")
	h.want(http.StatusOK, link, "GET hand/replay?id=night/r1t1h1", "", "Cookie", DeviceCookie+"=another")
	h.until("the warning", func() bool {
		return regexp.MustCompile(`"devices":\["[^"]*","[^"]*"\]`).MatchString(strings.Join(screen.all(), ""))
	})

	act(h, ReplaceLink, tournament.ReplaceLink{In: night, Player: "Ann"})
	h.until("the refusal", func() bool { return screen.has("has been replaced") })
	if devices := h.phone(h.link("Ann", 0)).Devices; len(devices) != 1 {
		t.Errorf("the new link has been opened at %v", devices)
	}
}

func TestMembersAreNamedOnlyAtAnOpenDoor(t *testing.T) {
	h := realCards(t, "rounds")
	act(h, AddPlayers, league.AddPlayers{Names: []string{"Absent Member"}})
	links := []string{h.public(), h.link("Ann", 0), h.link("", 1)}
	// naming returns the routes by which any link but the director's can get hold of a name.
	naming := func(name string) (found []string) {
		for _, route := range Routes() {
			for _, link := range links {
				for _, query := range []string{"", "?tournament=night", "?tournament=night&player=Absent"} {
					if _, answer := h.call(link, route.String()+query, `{"tournament":"night"}`); strings.Contains(answer, name) {
						found = append(found, route.String())
					}
				}
			}
		}
		return slices.Compact(found)
	}
	wantNamed := func(when, name string, want ...string) {
		t.Helper()
		if got := naming(name); !slices.Equal(got, want) {
			t.Errorf("%s, %s is named by %v, want %v", when, name, got, want)
		}
	}
	wantNamed("at first", "Absent Member")
	act(h, setDoor, doorSetting{night, true})
	h.knock(1, "Waiting Stranger")
	wantNamed("with the door open", "Absent Member", "GET screen/lobby")
	wantNamed("with the door open", "Waiting Stranger")
	act(h, setDoor, doorSetting{night, false})
	wantNamed("once it is closed", "Absent Member")
	act(h, setDoor, doorSetting{night, true})
	act(h, Cancel, tournament.Cancel{In: night, Reason: "rain"})
	wantNamed("once the night is over", "Absent Member")
	h.knockFrom(2, 2, "Ann", http.StatusConflict)
}
