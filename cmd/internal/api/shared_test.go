package api

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func TestASharedViewIsWorkedOutOnceForEachChangeThatTouchesIt(t *testing.T) {
	t.Parallel()
	e := newEvening(t, "7", settings.Plan{RoundsPlan: settings.RoundsPlan{Rounds: new(1), Hands: new(2)}}, "Ann", "Bo", "Cy")
	act(e.hall, CreateLeague, club.CreateLeague{Name: "season"})
	act(e.hall, Change, club.Change{In: night, Plan: settings.Plan{League: new("season")}})
	const season, tonight = "screen/standings?league=season", "screen/standings?tournament=night"
	page := e.watch(e.Site().URL, season)

	last := map[string]time.Time{}
	// workedOut asks for both, as the public and as a player, and says which were worked out again.
	workedOut := func() (again []string) {
		e.pass(time.Second)
		for _, view := range []string{season, tonight} {
			theirs := e.want(http.StatusOK, e.Site().URL, "GET "+view, "")
			if e.want(http.StatusOK, e.links["Bo"], "GET "+view, "") != theirs || e.want(http.StatusOK, e.desk, "GET "+view, "") != theirs {
				t.Errorf("%s is out of date", view)
			}
			if made := e.shared.get(view).made; !made.Equal(last[view]) {
				again, last[view] = append(again, view), made
			}
		}
		return again
	}
	workedOut()
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() { e.move("Ann") }, ""},
		{func() { e.playOut("Ann", "Bo", "Cy") }, tonight},
		{func() { act(e.hall, Autoplay, club.Autoplay{In: night, Moves: 200}) }, season + " " + tonight},
		{func() {
			act(e.hall, Adjust, tournament.Adjust{In: night, Amounts: []league.Amount{{Who: "Cy", Number: 9900}}, Reason: "sample"})
		}, season + " " + tonight},
		{func() { act(e.hall, Rename, league.Rename{Player: "Cy", Name: "Cyril"}) }, season + " " + tonight},
	} {
		step.do()
		if got := strings.Join(workedOut(), " "); got != step.want {
			t.Errorf("got %q, want %q", got, step.want)
		}
	}
	e.until("the open page to follow", func() bool { return page.has("Cyril") })
}

func TestASharedDisplayFollowsTheClock(t *testing.T) {
	t.Parallel()
	e := newEvening(t, "7", settings.Plan{Format: "freezeout", Cards: "real"}, "Ann", "Bo", "Cy")
	display := e.watch(e.Site().URL, "screen/display")
	e.pass(time.Minute)
	if answer := e.want(http.StatusOK, e.Site().URL, "GET screen/display", ""); !strings.Contains(answer, `"seconds_left":840`) {
		t.Errorf("a new page is given %s", answer)
	}
	e.jump(15 * time.Minute)
	e.until("the open page to show level 2", func() bool { return display.has(`"level":2`) })
}

func TestOnlySoManyViewsAreKept(t *testing.T) {
	t.Parallel()
	h := trick(t, settings.Plan{})
	for i := range 2 * maxSharedViews {
		h.want(http.StatusOK, h.Site().URL, fmt.Sprintf("GET table/show?tournament=night&table=%0*d", i+1, 1), "")
	}
	if n := len(h.shared.views); n == 0 || n > maxSharedViews {
		t.Errorf("%d are kept", n)
	}
}
