package view_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/view"
)

func order(standings view.Standings) (names []string) {
	for _, row := range standings.Rows {
		names = append(names, row.Player)
	}
	return names
}

func TestStandingsAsTheyWereHaveTheResultsAndNamesOfThen(t *testing.T) {
	c := rehearse(t, "deadfall", settings.Plan{Cards: "real"}, "Ann", "Bo", "Cy")
	c.Total(1, "Cy", "Ann", "Bo")
	c.Env.Now = c.Env.Now.Add(time.Hour)
	c.Undo()
	c.Total(1, "Bo", "Cy", "Ann")
	c.Manage(league.Rename{Player: "Cy", Name: "Cyrus"})

	for when, names := range map[string][]string{"19:30": {"Cy", "Ann", "Bo"}, "2027-01-08": {"Bo", "Cyrus", "Ann"}, "": {"Bo", "Cyrus", "Ann"}} {
		standings := clubtest.Read(c, func(tx *projections.Tx) (view.Standings, error) { return view.StandingsAsOf(tx, "night", when) })
		want(t, "as of "+when, order(standings), names)
	}
	want(t, "the present, after those", order(clubtest.ReadWith(c, view.StandingsOf, "night")), []string{"Bo", "Cyrus", "Ann"})

	_, err := projections.Read(t.Context(), c.DB, func(tx *projections.Tx) (view.Standings, error) { return view.StandingsAsOf(tx, "night", "1") })
	if !refusal.Is(err, refusal.NotFound) || !strings.Contains(err.Error(), "created later") {
		t.Errorf("before the night was created: %v", err)
	}
}

func TestEffectsAreOnlyTheRowsThatACommandChanged(t *testing.T) {
	c := rehearse(t, "deadfall", settings.Plan{Cards: "real"}, "Ann", "Bo", "Cy")
	c.Total(1, "Ann", "Bo", "Cy")
	penalty := c.Act(tournament.Adjust{Amounts: []league.Amount{{Who: "Bo", Number: -10_00}}, Reason: "late"})
	c.Act(tournament.Adjust{Amounts: []league.Amount{{Who: "Ann", Number: -20_00}}, Reason: "a later command"})

	effects := clubtest.Read(c, func(tx *projections.Tx) (view.Effects, error) { return view.EffectsOf(tx, "night", penalty) })
	var moves []string
	for _, shift := range effects.Standings {
		moves = append(moves, fmt.Sprint(shift.Now.Player, " from ", shift.Was.Place, " to ", shift.Now.Place))
	}
	want(t, "the shifts", moves, []string{"Cy from 3 to 2", "Bo from 2 to 3"})
}
