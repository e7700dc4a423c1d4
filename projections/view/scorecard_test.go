package view_test

import (
	"math"
	"slices"
	"testing"

	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/view"
)

func TestEveryScorecardAddsUpToItsStanding(t *testing.T) {
	plan := settings.Plan{TableSize: new(2), RoundsPlan: settings.RoundsPlan{Rounds: new(2), Hands: new(1), Final: new(2)}}
	c := rehearse(t, "deadfall", plan, sixPlayers[:5]...)
	c.Act(tournament.Adjust{Amounts: []league.Amount{{Who: "Bo", Number: -150}}, Reason: "late"})
	c.PlayOut()
	byes := 0
	for _, row := range floorOf(c).Standings {
		card := clubtest.Read(c, func(tx *projections.Tx) (view.Scorecard, error) {
			return view.ScorecardOf(tx, "night", row.Player)
		})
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
