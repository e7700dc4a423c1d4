package stats_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/stats"
	"cardroom.example/cardroom.git/projections/view"
)

func profileOf(c *clubtest.Club, name string, rehearsals bool) stats.Profile {
	return clubtest.Read(c, func(tx *projections.Tx) (stats.Profile, error) { return stats.ProfileOf(tx, name, rehearsals) })
}

func careersOf(t *testing.T, c *clubtest.Club, rehearsals bool) map[events.PlayerID]*stats.Career {
	t.Helper()
	careers, err := stats.Careers(t.Context(), c.DB, clubtest.Read(c, view.Tournaments), rehearsals)
	if err != nil {
		t.Fatal(err)
	}
	return careers
}

func TestProfilesCareersAndRatingsAgree(t *testing.T) {
	c := clubtest.New(t)
	playNight(c, "week-1", "Ann", "Bo", "Cy")
	playNight(c, "week-2", "Ann", "Bo", "Cyrus")
	c.Manage(league.Merge{Player: "Cyrus", Into: "Cy"})
	dealt := settings.Plan{RoundsPlan: realCards.RoundsPlan}
	c.Begin(tournament.Founding{Name: "rehearsal", Game: "deadfall", Seed: "7"}, dealt, "Ann", "Bo", "Cy")
	c.PlayOut()

	for rehearsals, nights := range map[bool]int{false: 2, true: 3} {
		careers := careersOf(t, c, rehearsals)
		ratings := clubtest.Read(c, func(tx *projections.Tx) ([]stats.Rating, error) { return stats.Ratings(tx, "deadfall", rehearsals) })
		want(t, "the players who are rated", len(ratings), 3)
		for _, rating := range ratings {
			games, career := profileOf(c, rating.Player, rehearsals).Games, careers[c.Player(rating.Player)]
			if !reflect.DeepEqual(games, career.Games) {
				t.Errorf("the profile has %+v, and the career %+v", games, career.Games)
			}
			want(t, "the profile's rating", *games[0].Rating, rating)
			want(t, "the hands and results", []int{games[0].Hands, rating.Results}, []int{2 * nights, nights})
			want(t, "the rating after the last night that counts", career.Outings[nights-1].Rating, rating.ClubRating)
			want(t, "whether the rehearsal is rated", career.Outings[2].Rating != 0, rehearsals)
		}
	}
}

func TestAProfileTakesInANightThatIsStillRunning(t *testing.T) {
	c := clubtest.New(t)
	plan := settings.Plan{Cards: "real", RoundsPlan: settings.RoundsPlan{Rounds: new(3)}}
	c.Begin(tournament.Founding{Name: "night", Game: "deadfall"}, plan, "Ann", "Bo", "Cy")
	want(t, "the games before any result", len(profileOf(c, "Bo", false).Games), 0)
	c.Total(1, "Ann", "Bo", "Cy")
	c.Act(tournament.Next{})
	c.Total(1, "Bo", "Ann", "Cy")

	profile := profileOf(c, "Bo", false)
	want(t, "the hands and results", []int{profile.Games[0].Hands, profile.Games[0].Rating.Results}, []int{0, 2})
	slices.SortFunc(profile.Opponents, func(a, b stats.Opponent) int { return strings.Compare(a.Player, b.Player) })
	want(t, "the opponents", profile.Opponents, []stats.Opponent{{Player: "Ann", Won: 1, Lost: 1}, {Player: "Cy", Won: 2}})
}

func TestANoShowsHandsAreNoPartOfTheirRecord(t *testing.T) {
	c := clubtest.New(t)
	playNight(c, "night", "Ann", "Bo", "Cy")
	want(t, "the hands", profileOf(c, "Cy", true).Games[0].Hands, 2)
	c.Act(tournament.Drop{Player: "Cy", NoShow: true, Reason: "never came"})
	want(t, "the games, as a no-show", len(profileOf(c, "Cy", true).Games), 0)
}
