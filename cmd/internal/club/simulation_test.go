package club

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/amendment"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

var nights = flag.Int("nights", 120, "how many nights to simulate")

// TestSimulatedNights has a director do things at random, many of them wrong,
// and checks every invariant after each. A night is a subtest named for its
// seed, so -run repeats a failure.
func TestSimulatedNights(t *testing.T) {
	var landed sync.Map
	t.Cleanup(func() {
		for _, sort := range commandTypes(t) {
			if _, ok := landed.Load(sort); !ok && flag.Lookup("test.run").Value.String() == "" {
				t.Errorf("no %s ever landed", sort)
			}
		}
	})
	for seed := range *nights {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			s := newSimulation(t, seed)
			s.run()
			if seed%25 == 0 { // which comes to each format in turn
				s.repeatOnARealClub()
			}
			for _, step := range s.steps {
				if step.landed || step.command == (Wake{inNight}) { // which has no events of its own
					landed.Store(reflect.TypeOf(step.request().Command), true)
				}
			}
		})
	}
}

// A simulation runs the real turns on a log in memory.
type simulation struct {
	t     *testing.T
	seed  int
	dice  *engine.Dice
	now   time.Time // by the laptop
	time  *timekeeper
	state *state
	log   []events.Event
	steps []step
	seen  map[int64]string // the standings and seats after each event that ended a command
	given givenResults
	pool  []string // of names, not all of them entered

	watched    *tournament.Tournament // the night, folded one event at a time
	firstMoves map[int64]bool         // their seqs
}

// commandTypes returns the request of every action that the API declares, and the commands that reach the club in other ways.
func commandTypes(t *testing.T) []reflect.Type {
	t.Helper()
	if len(DeclaredActions) == 0 {
		t.Fatal("no action is declared")
	}
	types := slices.Clone(DeclaredActions)
	for _, command := range []Command{Wake{}, Look{}, StandIn{}, OpenLink{}, Admit{}, TapIn{}, makeSecret{}, ReplaceDesk{}} {
		types = append(types, reflect.TypeOf(command))
	}
	return types
}

// A step is a command that was tried.
type step struct {
	at      time.Time
	command Command
	landed  bool
}

func (s step) request() Request {
	if sent, ok := s.command.(byLink); ok {
		return Request{Command: sent.Command, From: sent.From}
	}
	return Request{Command: s.command}
}

const nightName = "night"

var inNight = tournament.In{Tournament: nightName}

func newSimulation(t *testing.T, seed int) *simulation {
	t.Helper()
	s := &simulation{t: t, seed: seed, dice: engine.NewDice(events.Seed{byte(seed >> 8), byte(seed)})}
	s.seen, s.firstMoves = map[int64]string{}, map[int64]bool{}
	s.given = givenResults{map[amendment.Subject]amendment.History{}, map[amendment.Subject]awards{}}
	s.time = &timekeeper{laptop: func() time.Time { return s.now }, lastLog: s.lastTime}
	s.now, s.state = time.Date(2027, 1, 8, 19, 0, 0, 0, time.UTC), s.fold(false)
	for i := range 4 + s.dice.Below(22) {
		s.pool = append(s.pool, fmt.Sprintf("Sample %c", 'A'+i))
	}
	t.Cleanup(func() {
		if t.Failed() {
			for _, step := range s.steps {
				request, _ := json.Marshal(step.command)
				t.Logf("%s %t %T %.200s", step.at.Format(time.DateTime), step.landed, step.command, request)
			}
		}
	})
	return s
}

func (s *simulation) night() *tournament.Tournament { return s.state.tournaments[1] }

// named returns a tournament, or nil.
func (s *simulation) named(name string) *tournament.Tournament {
	id, _ := s.state.club.Tournament(name)
	return s.state.tournaments[id]
}

func (s *simulation) desk() league.Env {
	return league.Env{Club: &s.state.club, Games: games.All(), Now: s.time.now()}
}

// fold makes the state again from the log. With skim it does so as from a
// snapshot, and leaves out the inside of every dealt hand that is over, but for each player's first move.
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
	folded := &state{tournaments: map[events.TournamentID]*tournament.Tournament{}}
	histories := map[events.TournamentID][]events.Event{}
	for _, e := range s.log {
		folded.club.Apply(e)
		folded.tip.Seq, folded.tip.Time = e.Seq, e.Time
		if _, reset := e.Fact.(events.TimeReset); reset {
			for id := range histories {
				histories[id] = append(histories[id], e)
			}
		}
		if e.Tournament == 0 {
			continue
		}
		inside := over[e.Hand] && e.Kind != "hand.started" && e.Kind != "hand.ended"
		if skim && inside && folded.club.Settings(e.Tournament).Cards == events.DealtCards && !s.firstMoves[e.Seq] {
			continue
		}
		histories[e.Tournament] = append(histories[e.Tournament], e)
	}
	for id, history := range histories {
		folded.tournaments[id] = tournament.Fold(folded.club.Veil().OverAll(history))
	}
	return folded
}

func covered(undone []events.Undone, e events.Event) bool {
	return slices.ContainsFunc(undone, func(u events.Undone) bool { return u.Covers(e.Seq) })
}

// standing returns the club's events and the night's, less those that have been undone.
func (s *simulation) standing() []events.Event {
	var undone []events.Undone
	for _, e := range s.log {
		if f, ok := e.Fact.(events.Undone); ok {
			undone = append(undone, f)
		}
	}
	return slices.DeleteFunc(slices.Clone(s.log), func(e events.Event) bool { return e.Tournament > 1 || covered(undone, e) })
}

// try has the writer decide a command, and reports whether it landed.
func (s *simulation) try(command Command) bool {
	if checkBounds("", reflect.ValueOf(command)) != nil {
		return false
	}
	var night *tournament.Tournament
	if name, named := command.About(); named {
		if night = s.named(name); night == nil {
			return false
		}
	}
	if _, waking := command.(Wake); !waking && night != nil && night.Overdue(s.desk()) {
		s.try(Wake{tournament.In{Tournament: night.Name}}) // as the writer would, but so that the state in between is seen
	}
	wasOver := night != nil && night.State.Over()
	var packed events.Message
	j := &job{Request: Request{Command: command}}
	if sent, ok := command.(byLink); ok {
		j.Command, j.From = sent.Command, sent.From
	}
	w := &writer{state: s.state, games: games.All(), now: s.time.read}
	err := w.decide(j, night, s, &packed)
	if _, refused := refusal.From(err); err != nil && !refused {
		s.t.Fatalf("%T%+v: %v", command, command, err)
	}
	s.checkWording(err, j.outcome.Warnings)
	s.steps = append(s.steps, step{s.now, command, j.outcome.First > 0})
	before := len(s.log)
	for e := range packed.Events() {
		check(s.t, e.Decode()) // so that every later fold is of what was stored
		s.log = append(s.log, *e)
		s.watch(*e)
	}
	if w.state == nil {
		s.state = s.fold(false)
	}
	s.keepEditions(packed, j.Command)
	if len(s.log) > before && s.night() != nil {
		last := s.log[len(s.log)-1]
		if undone, ok := s.lastDeed().Fact.(events.Undone); ok && last.Tournament == 1 && !s.hadAnEntryPulledOut(undone.First) {
			s.checkUndo(undone)
		}
		s.checkAmendments()
		s.checkBooks()
		s.checkInvariants()
		s.checkClub()
		s.checkHelper(j)
		if now := s.seen[last.Seq]; wasOver && !s.state.club.Directs(j.From) && now != s.seen[int64(before)] {
			s.t.Fatalf("a link has changed a night that was over to\n%s", now)
		}
	}
	return err == nil
}

// watch notes each player's first move, as the read side does. Where Cardroom deals, no undo reaches a hand.
func (s *simulation) watch(e events.Event) {
	if e.Tournament != 1 || s.state.club.Settings(1).Cards != events.DealtCards {
		return
	}
	if _, undone := e.Fact.(events.Undone); undone || s.watched == nil {
		s.watched = s.fold(false).tournaments[1]
		return
	}
	if !e.Hand.IsZero() && s.watched.IsFirstMove(&e) {
		s.firstMoves[e.Seq] = true
	}
	s.watched.Apply(e)
}

var forATerminal = regexp.MustCompile("`cardroom|(^| )--[a-z]|%!")

// checkWording holds what a page would be told to having no command, flag or slip of formatting in it.
func (s *simulation) checkWording(err error, texts []remedy.Text) {
	if refused, ok := refusal.From(err); ok {
		cause, advice := refused.Texts()
		texts = []remedy.Text{cause, advice, {Plain: strings.Join(refused.Details, " ")}}
	}
	for _, text := range texts {
		if forATerminal.MatchString(text.Plain) {
			s.t.Errorf("a page is told: %s", text.Plain)
		}
	}
}

// A byLink is a command that does not come from the director.
type byLink struct {
	Command
	From league.Link
}

func (s *simulation) byTablesLink(command Command) Command {
	return byLink{command, league.Link{Tournament: 1, Table: *s.between(1, 2)}}
}

func (s *simulation) hand(_ events.TournamentID, id events.HandID) ([]events.Event, error) {
	return slices.DeleteFunc(s.standing(), func(e events.Event) bool { return e.Hand != id }), nil
}

func (s *simulation) since(night events.TournamentID, seq int64) ([]events.Event, error) {
	return slices.DeleteFunc(slices.Clone(s.log[seq:]), func(e events.Event) bool { return e.Tournament != 0 && e.Tournament != night }), nil
}

func (s *simulation) covered(undo events.Undone) ([]events.Event, error) {
	return s.log[undo.First-1 : undo.Last], nil
}

func (s *simulation) SharedBy(some, others []events.PlayerID) (string, error) {
	for _, night := range s.state.tournaments {
		entered := func(id events.PlayerID) bool { return slices.Contains(night.Players(), id) }
		if night.State != tournament.Cancelled && slices.ContainsFunc(some, entered) && slices.ContainsFunc(others, entered) {
			return night.Name, nil
		}
	}
	return "", nil
}

func (s *simulation) EverEntered(player events.PlayerID) (bool, error) {
	return slices.ContainsFunc(s.log, func(e events.Event) bool {
		replaced, _ := e.Fact.(events.PlayerReplaced)
		registered, _ := e.Fact.(events.PlayerRegistered)
		return registered.Player == player || replaced.Right == player
	}), nil
}

func (*simulation) Places(league.Source) ([]scoring.Finish, error) { return nil, nil } // nobody is entered by their place

func (s *simulation) lastTime() (at time.Time, resets int) {
	for _, e := range s.log {
		if _, reset := e.Fact.(events.TimeReset); reset {
			resets++
		}
		at = e.Time
	}
	return at, resets
}

func (s *simulation) must(command Command) {
	if !s.try(command) {
		s.t.Fatalf("%T%+v was refused", command, command)
	}
}

func (s *simulation) run() {
	s.must(league.AddPlayers{Names: s.pool})
	for tries := 0; !s.try(s.creation()); tries++ { // not all settings go together
		if tries == 100 {
			s.t.Fatal("no tournament can be created")
		}
	}
	s.must(Register{In: inNight, Arrivals: tournament.Arrivals{Players: s.pool[:2+s.dice.Below(len(s.pool)-2)]}})
	s.must(CreateLeague{Name: seasonName})
	s.must(CreateLeague{Name: lastSeasonName})
	for range 6 {
		s.try(s.importWork())
	}
	s.try(Register{In: inNight, Arrivals: tournament.Arrivals{Players: s.pool[:2]}}) // in case an undo has taken everyone out
	for range 5 {
		s.needsWork()
	}
	s.planTime()
	for range 8 {
		s.teamWork()
	}
	for range 3 {
		s.doorWork()
	}
	if s.outline().Offers(tournament.ActionSeed) {
		s.try(tournament.Seed{In: inNight, Player: s.someone(), Seed: *s.between(1, 4)})
	}
	s.must(tournament.Start{In: inNight, Paused: s.dice.Below(4) == 0})
	for turn := range 25 {
		if turn == s.seed%100 { // so that some nights are played on under a veil
			s.forgetSomeone()
			s.doorWork()
		}
		for range s.dice.Below(5) {
			s.try(s.meddling())
		}
		for range s.dice.Below(4) {
			s.try(s.hearing())
		}
		s.try(oneOf(s, s.clubWork, s.roomWork)())
		s.try(s.matchWork())
		s.try(s.importWork())
		s.teamWork()
		s.helperWork()
		s.try(s.sheetWork())
		if s.dice.Below(3) == 0 {
			s.needsWork()
		}
		s.try(s.cashWork())
		s.try(s.cashWork())
		s.try(s.extreme(oneOf(s, s.meddling, s.hearing, s.clubWork, s.roomWork, s.cashWork, s.progress)()))
		s.passTime()
		s.watchTime()
		if s.night().State == tournament.Registering {
			s.try(tournament.Start{In: inNight})
		} else if s.night().State == tournament.Running {
			s.try(s.progress())
		}
	}
	s.try(tournament.Wind{In: inNight, Winding: tournament.Winding{Paused: new(false)}})
	for n := 0; s.night().State == tournament.Running; n++ {
		if s.now = s.now.Add(time.Minute); n == 2000 {
			s.t.Fatal("the night does not end")
		}
		s.watchTime()
		for _, dispute := range s.night().Disputes {
			if dispute.Rulings == nil {
				s.must(Rule{In: inNight, Dispute: dispute.Dispute, Ruling: events.Stand, Reason: "to get on"})
			}
		}
		if n < 10 {
			s.appeal()
		}
		if !s.try(s.progress()) && s.night().Active() < 2 && len(s.night().OpenTables()) == 0 {
			s.must(tournament.Finish{In: inNight})
		}
	}
	for range 6 {
		s.try(s.byTablesLink(oneOf(s, s.hearing, s.amendment)()))
		s.try(oneOf(s, s.hearing, s.hearing, s.amendment)())
	}
	s.goBackOverResults()
	if s.seed%5 == 0 {
		s.endSeasons()
	}
	s.forgetSomeone()
}

// repeatOnARealClub submits the same commands to JetStream and SQLite, with every phone watching.
func (s *simulation) repeatOnARealClub() {
	var now atomic.Pointer[time.Time]
	now.Store(&s.steps[0].at)
	c := fresh(s.t, folder.Options{Now: func() time.Time { return *now.Load() }})
	for _, step := range s.steps {
		now.Store(&step.at)
		checkPhones(s.t, c) // after time has passed, and before anything has been done about it
		outcome, err := c.Submit(s.t.Context(), step.request())
		if landed := outcome.First > 0; landed != step.landed {
			s.t.Fatalf("%+v: on a real club, landed is %t: %v", step.command, landed, err)
		}
		if step.landed {
			checkPhones(s.t, c)
		}
	}
	live, err := projections.ReadWith(s.t.Context(), c.DB, view.StandingsOf, nightName)
	check(s.t, err)
	if differed, err := c.DB.Check(s.t.Context()); differed || err != nil {
		s.t.Errorf("the live rows are not those of a fresh fold: %v", err)
	}
	_, err = c.DB.Rebuild(s.t.Context())
	check(s.t, err)
	rebuilt, err := projections.ReadWith(s.t.Context(), c.DB, view.StandingsOf, nightName)
	check(s.t, err)
	if !reflect.DeepEqual(live, rebuilt) {
		s.t.Errorf("a rebuild changes the standings from %+v to %+v", live, rebuilt)
	}
	s.checkListedHands(c)
	s.checkStoredEditions(c)
	s.checkStoredBooks(c)
	s.checkExports(live)
	proof, err := c.Checker.Verify(s.t.Context(), "")
	check(s.t, err)
	same := slices.EqualFunc(s.night().Standings(), live.Rows, func(want tournament.Standing, got view.Standing) bool {
		return want.Place == got.Place && s.state.club.Name(want.Player) == got.Player
	})
	if !same || proof.Events != int64(len(s.log)) {
		s.t.Errorf("the real club has %d events and not %d, or other standings", proof.Events, len(s.log))
	}
}

// checkExports writes the standings in every form, as the format describes them.
func (s *simulation) checkExports(standings view.Standings) {
	sheet := export.Standings(standings, export.Trim{})
	for _, format := range export.Formats() {
		check(s.t, sheet.Write(io.Discard, format))
	}
	first := standings.Tournament.Outline.Columns[0]
	for _, row := range standings.Rows {
		if _, known := first.Value(row.Figures); known && !strings.Contains(sheet.String(), first.Title) {
			s.t.Fatalf("the standings lack %s:\n%s", first.Title, sheet)
		}
	}
}

// checkListedHands checks that the rows of hands follow undos, rulings and replacements.
func (s *simulation) checkListedHands(c *Club) {
	listed, err := projections.ReadWith(s.t.Context(), c.DB, view.Hands, view.HandQuery{Tournament: nightName})
	check(s.t, err)
	for _, hand := range listed {
		want, err := s.night().Case(hand.ID)
		check(s.t, err)
		if first := want.Players[0]; want.Void || !maps.Equal(hand.Score, want.Scores) || hand.Players[first.Seat] != s.state.club.Name(first.Player) {
			s.t.Errorf("%+v is listed for %+v", hand, want)
		}
	}
}

func (s *simulation) LastTeams(nights []events.TournamentID, _ []events.PlayerID) (map[events.PlayerID]string, error) {
	last := map[events.PlayerID]string{}
	for _, night := range slices.Backward(nights) {
		maps.Copy(last, s.state.tournaments[night].LineUp())
	}
	return last, nil
}

func (s *simulation) Undecided(name string) (int, error) {
	return len(slices.DeleteFunc(slices.Clone(s.named(name).Disputes), func(d *tournament.Dispute) bool { return d.Rulings != nil })), nil
}
