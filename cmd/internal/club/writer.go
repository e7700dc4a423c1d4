package club

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/store"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
)

// packUpTo is how many events a message may hold and still take another command.
const packUpTo = 1000

// The writer is the one loop that decides commands in turn, with one append in
// flight. A sync costs the same for one command as for hundreds, so those that
// arrive during an append share the next.
type writer struct {
	log    appender
	db     *projections.DB
	games  engine.Games
	now    func() time.Time
	landed func(events.Message, events.Head) // is told of each append

	state *state // nil if it must be loaded again
}

// An appender is the part of a store.Log that the writer uses.
type appender interface {
	Append(context.Context, events.Head, events.Message) (events.Head, error)
	Shared() bool
}

func (w *writer) run(ctx context.Context, queue <-chan *job) {
	for first := range queue {
		jobs := []*job{first}
		for range len(queue) {
			jobs = append(jobs, <-queue)
		}
		for len(jobs) > 0 {
			answered := w.commit(ctx, jobs)
			for _, j := range jobs[:answered] {
				close(j.done)
			}
			jobs = jobs[answered:]
		}
	}
}

// commit sees through as many jobs as go in one message, and returns how many.
// This is the only retry: after a failed append it loads again and decides again.
func (w *writer) commit(ctx context.Context, jobs []*job) int {
	for deadline := time.Now().Add(retryFor); ; {
		n, err := w.attempt(ctx, jobs)
		if err == nil {
			return n
		}
		w.state, jobs = nil, jobs[:n]
		_, refused := refusal.From(err)
		switch {
		case refused && n > 1 && !jobs[0].unsure:
			jobs = jobs[:1] // the fault may be any one's
		case refused || time.Now().After(deadline):
			for _, j := range jobs {
				j.fail(err)
			}
			return n
		case !errors.Is(err, store.ErrMoved):
			time.Sleep(100 * time.Millisecond)
		}
	}
}

// attempt decides one or more jobs, and appends what they lead to. Even a
// refusal waits for that append, since it may rest on the commands before it.
func (w *writer) attempt(ctx context.Context, jobs []*job) (n int, err error) {
	if err := w.load(ctx); err != nil {
		return 1, err
	}
	s := w.state
	m := events.Message{Prev: s.head.Hash}
	for ; n < len(jobs) && w.state != nil && s.packs(jobs[:n], jobs[n]); n++ {
		decided, err := w.decide(ctx, jobs[n], &m)
		if errors.Is(err, projections.ErrMoved) {
			return n + 1, store.ErrMoved
		}
		if jobs[n].err = err; len(decided) > 0 {
			command := events.Command{ID: jobs[n].ID, Digest: jobs[n].digest, Events: decided}
			if err != nil { // or a repeat of what was refused would be told that it had landed
				command.ID = rand.Text()
			}
			m.Commands = append(m.Commands, command)
		}
	}
	if len(m.Commands) == 0 {
		return n, nil
	}
	m.Tournament = subjectOf(&m)
	if err := m.Encode(); err != nil {
		return n, err
	}
	if s.head, err = w.log.Append(ctx, s.head, m); err != nil {
		if _, refused := refusal.From(err); !refused && !errors.Is(err, store.ErrMoved) {
			for _, j := range jobs[:n] {
				j.unsure = j.unsure || j.err == nil
			}
		}
		return n, err
	}
	w.landed(m, s.head)
	w.db.Fold(ctx, m, s.head)
	return n, nil
}

// packs reports whether next may share a message with the jobs already in it.
func (s *state) packs(packed []*job, next *job) bool {
	tournament, _ := next.Command.About()
	return s.tip.Seq-s.head.Seq < packUpTo && !slices.ContainsFunc(packed, func(j *job) bool {
		other, _ := j.Command.About()
		return other != tournament || j.ID == next.ID
	})
}

// decide returns the events of a job that has not landed before.
func (w *writer) decide(ctx context.Context, j *job, packed *events.Message) ([]events.Event, error) {
	j.outcome = Outcome{}
	switch landed, err := w.db.Command(ctx, j.ID); {
	case err != nil:
		return nil, err
	case landed.Digest == j.digest:
		j.outcome = Outcome{Span: landed.Span, Repeat: !j.unsure}
		return nil, nil
	case landed.Digest != "":
		return nil, refusal.New(refusal.Conflict, "The id %s has been used for a different command.", phrase.Quote(j.ID)).
			Advise("Give each command an --id of its own, or none.")
	}
	t := w.newTurn(j)
	t.recall = func(id events.HandID) ([]events.Event, error) {
		hand, err := w.db.HandEvents(ctx, t.night.ID, id)
		for e := range packed.Events() {
			if e.Hand == id {
				hand = append(hand, *e)
			}
		}
		return hand, err
	}
	if name, named := j.Command.About(); named {
		var err error
		if t.night, err = w.tournament(ctx, name); err != nil {
			return nil, err
		}
	}
	if err := t.admit(); err != nil {
		return nil, err
	}
	err := j.Command.decide(t)
	if t.noted {
		return t.events, err
	}
	if len(t.events) > 0 && (err != nil || t.dryRun || t.refold) {
		w.state = nil // it is no longer the fold of the log
	}
	if t.dryRun {
		j.outcome.DryRun = t.events
	}
	if err != nil || t.dryRun || len(t.events) == 0 {
		return nil, err
	}
	j.outcome.Span = projections.Span{First: t.events[0].Seq, Last: t.events[len(t.events)-1].Seq}
	return t.events, nil
}

// subjectOf returns the tournament that a message is wholly about, or 0. What
// also concerns the club goes on the club's subject.
func subjectOf(m *events.Message) events.TournamentID {
	id := m.Commands[0].Events[0].Tournament
	for e := range m.Events() {
		if e.Tournament != id || league.ConcernsClub(*e) {
			return 0
		}
	}
	return id
}

func (j *job) fail(err error) {
	switch {
	case j.unsure:
		j.err = refusal.New(refusal.Unsure, "The log did not confirm this command, so it may or may not have landed (%v).", err).
			Advise("Check that the disk has room and any NATS server is up, and restart `cardroom serve` if it is running. Then run it again with --id %s, and it will take effect once.", phrase.Arg(j.ID))
	case errors.Is(err, store.ErrMoved):
		j.err = refusal.New(refusal.Busy, "Other writers kept getting to the log first.").Advise("Try again.")
	default:
		j.err = err
	}
}
