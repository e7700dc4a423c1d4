package room

import (
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections/view"
)

// timeToCall is how long a player who is writing to the director may hold their table's clocks. It
// bounds each opening of the form, and also all of a player's openings in one hand together.
const timeToCall = 2 * time.Minute

// SetCalling notes that a player has opened the form for calling the director, or has closed it.
func (r *Room) SetCalling(link league.Link, open bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	n := r.nights[link.Tournament]
	if n == nil {
		return
	}
	delete(n.calling, link.Player)
	if open {
		n.calling[link.Player] = r.opts.Now().Add(timeToCall)
	}
	for number, t := range n.tables {
		if slices.ContainsFunc(t.Seats, func(s view.Seat) bool { return s.ID == link.Player }) {
			r.inbox.markDirty(Place{Tournament: n.id, Table: number})
		}
	}
}

// leftToCall returns how much longer a player's open form holds the table's clocks, which may be 0.
func (t *table) leftToCall(player events.PlayerID, now time.Time) time.Duration {
	until, open := t.night.calling[player]
	if !open {
		return 0
	}
	return max(min(until.Sub(now), timeToCall-t.spentCalling[player]), 0)
}

// findCallers notes for whom the clocks are to be held from now on.
func (t *table) findCallers(now time.Time) {
	t.callers = nil
	for _, seat := range t.Seats {
		if !seat.Left && t.leftToCall(seat.ID, now) > 0 {
			t.callers = append(t.callers, seat)
		}
	}
}

// chargeCallers counts time for which the clocks were held against those who held them. The clocks
// go on from where they stopped, so that opening the form wins nobody a fresh turn.
func (t *table) chargeCallers(held time.Duration) {
	for _, seat := range t.callers {
		t.spentCalling[seat.ID] += held
	}
	for _, turn := range t.turns {
		if !turn.began.IsZero() {
			turn.began = turn.began.Add(held)
		}
	}
	if !t.opens.IsZero() {
		t.opens = t.opens.Add(held)
	}
}
