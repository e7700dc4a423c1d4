// Package room is what lasts only while a club is being served: who is
// connected, the shot clocks, and waking each screen when its view may have
// changed. None of it is in the log, so a restart begins it afresh.
package room

import (
	"context"
	"slices"
	"sync"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// tick is how late a clock may be in running out.
const tick = 50 * time.Millisecond

// Options say how a room is run.
type Options struct {
	// Bots has bots play each seat of a rehearsal that no phone has come to, and
	// seat its rounds. They leave the Guest's seat alone.
	Bots  bool
	Guest string

	Warn func(format string, args ...any)
}

// A Room keeps time for one club. It is safe for concurrent use.
type Room struct {
	club *club.Club
	opts Options

	inbox    inbox
	slowLane chan struct{}
	errands  sync.WaitGroup

	mu       sync.Mutex
	nights   map[events.TournamentID]*night
	watchers map[*Watcher]bool
	present  map[league.Link]int // how many pages each link has open
	calls    map[league.Link]Call
}

// A Place is some of the room: a table, a tournament, or with neither all of it.
type Place struct {
	Tournament events.TournamentID
	Table      int
	Player     events.PlayerID // alone, wherever they sit
}

// Open returns the room of a club. Nothing happens in it until Run.
func Open(c *club.Club, opts Options) *Room {
	return &Room{
		club: c, opts: opts, inbox: inbox{bell: make(chan struct{}, 1)}, slowLane: make(chan struct{}, 1),
		nights: map[events.TournamentID]*night{}, watchers: map[*Watcher]bool{}, present: map[league.Link]int{}, calls: map[league.Link]Call{},
	}
}

// Run keeps time and wakes screens until the context ends.
func (r *Room) Run(ctx context.Context) error {
	r.club.DB.Follow(r.hear)
	defer r.club.DB.Follow(nil)
	defer r.errands.Wait()

	running, err := r.club.DB.Running(ctx)
	for _, id := range running {
		r.inbox.stir(Place{Tournament: id})
	}
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for err == nil {
		select {
		case <-ctx.Done():
			return nil
		case <-r.inbox.bell:
			r.catchUp(ctx)
		case now := <-ticker.C:
			r.keepTime(ctx, now)
		}
	}
	return err
}

// hear is told of each message while the projections are locked, so it only takes note.
func (r *Room) hear(m events.Message) {
	for e := range m.Events() {
		place := placeOf(e)
		if mover, ok := e.Fact.(engine.Mover); ok && e.Seq == e.Command && e.By == events.ByPlayer {
			r.inbox.stir(place, mover.Move().Seat)
		} else {
			r.inbox.stir(place)
		}
	}
}

// placeOf returns as little of the room as an event can show in.
func placeOf(e *events.Event) Place {
	place := Place{Tournament: e.Tournament, Table: e.Hand.Table}
	switch f := e.Fact.(type) {
	case events.TableTotalled:
		place.Table = f.Table
	case events.TableClosed:
		place.Table = f.Table
	case events.SeatUsed:
		place.Table = f.Hand.Table
	case events.MoveLate:
		place.Table = f.Hand.Table
	case events.LinkOpened:
		place.Player = f.Player
	}
	return place
}

// catchUp sets the clocks by what has happened, and only then wakes the screens that show them.
func (r *Room) catchUp(ctx context.Context) {
	stirred := r.inbox.take()
	tables := map[events.TournamentID][]int{}
	for place := range stirred {
		if place.Tournament != 0 && place.Player == 0 {
			tables[place.Tournament] = append(tables[place.Tournament], place.Table)
		}
	}
	for id, numbers := range tables {
		if slices.Contains(numbers, 0) {
			numbers = nil
		}
		r.refresh(ctx, id, numbers, stirred)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for w := range r.watchers {
		w.wakeFor(stirred)
	}
}

// send submits a command without waiting for it. A refusal means that the room
// has moved on, and will hear of that.
func (r *Room) send(ctx context.Context, command club.Command, failed func()) {
	r.errands.Go(func() {
		_, err := r.club.Submit(ctx, club.Request{Command: command})
		if err == nil || ctx.Err() != nil {
			return
		}
		if !refusal.Is(err, refusal.Stale) && !refusal.Is(err, refusal.Conflict) {
			r.opts.Warn("A clock ran out, and that could not be recorded: %v", err)
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		failed()
	})
}

// An inbox gathers the places that have been stirred, and the seats there whose players have moved.
type inbox struct {
	mu      sync.Mutex
	stirred map[Place][]events.Seat
	bell    chan struct{}
}

func (in *inbox) stir(place Place, movers ...events.Seat) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.stirred == nil {
		in.stirred = map[Place][]events.Seat{}
	}
	in.stirred[place] = append(in.stirred[place], movers...)
	ring(in.bell)
}

func (in *inbox) take() map[Place][]events.Seat {
	in.mu.Lock()
	defer in.mu.Unlock()
	stirred := in.stirred
	in.stirred = nil
	return stirred
}

// ring never waits. Two rings before anyone answers are one.
func ring(bell chan struct{}) {
	select {
	case bell <- struct{}{}:
	default:
	}
}
