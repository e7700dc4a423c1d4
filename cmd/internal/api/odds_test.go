package api

import (
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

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
