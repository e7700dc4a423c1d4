// Package room is what lasts only while a club is being served: who is
// connected or at the door, the shot clocks, and waking each screen when its view
// may have changed. None of it is in the log, so a restart begins it afresh.
package room

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// tick is how late a clock may be in running out.
const tick = 50 * time.Millisecond

// Options say how a room is run.
type Options struct {
	// Bots has bots play each seat of a rehearsal that no phone has come to, and
	// seat its rounds. They leave the Guest's seat alone, wait for the Guest to be
	// ready, and wait for no director.
	Bots  bool
	Guest string

	// Now times the shot clocks. Only the time between its readings matters, so the
	// default is monotonic, and setting the laptop's clock times nobody out.
	Now  func() time.Time
	Warn func(format string, args ...any)

	// Pace is the least time between two views of a whole tournament on one screen. Zero is the usual pace.
	Pace time.Duration
}

// A Room keeps time for one club. It is safe for concurrent use.
type Room struct {
	club   *club.Club
	opts   Options
	opened time.Time

	inbox    inbox
	slowLane chan struct{}
	inFlight sync.WaitGroup // the commands that it has sent, and its forecasting
	epoch    atomic.Int64

	forecasts forecasts

	mu         sync.Mutex
	nights     map[events.TournamentID]*night
	watchers   audience
	spectators map[*Watcher]bool
	unseen     bool                // there are changes that spectators have not been woken for
	present    map[league.Link]int // how many pages each link has open
	calls      map[league.Link]Call
	doors      map[events.TournamentID]bool // that are open
	exhibit    Exhibit
	knocks     []Knock // oldest first
	ticked     reading
	started    bool // it has learned what was being played when it opened
}

// A Place is some of the room: a table, a tournament, or with neither all of it.
type Place struct {
	Tournament events.TournamentID
	Table      int
	Player     events.PlayerID // alone, wherever they sit
}

// Open returns the room of a club. Nothing happens in it until Run.
func Open(c *club.Club, opts Options) *Room {
	if opts.Now == nil {
		opts.Now = time.Now
	}
	if opts.Pace == 0 {
		opts.Pace = overviewPace
	}
	r := &Room{
		club: c, opts: opts, opened: opts.Now(),
		inbox: inbox{bell: make(chan struct{}, 1)}, slowLane: make(chan struct{}, 1),
		nights: map[events.TournamentID]*night{}, watchers: audience{}, spectators: map[*Watcher]bool{},
		present: map[league.Link]int{}, calls: map[league.Link]Call{}, doors: map[events.TournamentID]bool{},
	}
	c.DB.Follow(r.inbox.hear)
	c.Backups.Watch(func() { r.inbox.markDirty(Place{Player: noPlayer}) })
	r.inbox.markDirty(Place{})
	return r
}

// Run keeps time and wakes screens until the context ends.
func (r *Room) Run(ctx context.Context) {
	defer r.inFlight.Wait()
	r.inFlight.Go(func() { r.keepForecasting(ctx) })
	ticker, pace := time.NewTicker(tick), time.NewTicker(r.opts.Pace)
	defer ticker.Stop()
	defer pace.Stop()
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-r.inbox.bell:
			r.survive(ctx, r.catchUp)
		case <-ticker.C:
			r.survive(ctx, r.keepTime)
		case <-pace.C:
			r.wakeSpectators()
		}
	}
}

// Settle does all that is due by now, and returns once it has landed and the screens
// have been woken. It takes the place of Run, where the caller has the clock.
func (r *Room) Settle(ctx context.Context) {
	for due := true; due; due = r.inbox.isDirty() {
		r.survive(ctx, r.catchUp)
		r.survive(ctx, r.keepTime)
		r.inFlight.Wait()
		r.survive(ctx, r.refreshForecast)
	}
	r.wakeSpectators()
}

// survive keeps a bug in one step from stopping every table.
func (r *Room) survive(ctx context.Context, step func(context.Context)) {
	var err error
	defer func() {
		if err != nil {
			r.opts.Warn("The room's clocks have missed a step: %v", err)
		}
	}()
	defer refusal.Recover(&err)
	step(ctx)
}

// Age returns how long the room has been open. Setting the laptop's clock does not change it.
func (r *Room) Age() time.Duration { return r.opts.Now().Sub(r.opened) }

// Epoch counts the changes to what the room shows that are not in the log, such as time alone makes.
func (r *Room) Epoch() int64 { return r.epoch.Load() }

// WakeAll has every screen drawn again, for a change that is not in the log.
func (r *Room) WakeAll() {
	r.epoch.Add(1)
	r.inbox.markDirty(Place{})
}

// catchUp sets the clocks by what has happened, and only then wakes the screens that show them.
func (r *Room) catchUp(ctx context.Context) {
	dirty, reached := r.inbox.take()
	if len(dirty) == 0 {
		return
	}
	for id, tables := range r.tablesIn(ctx, dirty) {
		if slices.Contains(tables, 0) {
			tables = nil
		}
		r.survive(ctx, func(ctx context.Context) { r.refresh(ctx, id, tables, dirty) })
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.started, r.unseen = true, true
	r.watchers.wake(dirty, reached)
}

// tablesIn returns the tables of each tournament whose clocks may be out of date, with 0 for all.
func (r *Room) tablesIn(ctx context.Context, dirty changes) map[events.TournamentID][]int {
	tables := map[events.TournamentID][]int{}
	for place := range dirty {
		if place.Tournament != 0 && place.Player == 0 {
			tables[place.Tournament] = append(tables[place.Tournament], place.Table)
		}
	}
	if !dirty.has(Place{}) {
		return tables
	}
	running, err := projections.Read(ctx, r.club.DB, view.Running)
	if err != nil && ctx.Err() == nil {
		r.opts.Warn("The clocks cannot be set: %v", err)
	}
	for _, id := range running {
		tables[id] = []int{0}
	}
	return tables
}

// send submits a command without waiting for it. A refusal means that the room
// has moved on, and will hear of that. Then is called either way, with the room locked.
func (r *Room) send(ctx context.Context, command club.Command, then func(landed bool)) {
	r.inFlight.Go(func() {
		_, err := r.club.Submit(ctx, club.Request{Command: command})
		if ctx.Err() != nil {
			return
		}
		if err != nil && !refusal.Is(err, refusal.Stale) && !refusal.Is(err, refusal.Conflict) {
			r.opts.Warn("A clock ran out, and that could not be recorded: %v", err)
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		then(err == nil)
	})
}
