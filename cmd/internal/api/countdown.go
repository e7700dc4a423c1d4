package api

import (
	"bytes"
	"reflect"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/cmd/internal/wire"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

// A page counts its clocks down by itself, so a view in which they have only run on need not be sent.

// clocks are the parts of a table's view that time alone changes.
type clocks struct {
	night  view.Clock
	shot   room.Clocks
	prompt tournament.PromptID // that the shot clocks time; a view with another is new, whatever they read
}

func (p phone) clocks() clocks {
	c := clocks{night: p.Clock, shot: p.Clocks}
	if p.Table != nil {
		c.prompt = p.Table.PromptID
	}
	return c
}

func (s sheet) clocks() clocks { return clocks{night: s.Clock} }

func (p phone) withClocks(c clocks) tableView {
	p.Clock, p.Clocks = c.night, c.shot
	return p
}

func (s sheet) withClocks(c clocks) tableView {
	s.Clock = c.night
	return s
}

// redraw returns the drawing of a view, which is the last drawing if only the clocks have run on.
// Now is the room's age.
func (last drawing) redraw(view tableView, now time.Duration) (next drawing, err error) {
	next.clocks = view.clocks()
	next.ends = next.clocks.ends(now)
	if reflect.DeepEqual(next.ends, last.ends) {
		wound, err := wire.Marshal(view.withClocks(last.clocks))
		if err != nil || bytes.Equal(wound, last.json) {
			return last, err
		}
	}
	next.json, err = wire.Marshal(view)
	return next, err
}

// ends returns the clocks with the moment at which each countdown ends, in place of the time that is left.
func (c clocks) ends(now time.Duration) clocks {
	c.night.UntilEnd = endOf(c.night.UntilEnd, now) // No pause puts off the time to end by.
	if !c.night.Paused {
		c.night.SecondsLeft = 0 // It is Left, rounded.
		c.night.Left = endOf(c.night.Left, now)
		c.night.UntilBreak = endOf(c.night.UntilBreak, now)
		c.night.LateEntryLeft = endOf(c.night.LateEntryLeft, now)
	}
	c.shot.ReadyFor = endOf(c.shot.ReadyFor, now)
	c.shot.CallFor = endOf(c.shot.CallFor, now)
	running := map[events.Seat]room.ShotClock{}
	for seat, clock := range c.shot.Running {
		clock.Left = endOf(clock.Left, now)
		running[seat] = clock
	}
	c.shot.Running = running
	return c
}

// endOf returns roughly when a countdown ends, given the milliseconds that are left of it. Two
// readings of one countdown may now and then round differently, which only sends a view again.
func endOf(left int64, now time.Duration) int64 {
	if left == 0 {
		return 0
	}
	end := now + time.Duration(left)*time.Millisecond
	return end.Round(clockTolerance).Milliseconds()
}
