package tournament

import (
	"cmp"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
)

const (
	maxStep = 1 << 30 // a stored step may be any int, and sums with it must not overflow
)

// idleAfter is how long a clock runs with nothing happening. No night is that
// quiet: the club has gone home, or the laptop's clock has jumped.
const idleAfter = 6 * time.Hour

// clock is the last reading that the log holds, and when it was taken.
type clock struct {
	events.ClockSet
	at     time.Time
	helper string // who set it, if a helper did

	stepBegan int64 // the seq at which a command, and not time, last moved it to another step
}

func (t *Tournament) setClock(e events.Event, to events.ClockSet) {
	to.Step = min(to.Step, maxStep)
	if to.Step != t.clockAt(e.Time).Step {
		t.clock.stepBegan = e.Seq
	}
	t.clock.ClockSet = to
	t.clock.at = e.Time
	t.clock.helper = e.Helper
}

func (t *Tournament) stopClock(now time.Time) {
	t.clock.ClockSet = t.clockAt(now)
	t.clock.Paused = true
}

// resetTime moves the clock's times back with the club's, so that it goes on from
// where it stood. One that only looked idle, and holds no wrong time, needs no moving.
func (t *Tournament) resetTime(was, now time.Time) {
	if t.idle(was) && !t.lastEvent.After(now) {
		return
	}
	back := now.Sub(was)
	t.lastEvent = t.lastEvent.Add(back)
	if !t.clock.at.IsZero() {
		t.clock.at = t.clock.at.Add(back)
	}
}

// clockAt works out what the clock reads at a later time.
func (t *Tournament) clockAt(now time.Time) events.ClockSet {
	c := t.clock.ClockSet
	if c.Paused || t.clock.at.IsZero() {
		return c
	}
	c.Left -= events.Duration(max(now.Sub(t.clock.at), 0))
	c = t.format.rollOver(c)
	c.Left = max(c.Left, 0)
	return c
}

// idle reports whether nothing has happened for so long that a clock which was
// counting down is not to be believed.
func (t *Tournament) idle(now time.Time) bool {
	if t.Round() == 0 || now.Sub(t.lastEvent) <= idleAfter {
		return false
	}
	stood := t.clockAt(t.lastEvent)
	longest := max(stood.Left, t.format.lengthOf(stood.Step))
	return stood.Left > 0 && now.Sub(t.lastEvent) > time.Duration(longest)
}

// reading is what the clock shows, and what every decision goes by. A fold uses
// clockAt, so that events stored with no events.ClockIdled mean what they did.
func (t *Tournament) reading(now time.Time) events.ClockSet {
	if !t.idle(now) {
		return t.clockAt(now)
	}
	stood := t.clockAt(t.lastEvent)
	stood.Paused = true
	return stood
}

// A Clock is what a tournament's clock shows.
type Clock struct {
	Timed  bool // a level that is counted in hands is not, nor a round with no --round-time
	Left   time.Duration
	Paused bool
	Idle   bool   // it reads as paused only because nothing has happened for hours
	Helper string // who paused it, if a helper did

	Level, Stake, NextStake int // where the stake rises
	Break                   bool
	LateEntry               bool // is still open
	BreakAfter              int  // the level that the next break follows, if one is to come
	// Where levels are timed, how long it is until that break, and until late entry ends.
	UntilBreak, LateEntryLeft time.Duration

	Step int // how many levels and breaks are over

	UntilEnd time.Duration // how long it is until the last hand is called, which no pause puts off
}

// Clock returns what the clock shows now.
func (t *Tournament) Clock(env league.Env) Clock {
	if t.Round() == 0 {
		return t.format.show(events.ClockSet{Left: t.format.lengthOf(0), Paused: true})
	}
	c := t.format.show(t.reading(env.Now))
	c.Idle = c.Paused && !t.clock.Paused
	if t.clock.Paused && t.State == Running {
		c.Helper = t.clock.helper
	}
	c.LateEntry = c.LateEntry && !t.TimeCalled(env)
	if t.hasEnd() {
		c.UntilEnd = max(t.ends.Sub(env.Now), 0)
		c.LateEntryLeft = min(c.LateEntryLeft, c.UntilEnd)
	}
	return c
}

// A Winding is one change to the clock. Only one field is set.
type Winding struct {
	Paused *bool            `json:"paused,omitzero"`
	Add    events.Duration  `json:"add,omitzero"`
	Set    *events.Duration `json:"set,omitzero"`
	Steps  int              `json:"steps,omitzero"` // forward or back, through levels and breaks
}

func (w Winding) check() error {
	given := slices.DeleteFunc([]bool{w.Paused != nil, w.Add != 0, w.Set != nil, w.Steps != 0}, func(set bool) bool { return !set })
	switch {
	case len(given) > 1:
		return refusal.New(refusal.Invalid, "The clock takes one change at a time.").Advise("Send them one after another.")
	case w.Steps > settings.MaxLevels:
		return refusal.New(refusal.Invalid, "The clock cannot go on by %d steps: the limit is %d.", w.Steps, settings.MaxLevels)
	}
	return nil
}

// Wind changes the clock.
type Wind struct {
	In
	Winding
}

// Decide returns the events that change the clock.
func (r Wind) Decide(t *Tournament, env league.Env) ([]events.Event, error) {
	if err := cmp.Or(t.mustBeRunning(), r.check()); err != nil {
		return nil, err
	}
	now := t.reading(env.Now)
	if r.Paused != nil {
		if *r.Paused == now.Paused {
			env.Warn("The clock was like that already.")
			return nil, nil
		}
		now.Paused = *r.Paused
		return t.events(now), nil
	}
	now, err := t.format.step(now, r.Steps)
	if err != nil {
		return nil, err
	}
	now.Left = max(now.Left+r.Add, 0)
	if r.Set != nil {
		now.Left = *r.Set
	}
	if now.Left < 0 || time.Duration(now.Left) > settings.MaxDuration {
		return nil, refusal.New(refusal.Invalid, "The clock can show from 0 to 24 hours, and not %s.", now.Left)
	}
	return t.events(now), nil
}

// Idled returns the event that must come before any other, if the tournament has
// been left idle. Even a stopped clock needs it, since an undo may start that again.
func (t *Tournament) Idled(env league.Env) []events.Event {
	if !t.idle(env.Now) {
		return nil
	}
	if !t.clock.Paused {
		env.Advise("Nothing had happened in %s since %s, so its clock is paused there.{ %s starts it.}",
			t.Name, phrase.Moment(t.lastEvent), remedy.Do("tournament/clock", t.Name).With("paused", false).Called("Resume the clock"))
	}
	if t.lastInDeal {
		return t.events(events.ClockIdled{Since: t.lastEvent})
	}
	return t.events(events.ClockIdled{})
}
