package league

import (
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
)

// idleAfter is how long a clock runs with nothing happening. No night is that
// quiet: the club has gone home, or the laptop's clock has jumped.
const idleAfter = 6 * time.Hour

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

// Idled returns the event that must come before any other, if the tournament has
// been left idle. Even a stopped clock needs it, since an undo may start that again.
func (t *Tournament) Idled(env Env) []events.Event {
	if !t.idle(env.Now) {
		return nil
	}
	if !t.clock.Paused {
		env.Advise("Nothing had happened in %s since %s, so its clock is paused there.{ %s starts it.}",
			t.Name, t.lastEvent.Format("2006-01-02 15:04"), remedy.Do("tournament/clock", t.Name).With("paused", false).Called("Resume the clock"))
	}
	if t.lastInDeal {
		return t.events(events.ClockIdled{Since: t.lastEvent})
	}
	return t.events(events.ClockIdled{})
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
