package club

import (
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// A scene is what one decision is made from. Its turns share it: those of time, and then the command's.
type scene struct {
	state   *state
	night   *tournament.Tournament // the one that the command names, or nil
	archive archive
	games   engine.Games
	now     time.Time     // by the club's clock
	lead    time.Duration // of the club's clock over the laptop's
}

func (w *writer) newScene(night *tournament.Tournament, past archive) scene {
	now, lead := w.now()
	now = now.Truncate(time.Millisecond)
	if last := w.state.tip.Time; now.Before(last) { // another process has just written, by a clock of its own
		now = last.In(now.Location())
	}
	return scene{state: w.state, night: night, archive: past, games: w.games, now: now, lead: lead}
}

// catchUp returns a turn that has done what time alone has made due.
func (s scene) catchUp() (*turn, error) {
	t := s.newTurn(league.Link{})
	if s.night == nil || !s.night.Overdue(t.env) {
		return t, nil
	}
	return t, t.do(s.night.DueByNow(t.env))
}

// stopIdleClock returns a turn that has paused the tournament's clock, if that has long been left running.
func (s scene) stopIdleClock() (*turn, error) {
	t := s.newTurn(league.Link{})
	if s.night == nil {
		return t, nil
	}
	return t, t.recordAll(s.night.Idled(t.env))
}

// leftClockStopped reports whether a turn paused the clock, and no later one has resumed it.
func (t *turn) leftClockStopped() bool {
	return len(t.events) > 0 && t.night.State == tournament.Running && t.night.Clock(t.env).Paused
}
