package club

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// started returns a club whose night has begun, in a league.
func started(t *testing.T, plan settings.Plan, players ...string) *Club {
	t.Helper()
	c := fresh(t, folder.Options{})
	plan.League = new("season")
	submit(t, c, CreateLeague{Name: "season"}, CreateTournament{Founding: tournament.Founding{Name: nightName, Game: "deadfall"}, Plan: plan},
		Register{In: inNight, Arrivals: tournament.Arrivals{Players: players, New: true}}, tournament.Start{In: inNight})
	return c
}

func wantRefused(t *testing.T, c *Club, command Command, code refusal.Code, words string) {
	t.Helper()
	if _, err := c.Submit(t.Context(), Request{Command: command}); !refusal.Is(err, code) || !strings.Contains(err.Error(), words) {
		t.Errorf("%T: got %v, want %s with %q", command, err, code, words)
	}
}

// unchecked lands facts that no command now would, as a released build may have.
type unchecked struct {
	tournament.In
	Facts []events.Fact
	Then  func() `json:"-"`
}

func (c unchecked) decide(t *turn) error {
	for _, fact := range c.Facts {
		e := events.Event{Tournament: t.night.ID, Fact: fact}
		if _, ofClub := fact.(events.PlayerMerged); ofClub {
			e.Tournament = 0
		}
		if err := t.record(e); err != nil {
			return err
		}
	}
	if c.Then != nil {
		c.Then()
	}
	return nil
}

func TestAnExtremeStepIsRefusedAndAStoredOneOpens(t *testing.T) {
	t.Parallel()
	c := started(t, settings.Plan{Format: "freezeout"}, "Ann", "Bo", "Cy")
	wantRefused(t, c, tournament.Wind{In: inNight, Winding: tournament.Winding{Steps: math.MaxInt}}, refusal.Invalid, `"steps"`)
	wantRefused(t, c, tournament.Wind{In: inNight, Winding: tournament.Winding{Steps: 1001}}, refusal.Invalid, "the limit is 1000")
	wantRefused(t, c, tournament.Wind{In: inNight, Winding: tournament.Winding{Steps: 1, Paused: new(true)}}, refusal.Invalid, "one change at a time")

	submit(t, c, unchecked{In: inNight, Facts: []events.Fact{events.ClockSet{Step: math.MaxInt, Left: 1}}})
	checkPhones(t, c)
	submit(t, c, Undo{In: inNight})
	if clock, err := projections.ReadWith(t.Context(), c.DB, view.ClockOf, nightName); err != nil || clock.Level != 1 {
		t.Errorf("got %+v, %v", clock, err)
	}
}

func TestAPanicIsAnErrorForOneCommand(t *testing.T) {
	t.Parallel()
	c := started(t, settings.Plan{Cards: "real"}, "Ann", "Bo", "Cy")
	adjust := func(who string) Command {
		return tournament.Adjust{In: inNight, Amounts: []league.Amount{{Who: who, Number: 100}}, Reason: "sample"}
	}
	bad := unchecked{In: inNight, Facts: []events.Fact{events.PlayerAdjusted{Player: 2, By: 900}}, Then: func() { panic("sample") }}
	jobs := handOver(t, rival(t, c), adjust("Ann"), bad, adjust("Cy"))
	if jobs[0].err != nil || jobs[2].err != nil || !strings.Contains(fmt.Sprint(jobs[1].err), "a bug in Cardroom: sample, in club.TestAPanic") {
		t.Errorf("got %v, %v and %v", jobs[0].err, jobs[1].err, jobs[2].err)
	}
	_, err := c.DB.CatchUp(t.Context())
	check(t, err)
	standings, err := projections.ReadWith(t.Context(), c.DB, view.StandingsOf, nightName)
	if check(t, err); standings.Rows[0].Points != 1 || standings.Rows[2].Player != "Bo" || standings.Rows[2].Points != 0 {
		t.Errorf("got %+v", standings.Rows)
	}
}

func TestALookBackNeverStopsInsideACommand(t *testing.T) {
	t.Parallel()
	for _, format := range []string{"rounds", "freezeout"} {
		c := started(t, settings.Plan{Format: format}, "Ann", "Bo", "Cy")
		log, err := projections.ReadWith(t.Context(), c.DB, view.Log, 0)
		check(t, err)
		for _, e := range log.Entries[2:] { // from the tournament's creation
			last := e.Seq
			for int(last) < len(log.Entries) && log.Entries[last].Command == e.Command {
				last++
			}
			standings, err := projections.Read(t.Context(), c.DB, func(tx *projections.Tx) (view.Standings, error) {
				return view.StandingsAsOf(tx, nightName, fmt.Sprint(e.Seq))
			})
			if check(t, err); *standings.Tournament.AsOf != last {
				t.Errorf("as of %d, a %s, stops at %d and not %d", e.Seq, e.Kind, *standings.Tournament.AsOf, last)
			}
		}
	}
}

func TestNoOrderOfCommandsGivesOnePersonTwoEntries(t *testing.T) {
	t.Parallel()
	merge, undo := league.Merge{Player: "Anne", Into: "Ann"}, Undo{In: inNight}
	for name, first := range map[string]Command{
		"drop":    tournament.Drop{In: inNight, Player: "Anne"},
		"cancel":  tournament.Cancel{In: inNight, Reason: "sample"},
		"replace": tournament.Replace{In: inNight, Wrong: "Anne", Right: "Di", New: true, Reason: "sample"},
	} {
		t.Run(name, func(t *testing.T) {
			c := started(t, settings.Plan{Cards: "real"}, "Ann", "Anne", "Bo", "Cy")
			wantRefused(t, c, merge, refusal.Conflict, "are both in night")
			submit(t, c, first, merge)
			wantRefused(t, c, undo, refusal.Conflict, "cardroom player unmerge Anne")
			submit(t, c, league.Unmerge{Player: "Anne"}, undo)
		})
	}
}

func TestAMergeThatRacesARegistration(t *testing.T) {
	t.Parallel()
	c := started(t, settings.Plan{Cards: "real"}, "Bo", "Cy")
	for i := range 30 {
		ann, anne := fmt.Sprint("Ann ", i), fmt.Sprint("Anne ", i)
		submit(t, c, add(anne), Register{In: inNight, Arrivals: tournament.Arrivals{Players: []string{ann}, New: true}})
		var both sync.WaitGroup
		errs := make([]error, 2)
		for at, command := range []Command{league.Merge{Player: anne, Into: ann}, Register{In: inNight, Arrivals: tournament.Arrivals{Players: []string{anne}}}} {
			both.Go(func() { _, errs[at] = c.Submit(t.Context(), Request{Command: command}) })
		}
		if both.Wait(); (errs[0] == nil) == (errs[1] == nil) {
			t.Fatalf("the merge gave %v, and the registration %v", errs[0], errs[1])
		}
	}
}

func TestAStoredDoubleEntrySaysHowToMendIt(t *testing.T) {
	t.Parallel()
	c := started(t, settings.Plan{Cards: "real", RoundsPlan: settings.RoundsPlan{Rounds: new(1)}}, "Ann", "Anne", "Bo")
	totals := []tournament.Total{{Who: "A", Number: 1}, {Who: "B", Number: -1}, {Who: "C"}}
	submit(t, c, unchecked{In: inNight, Facts: []events.Fact{events.PlayerMerged{Player: 2, Into: 1}}}, Result{In: inNight, Table: 1, Totals: totals}, tournament.Next{In: inNight})
	notes := func() []string {
		night, err := projections.ReadWith(t.Context(), c.DB, view.TournamentOf, nightName)
		check(t, err)
		season, err := projections.ReadWith(t.Context(), c.DB, view.LeagueStandingsOf, "season")
		check(t, err)
		return slices.Concat(night.Notes, season.Notes)
	}
	if said := notes(); len(said) != 2 || said[0] != said[1] || !strings.HasPrefix(said[0], "Ann is counted twice in night, once as Anne. To mend that, unmerge Anne.") {
		t.Errorf("the notes are %q", said)
	}
	if submit(t, c, league.Unmerge{Player: "Anne"}); len(notes()) > 0 {
		t.Errorf("the notes are still %q", notes())
	}
}

func TestTheWriterKeepsOnlySoManyTournaments(t *testing.T) {
	t.Parallel()
	w := rival(t, fresh(t, folder.Options{}))
	for i := range 3 * maxLoaded {
		handOver(t, w, CreateTournament{Founding: tournament.Founding{Name: fmt.Sprint("week-", i), Game: "trick"}})
		if n := len(w.state.tournaments); n > maxLoaded+1 {
			t.Fatalf("it holds %d", n)
		}
	}
	check(t, handOver(t, w, tournament.Cancel{In: tournament.In{Tournament: "week-0"}, Reason: "sample"})[0].err)
}
