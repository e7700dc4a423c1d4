package room

import (
	"context"
	"slices"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

const (
	retryAfter = time.Second
	// betweenRounds is how long bots leave the standings up.
	betweenRounds = 10 * time.Second
	// forecastEvery is how often the desk is told again whether the rounds will fit.
	forecastEvery = time.Minute
)

// A night is the clocks of one running tournament.
type night struct {
	id     events.TournamentID
	in     tournament.In
	bots   bool
	guest  string
	tables map[int]*table
	human  map[events.PlayerID]bool // has had a phone connected
	missed map[events.PlayerID]int  // timeouts in a row
	waived map[int]bool             // the disputes that the director has said not to wait for

	calling map[events.PlayerID]time.Time // until when each open form for calling the director may hold a table

	phase     phase
	lookAgain time.Time // when time alone may next change something
	nextRound time.Time // when bots seat it
	forecast  time.Time // when the desk is next told whether the rounds will fit
	waking    bool      // a command to do what is overdue is on its way
}

// night returns a tournament's clocks, which it starts to keep if need be.
func (r *Room) night(id events.TournamentID) *night {
	if r.nights[id] == nil {
		r.nights[id] = &night{
			id: id, guest: r.opts.Guest, tables: map[int]*table{},
			human: map[events.PlayerID]bool{}, missed: map[events.PlayerID]int{}, waived: map[int]bool{},
			calling: map[events.PlayerID]time.Time{},
		}
	}
	return r.nights[id]
}

// tablesOf returns the tables whose clocks are being kept.
func (r *Room) tablesOf(id events.TournamentID) map[int]*table {
	if n := r.nights[id]; n != nil {
		return n.tables
	}
	return nil
}

func (n *night) isBot(seat view.Seat) bool {
	return n.bots && !n.human[seat.ID] && seat.Player != n.guest
}

// refresh learns what some tables are waiting for, or with nil all of them.
func (r *Room) refresh(ctx context.Context, id events.TournamentID, numbers []int, moved changes) {
	waits, err := projections.Read(ctx, r.club.DB, func(tx *projections.Tx) (view.Waits, error) {
		return view.WaitsOf(tx, id, numbers)
	})
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.opts.Now()
	switch {
	case ctx.Err() != nil:
		return
	case err != nil:
		r.opts.Warn("The shot clocks cannot be set: %v", err)
		r.night(id).lookAgain = now.Add(retryAfter)
		return
	case !waits.Running:
		delete(r.nights, id)
		return
	}

	n := r.night(id)
	if turned := n.plan(waits, r.opts.Bots, now); turned && numbers != nil {
		r.markUnlogged(Place{Tournament: id}) // a move came between the turn of the clock and the tick
	}
	if waits.Overdue {
		r.wake(ctx, n)
	}
	was := n.tables
	if numbers == nil {
		n.tables = map[int]*table{}
	}
	for _, wait := range waits.Tables {
		t := was[wait.Table]
		if t == nil || t.Round != wait.Round {
			t = &table{night: n, came: map[events.PlayerID]bool{}, resumed: wait.UnderWay && !r.started}
		}
		n.tables[wait.Table] = t
		t.take(wait, moved[Place{Tournament: id, Table: wait.Table}])
		r.run(ctx, t, now)
	}
}

// A phase is all of a tournament's clock but the seconds, which screens count down for themselves.
type phase struct {
	level, breakAfter       int
	isBreak, paused, timeUp bool
	timeCalled              bool
}

// plan notes when the night will next need something done, and reports whether its clock has turned.
func (n *night) plan(waits view.Waits, bots bool, now time.Time) (turned bool) {
	c, was := waits.Clock, n.phase
	n.phase = phase{c.Level, c.BreakAfter, c.Break, c.Paused, c.SecondsLeft == 0, c.TimeCalled}
	n.in = tournament.In{Tournament: waits.Name}
	n.bots = bots && waits.Rehearsal
	n.lookAgain, n.forecast = time.Time{}, time.Time{}
	if !c.Paused && c.SecondsLeft > 0 {
		n.lookAgain = now.Add(time.Duration(c.Left) * time.Millisecond)
	}
	if c.UntilEnd > 0 {
		n.planEnd(now, time.Duration(c.UntilEnd)*time.Millisecond)
	}
	switch {
	case !n.bots || waits.Open > 0:
		n.nextRound = time.Time{}
	case n.nextRound.IsZero():
		n.nextRound = now.Add(betweenRounds)
	}
	return n.phase != was
}

// planEnd has the night looked at when its last hand is called, and its pace until then.
func (n *night) planEnd(now time.Time, left time.Duration) {
	if end := now.Add(left); n.lookAgain.IsZero() || end.Before(n.lookAgain) {
		n.lookAgain = end
	}
	n.forecast = now.Add(forecastEvery)
}

// wake has the club do what is overdue, such as the deal after a break.
func (r *Room) wake(ctx context.Context, n *night) {
	if n.waking {
		return
	}
	n.waking = true
	r.send(ctx, club.Wake{In: n.in}, func(bool) {
		// If it failed, or more has fallen due since, nothing else would tell the room.
		n.waking, n.lookAgain = false, r.opts.Now().Add(retryAfter)
	})
}

// run starts or stops a table's clocks, and stands in for each seat whose time is up.
func (r *Room) run(ctx context.Context, t *table, now time.Time) Hold {
	n := t.night
	t.called = slices.ContainsFunc(t.Disputes, func(dispute int) bool { return !n.waived[dispute] })
	for _, seat := range t.Seats {
		link := league.Link{Tournament: n.id, Player: seat.ID}
		if r.present[link] > 0 {
			t.came[seat.ID], n.human[seat.ID] = true, true
		}
		if call, calling := r.calls[link]; calling && !call.waived {
			t.called = true
		}
	}
	if n.bots {
		r.letHandStand(ctx, t)
	}
	for _, turn := range t.due(now) {
		r.standIn(ctx, t, turn)
	}
	return t.held
}

// letHandStand rules on a player's call that has paused a hand of the demo, where no director may ever come.
func (r *Room) letHandStand(ctx context.Context, t *table) {
	if t.PausedByCall == 0 || t.PausedByCall == t.settling {
		return
	}
	t.settling = t.PausedByCall
	const reason = "This is the demo, so play goes on. On a real night, the table waits for the director's ruling."
	r.send(ctx, club.Rule{In: t.night.in, Dispute: t.PausedByCall, Ruling: events.Stand, Reason: reason}, func(bool) {})
}

func (r *Room) standIn(ctx context.Context, t *table, turn *turn) {
	n := t.night
	command := club.StandIn{In: n.in, Seat: turn.Seat, Prompt: t.Prompt, Bot: turn.bot, IfAway: turn.away}
	timeout := !turn.bot && !turn.away
	if timeout {
		n.missed[turn.player]++
		command.Leaves = n.missed[turn.player] >= missesToBeAway
	}
	if command.Leaves {
		n.missed[turn.player] = 0
	}
	r.send(ctx, command, func(landed bool) {
		if landed {
			return
		}
		turn.notBefore, turn.sent = r.opts.Now().Add(retryAfter), false
		if timeout && !command.Leaves {
			n.missed[turn.player] = max(n.missed[turn.player]-1, 0)
		}
	})
}
