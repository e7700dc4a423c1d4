package club

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/engine/evidence"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

const (
	day  = 24 * time.Hour
	year = 365 * day
)

// A laptop runs each command in a process of its own, by a clock that can be set.
type laptop struct {
	t      *testing.T
	dir    string
	offset atomic.Int64 // from the start of the evening
}

var evening = time.Date(2027, 1, 8, 19, 0, 0, 0, time.UTC)

func (l *laptop) now() time.Time        { return evening.Add(time.Duration(l.offset.Load())) }
func (l *laptop) move(by time.Duration) { l.offset.Add(int64(by)) }

func (l *laptop) with(work func(*Club)) {
	l.t.Helper()
	c := open(l.t, folder.Options{Dir: l.dir, Now: l.now})
	defer func() { check(l.t, c.Close()) }()
	work(c)
}

func (l *laptop) do(command Command) (outcome Outcome) {
	l.t.Helper()
	l.with(func(c *Club) {
		var err error
		outcome, err = c.Submit(l.t.Context(), Request{Command: command})
		check(l.t, err)
	})
	return outcome
}

func (l *laptop) wantClock(level int, left time.Duration, paused, idle bool) {
	l.t.Helper()
	l.with(func(c *Club) {
		got, err := projections.ReadWith(l.t.Context(), c.DB, view.ClockOf, nightName)
		if check(l.t, err); got.Level != level || got.Left != left.Milliseconds() || got.Paused != paused || got.Idle != idle {
			l.t.Errorf("the clock reads %+v, and not level %d with %s left, paused %t, idle %t", got, level, left, paused, idle)
		}
	})
}

func (l *laptop) warning() (warning string) {
	l.t.Helper()
	l.with(func(c *Club) {
		_, err := c.DB.Head(l.t.Context())
		check(l.t, err)
		warning = c.TimeWarning().Terminal
	})
	return warning
}

// freezeoutAt19 starts one with levels of 15 minutes, and lets five go by before a command.
func freezeoutAt19(t *testing.T, cards string) *laptop {
	t.Helper()
	l := &laptop{t: t, dir: t.TempDir()}
	l.with(func(c *Club) {
		submit(t, c, CreateTournament{Founding: tournament.Founding{Name: nightName, Game: "deadfall", Seed: "7"}, Plan: settings.Plan{Format: "freezeout", Cards: cards}},
			Register{In: inNight, Arrivals: tournament.Arrivals{Players: []string{"Ann", "Bo", "Cy"}, New: true}}, tournament.Start{In: inNight})
		l.move(5 * time.Minute)
		submit(t, c, Register{In: inNight, Arrivals: tournament.Arrivals{Players: []string{"Di"}, New: true}})
	})
	return l
}

func TestAClockLeftForHoursIsPausedAtItsLastEvent(t *testing.T) {
	t.Parallel()
	l := freezeoutAt19(t, "dealt")
	l.move(6 * time.Hour)
	l.wantClock(25, 10*time.Minute, false, false)
	l.move(18 * time.Hour)
	l.wantClock(1, 10*time.Minute, true, true)

	// A look, and a command that comes to nothing, record nothing.
	l.do(Wake{inNight})
	l.move(-day)
	if l.wantClock(1, 10*time.Minute, false, false); l.warning() != "" {
		t.Error("the log has been dated by a look")
	}

	l.move(day)
	if said := l.do(tournament.Drop{In: inNight, Player: "Di"}).Warnings; len(said) == 0 || !strings.Contains(said[0].Terminal, "since 2027-01-08 19:05, so its clock is paused") {
		t.Errorf("the command says %q", said)
	}
	l.wantClock(1, 10*time.Minute, true, false)
	l.with(func(c *Club) {
		table, err := projections.Read(t.Context(), c.DB, func(tx *projections.Tx) (view.Table, error) {
			return view.TableOf(tx, nightName, nil, 1, view.Watcher{})
		})
		if check(t, err); table.Stake != 1 || table.Hand.Number != 3 {
			t.Errorf("%s is dealt for a stake of %d", table.Hand, table.Stake)
		}
	})
}

// A snapshot leaves out the moves of a dealt hand once it has ended, and with them their times.
func TestAClockLeftInTheMiddleOfAHandStaysWhereItWasPaused(t *testing.T) {
	t.Parallel()
	l := freezeoutAt19(t, "dealt")
	l.move(3 * time.Minute)
	l.do(Autoplay{inNight, 1})
	l.move(day)
	l.do(Autoplay{inNight, 40})
	l.wantClock(1, 7*time.Minute, true, false)
}

func TestUndoingAStopDaysLaterDoesNotRunTheClockOn(t *testing.T) {
	t.Parallel()
	for _, stop := range []Command{tournament.Wind{In: inNight, Winding: tournament.Winding{Paused: new(true)}}, tournament.Finish{In: inNight, Order: []string{"Ann", "Bo", "Cy"}}} {
		l := freezeoutAt19(t, "real")
		l.do(stop)
		l.move(7 * day)
		l.do(Undo{In: inNight})
		l.wantClock(1, 10*time.Minute, true, false)
	}
}

func TestAClockSetBackGoesOnFromWhereItStood(t *testing.T) {
	t.Parallel()
	l := freezeoutAt19(t, "dealt")
	l.move(-time.Hour)
	l.wantClock(1, 10*time.Minute, false, false)
	l.move(11 * time.Minute)
	l.wantClock(2, 14*time.Minute, false, false)
	l.do(tournament.Drop{In: inNight, Player: "Di"})
	l.with(func(c *Club) {
		table, err := projections.Read(t.Context(), c.DB, func(tx *projections.Tx) (view.Table, error) {
			return view.TableOf(tx, nightName, nil, 1, view.Watcher{})
		})
		if check(t, err); table.Stake != 1 { // a hand in which nobody had moved is dealt again as it was
			t.Errorf("the stake is %d", table.Stake)
		}
	})
	if !strings.Contains(l.warning(), "by the log it is 2027-01-08 19:16, and by the computer 2027-01-08 18:16") {
		t.Errorf("the warning is %q", l.warning())
	}

	// The laptop's clock is put right, and the tournament's does not leap.
	l.move(time.Hour + time.Minute)
	if l.wantClock(2, 13*time.Minute, false, false); l.warning() != "" {
		t.Errorf("the warning is still %q", l.warning())
	}
}

func TestResettingTheTimeKeepsClocksAndProofs(t *testing.T) {
	t.Parallel()
	l := freezeoutAt19(t, "dealt")
	l.move(-time.Hour)
	l.do(Autoplay{inNight, 2})
	l.move(time.Minute)
	l.do(ResetTime{})
	l.move(time.Minute)
	l.wantClock(1, 8*time.Minute, false, false)
	l.do(Autoplay{inNight, 60})
	l.with(func(c *Club) {
		file, err := projections.Read(t.Context(), c.DB, func(tx *projections.Tx) ([]byte, error) {
			return view.Evidence(tx, "night/r1t1h2", view.Watcher{Director: true})
		})
		check(t, err)
		proof, err := evidence.Verify(games.All(), file, "")
		if check(t, err); !proof.Events[len(proof.Events)-1].Time.Before(proof.Events[0].Time) {
			t.Error("the hand does not span the reset")
		}
		without, err := evidence.Write(proof.Events, nil)
		check(t, err)
		if _, err := evidence.Verify(games.All(), without, ""); err == nil {
			t.Error("times may go back with no reset")
		}
		if verified, err := c.Checker.Verify(t.Context(), ""); err != nil || verified.Rebuilt {
			t.Errorf("got %+v, %v", verified, err)
		}
	})
}

func TestAClubRecoversFromOneCommandYearsAhead(t *testing.T) {
	t.Parallel()
	l := freezeoutAt19(t, "real")
	l.move(5 * year)
	l.do(add("Ed"))
	l.move(-5*year + time.Minute)
	if !strings.Contains(l.warning(), "cardroom log reset-time") {
		t.Errorf("the warning is %q", l.warning())
	}
	l.do(ResetTime{})
	l.move(time.Minute)
	if l.wantClock(1, 8*time.Minute, false, false); l.warning() != "" {
		t.Errorf("the warning is still %q", l.warning())
	}
	l.with(func(c *Club) {
		next := tournament.In{Tournament: "next"}
		submit(t, c, CreateTournament{Founding: tournament.Founding{Name: next.Tournament, Game: "trick"}}, Register{In: next, Arrivals: tournament.Arrivals{All: true}}, tournament.Start{In: next})
		for when, players := range map[string]int{"2027-01-08": 5, "19:07": 5} {
			standings, err := projections.Read(t.Context(), c.DB, func(tx *projections.Tx) (view.Standings, error) {
				return view.StandingsAsOf(tx, next.Tournament, when)
			})
			if check(t, err); len(standings.Rows) != players || standings.Tournament.Date != "2027-01-08" {
				t.Errorf("as of %s: %+v", when, standings)
			}
		}
		before, err := projections.Read(t.Context(), c.DB, func(tx *projections.Tx) (view.Standings, error) {
			return view.StandingsAsOf(tx, nightName, "19:04")
		})
		if check(t, err); len(before.Rows) != 3 {
			t.Errorf("before the latecomer there were %d", len(before.Rows))
		}
	})
}

func TestTimeGoesBackInTheLogOnlyAtAReset(t *testing.T) {
	head := events.Head{Seq: 1, Time: evening}
	for fact, allowed := range map[events.Fact]bool{events.TimeReset{Was: evening}: true, events.ClockIdled{}: false} {
		m := events.Message{Commands: []events.Command{{Events: []events.Event{{Seq: 2, Time: evening.Add(-time.Hour), Fact: fact}}}}}
		if _, err := head.Then(m); (err == nil) != allowed {
			t.Errorf("%T: %v", fact, err)
		}
	}
}
