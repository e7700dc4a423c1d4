package club

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
)

var nights = flag.Int("nights", 200, "how many nights to simulate")

// TestSimulatedNights has a director do things at random, many of them wrong,
// and checks every invariant after each. A night is a subtest named for its
// seed, so -run repeats a failure.
func TestSimulatedNights(t *testing.T) {
	var landed sync.Map
	t.Cleanup(func() {
		sorts := 0
		for range landed.Range {
			sorts++
		}
		if flag.Lookup("test.run").Value.String() == "" && sorts < commandsSimulated {
			t.Errorf("only %d sorts of command ever landed", sorts)
		}
	})
	for seed := range *nights {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			s := newSimulation(t, seed)
			s.run()
			if seed%25 == 0 {
				s.repeatOnARealClub()
			}
			for _, step := range s.steps {
				landed.Store(reflect.TypeOf(step.command), true)
			}
		})
	}
}

// A simulation runs the real turns on a log in memory.
type simulation struct {
	t     *testing.T
	seed  int
	dice  *engine.Dice
	now   time.Time
	state *state
	log   []events.Event
	steps []step
	seen  map[int64]string // the standings and seats after each event that ended a command
	pool  []string         // of names, not all of them entered
}

// A step is a command that landed.
type step struct {
	at      time.Time
	command Command
}

const nightName = "night"

var inNight = In{nightName}

func newSimulation(t *testing.T, seed int) *simulation {
	t.Helper()
	s := &simulation{t: t, seed: seed, dice: engine.NewDice(events.Seed{byte(seed >> 8), byte(seed)})}
	s.seen = map[int64]string{}
	s.now, s.state = time.Date(2027, 1, 8, 19, 0, 0, 0, time.UTC), s.fold(false)
	for i := range 4 + s.dice.Below(22) {
		s.pool = append(s.pool, fmt.Sprintf("Sample %c", 'A'+i))
	}
	t.Cleanup(func() {
		if t.Failed() {
			for _, step := range s.steps {
				request, _ := json.Marshal(step.command)
				t.Logf("%s %T %.200s", step.at.Format(time.TimeOnly), step.command, request)
			}
		}
	})
	return s
}

func (s *simulation) night() *league.Tournament { return s.state.tournaments[1] }

func (s *simulation) desk() league.Desk {
	return league.Desk{Club: &s.state.club, Games: games.All(), Now: s.now}
}

// fold makes the state again from the log. With skim it does so as from a
// snapshot, and leaves out the inside of every dealt hand that is over.
func (s *simulation) fold(skim bool) *state {
	var undone []events.Undone
	over := map[events.HandID]bool{}
	for _, e := range slices.Backward(s.log) {
		switch f := e.Fact.(type) {
		case events.Undone:
			undone = append(undone, f)
		case events.HandEnded:
			over[e.Hand] = over[e.Hand] || !covered(undone, e)
		case events.HandVoided:
			over[f.Hand] = over[f.Hand] || !covered(undone, e)
		}
	}
	folded := &state{tournaments: map[events.TournamentID]*league.Tournament{}}
	var history []events.Event
	for _, e := range s.log {
		folded.club.Apply(e)
		if e.Tournament != 0 && (!skim || !over[e.Hand] || e.Kind == "hand.started" || e.Kind == "hand.ended" || folded.club.Settings(1).Cards == events.RealCards) {
			history = append(history, e)
		}
		folded.tip.Seq, folded.tip.Time = e.Seq, e.Time
	}
	if history != nil {
		folded.tournaments[1] = league.Fold(history)
	}
	return folded
}

func covered(undone []events.Undone, e events.Event) bool {
	return slices.ContainsFunc(undone, func(u events.Undone) bool { return u.Covers(e.Seq) })
}

// standing returns the log less what has been undone.
func (s *simulation) standing() []events.Event {
	var undone []events.Undone
	for _, e := range s.log {
		if f, ok := e.Fact.(events.Undone); ok {
			undone = append(undone, f)
		}
	}
	return slices.DeleteFunc(slices.Clone(s.log), func(e events.Event) bool { return covered(undone, e) })
}

// try submits a command as Club.Submit would, and reports whether it landed.
func (s *simulation) try(command Command) bool {
	if _, waking := command.(Wake); !waking && s.night() != nil && s.night().Overdue(s.desk()) {
		s.try(Wake{inNight})
	}
	w := &writer{state: s.state, games: games.All(), now: func() time.Time { return s.now }}
	turn := w.newTurn(&job{})
	if _, named := command.About(); named {
		turn.night = s.night()
	}
	if err := command.decide(turn); err != nil {
		if _, refused := refusal.From(err); !refused {
			s.t.Fatalf("%+v: %v", command, err)
		}
		if len(turn.events) > 0 {
			s.state = s.fold(false)
		}
		return false
	}
	for _, e := range turn.events {
		check(s.t, e.Decode()) // so that every later fold is of what was stored
		s.log = append(s.log, e)
	}
	s.steps = append(s.steps, step{s.now, command})
	if turn.refold {
		s.state = s.fold(false)
		s.checkUndo(turn.events[0].Fact.(events.Undone))
	}
	if s.night() != nil {
		s.checkInvariants()
	}
	return true
}

func (s *simulation) must(command Command) {
	if !s.try(command) {
		s.t.Fatalf("%T%+v was refused", command, command)
	}
}

func (s *simulation) run() {
	s.must(AddPlayers{Names: s.pool})
	s.must(s.creation())
	s.must(Register{inNight, league.Arrivals{Players: s.pool[:2+s.dice.Below(len(s.pool)-2)]}})
	s.must(Start{inNight, s.dice.Below(4) == 0})
	for range 25 {
		for range s.dice.Below(5) {
			s.try(s.meddling())
		}
		for range s.dice.Below(4) {
			s.try(s.hearing())
		}
		if s.now = s.now.Add(time.Duration(s.dice.Below(120)) * time.Second); s.night().State == league.Registering {
			s.try(Start{In: inNight})
		} else if s.night().State == league.Running {
			s.try(s.progress())
		}
	}
	for n := 0; s.night().State == league.Running; n++ {
		if s.now = s.now.Add(time.Minute); n == 2000 {
			s.t.Fatal("the night does not end")
		}
		for _, dispute := range s.night().Disputes {
			if dispute.Rulings == nil {
				s.must(Rule{In: inNight, Dispute: dispute.Dispute, Ruling: events.Stand, Reason: "to get on"})
			}
		}
		if !s.try(s.progress()) && s.night().Active() < 2 && len(s.night().OpenTables()) == 0 {
			s.must(Finish{In: inNight})
		}
	}
	for range 6 {
		s.try(s.hearing())
	}
}

// repeatOnARealClub submits the same commands to JetStream and SQLite.
func (s *simulation) repeatOnARealClub() {
	var now time.Time
	c := fresh(s.t, Options{Now: func() time.Time { return now }})
	for _, step := range s.steps {
		now = step.at
		submit(s.t, c, step.command)
	}
	live, err := c.DB.Standings(s.t.Context(), nightName, "")
	check(s.t, err)
	if differed, err := c.DB.Check(s.t.Context()); differed || err != nil {
		s.t.Errorf("the live rows are not those of a fresh fold: %v", err)
	}
	_, err = c.DB.Rebuild(s.t.Context())
	check(s.t, err)
	rebuilt, err := c.DB.Standings(s.t.Context(), nightName, "")
	check(s.t, err)
	if !reflect.DeepEqual(live, rebuilt) {
		s.t.Errorf("a rebuild changes the standings from %+v to %+v", live, rebuilt)
	}
	s.checkListedHands(c)
	proof, err := c.Verify(s.t.Context(), "")
	check(s.t, err)
	same := slices.EqualFunc(s.night().Standings(), live.Rows, func(want league.Standing, got projections.Standing) bool {
		return want.Place == got.Place && s.state.club.Name(want.Player) == got.Player
	})
	if !same || proof.Events != int64(len(s.log)) {
		s.t.Errorf("the real club has %d events and not %d, or other standings", proof.Events, len(s.log))
	}
}

// checkListedHands checks that the rows of hands follow undos, rulings and replacements.
func (s *simulation) checkListedHands(c *Club) {
	listed, err := c.DB.Hands(s.t.Context(), nightName, "")
	check(s.t, err)
	for _, hand := range listed {
		want, err := s.night().Case(hand.ID)
		check(s.t, err)
		if first := want.Players[0]; want.Void || !maps.Equal(hand.Score, want.Scores) || hand.Players[first.Seat] != s.state.club.Name(first.Player) {
			s.t.Errorf("%+v is listed for %+v", hand, want)
		}
	}
}
