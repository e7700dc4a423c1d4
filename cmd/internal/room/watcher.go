package room

import (
	"context"
	"sync/atomic"
	"time"

	"cardroom.example/cardroom.git/league"
)

const (
	// overviewPace is how often a screen of a whole tournament is drawn, at most.
	overviewPace = 200 * time.Millisecond
	// A costly screen, such as the list of a festival's hands, rests for so many times as long as it took to draw.
	overviewRest = 5
)

// A Watcher is one open screen. The room only ever rings its bell, so a screen
// that is slow holds up nobody.
type Watcher struct {
	room *Room
	link league.Link
	bell chan struct{}

	outlook Outlook // guarded by the room's lock
	urgent  atomic.Bool
	rested  time.Time // when it may next be drawn, if it is of a whole tournament
}

// Watch opens a screen, which came by a player's or a scorekeeper's link unless that is zero.
func (r *Room) Watch(link league.Link) *Watcher { return r.admit(link, r.watchers.add) }

// Spectate is Watch for a screen whose view is shared with others. It is woken a
// moment after the players' screens, and does not need Draw.
func (r *Room) Spectate(link league.Link) *Watcher {
	return r.admit(link, func(w *Watcher) { r.spectators[w] = true })
}

func (r *Room) admit(link league.Link, file func(*Watcher)) *Watcher {
	w := &Watcher{room: r, link: link, bell: make(chan struct{}, 1)}
	w.urgent.Store(true) // Somebody is waiting for the page's first view.
	r.mu.Lock()
	defer r.mu.Unlock()
	file(w)
	r.attend(link, +1)
	return w
}

func (r *Room) wakeSpectators() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.unseen {
		return
	}
	r.unseen = false
	for w := range r.spectators {
		ring(w.bell)
	}
}

// Close takes the screen out of the room.
func (w *Watcher) Close() {
	w.room.mu.Lock()
	defer w.room.mu.Unlock()
	w.room.watchers.remove(w)
	delete(w.room.spectators, w)
	w.room.attend(w.link, -1)
}

// Woken is ready once the screen's view may have changed.
func (w *Watcher) Woken() <-chan struct{} { return w.bell }

// wakeFor rings if anything that has happened may be in view. Only a screen's own table is urgent.
func (w *Watcher) wakeFor(dirty changes, reached reaches) {
	switch {
	case w.outlook.isAt(dirty):
		w.urgent.Store(true)
		ring(w.bell)
	case w.outlook.mayShow(reached):
		ring(w.bell)
	}
}

// Draw runs a function that works out the screen's view, and says what part of
// the room that shows. A move at its own table is drawn at once. All else goes
// one screen at a time, with rests between, so that a thousand phones learning of
// a pause do not keep one table waiting.
func (w *Watcher) Draw(ctx context.Context, draw func() Outlook) {
	if w.outlook.isOverview() {
		select {
		case <-time.After(time.Until(w.rested)):
		case <-ctx.Done():
		}
	}
	if w.queue(ctx) {
		defer func(began time.Time) { time.AfterFunc(time.Since(began), func() { <-w.room.slowLane }) }(time.Now())
	}
	began := time.Now()
	outlook := draw()
	rest := max(w.room.opts.Pace, overviewRest*time.Since(began))
	w.rested = time.Now().Add(rest)

	w.room.mu.Lock()
	defer w.room.mu.Unlock()
	if outlook.Place != w.outlook.Place {
		w.room.seen(outlook.Place)
	}
	if outlook != w.outlook { // It may have missed something that it now shows.
		w.room.watchers.remove(w)
		w.outlook = outlook
		w.room.watchers.add(w)
		ring(w.bell)
	}
}

// queue waits until the screen is urgent, or has the slow lane.
func (w *Watcher) queue(ctx context.Context) (inLane bool) {
	for !w.urgent.Swap(false) && ctx.Err() == nil {
		select {
		case w.room.slowLane <- struct{}{}:
			return true
		case <-w.bell:
		case <-ctx.Done():
		}
	}
	return false
}
