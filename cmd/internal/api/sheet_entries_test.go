package api

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func TestOneHandIsNotEnteredTwice(t *testing.T) {
	h := realCards(t, "rounds")
	link := h.link("", 1)
	summary := func(hand int, rank string) club.Move {
		return club.Move{In: night, Table: 1, Move: "A call B " + rank, Then: []string{"held none"}, Hand: hand, After: h.sheetOf(link).Mark}
	}
	wantRefused := func(move club.Move, want string) {
		t.Helper()
		got := h.post(http.StatusConflict, link, "table/move", move)
		if !strings.Contains(got, `"code":"entered"`) || !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	h.post(http.StatusOK, link, "table/move", summary(1, "6"))
	wantRefused(summary(1, "6"), "Your scores are the same.")
	wantRefused(summary(1, "8"), "has -7 there, and -9 in yours.")
	wantRefused(summary(2, "6"), "Hand 1 has the very same scores")

	alike := summary(2, "6")
	alike.Another = true
	h.post(http.StatusOK, link, "table/move", alike)
	h.post(http.StatusOK, link, "table/move", summary(0, "6")) // as a program may, which names no hand
	act(h, Undo, club.Undo{In: night})
	h.post(http.StatusOK, link, "table/move", summary(3, "8"))
	if played := h.table().Played; played != 3 {
		t.Errorf("%d hands count, want 3", played)
	}
}

// knockouts returns each player's, for those who have any.
func (h hall) knockouts() map[string]float64 {
	knockouts := map[string]float64{}
	for _, row := range h.floor().Standings {
		if row.Knockouts > 0 {
			knockouts[row.Player] = row.Knockouts
		}
	}
	return knockouts
}

func bountyNight(t *testing.T, players ...string) hall {
	t.Helper()
	plan := settings.Plan{Cards: "real", Format: "freezeout", TableSize: new(3)}
	plan.BuyIn, plan.Bounty = new(events.Hundredths(1000)), new(events.Hundredths(200))
	return newHall(t, tournament.Founding{Game: "deadfall"}, plan, players...)
}

func TestACountSaysWhoWonEachBountyInOneCommand(t *testing.T) {
	h := bountyNight(t, "Ann", "Bo", "Cy")
	link, a, b, c := h.link("", 1), h.name('A'), h.name('B'), h.name('C')
	if sheet, desk := h.sheetOf(link).Coins, h.floor().Tables[0].Coins; sheet != 150 || desk != 150 {
		t.Errorf("the sheet's count should reach %d and the desk's %d, want 150", sheet, desk)
	}
	count := totalsOf(1, true, 100, 50, 0)
	for _, wrong := range []tournament.PutOut{{Player: b, By: []string{a}}, {By: []string{c}}, {By: []string{a, a}}} {
		count.PutOut = []tournament.PutOut{wrong}
		h.post(http.StatusBadRequest, link, "table/result", count)
	}
	count.PutOut = []tournament.PutOut{{By: []string{b}}}
	h.post(http.StatusOK, link, "table/result", count)
	if got := h.knockouts(); got[b] != 1 || len(got) != 1 {
		t.Errorf("the knockouts are %v, want one for %s", got, b)
	}
	if news := h.sheetOf(link).News; len(news) != 1 || news[0].Says != c+" is out." || news[0].Parts[0].Player != c {
		t.Errorf("the sheet's news is %+v", news)
	}

	// One undo takes it all back. The next count ends the night.
	h.want(http.StatusOK, link, "POST tournament/undo", atNight)
	count = totalsOf(1, true, 150, 0, 0)
	count.PutOut = []tournament.PutOut{{Player: b, By: []string{a}}, {Player: c, By: []string{a, b}}}
	h.post(http.StatusOK, link, "table/result", count)
	if got := h.knockouts(); got[a] != 1.5 || got[b] != 0.5 {
		t.Errorf("the knockouts are %v, want 1.5 for %s and 0.5 for %s", got, a, b)
	}
	if winners := h.sheetOf(link).Winners; !slices.Equal(winners, []string{a}) {
		t.Errorf("the sheet's winners are %v, want %s", winners, a)
	}
}

func TestACountsBountyWaitsWithItsKnockoutInHandForHand(t *testing.T) {
	h := bountyNight(t, "Ann", "Bo", "Cy", "Di", "Ed", "Flo")
	b := h.name('B')
	playAt := func(table int) {
		act(h, Move, club.Move{In: night, Table: table, Move: "A call B 2", Then: []string{"held none"}})
	}
	playAt(2) // so that it is known to record its hands, and is waited for
	act(h, HandForHand, tournament.HandForHand{In: night, On: true})
	playAt(1)
	count := totalsOf(1, true, 100, 50, 0)
	count.PutOut = []tournament.PutOut{{By: []string{b}}}
	act(h, Result, count)
	if got := h.knockouts(); len(got) != 0 {
		t.Errorf("before table 2 has finished, the knockouts are %v", got)
	}
	playAt(2)
	if got := h.knockouts(); got[b] != 1 {
		t.Errorf("the knockouts are %v, want one for %s", got, b)
	}
}
