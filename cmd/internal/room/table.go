package room

import (
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections/view"
)

const (
	readyWait      = 15 * time.Second
	botPace        = 1200 * time.Millisecond // slow enough for a person to follow
	missesToBeAway = 2
	// usualSeats lets a list of a table's seats stay on the stack. Every table makes one at every tick.
	usualSeats = 10
)

// A Hold is why a table's shot clocks are not running.
type Hold string

// The holds.
const (
	running   Hold = ""
	noHand    Hold = "between hands"
	paused    Hold = "paused"
	forPhones Hold = "phones" // not every seat has connected, and the director has not said go
	forReady  Hold = "ready"
	forRuling Hold = "director" // somebody has called them, and they have neither answered nor said go
	forCaller Hold = "calling"  // somebody is writing to the director
	deserted  Hold = "deserted" // everyone is away
)

// IsForDirector reports whether the hold tells of a call to the director, which may be a private one.
func (h Hold) IsForDirector() bool { return h == forRuling || h == forCaller }

// A table is the shot clocks of one dealt table, for one round.
type table struct {
	view.Wait
	night *night

	came    map[events.PlayerID]bool // has had a phone connected since the table was seated
	resumed bool                     // it was being played before this room was opened
	sentOff bool                     // need not wait for phones any more
	called  bool                     // somebody is waiting for the director
	ready   map[events.PlayerID]bool // for this hand
	opens   time.Time                // when it stops waiting for that
	held    Hold
	turns   []*turn

	callers      []view.Seat                       // who hold the clocks while they write to the director
	spentCalling map[events.PlayerID]time.Duration // how long each has done so in this hand
	looked       time.Time                         // when held was last worked out
	settling     int                               // the dispute that bots have last ruled on
}

// A turn is one seat's shot clock.
type turn struct {
	view.Ask
	player    events.PlayerID
	began     time.Time // zero while it is held
	bot, away bool
	sent      bool // somebody is standing in
	notBefore time.Time
}

// restart gives everyone their whole time again.
func (t *table) restart() {
	for _, turn := range t.turns {
		turn.began = time.Time{}
	}
}

func (t *table) hand() events.HandID { return t.Prompt.Hand }

func (t *table) seat(letter events.Seat) view.Seat {
	if at := slices.IndexFunc(t.Seats, func(s view.Seat) bool { return s.Seat == letter }); at >= 0 {
		return t.Seats[at]
	}
	return view.Seat{}
}

// take brings the table up to date. A seat that is still being asked the same thing keeps its clock.
func (t *table) take(wait view.Wait, movers []events.Seat) {
	for _, letter := range movers {
		if player := t.seat(letter).ID; player != 0 {
			t.night.missed[player], t.ready[player] = 0, true
		}
	}
	if wait.Prompt.Hand != t.hand() || t.ready == nil {
		t.ready, t.opens, t.turns = map[events.PlayerID]bool{}, time.Time{}, nil
		t.callers, t.spentCalling = nil, map[events.PlayerID]time.Duration{}
	}
	was := t.turns
	t.Wait, t.turns = wait, nil
	for _, ask := range wait.Asks {
		if at := slices.IndexFunc(was, func(turn *turn) bool { return turn.Ask == ask }); at >= 0 {
			t.turns = append(t.turns, was[at])
		} else {
			t.turns = append(t.turns, &turn{Ask: ask, player: t.seat(ask.Seat).ID})
		}
	}
}

// hold works out why the clocks must not run now, if they must not.
func (t *table) hold(now time.Time) Hold {
	there := make([]view.Seat, 0, usualSeats)
	hasPeople := false
	for _, seat := range t.Seats {
		isPerson := !t.night.isBot(seat)
		hasPeople = hasPeople || isPerson
		if isPerson && !seat.Away && !seat.Left {
			there = append(there, seat)
		}
	}
	switch {
	case t.Seats == nil:
		return noHand
	case t.Paused:
		return paused
	case hasPeople && len(there) == 0:
		return deserted
	case t.called && !t.night.bots: // where bots play, there may be no director
		return forRuling
	case !t.sentOff && !t.phonesHaveCome(there):
		return forPhones
	case len(t.callers) > 0:
		return forCaller
	}
	t.sentOff = true
	if t.opens.IsZero() {
		t.opens = now.Add(readyWait)
	}
	if countOf(there, t.ready) < len(there) && now.Before(t.opens) || t.awaitsGuest(there) {
		return forReady
	}
	t.opens = now // so that someone coming back does not stop the clocks again
	return running
}

// awaitsGuest reports whether the demo's guest has yet to tap Ready. Bots wait for that however long it takes.
func (t *table) awaitsGuest(there []view.Seat) bool {
	isUnready := func(s view.Seat) bool { return s.Player == t.night.guest && !t.ready[s.ID] }
	return t.night.bots && slices.ContainsFunc(there, isUnready)
}

// phonesHaveCome needs everyone for a table's very first clock. After a restart
// one is enough, which shows that phones can reach the room again.
func (t *table) phonesHaveCome(there []view.Seat) bool {
	came := countOf(there, t.came)
	return came == len(there) || t.resumed && came > 0
}

func countOf(seats []view.Seat, who map[events.PlayerID]bool) (n int) {
	for _, seat := range seats {
		if who[seat.ID] {
			n++
		}
	}
	return n
}

// due returns the turns that have run out, each once.
func (t *table) due(now time.Time) (due []*turn) {
	if t.held == forCaller {
		t.chargeCallers(now.Sub(t.looked))
	}
	t.findCallers(now)
	t.held, t.looked = t.hold(now), now
	for _, turn := range t.turns {
		seat := t.seat(turn.Seat)
		turn.bot, turn.away = t.night.isBot(seat), seat.Away
		if t.held == forCaller { // the clock keeps what it had left
			continue
		}
		if t.held != running {
			turn.began = time.Time{}
			continue
		}
		if turn.began.IsZero() {
			turn.began = now
		}
		if left, limited := turn.left(now); limited && left <= 0 && !turn.sent && !now.Before(turn.notBefore) {
			turn.sent, due = true, append(due, turn)
		}
	}
	return due
}

func (t *turn) left(now time.Time) (left time.Duration, limited bool) {
	switch {
	case t.bot:
		return t.began.Add(botPace).Sub(now), true
	case t.away:
		return 0, true
	}
	return t.began.Add(t.Limit).Sub(now), t.Limit > 0
}

// Clocks is what a table's shot clocks show. Times are in milliseconds.
type Clocks struct {
	Held     Hold                      `json:"held,omitzero"`
	Absent   []events.Seat             `json:"absent,omitzero"` // whose phones it is held for
	Ready    []events.Seat             `json:"ready,omitzero"`
	ReadyFor int64                     `json:"ms_for_ready,omitzero"` // 0 if the wait has no limit
	Calling  []events.Seat             `json:"-"`                     // for whom it is held, which only the desk is told, since a call may be private
	CallFor  int64                     `json:"ms_for_call,omitzero"`  // how much longer a player who is calling the director may hold them
	Running  map[events.Seat]ShotClock `json:"running,omitzero"`
}

// A ShotClock is how long a seat has left, out of how long it was given.
type ShotClock struct {
	Left  int64 `json:"ms_left"`
	Limit int64 `json:"ms_limit"`
}

// Clocks returns what the shot clocks of a hand show.
func (r *Room) Clocks(tournament events.TournamentID, hand events.HandID) (c Clocks) {
	r.mu.Lock()
	defer r.mu.Unlock()
	t, now := r.tablesOf(tournament)[hand.Table], r.opts.Now()
	if t == nil || t.hand() != hand {
		return Clocks{Held: noHand}
	}
	c.Held = t.held
	if c.Held == forReady && !t.awaitsGuest(t.Seats) {
		c.ReadyFor = t.opens.Sub(now).Milliseconds()
	}
	if c.Held == forCaller {
		for _, seat := range t.callers {
			c.Calling = append(c.Calling, seat.Seat)
			c.CallFor = max(c.CallFor, t.leftToCall(seat.ID, now).Milliseconds())
		}
	}
	for _, seat := range t.Seats {
		if c.Held == forPhones && !t.came[seat.ID] && !seat.Away && !t.night.isBot(seat) {
			c.Absent = append(c.Absent, seat.Seat)
		}
		if t.ready[seat.ID] {
			c.Ready = append(c.Ready, seat.Seat)
		}
	}
	for _, turn := range t.turns {
		if left, limited := turn.left(now); limited && c.Held == running && !turn.bot && !turn.away {
			if c.Running == nil {
				c.Running = map[events.Seat]ShotClock{}
			}
			c.Running[turn.Seat] = ShotClock{max(left, 0).Milliseconds(), turn.Limit.Milliseconds()}
		}
	}
	return c
}
