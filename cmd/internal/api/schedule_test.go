package api

import (
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// untilShown waits for some words to reach a screen that is open.
func (e *evening) untilShown(screen *recording, words string) {
	e.t.Helper()
	e.until(words, func() bool {
		e.settle()
		all := screen.all()
		return len(all) > 0 && strings.Contains(all[len(all)-1], words)
	})
}

func TestOpenPagesLearnOfTheLastHandWithNothingSent(t *testing.T) {
	t.Parallel()
	three := sixPlayers[:3]
	e := newEvening(t, "7", settings.Plan{EndBy: "19:01"}, three...)
	act(e.hall, Wind, tournament.Wind{In: night, Winding: tournament.Winding{Paused: new(true)}})
	display := e.watch(e.Site().URL, "screen/display")
	e.untilShown(display, `"ms_until_end":60000`)
	e.pass(time.Minute)
	e.untilShown(display, `"last_hands":[1]`)

	e.playOut(three...)
	if table := e.shown("Ann").Table; table.Hand != nil || !strings.Contains(table.PlainWaiting, "Play ends at 19:01") {
		t.Errorf("after the last hand, a phone is shown %+v", table)
	}
	act(e.hall, Change, club.Change{In: night, Plan: settings.Plan{EndBy: "none"}})
	if hand := e.shown("Ann").Table.Hand; hand == nil || hand.Number != 2 {
		t.Errorf("with no time to end by, the hand is %v", hand)
	}
}

func TestTheDeskIsToldOfATableThatFallsBehindByDoingNothing(t *testing.T) {
	t.Parallel()
	plan := settings.Plan{Cards: "real", TableSize: new(2), EndBy: "19:04", RoundsPlan: settings.RoundsPlan{Rounds: new(3)}}
	e := newEvening(t, "7", plan, sixPlayers[:4]...)
	e.pass(time.Minute)
	e.want(200, e.desk, "POST table/result", `{"tournament":"night","table":1,"totals":[{"who":"A","number":1},{"who":"B","number":-1}]}`)
	desk := e.watch(e.desk, "screen/desk")
	e.untilShown(desk, `"closed":true`)
	if all := desk.all(); strings.Contains(all[len(all)-1], "overrun") {
		t.Fatal("three rounds of a minute do not fit in four")
	}
	e.pass(time.Minute)
	e.untilShown(desk, "would end at about 19:06. Round 3 would not begin. Table 2 is the slowest.")
}
