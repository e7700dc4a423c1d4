package tournament

import (
	"cmp"
	"iter"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
)

// timings is the fold of when things happened. No decision depends on it.
type timings struct {
	play     stopwatch
	rounds   []roundTiming
	lastHand map[int]time.Duration // by table of this round, the stopwatch at the end of its last hand
	steps    map[int]time.Time     // when each step of the clock last began, up to its last reading
}

type roundTiming struct {
	began      time.Time
	from, till time.Duration // the stopwatch at its start, and when a table last closed
}

// A stopwatch measures play, and leaves out pauses.
type stopwatch struct {
	ran   time.Duration
	since time.Time // zero while it is stopped
}

func (w stopwatch) at(now time.Time) time.Duration {
	if w.since.IsZero() {
		return w.ran
	}
	return w.ran + min(max(now.Sub(w.since), 0), oneDay)
}

func (w *stopwatch) set(now time.Time, running bool) {
	*w = stopwatch{ran: w.at(now)}
	if running {
		w.since = now
	}
}

// noteTimes is given each event before the clock is.
func (t *Tournament) noteTimes(e events.Event) {
	times := &t.times
	switch f := e.Fact.(type) {
	case events.TournamentStarted:
		times.play.set(e.Time, true)
		times.steps = map[int]time.Time{0: e.Time}
	case events.RoundStarted:
		times.play.set(e.Time, !times.play.since.IsZero())
		times.rounds = append(times.rounds, roundTiming{began: e.Time, from: times.play.ran})
		times.lastHand = map[int]time.Duration{}
	case events.HandEnded:
		times.lastHand[e.Hand.Table] = times.play.at(e.Time)
	case events.TableClosed:
		times.rounds[f.Round-1].till = times.play.at(e.Time)
	case events.ClockSet:
		t.noteReading(e.Time, !f.Paused)
		if f.Step != t.clockAt(e.Time).Step {
			times.steps[f.Step] = e.Time
		}
	case events.ClockIdled:
		t.noteReading(cmp.Or(f.Since, t.lastEvent), false)
	case events.TournamentFinished, events.TournamentCancelled:
		t.noteReading(e.Time, false)
	}
}

func (t *Tournament) noteReading(now time.Time, runsOn bool) {
	t.times.play.set(now, runsOn)
	for step, began := range t.stepsUpTo(t.clockAt(now).Step) {
		t.times.steps[step] = began
	}
}

// stepsUpTo yields the steps that time alone has begun since the clock's last reading.
func (t *Tournament) stepsUpTo(last int) iter.Seq2[int, time.Time] {
	return func(yield func(int, time.Time) bool) {
		began := t.clock.at.Add(time.Duration(t.clock.Left))
		for step := t.clock.Step + 1; step <= min(last, settings.MaxLevels) && yield(step, began); step++ {
			began = began.Add(time.Duration(t.format.lengthOf(step)))
		}
	}
}

// reset moves back whatever a wrong clock has dated after now.
func (times *timings) reset(was, now time.Time) {
	moveBack := func(at time.Time) time.Time {
		if at.After(now) {
			return at.Add(now.Sub(was))
		}
		return at
	}
	times.play.since = moveBack(times.play.since)
	for i, r := range times.rounds {
		times.rounds[i].began = moveBack(r.began)
	}
	for step, began := range times.steps {
		times.steps[step] = moveBack(began)
	}
}
