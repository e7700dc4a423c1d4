package rating_test

import (
	"fmt"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/projections/internal/rating"
)

func rate(places ...int) rating.Ratings {
	var result []scoring.Finish
	for i, place := range places {
		result = append(result, scoring.Finish{Player: events.PlayerID(i), Place: place})
	}
	all := rating.Ratings{}
	all.Update(result)
	return all
}

func TestRatingsAgreeWithOpenSkill(t *testing.T) {
	for want, places := range map[string][]int{
		"[27.635231 22.364769]":                     {1, 2},
		"[27.795085 26.552825 24.689435 20.962655]": {1, 2, 3, 4},
		"[22.826045 24.689435 27.795085 24.689435]": {4, 2, 1, 2},
	} {
		all, mus := rate(places...), []float64{}
		for i := range places {
			mus = append(mus, all[events.PlayerID(i)].Mu)
		}
		if got := fmt.Sprintf("%.6f", mus); got != want {
			t.Errorf("places %v give %s, want %s", places, got, want)
		}
	}
	if got := fmt.Sprintf("%.6f", rate(1, 2)[1].Sigma); got != "8.065506" {
		t.Errorf("sigma is %s", got)
	}
}
