package room

import (
	"time"

	"cardroom.example/cardroom.git/events"
)

// exhibitLasts is how long a hand stays on the wall after the director's last step through it.
// A director who is called away must not leave the room without its clock and its seats.
const exhibitLasts = 5 * time.Minute

// An Exhibit is a hand that the director has put on the wall, for its table to see.
type Exhibit struct {
	Hand       events.HandID
	Move       int  // that is shown
	AsRecorded bool // it is shown as it was before any correction

	until time.Time
}

// SetExhibit puts a hand on the wall, in place of any other. The zero Exhibit takes it down.
func (r *Room) SetExhibit(exhibit Exhibit) {
	r.mu.Lock()
	defer r.mu.Unlock()
	exhibit.until = r.opts.Now().Add(exhibitLasts)
	r.exhibit = exhibit
	r.markUnlogged(Place{Player: noPlayer})
}

// Exhibit returns the hand that is on the wall, if one is.
func (r *Room) Exhibit() (Exhibit, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.exhibit, !r.exhibit.Hand.IsZero()
}

// expireExhibit takes down a hand that has been left on the wall. The caller holds the lock.
func (r *Room) expireExhibit(now time.Time) {
	if !r.exhibit.Hand.IsZero() && now.After(r.exhibit.until) {
		r.exhibit = Exhibit{}
		r.markUnlogged(Place{Player: noPlayer})
	}
}
