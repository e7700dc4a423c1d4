package club

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/events/store"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
)

// packUpTo is how many events a message may hold and still take another command.
const packUpTo = 500

// The writer is the one loop that decides commands in turn, with one append in
// flight. A sync costs the same for one command as for hundreds, so those that
// arrive during an append share the next.
type writer struct {
	log    appender
	db     *projections.DB
	games  engine.Games
	now    func() (now time.Time, lead time.Duration)
	landed func(events.Message, events.Head) // is told of each append

	state *state // nil if it must be loaded again
	used  usedIDs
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
		slices.SortStableFunc(jobs, func(a, b *job) int { return strings.Compare(a.tournament(), b.tournament()) })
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
	if err := w.learnIDs(ctx); err != nil {
		return 1, err
	}
	s := w.state
	s.unload()
	m := events.Message{Prev: s.head.Hash}
	for ids := map[string]bool{}; n < len(jobs) && w.state != nil && s.tip.Seq-s.head.Seq < packUpTo; n++ {
		j := jobs[n]
		if j.tournament() != jobs[0].tournament() || ids[j.ID] {
			break
		}
		ids[j.ID] = true
		if j.outcome, j.err = w.repeat(ctx, j); j.err == nil && j.outcome.First == 0 && !j.outcome.Undone {
			j.err = w.take(ctx, j, &m)
		}
		if errors.Is(j.err, projections.ErrMoved) {
			return n + 1, store.ErrMoved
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
	w.db.Add(ctx, m, s.head)
	return n, nil
}

func (j *job) tournament() string {
	name, _ := j.Command.About()
	return name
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
			Advise("Check that the disk has room and any NATS server is up, and restart {%s if it is running|Cardroom}. Then {run it again with %s %s|send it again}, and it will take effect once.",
				remedy.Run("serve"), remedy.Flag("id"), phrase.Arg(j.ID))
	case errors.Is(err, store.ErrMoved):
		j.err = refusal.New(refusal.Busy, "Other writers kept getting to the log first.").Advise("Try again.")
	default:
		j.err = err
	}
}
