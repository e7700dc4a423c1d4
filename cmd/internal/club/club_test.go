package club

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

func open(t *testing.T, opts folder.Options) *Club {
	t.Helper()
	opts.Create, opts.Games = true, games.All()
	c, err := Open(t.Context(), opts)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func fresh(t *testing.T, opts folder.Options) *Club {
	t.Helper()
	opts.Dir = t.TempDir()
	c := open(t, opts)
	t.Cleanup(func() { check(t, c.Close()) })
	return c
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func submit(t *testing.T, c *Club, commands ...Command) {
	t.Helper()
	for _, command := range commands {
		_, err := c.Submit(t.Context(), Request{Command: command})
		check(t, err)
	}
}

func add(name string) Command { return league.AddPlayers{Names: []string{name}} }

// rival returns a second writer on a club's log, with projections of its own.
func rival(t *testing.T, c *Club) *writer {
	t.Helper()
	db := projections.Open(t.Context(), filepath.Join(t.TempDir(), folder.DatabaseFile), c.log, games.All(), time.Now)
	t.Cleanup(db.Close)
	return &writer{log: c.log, db: db, games: games.All(), now: c.time.read, landed: c.addToJournal}
}

// handOver gives a writer commands that are all waiting at once.
func handOver(t *testing.T, w *writer, commands ...Command) []*job {
	t.Helper()
	queue := make(chan *job, len(commands))
	jobs := make([]*job, len(commands))
	for i, command := range commands {
		jobs[i] = &job{Request: Request{ID: fmt.Sprintf("%+v", command), Command: command}, digest: "same", done: make(chan struct{})}
		queue <- jobs[i]
	}
	close(queue)
	w.run(t.Context(), queue)
	return jobs
}

func wantClub(t *testing.T, c *Club, messages uint64, players string) {
	t.Helper()
	proof, err := c.Checker.Verify(t.Context(), "")
	check(t, err)
	list, err := projections.Read(t.Context(), c.DB, view.Players)
	check(t, err)
	if got := strings.ReplaceAll(fmt.Sprint(list), " false", ""); got != players || proof.Messages != messages {
		t.Errorf("got %s from %d messages, want %s from %d", got, proof.Messages, players, messages)
	}
}

func TestCommandsThatWaitShareAMessage(t *testing.T) {
	c := fresh(t, folder.Options{})
	jobs := handOver(t, rival(t, c), add("Ann"), add("ANN"), add("Bo"), add("Bo"), add("Cy"))
	if !refusal.Is(jobs[1].err, refusal.Conflict) || jobs[3].err != nil || !jobs[3].outcome.Repeat {
		t.Errorf("the clash gave %v, and the repeat %+v, %v", jobs[1].err, jobs[3].outcome, jobs[3].err)
	}
	wantClub(t, c, 2, "[{1 Ann} {2 Bo} {3 Cy}]")
}

func TestAWriterThatLosesDecidesAgain(t *testing.T) {
	c := fresh(t, folder.Options{})
	w := rival(t, c)
	handOver(t, w, add("Ann"))
	submit(t, c, add("Bo"))
	jobs := handOver(t, w, add("BO"), add("Cy"))
	if !refusal.Is(jobs[0].err, refusal.Conflict) || jobs[1].err != nil {
		t.Errorf("got %v and %v", jobs[0].err, jobs[1].err)
	}
	wantClub(t, c, 3, "[{1 Ann} {2 Bo} {3 Cy}]")
}

func TestABusyWriterStillKnowsEveryID(t *testing.T) {
	const commands = 2 * learnAfter
	dir := t.TempDir()
	for run, repeats := range []bool{false, true} {
		c := open(t, folder.Options{Dir: dir})
		for n := range 2 * commands {
			id := fmt.Sprint("Sample ", n%commands)
			done, err := c.Submit(t.Context(), Request{Command: add(id), ID: id})
			if err != nil || done.Repeat != (repeats || n >= commands) {
				t.Fatalf("run %d, command %d: got %+v, %v", run, n, done, err)
			}
		}
		if _, err := c.Submit(t.Context(), Request{Command: add("Ann"), ID: "Sample 3"}); !refusal.Is(err, refusal.Conflict) {
			t.Errorf("an id used twice gave %v", err)
		}
		check(t, c.Close())
	}
}

// deaf is a real log whose first acknowledgement is lost on the way back.
type deaf struct {
	appender
	lost bool
}

func (d *deaf) Append(ctx context.Context, head events.Head, m events.Message) (events.Head, error) {
	next, err := d.appender.Append(ctx, head, m)
	if err == nil && !d.lost {
		d.lost = true
		return head, context.DeadlineExceeded
	}
	return next, err
}

func TestAnAppendThatWasNotAcknowledgedIsFoundByItsID(t *testing.T) {
	c := fresh(t, folder.Options{})
	w := rival(t, c)
	w.log = &deaf{appender: c.log}
	if j := handOver(t, w, add("Ann"))[0]; j.err != nil || j.outcome.Repeat || j.outcome.Last != 2 {
		t.Errorf("got %+v, %v", j.outcome, j.err)
	}
	wantClub(t, c, 1, "[{1 Ann}]")
}

// halfway is a command that is refused after some of it has been folded in.
type halfway struct{ league.ClubWide }

func (halfway) decide(t *turn) error {
	return errors.Join(t.decide(add("Ghost")), refusal.New(refusal.Invalid, "No."))
}

func TestACommandRefusedHalfwayLeavesNoTrace(t *testing.T) {
	c := fresh(t, folder.Options{})
	handOver(t, rival(t, c), add("Ann"), halfway{}, add("Bo"))
	wantClub(t, c, 2, "[{1 Ann} {2 Bo}]")
}

func TestTimeNeverRunsBackwardsAndADayIsLocal(t *testing.T) {
	evening := time.Date(2027, 1, 8, 23, 30, 0, 0, time.FixedZone("", -8*60*60))
	now := evening
	c := fresh(t, folder.Options{Now: func() time.Time { return now }})
	in := tournament.In{Tournament: "night"}
	submit(t, c, CreateTournament{Founding: tournament.Founding{Name: "night", Game: "trick"}},
		Register{In: in, Arrivals: tournament.Arrivals{Players: []string{"Ann", "Bo"}, New: true}})
	now = now.Add(-time.Hour)
	submit(t, c, tournament.Start{In: in})

	page, err := projections.ReadWith(t.Context(), c.DB, view.Log, 0)
	check(t, err)
	night, err := projections.ReadWith(t.Context(), c.DB, view.TournamentOf, "night")
	check(t, err)
	if last := page.Entries[len(page.Entries)-1]; !last.Time.Equal(evening) || night.Date != "2027-01-08" {
		t.Errorf("the last event is at %v, and the night is dated %s", last.Time, night.Date)
	}
}

func TestALogThatHasLostItsEndIsNotWrittenTo(t *testing.T) {
	dir, earlier := t.TempDir(), t.TempDir()
	store := filepath.Join(dir, "jetstream")
	c := open(t, folder.Options{Dir: dir})
	submit(t, c, add("Ann"))
	check(t, c.Close())
	check(t, os.CopyFS(earlier, os.DirFS(store)))
	c = open(t, folder.Options{Dir: dir})
	submit(t, c, add("Bo"))
	check(t, c.Close())
	check(t, os.RemoveAll(store))
	check(t, os.CopyFS(store, os.DirFS(earlier)))

	check(t, os.Remove(filepath.Join(dir, folder.JournalFile))) // which leaves the checkpoint as the only witness
	c = open(t, folder.Options{Dir: dir})
	defer func() { check(t, c.Close()) }()
	_, written := c.Submit(t.Context(), Request{Command: add("Cy")})
	_, rebuilt := c.DB.Rebuild(t.Context())
	_, verified := c.Checker.Verify(t.Context(), "")
	for _, err := range []error{written, rebuilt, verified} {
		if !refusal.Is(err, refusal.Damaged) || !strings.Contains(err.Error(), "message 2") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAfterABreakATableIsDealtThoughAnotherIsInTheMiddleOfAHand(t *testing.T) {
	now := time.Date(2027, 1, 8, 19, 0, 0, 0, time.UTC)
	c := fresh(t, folder.Options{Now: func() time.Time { return now }})
	plan := settings.Plan{Format: "freezeout", TableSize: new(3), FreezeoutPlan: settings.FreezeoutPlan{Coins: new(500), Levels: []string{"1", "break:10m", "7"}}}
	submit(t, c, CreateTournament{Founding: tournament.Founding{Name: nightName, Game: "deadfall"}, Plan: plan},
		Register{In: inNight, Arrivals: tournament.Arrivals{Players: []string{"Ann", "Bo", "Cy", "Di"}, New: true}}, tournament.Start{In: inNight})
	move := func(table int) {
		seat := lookAt(t, c, table, "").ToAct[0].String()
		submit(t, c, Move{In: inNight, Table: table, Move: lookAt(t, c, table, seat).Legal[0]})
	}
	now = now.Add(20 * time.Minute)
	for lookAt(t, c, 1, "").Waiting == "" {
		move(1)
	}
	move(2)
	now = now.Add(5 * time.Minute)
	if table := lookAt(t, c, 1, ""); table.Hand == nil || table.Hand.Number != 2 {
		t.Errorf("got %+v", table)
	}
}

// lookAt shows a table through a seat, once whatever time has made due is done.
func lookAt(t *testing.T, c *Club, number int, as string) view.Table {
	t.Helper()
	check(t, c.Wake(t.Context(), nightName))
	table, err := projections.Read(t.Context(), c.DB, func(tx *projections.Tx) (view.Table, error) {
		return view.TableOf(tx, nightName, nil, number, view.Watcher{Director: true, As: as})
	})
	check(t, err)
	return table
}

func TestAfterABreakTheNextCommandDealsTheWaitingHands(t *testing.T) {
	now := time.Date(2027, 1, 8, 19, 0, 0, 0, time.UTC)
	c := fresh(t, folder.Options{Now: func() time.Time { return now }})
	plan := settings.Plan{Format: "freezeout", FreezeoutPlan: settings.FreezeoutPlan{Coins: new(500), Levels: []string{"1", "break:10m", "7"}}}
	submit(t, c, CreateTournament{Founding: tournament.Founding{Name: nightName, Game: "deadfall"}, Plan: plan},
		Register{In: inNight, Arrivals: tournament.Arrivals{Players: []string{"Ann", "Bo"}, New: true}}, tournament.Start{In: inNight})
	look := func(as string) view.Table { return lookAt(t, c, 1, as) }
	now = now.Add(20 * time.Minute)
	for look("").Waiting == "" {
		submit(t, c, Move{In: inNight, Table: 1, Move: look(look("").ToAct[0].String()).Legal[0]})
	}
	now = now.Add(5 * time.Minute)
	if table := look(""); table.Hand == nil || table.Hand.Number != 2 || table.Stake != 7 {
		t.Errorf("got %+v", table)
	}
}
