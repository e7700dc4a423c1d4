package view_test

import (
	"fmt"
	"testing"

	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/view"
)

var realFreezeout = settings.Plan{Format: "freezeout", Cards: "real"}

func floorWithActions(tx *projections.Tx) (view.Floor, error) {
	floor, err := view.FloorOf(tx, "night")
	if err != nil {
		return floor, err
	}
	err = floor.AddActions(tx, league.Link{})
	return floor, err
}

func TestEachRowHasTheActionsThatAreAllowedOnIt(t *testing.T) {
	c := rehearse(t, "deadfall", realFreezeout, "Ann", "Bo", "Cy", "Di")
	c.Bust("Cy", "Di")
	c.Act(tournament.Disqualify{Player: "Di", Reason: "sample"})

	floor := clubtest.Read(c, floorWithActions)
	got := map[string]string{}
	for _, row := range floor.Standings {
		got[row.Player] = fmt.Sprint(row.Actions)
	}
	want(t, "one who is in", got["Ann"], "[bust move swap adjust drop disqualify no-show replace]")
	want(t, "one who is out", got["Cy"], "[credit unbust disqualify no-show replace]")
	want(t, "one who is disqualified", got["Di"], "[credit requalify no-show replace]")
	want(t, "the table", fmt.Sprint(floor.Tables[0].Actions), "[count join enter-hands]")
	want(t, "what the room is told", floorOf(c).Standings[0].Actions, nil)
}

func BenchmarkFloor(b *testing.B) {
	var players []string
	for i := range 2000 {
		players = append(players, fmt.Sprint("Sample ", i))
	}
	c := clubtest.New(b)
	c.Begin(tournament.Founding{Name: "night", Game: "deadfall", Seed: "7"}, realFreezeout, players...)
	b.Run("for the room", func(b *testing.B) {
		for b.Loop() {
			floorOf(c)
		}
	})
	b.Run("with actions", func(b *testing.B) {
		for b.Loop() {
			clubtest.Read(c, floorWithActions)
		}
	})
}
