package view_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/view"
)

func idsOf(hands []view.Hand) (ids []string) {
	for _, hand := range hands {
		ids = append(ids, hand.ID.String())
	}
	return ids
}

func TestHandsAreNarrowedByNightAndByPlayers(t *testing.T) {
	const hand = "summary, A call B 4, held none"
	c := rehearse(t, "deadfall", settings.Plan{Cards: "real"}, "Ann", "Bo", "Cy")
	c.Enter(hand)
	c.Enter(hand)
	c.RuleOn(1, tournament.Ruling{Ruling: events.Void})
	c.Begin(tournament.Founding{Name: "later", Game: "deadfall"}, settings.Plan{Cards: "real"}, "Ann", "Di")
	c.Enter(hand)
	c.Manage(league.Merge{Player: "Di", Into: "Cy"})

	for _, test := range []struct {
		query view.HandQuery
		want  []string
	}{
		{view.HandQuery{}, []string{"night/r1t1h2", "later/r1t1h1"}},
		{view.HandQuery{Tournament: "later"}, []string{"later/r1t1h1"}},
		{view.HandQuery{Tournament: "night", Rulings: true}, []string{"night/r1t1h1", "night/r1t1h2"}},
		{view.HandQuery{Players: []string{"Ann", "Bo"}}, []string{"night/r1t1h2"}},
		{view.HandQuery{Players: []string{"Cy"}}, []string{"night/r1t1h2", "later/r1t1h1"}},
	} {
		want(t, fmt.Sprintf("%+v", test.query), idsOf(clubtest.ReadWith(c, view.Hands, test.query)), test.want)
	}
}

func TestAHandThatWasGivenUpIsListedOnlyWithRulings(t *testing.T) {
	c := rehearse(t, "trick", settings.Plan{}, "Ann", "Bo", "Cy")
	c.RuleOn(1, tournament.Ruling{Ruling: events.Void})
	query := view.HandQuery{Tournament: "night", Players: []string{"Bo"}}
	want(t, "the hands that count", idsOf(clubtest.ReadWith(c, view.Hands, query)), nil)
	query.Rulings = true
	if hands := clubtest.ReadWith(c, view.Hands, query); len(hands) != 1 || !hands[0].Void || hands[0].GivenUp == "" || len(hands[0].Disputes) != 1 {
		t.Errorf("with rulings, it lists %+v", hands)
	}
}

func TestAFinishedHandReadsTheSameWithoutItsTournamentsFold(t *testing.T) {
	c := rehearse(t, "deadfall", settings.Plan{RoundsPlan: settings.RoundsPlan{Rounds: new(1), Hands: new(2)}}, "Ann", "Bo", "Cy")
	c.PlayOut()
	replay := func(tx *projections.Tx) ([]byte, error) {
		replay, err := view.ReplayOf(tx, "NIGHT/r1t1h2", view.Watcher{Layouts: true})
		if err != nil {
			return nil, err
		}
		return json.Marshal(replay)
	}
	fromRow := clubtest.Read(c, replay) // the finish has freed the fold
	floorOf(c)                          // and this makes it again
	want(t, "the replay", string(fromRow), string(clubtest.Read(c, replay)))
}
