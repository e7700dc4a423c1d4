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

// playWeek finishes a one-round night of a league called season, with its players in that order.
func playWeek(c *clubtest.Club, name string, order ...string) {
	plan := settings.Plan{Cards: "real", League: new("season"), RoundsPlan: settings.RoundsPlan{Rounds: new(1)}}
	c.Begin(tournament.Founding{Name: name, Game: "deadfall"}, plan, order...)
	c.Total(1, order...)
	c.Act(tournament.Next{})
}

func ranking(table view.LeagueStandings) (rows []string) {
	for _, row := range table.Rows {
		rows = append(rows, fmt.Sprint(row.Player, " ", row.Points, " from ", row.Played))
	}
	return rows
}

func newSeason(t *testing.T) *clubtest.Club {
	t.Helper()
	c := clubtest.New(t)
	c.Do(c.Env.CreateLeague("season", league.ScoringPlan{Points: "10,6,3"}))
	playWeek(c, "week-1", "Ann", "Bo", "Cy")
	c.Env.Now = c.Env.Now.AddDate(0, 0, 7)
	playWeek(c, "week-2", "Bo", "Cy", "Di")
	return c
}

func TestALeagueCountsItsFinishedNights(t *testing.T) {
	c := newSeason(t)
	finished := c.Env.Now
	c.Env.Now = c.Env.Now.AddDate(0, 0, 7)
	c.Begin(tournament.Founding{Name: "week-3", Game: "deadfall"}, settings.Plan{Cards: "real", League: new("season")}, "Ann", "Di")

	table := clubtest.ReadWith(c, view.LeagueStandingsOf, "season")
	want(t, "the table", ranking(table), []string{"Bo 16 from 2", "Ann 10 from 1", "Cy 9 from 2", "Di 3 from 1"})
	want(t, "the events held and to come", []int{len(table.League.Events), len(table.League.ToCome)}, []int{2, 1})
	want(t, "when it last changed", clubtest.ReadWith(c, view.LeagueChanged, "season"), finished)
}

func TestALeagueAsItWasIsFoundByEitherOfItsNames(t *testing.T) {
	c := newSeason(t)
	c.Manage(league.RenameLeague{OfLeague: league.OfLeague{Name: "season"}, To: "winter"})
	for _, name := range []string{"season", "winter"} {
		table := clubtest.Read(c, func(tx *projections.Tx) (view.LeagueStandings, error) {
			return view.LeagueStandingsAsOf(tx, name, "2027-01-08")
		})
		want(t, name, ranking(table), []string{"Ann 10 from 1", "Bo 6 from 1", "Cy 3 from 1"})
	}
}

func TestTableChangesCompareALeagueBeforeAndAfterACommand(t *testing.T) {
	c := newSeason(t)
	bonus := c.Manage(league.AdjustLeague{Name: "season", Amounts: []league.Amount{{Who: "Cy", Number: 2_00}}, Reason: "sample"})
	want(t, "the changes", clubtest.ReadWith(c, view.TableChanges, bonus), []view.TableChange{{League: "season", Rows: []view.RowChange{
		{Player: "Cy", Was: &view.Rung{Place: 3, Points: 9}, Now: &view.Rung{Place: 2, Points: 11}},
		{Player: "Ann", Was: &view.Rung{Place: 2, Points: 10}, Now: &view.Rung{Place: 3, Points: 10}},
	}}})
}
