package view_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/view"
)

var sixPlayers = []string{"Ann", "Bo", "Cy", "Di", "Ed", "Flo"}

// rehearse starts a rehearsal called night, in a new club.
func rehearse(t *testing.T, game string, plan settings.Plan, players ...string) *clubtest.Club {
	t.Helper()
	c := clubtest.New(t)
	c.Begin(tournament.Founding{Name: "night", Game: game, Seed: "7"}, plan, players...)
	return c
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func floorOf(c *clubtest.Club) view.Floor { return clubtest.ReadWith(c, view.FloorOf, "night") }

func phoneOf(c *clubtest.Club, player string) view.Phone {
	return clubtest.ReadWith(c, view.PhoneOf, league.Link{Tournament: c.Night.ID, Player: c.Player(player)})
}

func TestACommandThatLandsDuringAReadShowsOnlyInTheNext(t *testing.T) {
	c := rehearse(t, "deadfall", settings.Plan{Format: "freezeout", Cards: "real"}, "Ann", "Bo", "Cy")
	during := clubtest.Read(c, func(tx *projections.Tx) (view.Floor, error) {
		c.Bust("Bo")
		return view.FloorOf(tx, "night")
	})
	want(t, "those still in, during the read", during.Tournament.Active, 3)
	want(t, "those still in, after it", floorOf(c).Tournament.Active, 2)
}
