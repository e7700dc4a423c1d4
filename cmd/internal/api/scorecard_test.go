package api

import (
	"math"
	"slices"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

func TestEveryScorecardAddsUpToItsStanding(t *testing.T) {
	plan := settings.Plan{TableSize: new(2), RoundsPlan: settings.RoundsPlan{Rounds: new(2), Hands: new(1), Final: new(2)}}
	h := newHall(t, tournament.Founding{Game: "deadfall", Seed: "7"}, plan, sixPlayers[:5]...)
	act(h, Adjust, tournament.Adjust{In: night, Amounts: []league.Amount{{Who: "Bo", Number: -150}}, Reason: "late"})
	act(h, Autoplay, club.Autoplay{In: night, Moves: 2000})
	byes := 0
	for _, row := range h.floor().Standings {
		card, err := projections.Read(t.Context(), h.DB, func(tx *projections.Tx) (view.Scorecard, error) {
			return view.ScorecardOf(tx, night.Tournament, row.Player)
		})
		must(t, err)
		points := card.Adjustment.Float()
		for _, round := range card.Rounds {
			if round.Points != nil {
				points += *round.Points
			}
			if round.Table == 0 {
				byes++
			}
		}
		finalist := slices.ContainsFunc(card.Rounds, func(r view.RoundResult) bool { return r.Round == "the final" })
		if math.Abs(points-row.Points) > 1e-9 || finalist != (row.Final != nil) {
			t.Errorf("%s has %+v, from %+v", row.Player, *row.InRounds, card)
		}
	}
	if byes != 2 {
		t.Errorf("there were %d byes", byes)
	}
}
