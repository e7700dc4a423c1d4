package view_test

import (
	"maps"
	"slices"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/view"
)

func TestAPrivateDisputeIsKnownToFewUntilItsRuling(t *testing.T) {
	c := rehearse(t, "deadfall", settings.Plan{Cards: "real"}, "Ann", "Bo", "Cy")
	c.Enter("summary, A call B 4, held none")
	c.Dispute(tournament.Complaint{Hand: c.HandID(1), From: c.Player("Ann"), Private: true})
	phone := func(player string) view.Watcher {
		return view.Watcher{Link: league.Link{Tournament: c.Night.ID, Player: c.Player(player)}}
	}
	watchers := map[string]view.Watcher{"the director": {Director: true}, "Ann": phone("Ann"), "Bo": phone("Bo"), "the public": {}}
	knownTo := func() (who []string) {
		for _, name := range slices.Sorted(maps.Keys(watchers)) {
			for _, dispute := range clubtest.ReadWith(c, view.Disputes, watchers[name]) {
				who = append(who, name)
				want(t, "the claim, sealed and unsealed", []string{dispute.Claim, dispute.Unsealed().Claim}, []string{"", "sample"})
			}
		}
		return who
	}

	want(t, "who knows of it", knownTo(), []string{"Ann", "the director"})
	floor := floorOf(c)
	want(t, "the floor's disputes, sealed and unsealed", []int{len(floor.Disputes), len(floor.Unsealed().Disputes)}, []int{0, 1})
	c.Rule(tournament.Ruling{Ruling: events.Stand})
	want(t, "who knows of it after its ruling", knownTo(), []string{"Ann", "Bo", "the director", "the public"})
}
