package api

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/cmd/internal/site/sitetest"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// marker is planted in whatever is private.
const marker = "Xylophone"

// sweptValues are what the sweep gives for each key of a question.
var sweptValues = map[string][]string{
	"levels":     {"1"},
	"tournament": {"night"}, "round": {"1"}, "table": {"1"}, "player": {"Ann"}, "name": {"Ann", "season", "deadfall"}, "league": {"season"},
	"id": {firstHand, "night/d1", "night/d2", "night/d3"}, "as": {"A"}, "rulings": {"true"},
	"format": export.Each(export.Formats(), func(f export.Format) string { return string(f) }),
}

// queriesFor returns every mix of the values that there are for a question's keys.
func queriesFor(route Route, values map[string][]string) []string {
	queries := []string{"?"}
	for _, field := range reflect.VisibleFields(route.Request) {
		key, _, _ := strings.Cut(field.Tag.Get("schema"), ",")
		for _, query := range queries {
			for _, value := range values[key] {
				queries = append(queries, query+url.Values{key: {value}}.Encode()+"&")
			}
		}
	}
	return queries
}

// A sweep asks everything by every kind of link, and notes who is told a secret.
type sweep struct {
	hall
	links    map[string]string
	told     map[string]bool // such as "director: GET dispute/list"
	answered map[string]bool // the questions that were not just refused
	secret   string
}

func (s sweep) note(role string, route fmt.Stringer, answer string) {
	if strings.Contains(s.readable(answer), s.secret) {
		s.told[fmt.Sprint(role, ": ", route)] = true
	}
}

// readable returns an answer with all that can be read in it: a file that is sent as JSON, or those in a zip or a spreadsheet.
func (h hall) readable(answer string) string {
	var file []byte
	if json.Unmarshal([]byte(answer), &file) == nil {
		return string(file)
	}
	archive, err := zip.NewReader(strings.NewReader(answer), int64(len(answer)))
	if err != nil {
		return answer
	}
	var all []byte
	for _, file := range archive.File {
		data, err := fs.ReadFile(archive, file.Name)
		must(h.t, err)
		all = append(all, sitetest.Readable(h.t, string(data))...)
	}
	return string(all)
}

// everything sends each action as a dry run too, for its warnings and its refusal.
func (s sweep) everything() {
	values := maps.Clone(sweptValues)
	for _, hand := range look(s.hall, Hands, HandsOf{Rulings: true}) {
		values["receipt"] = append(values["receipt"], string(hand.Receipt))
	}
	if nights := look(s.hall, Tournaments, None{}); len(nights) > 0 {
		values["receipt"] = append(values["receipt"], string(nights[0].Receipt))
	}
	for _, route := range Routes() {
		for role, link := range s.links {
			if route.Method == http.MethodPost {
				_, answer := s.call(link, route.String()+"?dry_run=1", `{"tournament":"night"}`)
				s.note(role, route, answer)
				continue
			}
			for _, query := range queriesFor(route, values) {
				status, answer := s.call(link, route.String()+query, "")
				s.note(role, route, answer)
				s.answered[route.Name] = s.answered[route.Name] || status == http.StatusOK
			}
		}
	}
}

// send makes a request that must be answered with a status.
func (s sweep) send(status int, role, route, body string) {
	s.t.Helper()
	s.note(role, routes[route], s.want(status, s.links[role], route, body))
}

func TestAPrivateClaimReachesOnlyTheDirector(t *testing.T) {
	h := emptyHall(t, time.Now)
	h.open(room.Options{})
	var running sync.WaitGroup
	running.Go(func() { h.Room.Run(t.Context()) })
	t.Cleanup(running.Wait)
	h.direct("club/set", `{"logo":%q}`, asFile(encoded(t, asJPEG, noise(8, 8))))
	h.want(http.StatusOK, h.desk, "POST league/create", `{"name":"season"}`)
	h.begin(tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real", League: new("season")}, "Ann", "Bo", "Cy")
	act(h, ImportHands, club.ImportHands{In: night, Table: 1, File: []byte(h.summaryAtTable1())})

	s := sweep{h, map[string]string{
		"public": h.Site().URL, "claimant": h.link("Ann", 0), "player": h.link("Bo", 0), "scorekeeper": h.link("", 1), "assistant": h.helper("Sam", events.AssistantRole), "director": h.desk,
	}, map[string]bool{}, map[string]bool{}, marker}
	type screen struct{ role, route string }
	screens := map[screen]*recording{}
	for role, link := range s.links {
		own := map[string]string{"claimant": "screen/phone", "player": "screen/phone", "scorekeeper": "screen/sheet", "assistant": "screen/desk", "director": "screen/desk"}
		for _, route := range []string{cmp.Or(own[role], "screen/lobby"), "screen/display", "screen/standings?tournament=night", "hand/replay?id=" + firstHand} {
			screens[screen{role, route}] = h.watch(link, route)
		}
	}

	const claim = `"private":true,"claim":"` + marker
	for _, about := range []string{`"hand":"` + firstHand + `"`, `"tournament":"night","table":1`, `"tournament":"night"`} {
		s.send(http.StatusBadRequest, "claimant", "POST dispute/open", "{"+about+","+claim+`\u0007"}`)
		s.send(http.StatusOK, "claimant", "POST dispute/open", "{"+about+","+claim+`"}`)
		s.send(http.StatusConflict, "claimant", "POST dispute/open", "{"+about+","+claim+`"}`)
	}
	s.everything()
	for dispute := range 3 {
		s.send(http.StatusOK, "director", "POST dispute/rule", fmt.Sprintf(`{"tournament":"night","dispute":%d,"ruling":"adjust","reason":"for all","amounts":[{"who":"Bo","number":1}]}`, dispute+1))
	}
	s.send(http.StatusOK, "director", "POST dispute/open", `{"hand":"`+firstHand+`",`+claim+`"}`)
	s.send(http.StatusOK, "director", "POST tournament/undo", `{"tournament":"night"}`)
	act(h, Result, club.Result{In: night, Table: 1, Totals: []tournament.Total{{Who: "A"}, {Who: "B"}, {Who: "C"}}})
	act(h, Finish, tournament.Finish{In: night}) // which opens every card and seed
	s.everything()

	h.until("the public to be told the reason", func() bool { return screens[screen{"public", "screen/display"}].has("Ruling d3") })
	for at, recording := range screens {
		name, _, _ := strings.Cut(at.route, "?")
		s.note(at.role, routes["GET "+name], strings.Join(recording.all(), ""))
	}
	want := []string{"director: GET dispute/list", "director: GET dispute/show", "director: GET log/backup", "director: GET screen/desk", "director: POST dispute/open"}
	if got := slices.Sorted(maps.Keys(s.told)); !slices.Equal(got, want) {
		t.Errorf("the claim is told by\n%q, want\n%q", got, want)
	}
	for name, answered := range s.answered {
		if !answered && !strings.HasPrefix(name, LaptopRoutes) {
			t.Errorf("%s was always refused, so the sweep proves nothing of it: give queriesFor a value that it takes", name)
		}
	}
	sealed := slices.DeleteFunc(h.log(), func(e view.Entry) bool { return e.Kind != (events.ClaimConfided{}).Kind().Name || !e.Sealed })
	if len(sealed) != 4 {
		t.Errorf("the log has %d sealed claims, want 4", len(sealed))
	}
}

func TestAPrivateDisputeOfATablesResultDoesNotNameWhoRaisedIt(t *testing.T) {
	h := realCards(t, "rounds")
	h.want(http.StatusOK, h.desk, "POST table/result", `{"tournament":"night","table":1,"totals":[{"who":"A"},{"who":"B"},{"who":"C"}]}`)
	seats := h.table().Seats
	claimant, neighbour := h.link(seats[0].Player, 0), h.link(seats[1].Player, 0)
	h.want(http.StatusOK, claimant, "POST dispute/open", `{"tournament":"night","table":1,"private":true,"claim":"I had 6"}`)
	for _, c := range []struct {
		who, link, route string
		knows            bool
	}{
		{"the director", h.desk, "screen/desk", true},
		{"the claimant", claimant, "screen/phone", true},
		{"an assistant", h.helper("Sam", events.AssistantRole), "screen/desk", false},
		{"a neighbour", neighbour, "screen/phone", false},
		{"the scorekeeper", h.link("", 1), "screen/sheet", false},
		{"the public", h.Site().URL, "table/show?tournament=night&table=1", false},
	} {
		if answer := h.want(http.StatusOK, c.link, "GET "+c.route, ""); strings.Contains(answer, "queried_by") != c.knows {
			t.Errorf("%s is told %s", c.who, answer)
		}
	}
}

func (h hall) summaryAtTable1() string {
	record := "game deadfall\nvariants cherry\nsummary\n"
	for _, seat := range h.table().Seats {
		record += fmt.Sprintf("seat %s %s\n", seat.Seat, seat.Player)
	}
	return record + "C call B 6\nheld A\n"
}

func TestAComplaintAboutNoHandHoldsNothingUp(t *testing.T) {
	h := trick(t, settings.Plan{})
	for _, about := range []club.OpenDispute{{Table: 1}, {}} {
		about.Tournament, about.Claim = "night", "sample"
		_, err := OpenDispute.Do(t.Context(), Remote(h.seat('A')), "", about)
		must(t, err)
	}
	waits, err := projections.Read(t.Context(), h.DB, func(tx *projections.Tx) (view.Waits, error) {
		return view.WaitsOf(tx, 1, nil)
	})
	if wait := waits.Tables[0]; err != nil || wait.Paused || wait.Disputes != nil {
		t.Errorf("the table waits for %+v (%v)", wait, err)
	}
	h.play("")

	h = realCards(t, "rounds")
	keeper := h.link("", 1)
	h.want(http.StatusOK, keeper, "POST table/result", `{"tournament":"night","table":1,"totals":[{"who":"A","number":2},{"who":"B","number":-2},{"who":"C","number":0}]}`)
	h.want(http.StatusOK, h.seat('B'), "POST dispute/open", `{"tournament":"night","table":1,"claim":"sample","private":true}`)
	act(h, OpenDispute, club.OpenDispute{Tournament: "night", Table: 2, Claim: "sample"})
	adjust := club.Rule{In: night, Dispute: 2, Ruling: events.Adjust, Reason: "sample", Amounts: []league.Amount{{Who: "A", Number: 100}}}
	act(h, Rule, adjust)
	act(h, Rule, club.Rule{In: night, Dispute: 1, Ruling: events.Stand, Reason: "sample"})
	h.want(http.StatusOK, keeper, "POST tournament/undo", `{"tournament":"night"}`)
	if disputes := look(h, Disputes, None{}); len(disputes) != 2 || h.table().Closed {
		t.Errorf("after the undo, the disputes are %+v", disputes)
	}

	// A ruling that changes their own table may rest on their entry.
	h.want(http.StatusOK, keeper, "POST table/result", `{"tournament":"night","table":1,"totals":[{"who":"A","number":0},{"who":"B","number":0},{"who":"C","number":0}]}`)
	adjust.Dispute = 1
	act(h, Rule, adjust)
	h.want(http.StatusForbidden, keeper, "POST tournament/undo", `{"tournament":"night"}`)
}

// A need is a number or a member's name, so no marker can be planted in one. Instead the need
// names a member who is in no tournament, and whose name only the lists of members may tell.
func TestASeatingNeedReachesOnlyTheDirector(t *testing.T) {
	h := emptyHall(t, time.Now)
	h.open(room.Options{})
	h.want(http.StatusOK, h.desk, "POST league/create", `{"name":"season"}`)
	h.begin(tournament.Founding{Game: "deadfall"}, settings.Plan{Format: "freezeout", Cards: "real", TableSize: new(3), League: new("season")}, "Ann", "Bo", "Cy", "Di")
	act(h, AddPlayers, league.AddPlayers{Names: []string{marker}})
	links := map[string]string{"public": h.Site().URL, "player": h.link("Ann", 0), "scorekeeper": h.link("", 1), "assistant": h.helper("Sam", events.AssistantRole), "director": h.desk}
	tellers := func(secret string) []string {
		s := sweep{h, links, map[string]bool{}, map[string]bool{}, secret}
		s.everything()
		return slices.Sorted(maps.Keys(s.told))
	}
	listings := tellers(marker)

	act(h, SetPlayer, league.SetPlayer{Player: "Ann", NeedsPlan: league.NeedsPlan{Table: new(7654), Apart: []string{marker, "Bo", "Cy", "Di"}}})
	got := slices.DeleteFunc(tellers(marker), func(teller string) bool { return slices.Contains(listings, teller) })
	if want := []string{"director: GET player/needs", "director: GET player/show"}; !slices.Equal(got, want) {
		t.Errorf("who is kept apart is told by\n%q, want\n%q", got, want)
	}

	// The scorekeeper's bust draws the final table, which leaves needs unmet.
	gone := h.table().Seats[0].Player
	if gone == "Ann" {
		gone = h.table().Seats[1].Player
	}
	bust := fmt.Sprintf(`{"tournament":"night","players":[%q]}`, gone)
	for role, warned := range map[string]bool{"director": true, "assistant": false, "scorekeeper": false} {
		if answer := h.want(http.StatusOK, links[role], "POST tournament/bust?dry_run=1", bust); strings.Contains(answer, "kept apart") != warned {
			t.Errorf("the %s is told %s", role, answer)
		}
	}
	if answer := h.want(http.StatusOK, links["scorekeeper"], "POST tournament/bust", bust); strings.Contains(answer, "apart") || strings.Contains(answer, "needs") {
		t.Errorf("the scorekeeper is told %s", answer)
	}
	for secret, want := range map[string][]string{
		`"table":7654`: {"director: GET log/backup", "director: GET player/needs", "director: GET player/show", "director: GET screen/desk"},
		"table 7654":   {"director: GET player/needs", "director: GET screen/desk"},
		"kept apart":   {"director: GET player/needs", "director: GET screen/desk"},
	} {
		if got := tellers(secret); !slices.Equal(got, want) {
			t.Errorf("%s is told by\n%q, want\n%q", secret, got, want)
		}
	}
	sealed := slices.DeleteFunc(h.log(), func(e view.Entry) bool {
		return !strings.HasPrefix(e.Kind, "need.") || !e.Sealed || e.Data != nil
	})
	if len(sealed) != 5 {
		t.Errorf("the log has %d sealed needs, want 5", len(sealed))
	}
}

// The secret is a sum that was paid, and that a change of price leaves nowhere else.
func TestAPaymentReachesOnlyThoseWhoRunTheNight(t *testing.T) {
	h := emptyHall(t, time.Now)
	h.open(room.Options{})
	h.want(http.StatusOK, h.desk, "POST league/create", `{"name":"season"}`)
	h.begin(tournament.Founding{Game: "deadfall"}, settings.Plan{Format: "freezeout", Cards: "real", League: new("season")}, "Ann", "Bo", "Cy")
	h.want(http.StatusOK, h.desk, "POST tournament/set", `{"tournament":"night","buy_in":7000,"add_on":654.32}`)
	act(h, AddOn, tournament.AddOn{In: night, Players: []string{"Ann"}})
	act(h, Pay, tournament.Pay{In: night, Payers: tournament.Payers{Players: []string{"Ann"}}})
	h.want(http.StatusOK, h.desk, "POST tournament/set", `{"tournament":"night","buy_in":1,"add_on":1}`)

	links := map[string]string{"public": h.Site().URL, "payer": h.link("Ann", 0), "scorekeeper": h.link("", 1), "assistant": h.helper("Sam", events.AssistantRole), "director": h.desk}
	s := sweep{h, links, map[string]bool{}, map[string]bool{}, "7654.32"}
	s.everything()
	act(h, Bust, club.Bust{In: night, Players: []string{"Bo", "Cy"}})
	s.everything()
	want := []string{
		"assistant: GET export/cash", "assistant: GET screen/cash", "assistant: GET screen/desk", "assistant: GET tournament/cash",
		"director: GET export/cash", "director: GET log/backup", "director: GET screen/cash", "director: GET screen/desk", "director: GET tournament/cash",
	}
	if got := slices.Sorted(maps.Keys(s.told)); !slices.Equal(got, want) {
		t.Errorf("the payment is told by\n%q, want\n%q", got, want)
	}
}

// The review is no event, so there is nothing to plant. Its own keys are the secret.
func TestTheReviewReachesOnlyTheDirector(t *testing.T) {
	h := emptyHall(t, time.Now)
	h.open(room.Options{})
	h.want(http.StatusOK, h.desk, "POST league/create", `{"name":"season"}`)
	h.begin(tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real", League: new("season")}, "Ann", "Bo", "Cy")
	act(h, ImportHands, club.ImportHands{In: night, Table: 1, Summaries: [][]string{{"C call B 6", "held C"}}})

	links := map[string]string{"public": h.Site().URL, "player": h.seat('C'), "scorekeeper": h.link("", 1), "assistant": h.helper("Sam", events.AssistantRole), "director": h.desk}
	s := sweep{h, links, map[string]bool{}, map[string]bool{}, `"thrown"`}
	s.everything()
	act(h, Result, club.Result{In: night, Table: 1, Totals: []tournament.Total{{Who: "A"}, {Who: "B"}, {Who: "C"}}})
	act(h, Finish, tournament.Finish{In: night}) // which opens every card
	s.everything()
	if got, want := slices.Sorted(maps.Keys(s.told)), []string{"director: GET player/review"}; !slices.Equal(got, want) {
		t.Errorf("the review is told by\n%q, want\n%q", got, want)
	}
}
