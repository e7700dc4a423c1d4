package club_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

var liveNights = flag.Int("live-nights", 12, "how many simulated nights to repeat, finishing each in a dry run after every step")

// TestTheLiveTableIsWhatFinishingGives repeats simulated nights. After each step,
// every season's live table must be the table that a dry run of the finish leads to.
func TestTheLiveTableIsWhatFinishingGives(t *testing.T) {
	t.Parallel()
	compared := map[events.Format]int{}
	for seed := range *liveNights {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			steps := club.Simulate(t, seed)
			v := newVenue(t, steps[0].At)
			for _, step := range steps {
				v.laptop.Store(&step.At)
				v.tryToSubmit(step.Request)
				if created, ok := step.Request.Command.(club.CreateLeague); ok && created.Name == club.SimulatedLastSeason {
					v.giveTheNightASeason()
				}
				compared[v.compareLiveTables(fmt.Sprintf("after %T", step.Request.Command))]++
			}
		})
	}
	t.Log(compared)
	for _, format := range []events.Format{events.Rounds, events.Freezeout, events.Knockout} {
		if compared[format] == 0 {
			t.Errorf("no live table counted a night in the format %s", format)
		}
	}
}

// The season that the simulated night is put in, and a division of it.
const liveSeason, liveDivision = "winter", "winter-b"

// giveTheNightASeason puts it in one that has an earlier result, so that its screens show a live table.
func (v *venue) giveTheNightASeason() {
	night, err := projections.ReadWith(v.t.Context(), v.club.DB, view.StandingsOf, club.SimulatedNight)
	must(v.t, err)
	players, earlier := night.Tournament.Entrants, tournament.In{Tournament: "earlier"}
	founding := tournament.Founding{Name: earlier.Tournament, Game: "deadfall", Seed: "1"}
	for _, command := range []club.Command{
		club.CreateLeague{Name: liveSeason, ScoringPlan: league.ScoringPlan{Points: "10*sqrt(n/r) - e/10", Best: new(1)}},
		club.CreateLeague{Name: liveDivision, ScoringPlan: league.ScoringPlan{Points: "linear"}, Sources: league.Sources{Of: []string{liveSeason}, Only: players[:2]}},
		club.CreateLeague{Name: "bounties", ScoringPlan: league.ScoringPlan{Points: "n - r + k"}, Sources: league.Sources{Of: []string{liveSeason}}},
		club.CreateTournament{Founding: founding, Plan: settings.Plan{Cards: "real", Format: "freezeout", League: new(liveSeason)}},
		club.Register{In: earlier, Arrivals: tournament.Arrivals{Players: players}},
		tournament.Start{In: earlier},
		tournament.Finish{In: earlier, Order: players},
		club.Change{In: tournament.In{Tournament: club.SimulatedNight}, Plan: settings.Plan{League: new(liveSeason)}},
	} {
		_, err := v.club.Submit(v.t.Context(), club.Request{Command: command})
		must(v.t, err)
	}
}

// tryToSubmit returns the zero Outcome for a request that is refused.
func (v *venue) tryToSubmit(request club.Request) club.Outcome {
	outcome, err := v.club.Submit(v.t.Context(), request)
	if _, refused := refusal.From(err); refused {
		return club.Outcome{}
	}
	must(v.t, err)
	return outcome
}

// compareLiveTables returns the night's format, if it could be finished and some season would count it.
func (v *venue) compareLiveTables(when string) (compared events.Format) {
	finish := tournament.Finish{In: tournament.In{Tournament: club.SimulatedNight}, Amending: league.Amending{Reason: "sample"}}
	finished := v.tryToSubmit(club.Request{Command: finish, Mode: club.Preview}).WouldLand
	if finished == nil {
		return ""
	}
	forecast, err := v.room.Forecast(v.t.Context())
	must(v.t, err)
	must(v.t, v.club.DB.Visit(v.t.Context(), func(tx *projections.Tx) error {
		seasons, _ := view.LeagueNames(tx)
		for _, season := range seasons {
			live, err := view.LiveStandingsOf(tx, season, forecast)
			if err != nil {
				return err
			}
			if slices.ContainsFunc(live.Running, func(night string) bool { return night != club.SimulatedNight }) {
				continue // The dry run has finished only the one.
			}
			after, err := view.LeagueStandingsOf(tx.At(tx.Head().Seq, finished...), season)
			if err != nil {
				return err
			}
			if diff := cmp.Diff(scored(after), scored(live)); diff != "" {
				v.t.Fatalf("%s, finishing gives %s one table (-), and its live table is another (+):\n%s", when, season, diff)
			}
			if slices.ContainsFunc(live.League.Events, func(e view.Event) bool { return e.Live }) {
				compared = tx.Club().Settings(finished[0].Tournament).Format
			}
		}
		return nil
	}))
	return compared
}

// scored leaves out what a live table has of its own: its marks, its arrows and what players need.
func scored(table view.LeagueStandings) (lines []string) {
	for _, event := range table.League.Events {
		lines = append(lines, fmt.Sprint(event.Name, " of ", event.Players))
	}
	for _, row := range table.Rows {
		lines = append(lines, fmt.Sprintln(row.Place, row.Player, row.Points, row.Played, row.Needs, row.TieBreak))
		for _, result := range row.Results {
			lines = append(lines, fmt.Sprintln(result.Event, result.Place, result.Points, result.Dropped))
		}
	}
	return lines
}
