package room

import (
	"context"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
)

const (
	retryAfter = time.Second
	// betweenRounds is how long bots leave the standings up.
	betweenRounds = 10 * time.Second
)

// A night is one tournament's clocks.
type night struct {
	id     events.TournamentID
	in     club.In
	bots   bool
	guest  string
	tables map[int]*table
	human  map[events.PlayerID]bool // has had a phone connected
	missed map[events.PlayerID]int  // timeouts in a row

	turns time.Time // when the tournament's own clock runs out, if it is running
	next  time.Time // when bots seat the next round
}

func (r *Room) night(id events.TournamentID) *night {
	if r.nights[id] == nil {
		r.nights[id] = &night{id: id, guest: r.opts.Guest, tables: map[int]*table{}, human: map[events.PlayerID]bool{}, missed: map[events.PlayerID]int{}}
	}
	return r.nights[id]
}

func (n *night) isBot(seat projections.Seat) bool {
	return n.bots && !n.human[seat.ID] && seat.Player != n.guest
}

// refresh learns what some tables are waiting for, or with nil all of them.
func (r *Room) refresh(ctx context.Context, id events.TournamentID, numbers []int, moved map[Place][]events.Seat) {
	waits, err := r.club.DB.Waits(ctx, id, numbers)
	if err != nil {
		if ctx.Err() == nil {
			r.opts.Warn("The shot clocks cannot be set: %v", err)
		}
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	n, now := r.night(id), time.Now()
	n.in, n.bots, n.turns = club.In{Tournament: waits.Name}, r.opts.Bots && waits.Rehearsal, time.Time{}
	if c := waits.Clock; waits.Running && !c.Paused && c.SecondsLeft > 0 {
		n.turns = now.Add(time.Duration(c.Left+1) * time.Millisecond)
	}
	if n.next = (time.Time{}); n.bots && waits.Running && waits.Open == 0 {
		n.next = now.Add(betweenRounds)
	}

	was := n.tables
	if numbers == nil {
		n.tables = map[int]*table{}
	}
	for _, wait := range waits.Tables {
		t := was[wait.Table]
		if t == nil || t.Round != wait.Round {
			t = &table{night: n, came: map[events.PlayerID]bool{}}
		}
		n.tables[wait.Table] = t
		t.take(wait, moved[Place{Tournament: id, Table: wait.Table}])
		r.run(ctx, t, now)
	}
}

func (r *Room) keepTime(ctx context.Context, now time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	passed := func(at *time.Time) bool {
		due := !at.IsZero() && now.After(*at)
		if due {
			*at = time.Time{}
		}
		return due
	}
	for _, n := range r.nights {
		if passed(&n.turns) { // a new level or the end of a break, which the log holds nothing of
			r.send(ctx, club.Wake{In: n.in}, func() { n.turns = time.Now().Add(retryAfter) })
			r.inbox.stir(Place{Tournament: n.id})
		}
		if passed(&n.next) {
			r.send(ctx, club.Next{In: n.in}, func() {})
		}
		for _, t := range n.tables {
			if held := t.held; r.run(ctx, t, now) != held {
				r.inbox.stir(Place{Tournament: n.id, Table: t.Table})
			}
		}
	}
}

// run starts or stops a table's clocks, and stands in for each seat whose time is up.
func (r *Room) run(ctx context.Context, t *table, now time.Time) Hold {
	n := t.night
	for _, seat := range t.Seats {
		if r.present[league.Link{Tournament: n.id, Player: seat.ID}] > 0 {
			t.came[seat.ID] = true
		}
	}
	for _, turn := range t.due(now) {
		standIn := club.StandIn{In: n.in, Seat: turn.Seat, Prompt: t.Prompt, Bot: turn.bot, IfAway: turn.away}
		timeout := !turn.bot && !turn.away
		if timeout {
			n.missed[turn.player]++
		}
		if standIn.Leaves = timeout && n.missed[turn.player] >= missesToBeAway; standIn.Leaves {
			n.missed[turn.player] = 0
		}
		r.send(ctx, standIn, func() {
			if turn.notBefore, turn.sent = time.Now().Add(retryAfter), false; timeout && !standIn.Leaves {
				n.missed[turn.player] = max(n.missed[turn.player]-1, 0)
			}
		})
	}
	return t.held
}
