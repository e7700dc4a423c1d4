package tournament

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
)

// stepAt returns a step of the schedule. After the list, the stake rises by half each level, rounded up.
func stepAt(levels []events.Level, step int) events.Level {
	if step < len(levels) {
		return levels[step]
	}
	_, stake := levelAt(levels, step)
	return events.Level{Stake: stake}
}

// levelAt returns the number and stake of a step's level. A break is no level,
// and has those of the one before it.
func levelAt(levels []events.Level, step int) (number, stake int) {
	for _, level := range levels[:min(step+1, len(levels))] {
		if level.Break == 0 {
			number++
			stake = level.Stake
		}
	}
	beyond := max(step+1-len(levels), 0)
	for i := 0; i < beyond && stake < settings.MaxStake; i++ {
		stake = min(stake+(stake+1)/2, settings.MaxStake)
	}
	return number + beyond, stake
}

// lengthOf returns how long a step lasts, or 0 for a level that is counted in hands.
func (f *Freezeout) lengthOf(step int) events.Duration {
	if levels := f.Settings.Levels; step < len(levels) {
		return cmp.Or(levels[step].Break, levels[step].Time, f.Settings.LevelTime)
	}
	return f.Settings.LevelTime
}

func (f *Freezeout) isBreak(step int) bool {
	return step < len(f.Settings.Levels) && f.Settings.Levels[step].Break > 0
}

func (f *Freezeout) startOf(step int, paused bool) events.ClockSet {
	return events.ClockSet{Step: step, Left: f.lengthOf(step), Paused: paused}
}

// levelUp ends a level that is counted in hands.
func (f *Freezeout) levelUp(env league.Env) []events.Fact {
	now := f.reading(env.Now)
	if f.lengthOf(now.Step) == 0 && f.someTableHasPlayed(f.Settings.LevelHands, now.Step) {
		return []events.Fact{f.startOf(now.Step+1, now.Paused)}
	}
	return nil
}

func (f *Freezeout) someTableHasPlayed(hands, step int) bool {
	if f.longestRun[step] < hands {
		return false
	}
	for _, table := range f.round().open {
		if at := len(table.hands) - hands; at >= 0 && table.hands[at].step == step && table.hands[at].began > f.clock.stepBegan {
			return true
		}
	}
	return false
}

// noteRun counts a hand that has just ended towards its step of the clock.
func (f *Freezeout) noteRun(tb *table) {
	step := tb.latest().step
	if n := len(tb.hands); n == 1 || tb.hands[n-2].step != step {
		tb.run = 0
	}
	tb.run++
	f.longestRun[step] = max(f.longestRun[step], tb.run)
}

func (f *Freezeout) stake(env league.Env, _ *engine.Rules) int {
	_, stake := levelAt(f.Settings.Levels, f.reading(env.Now).Step)
	return stake
}

func (f *Freezeout) rollOver(c events.ClockSet) events.ClockSet {
	for c.Left <= 0 && f.lengthOf(c.Step) > 0 {
		// Past the end of the list every level is as long, so any number of them is one sum.
		steps := 1
		if c.Step >= len(f.Settings.Levels) {
			steps += int(-c.Left / f.Settings.LevelTime)
		}
		c.Step += steps
		c.Left += events.Duration(steps) * f.lengthOf(c.Step)
	}
	return c
}

func (f *Freezeout) show(now events.ClockSet) Clock {
	levels := f.Settings.Levels
	c := Clock{Timed: f.lengthOf(now.Step) > 0, Left: time.Duration(now.Left), Paused: now.Paused, Break: f.isBreak(now.Step)}
	c.Level, c.Stake = levelAt(levels, now.Step)
	for step := now.Step + 1; c.NextStake == 0; step++ {
		c.NextStake = stepAt(levels, step).Stake
	}
	c.LateEntry = c.Level <= f.Settings.LateUntil && !f.State.Over()
	if f.State == Running {
		c.Step = now.Step
		f.lookAhead(&c)
	}
	return c
}

func (f *Freezeout) step(from events.ClockSet, steps int) (events.ClockSet, error) {
	switch {
	case from.Step+steps < 0:
		return from, refusal.New(refusal.Conflict, "This is the first level, so there is none to go back to.").Advise("To start it again, set the clock.")
	case steps != 0:
		return f.startOf(from.Step+steps, from.Paused), nil
	case f.lengthOf(from.Step) == 0:
		return from, refusal.New(refusal.Conflict, "The levels of %s are counted in hands, so there is no time to change.", f.Name).Advise("Use next or back.")
	}
	return from, nil
}

// lookAhead fills in how long it is until the next break, and until late entry ends.
func (f *Freezeout) lookAhead(c *Clock) {
	s := f.Settings
	until, level := c.Left, c.Level
	for step := c.Step + 1; step < len(s.Levels) || level <= s.LateUntil; step++ {
		isBreak := f.isBreak(step)
		if !isBreak {
			level++
		}
		switch {
		case isBreak && c.BreakAfter == 0:
			c.BreakAfter, c.UntilBreak = level, until
		case !isBreak && level == s.LateUntil+1:
			c.LateEntryLeft = until
		}
		until += time.Duration(f.lengthOf(step))
	}
	if s.LevelHands > 0 {
		c.UntilBreak, c.LateEntryLeft = 0, 0
	}
}

// botPace is how long people would take over a hand that bots play at once.
const botPace = 90 * time.Second

// Hurry decides what bots do to the clock. They skip a break, and move
// on from a timed level once a table has played as many hands as people would
// have. At their speed the stake would otherwise never rise, nor the night end.
func (f *Freezeout) Hurry(env league.Env) []events.Event {
	if f.State != Running {
		return nil
	}
	now := f.reading(env.Now)
	timed := f.Settings.LevelHands == 0
	hands := max(1, int(time.Duration(f.lengthOf(now.Step))/botPace))
	if f.isBreak(now.Step) || timed && f.someTableHasPlayed(hands, now.Step) {
		return f.events(f.startOf(now.Step+1, now.Paused))
	}
	return nil
}

func describeLevels(s events.Settings) remedy.Text {
	length := remedy.Say("%s", s.LevelTime)
	if s.LevelHands > 0 {
		length = remedy.Say("%s", phrase.Count(s.LevelHands, "hand"))
	}
	inWords := make([]string, len(s.Levels))
	for i, level := range s.Levels {
		inWords[i] = level.InWords()
	}
	stakes := phrase.Either(settings.ListLevels(s.Levels, ", "), "stakes of "+strings.Join(inWords, ", "))
	if slices.ContainsFunc(s.Levels, hasOwnLength) {
		return remedy.Say("%s and on, %s each where no length is given", stakes, length)
	}
	return remedy.Say("%s and on, %s each", stakes, length)
}

func hasOwnLength(level events.Level) bool { return level.Time > 0 }
