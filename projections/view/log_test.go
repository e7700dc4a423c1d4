package view_test

import (
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/view"
)

func TestTheLogSealsCardsUntilTheirHandEndsAndSeedsUntilTheFinish(t *testing.T) {
	c := rehearse(t, "trick", settings.Plan{RoundsPlan: settings.RoundsPlan{Rounds: new(1), Hands: new(1)}}, "Ann", "Bo")
	sealed := func() map[events.Secrecy]bool {
		found := map[events.Secrecy]bool{}
		stored := clubtest.Read(c, func(tx *projections.Tx) ([]events.Event, error) {
			return tx.Events(projections.Span{First: 1, Last: tx.Head().Seq})
		})
		for i, entry := range clubtest.ReadWith(c, view.Log, 0).Entries {
			if entry.Sealed {
				found[stored[i].Fact.Kind().Secrecy] = true
				want(t, "the data of a sealed "+entry.Kind, string(entry.Data), "")
			}
		}
		return found
	}
	want(t, "in play", sealed(), map[events.Secrecy]bool{events.SecretCards: true, events.SecretSeed: true})
	c.PlayOut()
	want(t, "after the finish", sealed(), map[events.Secrecy]bool{})
}
