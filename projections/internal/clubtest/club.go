// Package clubtest gives the read side's tests a club: the real rules decide its
// events, a log in memory keeps them, and real SQLite folds them.
package clubtest

import (
	"cmp"
	"path/filepath"
	"testing"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// A Club is one test's club. Any failure of its methods ends the test.
type Club struct {
	DB    *projections.DB
	Env   league.Env             // for the rules to decide by; a test may move its Now on
	Night *tournament.Tournament // the last to be created
	By    events.Actor           // who sends each command

	tb      testing.TB
	log     memoryLog
	seq     int64
	history []events.Event // of Night
}

// New returns a club that has just been founded.
func New(tb testing.TB) *Club {
	tb.Helper()
	c := &Club{tb: tb, By: events.ByDirector}
	c.Env = league.Env{
		Club:    &league.Club{},
		Games:   games.All(),
		Now:     time.Date(2027, 1, 8, 19, 0, 0, 0, time.UTC),
		Entropy: func() events.Seed { return events.Seed{1} },
		Archive: noArchive{},
		Warn:    func(string, ...any) {},
	}
	c.DB = c.Reopen(c.Env.Games)
	c.Do([]events.Event{{Fact: events.ClubFounded{ID: "sample"}}}, nil)
	return c
}

// Reopen returns new projections of the club's log, as a program with those games would make them.
func (c *Club) Reopen(known engine.Games) *projections.DB {
	now := func() time.Time { return c.Env.Now }
	db := projections.Open(c.tb.Context(), filepath.Join(c.tb.TempDir(), "projections.db"), &c.log, known, now)
	c.tb.Cleanup(db.Close)
	return db
}

// noArchive answers only the question that a merge asks.
type noArchive struct{ league.Archive }

func (noArchive) SharedBy(_, _ []events.PlayerID) (string, error) { return "", nil }

// Do lands a decision, and all that falls due because of it, as one command. It returns that command's events.
func (c *Club) Do(decided []events.Event, err error) []events.Event {
	c.tb.Helper()
	var command []events.Event
	for err == nil && len(decided) > 0 {
		for _, e := range decided {
			e.Command = c.seq + 1 - int64(len(command))
			command = append(command, c.record(e))
		}
		if c.Night == nil {
			break
		}
		decided, err = c.Night.Due(c.Env)
	}
	c.must(err)
	m, head, err := c.log.append(command)
	c.must(err)
	c.DB.Add(c.tb.Context(), m, head)
	return command
}

// Act lands a request that is about the night, and returns its events.
func (c *Club) Act(request interface {
	Decide(*tournament.Tournament, league.Env) ([]events.Event, error)
}) []events.Event {
	c.tb.Helper()
	return c.Do(request.Decide(c.Night, c.Env))
}

// Manage lands a request that is about the club's members or leagues, and returns its events.
func (c *Club) Manage(request interface {
	Decide(league.Env) ([]events.Event, error)
}) []events.Event {
	c.tb.Helper()
	return c.Do(request.Decide(c.Env))
}

// record numbers an event, and folds it for the decisions that follow.
func (c *Club) record(e events.Event) events.Event {
	c.tb.Helper()
	c.seq++
	e.Seq, e.Time, e.By = c.seq, c.Env.Now, cmp.Or(e.By, c.By)
	c.must(e.Encode())
	switch f := e.Fact.(type) {
	case events.TournamentCreated:
		c.Night, c.history = &tournament.Tournament{}, nil
	case events.HandEnded:
		receipt, err := events.HandReceipt(append(c.Night.HandSoFar(e.Hand), e))
		c.must(err)
		f.Receipt = receipt
		e.Fact = f
		c.must(e.Encode())
	}
	c.Env.Club.Apply(e)
	if e.Tournament != 0 {
		c.history = append(c.history, e)
		c.Night.Apply(e)
	}
	if _, undone := e.Fact.(events.Undone); undone {
		c.Night = tournament.Fold(c.history)
	}
	return e
}

// Read returns the answer to a question, which must not fail.
func Read[T any](c *Club, question func(*projections.Tx) (T, error)) T {
	c.tb.Helper()
	answer, err := projections.Read(c.tb.Context(), c.DB, question)
	c.must(err)
	return answer
}

// ReadWith is Read for a question that takes one argument.
func ReadWith[Arg, T any](c *Club, question func(*projections.Tx, Arg) (T, error), arg Arg) T {
	c.tb.Helper()
	return Read(c, func(tx *projections.Tx) (T, error) { return question(tx, arg) })
}

func (c *Club) must(err error) {
	c.tb.Helper()
	if err != nil {
		c.tb.Fatal(err)
	}
}
