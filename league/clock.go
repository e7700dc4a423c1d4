package league

import (
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	maxStake    = 1_000_000_000
	maxDuration = 24 * time.Hour
	maxStep     = 1 << 30 // a stored step may be any int, and sums with it must not overflow
)

// clock is the last reading that the log holds, and when it was taken.
type clock struct {
	events.ClockSet
	at time.Time
}

// clockAt works out what the clock reads at a later time.
func (t *Tournament) clockAt(now time.Time) events.ClockSet {
	c := t.clock.ClockSet
	if c.Paused || t.clock.at.IsZero() {
		return c
	}
	c.Left -= events.Duration(max(now.Sub(t.clock.at), 0))
	for t.isFreezeout() && c.Left <= 0 && t.lengthOf(c.Step) > 0 {
		// Past the end of the list every level is as long, so a night left running for a year is one sum.
		steps := 1
		if c.Step >= len(t.Settings.Levels) {
			steps += int(-c.Left / t.Settings.LevelTime)
		}
		c.Step += steps
		c.Left += events.Duration(steps) * t.lengthOf(c.Step)
	}
	c.Left = max(c.Left, 0)
	return c
}

func (t *Tournament) stopClock(now time.Time) {
	t.clock.ClockSet = t.clockAt(now)
	t.clock.Paused = true
}

// stepAt returns a step of the schedule. After the list, the stake rises by half each level, rounded up.
func (t *Tournament) stepAt(step int) events.Level {
	if levels := t.Settings.Levels; step < len(levels) {
		return levels[step]
	}
	_, stake := t.levelAt(step)
	return events.Level{Stake: stake}
}

// levelAt returns the number and stake of a step's level. A break is no level,
// and has those of the one before it.
func (t *Tournament) levelAt(step int) (number, stake int) {
	levels := t.Settings.Levels
	for _, level := range levels[:min(step+1, len(levels))] {
		if level.Break == 0 {
			number, stake = number+1, level.Stake
		}
	}
	beyond := max(step+1-len(levels), 0)
	for i := 0; i < beyond && stake < maxStake; i++ {
		stake = min(stake+(stake+1)/2, maxStake)
	}
	return number + beyond, stake
}

// lengthOf returns how long a step lasts, or 0 for a level that is counted in hands.
func (t *Tournament) lengthOf(step int) events.Duration {
	if levels := t.Settings.Levels; step < len(levels) && levels[step].Break > 0 {
		return levels[step].Break
	}
	return t.Settings.LevelTime
}

func (t *Tournament) startOf(step int, paused bool) events.ClockSet {
	return events.ClockSet{Step: step, Left: t.lengthOf(step), Paused: paused}
}

// levelUp ends a level that is counted in hands.
func (t *Tournament) levelUp(d Desk) []events.Fact {
	now := t.reading(d.Now)
	if t.lengthOf(now.Step) == 0 && t.someTableHasPlayed(t.Settings.LevelHands, now.Step) {
		return []events.Fact{t.startOf(now.Step+1, now.Paused)}
	}
	return nil
}

func (t *Tournament) someTableHasPlayed(hands, step int) bool {
	if t.round().longest[step] < hands {
		return false
	}
	for _, table := range t.round().open {
		if at := len(table.hands) - hands; at >= 0 && table.hands[at].step == step && table.hands[at].began > t.stepBegan {
			return true
		}
	}
	return false
}

// A Clock is what a tournament's clock shows.
type Clock struct {
	Timed  bool // a level that is counted in hands is not, nor a round with no --round-time
	Left   time.Duration
	Paused bool
	Idle   bool // it reads as paused only because nothing has happened for hours

	Level, Stake, NextStake int // in a freezeout
	Break                   bool
	LateEntry               bool // is still open
	BreakAfter              int  // the level that the next break follows, if one is to come
	// Where levels are timed, how long it is until that break, and until late entry ends.
	UntilBreak, LateEntryLeft time.Duration
}

// Clock returns what the clock shows now.
func (t *Tournament) Clock(d Desk) Clock {
	now := t.reading(d.Now)
	switch {
	case t.Round() == 0 && t.isFreezeout():
		now = t.startOf(0, true)
	case t.Round() == 0:
		return Clock{Timed: t.Settings.RoundTime > 0, Left: time.Duration(t.Settings.RoundTime), Paused: true}
	}
	c := Clock{Left: time.Duration(now.Left), Paused: now.Paused, Idle: now.Paused && !t.clock.Paused}
	if !t.isFreezeout() {
		c.Timed = t.round().settings.RoundTime > 0
		return c
	}
	c.Timed, c.Break = t.lengthOf(now.Step) > 0, t.stepAt(now.Step).Break > 0
	c.Level, c.Stake = t.levelAt(now.Step)
	for step := now.Step + 1; c.NextStake == 0; step++ {
		c.NextStake = t.stepAt(step).Stake
	}
	c.LateEntry = c.Level <= t.Settings.LateUntil && t.mustNotBeOver() == nil
	return c
}

// Schedule is Clock, with what is still to come in a freezeout.
func (t *Tournament) Schedule(d Desk) Clock {
	c := t.Clock(d)
	if !t.isFreezeout() || t.State != Running {
		return c
	}
	until, level := c.Left, c.Level
	for step := t.reading(d.Now).Step + 1; step < len(t.Settings.Levels) || level <= t.Settings.LateUntil; step++ {
		if step >= len(t.Settings.Levels) || t.Settings.Levels[step].Break == 0 {
			if level++; level == t.Settings.LateUntil+1 {
				c.LateEntryLeft = until
			}
		} else if c.BreakAfter == 0 {
			c.BreakAfter, c.UntilBreak = level, until
		}
		until += time.Duration(t.lengthOf(step))
	}
	if t.Settings.LevelHands > 0 {
		c.UntilBreak, c.LateEntryLeft = 0, 0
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
	case w.Steps > maxLevels:
		return refusal.New(refusal.Invalid, "The clock cannot go on by %d steps: the limit is %d.", w.Steps, maxLevels)
	}
	return nil
}

// Wind decides to change the clock.
func (t *Tournament) Wind(d Desk, w Winding) ([]events.Event, error) {
	if err := t.mustBeRunning(); err != nil {
		return nil, err
	}
	if err := w.check(); err != nil {
		return nil, err
	}
	now := t.reading(d.Now)
	switch {
	case w.Paused != nil && *w.Paused == now.Paused:
		d.Warn("The clock was like that already.")
		return nil, nil
	case w.Paused != nil:
		now.Paused = *w.Paused
	case w.Steps != 0 && !t.isFreezeout():
		return nil, refusal.New(refusal.Invalid, "%s has rounds, and no levels.", t.Name).
			Advise("Go on to the next round with `cardroom tournament next %s`.", phrase.Arg(t.Name))
	case w.Steps != 0 && now.Step+w.Steps < 0:
		return nil, refusal.New(refusal.Conflict, "This is the first level, so there is none to go back to.").Advise("To start it again, set the clock.")
	case w.Steps != 0:
		now = t.startOf(now.Step+w.Steps, now.Paused)
	case !t.Clock(d).Timed && t.isFreezeout():
		return nil, refusal.New(refusal.Conflict, "The levels of %s are counted in hands, so there is no time to change.", t.Name).Advise("Use next or back.")
	case !t.Clock(d).Timed:
		return nil, refusal.New(refusal.Conflict, "This round has no time limit.").
			Advise("Give later rounds one with `cardroom tournament set %s --round-time 30m`.", phrase.Arg(t.Name))
	case w.Set != nil:
		now.Left = *w.Set
	default:
		now.Left = max(now.Left+w.Add, 0)
	}
	if now.Left < 0 || time.Duration(now.Left) > maxDuration {
		return nil, refusal.New(refusal.Invalid, "The clock can show from 0 to 24 hours, and not %s.", now.Left)
	}
	return t.events(now), nil
}
