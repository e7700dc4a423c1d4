package stats_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
)

var realCards = settings.Plan{Cards: "real", RoundsPlan: settings.RoundsPlan{Rounds: new(1), Hands: new(2)}}

// playNight finishes a real night of Deadfall, in which seat A makes two right calls on seat B.
func playNight(c *clubtest.Club, name string, players ...string) {
	c.Begin(tournament.Founding{Name: name, Game: "deadfall"}, realCards, players...)
	c.Enter("summary, A call B 4, held none")
	c.Enter("summary, A call B 6, held none")
	c.Act(tournament.Next{})
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
