package view_test

import (
	"fmt"
	"testing"
	"time"

	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/view"
)

func forecast(t *testing.T, c *clubtest.Club, last *view.Forecast) *view.Forecast {
	t.Helper()
	next, err := view.ForecastAfter(t.Context(), c.DB, last)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func liveTable(c *clubtest.Club, by *view.Forecast) view.LeagueStandings {
	return clubtest.Read(c, func(tx *projections.Tx) (view.LeagueStandings, error) { return view.LiveStandingsOf(tx, "season", by) })
}

func promises(table view.LeagueStandings) (said []string) {
	for _, row := range table.Rows {
		if row.TopWith > 0 {
			said = append(said, fmt.Sprint(row.Player, " with ", row.TopWith))
		}
	}
	return said
}

func beginWeek3(c *clubtest.Club, plan settings.Plan, players ...string) {
	c.Env.Now = c.Env.Now.AddDate(0, 0, 7)
	plan.Cards, plan.League = "real", new("season")
	c.Begin(tournament.Founding{Name: "week-3", Game: "deadfall"}, plan, players...)
}

func TestALiveTableRanksByCoinsOnlyWhileTheirCountHolds(t *testing.T) {
	c := newSeason(t) // Bo has 16, Ann 10, Cy 9 and Di 3.
	beginWeek3(c, settings.Plan{Format: "freezeout"}, "Ann", "Bo", "Cy")
	c.Bust("Bo")
	counts := []tournament.Total{{Who: "Cy", Number: 100}, {Who: "Ann", Number: 50}}
	c.Do(c.Night.Result(c.Env, 1, 1, counts, true))
	counted := forecast(t, c, nil)
	table := liveTable(c, counted)
	want(t, "the table", ranking(table), []string{"Cy 19 from 3", "Bo 19 from 3", "Ann 16 from 2", "Di 3 from 1"})
	want(t, "the promises", promises(table), []string{"Cy with 1", "Ann with 1"})
	want(t, "whether a forecast is kept while nothing changes", forecast(t, c, counted) == counted, true)

	c.Env.Now = c.Env.Now.Add(11 * time.Minute)
	table = liveTable(c, forecast(t, c, counted))
	want(t, "the table once the count is stale", ranking(table), []string{"Bo 19 from 3", "Ann 18 from 2", "Cy 17 from 3", "Di 3 from 1"})
}

func TestThoseWhoMissAFinalKeepTheirPlaces(t *testing.T) {
	c := newSeason(t)
	beginWeek3(c, settings.Plan{RoundsPlan: settings.RoundsPlan{Rounds: new(1), Final: new(2)}}, "Ann", "Bo", "Cy", "Di")
	c.Total(1, "Ann", "Di", "Cy", "Bo")
	want(t, "the promises", promises(liveTable(c, forecast(t, c, nil))), []string{"Bo with 2"})
	c.Act(tournament.Next{})
	want(t, "the promises in the final", promises(liveTable(c, forecast(t, c, nil))), []string{"Ann with 1"})
}

func TestAPhoneIsToldWhatToBeatUnlessTonightAlwaysCounts(t *testing.T) {
	c := clubtest.New(t)
	c.Do(c.Env.CreateLeague("season", league.ScoringPlan{Points: "12,6,3", Best: new(1)}))
	beginWeek3(c, settings.Plan{Format: "freezeout"}, "Ann", "Bo")
	want(t, "whether a season's first night is plain", forecast(t, c, nil).Season(c.Night.ID) == nil, true)
	c.Bust("Bo")
	c.Begin(tournament.Founding{Name: "week-4", Game: "deadfall"}, settings.Plan{Cards: "real", League: new("season")}, "Ann", "Bo")
	says := func() string { return forecast(t, c, nil).Season(c.Night.ID).For(c.Player("Ann")).ToBeat }
	want(t, "what Ann is told", says(), "Tonight counts if it beats 12 points.")
	c.Manage(league.SetEvent{OfLeague: league.OfLeague{Name: "season"}, Event: "week-4", EventPlan: league.EventPlan{AlwaysCounts: new(true)}})
	want(t, "what Ann is told of a night that always counts", says(), "")
}
