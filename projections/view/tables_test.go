package view_test

import (
	"slices"
	"testing"

	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

func TestASeatsCardsAreShownOnlyThroughItsOwnLink(t *testing.T) {
	c := rehearse(t, "trick", settings.Plan{}, "Ann", "Bo", "Cy")
	ann := league.Link{Tournament: c.Night.ID, Player: c.Player("Ann")}
	seatsShown := func(watcher view.Watcher) (names []string, _ error) {
		table, err := projections.Read(t.Context(), c.DB, func(tx *projections.Tx) (view.Table, error) {
			return view.TableOf(tx, "night", nil, 1, watcher)
		})
		for i, place := range table.Layout.Places {
			if slices.ContainsFunc(place.Hand, func(c card.Card) bool { return c != card.Unknown }) {
				names = append(names, table.Seats[i].Player)
			}
		}
		return names, err
	}
	for what, test := range map[string]struct {
		watcher view.Watcher
		shown   []string
		refused bool
	}{
		"the public":         {},
		"the director":       {watcher: view.Watcher{Director: true}},
		"Ann as herself":     {watcher: view.Watcher{Link: ann, As: "Ann"}, shown: []string{"Ann"}},
		"Ann as Bo":          {watcher: view.Watcher{Link: ann, As: "Bo"}, refused: true},
		"the public, as Ann": {watcher: view.Watcher{As: "Ann"}, refused: true},
	} {
		shown, err := seatsShown(test.watcher)
		want(t, what, shown, test.shown)
		want(t, what+" is refused", refusal.Is(err, refusal.Forbidden), test.refused)
	}
}
