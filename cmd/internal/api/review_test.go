package api

import (
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/league/settings"
)

func TestTheReviewTakesItsQuery(t *testing.T) {
	h := trick(t, settings.Plan{RoundsPlan: oneHand})
	act(h, Autoplay, club.Autoplay{In: night, Moves: club.MaxAutoplay})
	for of, want := range map[ReviewOf]int{
		{}:                                0,
		{Rehearsals: true}:                6,
		{Rehearsals: true, Top: 5}:        5,
		{Rehearsals: true, Player: "Ann"}: 4,
		{Rehearsals: true, Player: "Ann", Other: "Bo"}: 2,
	} {
		if got := look(h, Review, of); len(got) != want || got == nil {
			t.Errorf("%+v has %v, want %d pairs", of, got, want)
		}
	}
	for query, status := range map[string]int{"player=Zed": 404, "league=none": 404, "player=Ann&other=ann": 400, "top=-1": 400} {
		h.want(status, h.desk, "GET player/review?"+query, "")
	}
}
