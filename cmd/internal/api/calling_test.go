package api

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/settings"
)

// clocksRunning is an evening at which everyone has 20 of their 30 seconds left.
func clocksRunning(t *testing.T) *evening {
	t.Helper()
	e := newEvening(t, "7", settings.Plan{}, "Ann", "Bo", "Cy")
	e.pass(25 * time.Second)
	e.wantClocks("", 20*time.Second)
	return e
}

func (e *evening) setCalling(player string, open bool) {
	e.t.Helper()
	e.want(http.StatusOK, e.links[player], "POST room/calling", fmt.Sprintf(`{"open":%t}`, open))
	e.settle()
}

// wantClocks checks why the table is held, and how long Ann has left if it is not.
func (e *evening) wantClocks(held room.Hold, left time.Duration) {
	e.t.Helper()
	e.shown("Ann") // which waits for the open page, whose seconds are those of its last view
	p := e.phone(e.links["Ann"])
	if p.Clocks.Held != held || p.Clocks.Running[p.Spot.Seat].Left != left.Milliseconds() {
		e.t.Errorf("the clocks are %+v, want them held for %q with %s left", p.Clocks, held, left)
	}
}

func TestWritingToTheDirectorHoldsTheClocksForTwoMinutesAHand(t *testing.T) {
	t.Parallel()
	e := clocksRunning(t)
	e.setCalling("Ann", true)
	e.pass(90 * time.Second)
	e.wantClocks("calling", 0)
	seat := e.shown("Ann").Spot.Seat
	if desk := e.want(http.StatusOK, e.desk, "GET screen/desk", ""); !strings.Contains(desk, fmt.Sprintf(`"calling":["%s"]`, seat)) {
		t.Errorf("the desk is not told who is calling: %s", desk)
	}
	e.setCalling("Ann", false)
	e.wantClocks("", 20*time.Second)

	e.setCalling("Ann", true)
	e.pass(35 * time.Second)
	e.wantClocks("", 15*time.Second)
	e.setCalling("Ann", true)
	e.wantClocks("", 15*time.Second)

	e.setCalling("Bo", true)
	e.wantClocks("calling", 0)
	e.want(http.StatusOK, e.desk, "POST room/go", `{"tournament":"night","table":1}`)
	e.wantClocks("", 15*time.Second)
}

func TestAPlayerWithdrawsOnlyTheirOwnCallAndAPrivateOneStaysUnknown(t *testing.T) {
	t.Parallel()
	e := clocksRunning(t)
	takeBack := func(player string, dispute int) error {
		_, err := withdraw.Do(t.Context(), Remote(e.links[player]), "", club.WithdrawDispute{In: night, Dispute: dispute})
		return err
	}
	const aboutHand, aboutTable = `"hand":"` + firstHand + `"`, `"tournament":"night","table":1`
	for i, about := range []string{aboutHand, aboutTable, aboutHand} {
		e.want(http.StatusOK, e.links["Ann"], "POST dispute/open", `{`+about+`,"claim":"wait","private":true}`)
		e.settle()
		if len(e.phone(e.links["Ann"]).OwnDisputes) != 1 {
			t.Error("the call cannot be withdrawn")
		}
		wantRefusal(t, takeBack("Bo", i+1), refusal.Conflict)
		must(t, takeBack("Ann", i+1))
		e.wantClocks("", 30*time.Second)
	}
	if disputes := look(e.hall, Disputes, None{}); len(disputes) != 0 {
		t.Errorf("the director still has %+v", disputes)
	}
	for _, entry := range e.log() {
		if opens := entry.Kind == "dispute.opened" || entry.Kind == "dispute.raised"; opens && !entry.Sealed {
			t.Errorf("the log shows %s", entry.Data)
		}
	}
	e.want(http.StatusOK, e.links["Ann"], "POST dispute/open", `{`+aboutHand+`,"claim":"wait"}`)
	wantRefusal(t, takeBack("Ann", 4), refusal.Conflict)
}

func TestTheDemoWaitsForItsGuestAndForNoDirector(t *testing.T) {
	t.Parallel()
	e := newEvening(t, "7", settings.Plan{}, "Ann", "Bo", "Cy")
	e.playOut("Ann", "Bo", "Cy")
	e.stop()
	e.stop = e.open(room.Options{Now: clockOf(&e.monotonic), Bots: true, Guest: "Ann"})
	e.connect("Ann")
	e.pass(time.Minute)
	p := e.shown("Ann")
	if p.Showdown == nil || p.Clocks.ReadyFor != 0 {
		t.Errorf("the showdown has gone, or has a limit: %+v", p.Clocks)
	}
	hand := fmt.Sprintf(`"hand":"%s"`, p.Table.Hand)
	e.want(http.StatusOK, e.links["Ann"], "POST room/ready", `{`+hand+`}`)
	e.want(http.StatusOK, e.links["Ann"], "POST dispute/open", `{"hand":"`+firstHand+`","claim":"the last"}`)
	e.want(http.StatusOK, e.links["Ann"], "POST dispute/open", `{`+hand+`,"claim":"this one"}`)
	e.wantClocks("", 30*time.Second)
}
