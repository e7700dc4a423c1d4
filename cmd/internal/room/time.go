package room

import (
	"context"
	"time"

	"cardroom.example/cardroom.git/league/tournament"
)

const (
	// maxDrift is how far the club's time may stray from the room's between two ticks.
	// More means that the laptop has slept, or its clock has been set.
	maxDrift = time.Second
	// maxStall is the longest between two ticks of a room that phones could reach.
	// On Windows, monotonic time goes on through a sleep.
	maxStall = 10 * time.Second
)

// A reading is the room's time and the club's, taken together.
type reading struct{ room, club time.Time }

func (r *Room) keepTime(ctx context.Context) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.noticeJumps(reading{room: r.opts.Now(), club: r.club.Now()})
	now := r.ticked.room
	r.expireKnocks(now)
	r.expireExhibit(now)
	for _, n := range r.nights {
		if passed(&n.lookAgain, now) { // a new level, or the end of a break
			r.markUnlogged(Place{Tournament: n.id})
		}
		if passed(&n.forecast, now) { // a table falls behind by doing nothing
			n.forecast = now.Add(forecastEvery)
			r.inbox.markDirty(Place{Tournament: n.id, Player: noPlayer})
		}
		if passed(&n.nextRound, now) {
			r.send(ctx, tournament.Next{In: n.in}, func(bool) {})
		}
		for _, t := range n.tables {
			held, callers := t.held, len(t.callers)
			if r.run(ctx, t, now) != held || len(t.callers) != callers {
				r.inbox.markDirty(Place{Tournament: n.id, Table: t.Table})
			}
		}
	}
}

// noticeJumps has everything looked at again if time has not simply gone on since the last tick.
func (r *Room) noticeJumps(now reading) {
	last := r.ticked
	r.ticked = now
	if last.room.IsZero() {
		return
	}
	elapsed := now.room.Sub(last.room)
	drift := now.club.Sub(last.club.Add(elapsed))
	if drift.Abs() <= maxDrift && elapsed <= maxStall {
		return
	}
	r.markUnlogged(Place{})
	for _, n := range r.nights {
		for _, t := range n.tables {
			t.restart() // nobody could move while the laptop slept
		}
	}
}

// markUnlogged is markDirty for what the log holds nothing of.
func (r *Room) markUnlogged(place Place) {
	r.epoch.Add(1)
	r.inbox.markDirty(place)
}

// passed reports whether a moment has come, and if so clears it.
func passed(at *time.Time, now time.Time) bool {
	if at.IsZero() || now.Before(*at) {
		return false
	}
	*at = time.Time{}
	return true
}
