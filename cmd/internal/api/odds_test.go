package api

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func TestAPhonesCallsFollowRulingsAndUndos(t *testing.T) {
	h := newHall(t, tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real"}, "Ann", "Bo", "Cy")
	caller, other := h.seat('C'), h.seat('A')
	enter := func(moves string) {
		for move := range strings.SplitSeq(moves, ", ") {
			h.want(http.StatusOK, h.desk, "POST table/move", fmt.Sprintf(`{"tournament":"night","table":1,"move":%q}`, move))
		}
	}
	want := func(when, says string) {
		t.Helper()
		if got := h.phone(caller).Calls.Says; !strings.HasSuffix(got, says) || (got == "") != (says == "") {
			t.Errorf("%s, the caller is told %q", when, got)
		}
		if got := h.phone(other).Calls; got.Made != 0 {
			t.Errorf("%s, another player has %+v", when, got)
		}
	}
	const call, one = "A door 4, B door 2, C door 7, B play 6, C call B", "1 of 1 call right, where the odds would give 0.3."
	enter(call)
	want("before the showdown", "")
	enter("held none")
	want("after it", one)
	enter(call + ", held C")
	want("after another", "1 of 2 calls right, where the odds would give 0.3.")
	h.want(http.StatusOK, h.desk, "POST tournament/undo", `{"tournament":"night"}`)
	want("after an undo", one)
	h.want(http.StatusOK, h.desk, "POST dispute/open", `{"hand":"`+firstHand+`","by":"Ann","claim":"sample"}`)
	h.want(http.StatusOK, h.desk, "POST dispute/rule", `{"tournament":"night","dispute":1,"ruling":"void","reason":"sample"}`)
	want("once the hand is void", "")
}

func TestOnlyThoseWhoMaySeeASeatAreToldWhatItHadSeen(t *testing.T) {
	h := newHall(t, tournament.Founding{Game: "trick"}, settings.Plan{Cards: "real", RoundsPlan: oneHand}, "Ann", "Bo")
	record := "game trick, seat A, seat B, A play K, B play 2, A bluff 2 as K, B play 3, A play A, B play K, " +
		"A play A, B play K, A play A, B play K, A play 9, B play 4, A play 9, B play 4"
	act(h, ImportHands, club.ImportHands{In: night, Table: 1, File: []byte(strings.ReplaceAll(record, ", ", "\n"))})
	told := func(link, query string) bool {
		_, answer := h.call(link, "GET hand/replay?id="+firstHand+query, "")
		return strings.Contains(answer, "had seen all four kings")
	}
	for who, c := range map[string]struct {
		link, query string
		want        bool
	}{
		"that seat": {h.seat('B'), "", true}, "the director": {h.desk, "", true}, "the director as a spectator": {h.desk, "&spectator=true", false},
		"the bluffer": {h.seat('A'), "", false}, "the bluffer, asking as that seat": {h.seat('A'), "&as=B", false}, "the public": {h.Site().URL, "", false},
	} {
		if got := told(c.link, c.query); got != c.want {
			t.Errorf("%s is told: %t", who, got)
		}
	}
	act(h, Finish, tournament.Finish{In: night})
	if !told(h.Site().URL, "") {
		t.Error("the public is not told once the night has finished")
	}
}
