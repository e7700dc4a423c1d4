package view_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/view"
)

func TestTonightFollowsTheCalendar(t *testing.T) {
	c := clubtest.New(t) // at 19:00 on 8 January
	plan := func(name, date, at string) {
		c.Do(tournament.Create(c.Env, tournament.Founding{Name: name, Game: "deadfall"}, settings.Plan{Date: date, At: at}))
	}
	want := func(after time.Duration, tonight string, atHand ...string) {
		t.Helper()
		c.Env.Now = c.Env.Now.Add(after)
		if diary := clubtest.Read(c, view.DiaryOf); diary.Tonight != tonight || !slices.Equal(diary.AtHand, atHand) {
			t.Errorf("at %s it is %q, with %q at hand, and not %q with %q", c.Env.Now, diary.Tonight, diary.AtHand, tonight, atHand)
		}
	}
	want(0, "")
	plan("evening", "2027-01-09", "19:30")
	plan("afternoon", "2027-01-09", "14:00")
	plan("next week", "2027-01-16", "")
	want(0, "afternoon")

	c.Begin(tournament.Founding{Name: "late", Game: "deadfall"}, settings.Plan{Cards: "real", RoundsPlan: settings.RoundsPlan{Rounds: new(1)}}, "Ann", "Bo", "Cy")
	want(5*time.Hour+30*time.Minute, "late", "evening", "afternoon", "late")
	c.Total(1, "Ann", "Bo", "Cy")
	c.Act(tournament.Next{})
	want(time.Hour, "late", "evening", "afternoon")
	want(2*time.Hour, "afternoon", "evening", "afternoon")
	want(24*time.Hour, "late")
	plan("in spring", "2027-04-01", "")
	want(0, "next week")
	plan("undated", "", "")
	want(0, "undated", "undated")
	want(6*24*time.Hour, "next week", "next week", "undated")
}

func TestAScreenListsNoMoreNightsInAnOldClub(t *testing.T) {
	all := []view.Listing{{Name: "never finished", State: tournament.Running}}
	for n := range 400 {
		all = append(all, view.Listing{Name: fmt.Sprint(n + 1), State: tournament.Finished, Players: 5})
	}
	all = append(all, view.Listing{Name: "called off", State: tournament.Cancelled}, view.Listing{Name: "planned", State: tournament.Registering})
	var names []string
	for _, night := range view.Current(all) {
		names = append(names, night.Name)
	}
	if got := strings.Join(names, ", "); got != "never finished, 389, 390, 391, 392, 393, 394, 395, 396, 397, 398, 399, 400, planned" {
		t.Errorf("it lists %s", got)
	}
}
