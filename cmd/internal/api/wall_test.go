package api

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/league/settings"
)

const putFirstHandUp = `{"hand":"` + firstHand + `","move":1}`

// exhibited returns the replay that a link's wall is sent, or nothing if no hand is up.
func (h hall) exhibited(link string) any {
	h.t.Helper()
	var shown struct{ Exhibit struct{ Replay any } }
	must(h.t, json.Unmarshal([]byte(h.want(http.StatusOK, link, "GET screen/display", "")), &shown))
	return shown.Exhibit.Replay
}

func TestOnlyTheDirectorPutsAHandOnTheWall(t *testing.T) {
	h := realCards(t, "rounds")
	h.want(http.StatusOK, h.desk, "POST table/move", `{"tournament":"night","table":1,"move":"A door 3"}`)
	for _, link := range []string{h.public(), h.link("Ann", 0), h.link("", 1)} {
		h.want(http.StatusForbidden, link, "POST room/wall", putFirstHandUp)
	}
	h.want(http.StatusNotFound, h.desk, "POST room/wall", `{"hand":"night/r1t1h9"}`)
	if shown := h.exhibited(h.public()); shown != nil {
		t.Errorf("the wall shows %v", shown)
	}
}

func TestEveryWallShowsAHandAsThePublicSeesIt(t *testing.T) {
	h := trick(t, settings.Plan{})
	h.play("")
	h.want(http.StatusOK, h.desk, "POST room/wall", putFirstHandUp)
	var public any
	must(t, json.Unmarshal([]byte(h.want(http.StatusOK, h.public(), "GET hand/replay?layouts=true&id="+firstHand, "")), &public))
	for whose, link := range map[string]string{"the public": h.public(), "a player": h.seat('A'), "the director": h.desk} {
		if diff := cmp.Diff(public, h.exhibited(link)); diff != "" {
			t.Errorf("(-the public's replay +the wall of %s):\n%s", whose, diff)
		}
	}
}

func TestAHandLeavesTheWallWhenItIsTakenDownOrLeft(t *testing.T) {
	e := newEvening(t, "7", settings.Plan{}, "Ann", "Bo", "Cy")
	wantUp := func(want bool, when string) {
		t.Helper()
		if up := e.exhibited(e.public()) != nil; up != want {
			t.Errorf("%s, whether the hand is on the wall is %t", when, up)
		}
	}
	e.want(http.StatusOK, e.desk, "POST room/wall", putFirstHandUp)
	e.want(http.StatusOK, e.desk, "POST room/wall", "{}")
	wantUp(false, "once it is taken down")

	e.want(http.StatusOK, e.desk, "POST room/wall", putFirstHandUp)
	e.pass(4 * time.Minute)
	wantUp(true, "after four minutes")
	e.pass(2 * time.Minute)
	wantUp(false, "after six minutes")
}

func TestAHandThatIsUndoneLeavesTheWallAndTheDirectorsPage(t *testing.T) {
	h := realCards(t, "rounds")
	isSaidToBeUp := func() bool {
		return strings.Contains(h.want(http.StatusOK, h.desk, "GET screen/desk", ""), `"on_wall"`)
	}
	h.want(http.StatusOK, h.desk, "POST table/move", `{"tournament":"night","table":1,"move":"A door 3"}`)
	h.want(http.StatusOK, h.desk, "POST room/wall", putFirstHandUp)
	if !isSaidToBeUp() {
		t.Error("the director is not told of the hand on the wall")
	}
	h.want(http.StatusOK, h.desk, "POST tournament/undo", `{"tournament":"night"}`)
	if shown := h.exhibited(h.public()); shown != nil || isSaidToBeUp() {
		t.Errorf("the wall shows %v, and whether the director is told of a hand there is %t", shown, isSaidToBeUp())
	}
}
