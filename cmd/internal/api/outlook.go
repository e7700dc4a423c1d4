package api

import (
	"time"

	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// A tableView is the view of a screen at one table, of which a room may have a thousand.
// Any other view is drawn again whatever happens.
type tableView interface {
	// outlook says what part of the room the view shows.
	outlook() room.Outlook
	// steady returns a copy that time alone does not change, for comparing with the last.
	// It holds the moment at which each countdown ends, in place of the time that is left.
	// Moments, such as now, are given as the room's age.
	steady(now time.Duration) any
}

func (p phone) outlook() room.Outlook {
	place := room.Place{Tournament: p.link.Tournament, Table: p.Spot.Table, Player: p.link.Player}
	return room.Outlook{Place: place, Heeds: heeds(p.Glance)}
}

func (s sheet) outlook() room.Outlook {
	place := room.Place{Tournament: s.tournament, Table: s.Number}
	return room.Outlook{Place: place, Heeds: heeds(s.Glance)}
}

// heeds returns how much of the play at other tables can change a view.
func heeds(view projections.Glance) room.Reach {
	switch {
	case view.Cards != events.DealtCards:
		return room.WithinHand
	case view.Table == nil || view.Table.Hand == nil:
		return room.BetweenHands
	}
	return room.BeyondHands
}

func (p phone) steady(now time.Duration) any {
	p.Clock = steadyClock(p.Clock, now)
	p.Clocks.ReadyFor = endOf(p.Clocks.ReadyFor, now)
	p.Clocks.CallFor = endOf(p.Clocks.CallFor, now)
	running := map[events.Seat]room.ShotClock{}
	for seat, clock := range p.Clocks.Running {
		clock.Left = endOf(clock.Left, now)
		running[seat] = clock
	}
	p.Clocks.Running = running
	return p
}

func (s sheet) steady(now time.Duration) any {
	s.Clock = steadyClock(s.Clock, now)
	return s
}

func steadyClock(c projections.Clock, now time.Duration) projections.Clock {
	c.UntilEnd = endOf(c.UntilEnd, now) // No pause puts off the time to end by.
	if c.Paused {
		return c
	}
	c.SecondsLeft = 0 // It is Left, rounded.
	c.Left = endOf(c.Left, now)
	c.UntilBreak = endOf(c.UntilBreak, now)
	c.LateEntryLeft = endOf(c.LateEntryLeft, now)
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
