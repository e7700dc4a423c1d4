package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// summarise enters a hand of Deadfall in which A calls and nobody holds the rank.
func (e *evening) summarise(table int) {
	e.t.Helper()
	for _, move := range []string{"summary", "A call B 6", "held none"} {
		act(e.hall, Move, club.Move{In: night, Table: table, Move: move})
	}
}

func TestASheetHearsThatTheOtherTableHasFinished(t *testing.T) {
	t.Parallel()
	e := newEvening(t, "7", settings.Plan{Format: "freezeout", Cards: "real", TableSize: new(3)}, sixPlayers...)
	e.summarise(1)
	e.summarise(2)
	act(e.hall, HandForHand, tournament.HandForHand{In: night, On: true})
	sheet := e.watch(e.link("", 1), "screen/sheet")
	e.summarise(1)
	e.untilShown(sheet, "another table has not finished")
	e.summarise(2)
	e.untilShown(sheet, `"hand":"night/r1t1h3"`)
}

func TestAViewIsSentAgainOnlyIfThePageCannotWorkItOut(t *testing.T) {
	t.Parallel()
	e := newEvening(t, "7", settings.Plan{Format: "freezeout", Cards: "real"}, "Ann", "Bo", "Cy")
	link := e.link("", 1)
	var (
		shown drawing
		page  = httptest.NewRecorder()
		out   = sender{w: page}
	)
	// The view is drawn here, since one that the room drew might be under way as the test's time jumps.
	viewsSent := func() int {
		var view sheet
		must(t, json.Unmarshal([]byte(e.want(http.StatusOK, link, "GET screen/sheet", "")), &view))
		next, err := shown.redraw(view, e.Room.Age())
		must(t, err)
		shown = next
		out.show(shown)
		return strings.Count(page.Body.String(), "event: view")
	}
	viewsSent()
	e.pass(5 * time.Second)
	if viewsSent() != 1 {
		t.Errorf("a clock that had only run on was sent again: %s", page.Body)
	}

	// The view is now the same as the first, but the page has counted that one down.
	act(e.hall, Wind, tournament.Wind{In: night, Winding: tournament.Winding{Add: events.Duration(5 * time.Second)}})
	if viewsSent() != 2 {
		t.Errorf("a clock that was put back was not sent: %s", page.Body)
	}
}

func TestAVoidHandIsMarkedPaidBackAndMayBePlayedAgain(t *testing.T) {
	t.Parallel()
	e := newEvening(t, "7", settings.Plan{Format: "freezeout", Cards: "real"}, "Ann", "Bo", "Cy")
	e.summarise(1)
	hand := events.HandID{Tournament: night.Tournament, Round: 1, Table: 1, Number: 1}
	act(e.hall, OpenDispute, club.OpenDispute{OfHand: club.OfHand{Hand: hand}, Claim: "a misdeal"})
	act(e.hall, Rule, club.Rule{In: night, Dispute: 1, Ruling: events.Void, Reason: "it was"})

	view := e.want(http.StatusOK, e.link("", 1), "GET screen/sheet", "")
	for _, want := range []string{`"void":true`, "coins go from"} {
		if !strings.Contains(view, want) {
			t.Errorf("the sheet lacks %s: %s", want, view)
		}
	}
	act(e.hall, Move, club.Move{In: night, Table: 1, Hand: 2, Move: "summary", Then: []string{"A call B 6", "held none"}})
}

func TestALeagueFollowsItsNights(t *testing.T) {
	t.Parallel()
	e := newEvening(t, "7", settings.Plan{Cards: "real", RoundsPlan: settings.RoundsPlan{Rounds: new(1)}}, "Ann", "Bo", "Cy")
	act(e.hall, CreateLeague, club.CreateLeague{Name: "season"})
	act(e.hall, CreateLeague, club.CreateLeague{Name: "overall", Sources: league.Sources{Of: []string{"season"}}})
	act(e.hall, Change, club.Change{In: night, Plan: settings.Plan{League: new("season")}})
	later := tournament.In{Tournament: "later"}
	act(e.hall, CreateTournament, club.CreateTournament{Founding: tournament.Founding{Name: later.Tournament, Game: "deadfall", Seed: "7"}, Plan: settings.Plan{League: new("season")}})
	overall := e.watch(e.Site().URL, "screen/standings?league=overall")

	for entered, player := range []string{"Ann", "Bo"} {
		act(e.hall, Register, club.Register{In: later, Arrivals: tournament.Arrivals{Players: []string{player}}})
		answer := e.want(http.StatusOK, e.Site().URL, "GET league/standings?name=season", "")
		if want := fmt.Sprintf(`"players":%d,"tournament":"later"`, entered+1); !strings.Contains(answer, want) {
			t.Errorf("the nights to come lack %s: %s", want, answer)
		}
	}

	e.jump(time.Hour)
	act(e.hall, Result, club.Result{In: night, Table: 1, Totals: []tournament.Total{{Who: "A", Number: 2}, {Who: "B", Number: -2}, {Who: "C"}}})
	act(e.hall, Finish, tournament.Finish{In: night})
	e.untilShown(overall, `"changed":"2027-01-08T20:00:00Z"`)
}
