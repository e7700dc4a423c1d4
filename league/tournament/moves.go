package tournament

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// Reseat moves a player to a table.
type Reseat struct {
	In
	Player    string `json:"player"`
	Table     int    `json:"table"`
	AfterHand bool   `json:"after_hand,omitzero"` // if they are in the middle of a freezeout's
}

// Decide implements [Request].
func (r Reseat) Decide(t *Tournament, env league.Env) ([]events.Event, error) {
	if f, ok := t.Freezeout(); ok && r.AfterHand {
		return f.reseatAfterHand(env, r.Player, r.Table)
	}
	return t.reseat(env, r.Player, r.Table)
}

// reseat decides to move a player, who may be a latecomer with no seat, to a table.
func (t *Tournament) reseat(env league.Env, name string, number int) ([]events.Event, error) {
	entries, err := t.movers(env, name)
	if err != nil {
		return nil, err
	}
	e := entries[0]
	to, err := t.format.destination(env, e, number)
	if err != nil {
		return nil, err
	}
	if to == nil {
		opened := events.TableSeated{Round: t.Round(), Table: number, Seats: []events.Chair{}}
		return t.events(opened, events.PlayerMoved{Player: e.player, To: events.Spot{Table: number, Seat: 'A'}, Why: events.ByHand}), nil
	}
	var facts []events.Fact
	if e.seat != nil && e.seat.inHand() {
		facts = e.seat.table.void(seatsChanged)
	}
	spot := to.drawSeatFor(e, t.round().settings.TableSize, t.moveDice(env))
	return t.events(append(facts, events.PlayerMoved{Player: e.player, From: e.spot(), To: spot, Why: events.ByHand})...), nil
}

// Swap has two players change places.
type Swap struct {
	In
	Players [2]string `json:"players"`
}

// Decide records that two players change places. One of them may have a bye, or no seat yet.
func (r Swap) Decide(t *Tournament, env league.Env) ([]events.Event, error) {
	pair, err := t.movers(env, r.Players[0], r.Players[1])
	if err != nil {
		return nil, err
	}
	if pair[0].seat == nil && pair[1].seat == nil {
		return nil, refusal.New(refusal.Conflict, "Neither of them has a seat.").Advise("Seat one{ with %s| of them first}.", remedy.Do("tournament/move"))
	}
	var voids, moves, byes []events.Fact
	for i, e := range pair {
		partner := pair[1-i]
		if e.seat != nil && e.seat.inHand() {
			voids = voidOnce(voids, e.seat.table, seatsChanged)
		}
		moves = append(moves, events.PlayerMoved{Player: e.player, From: e.spot(), To: partner.spot(), Why: events.ByHand})
		if slices.Contains(t.round().byes, partner) {
			byes = append(byes, events.ByeGiven{Round: t.Round(), Player: e.player})
		}
	}
	return t.events(slices.Concat(voids, moves, byes)...), nil
}

// movers returns the entries of players who are free to leave where they sit.
func (t *Tournament) movers(env league.Env, names ...string) ([]*entry, error) {
	if err := t.mustBeRunning(); err != nil {
		return nil, err
	}
	entries, err := t.activeEntries(env, names)
	for _, e := range entries {
		if err := t.againstMoving(e).refuse(env, e); err != nil {
			return nil, err
		}
	}
	return entries, err
}

// againstMoving objects to giving another seat to a player who is in play.
func (t *Tournament) againstMoving(e *entry) objection {
	switch {
	case e.seat != nil:
		return t.format.againstLeaving(e.seat)
	case t.InFinal():
		return missedFinal
	}
	return nil
}

func missedFinal(env league.Env, e *entry) error {
	return refusal.New(refusal.Conflict, "%s did not reach the final.", env.Club.Name(e.player))
}

func mayJoin(club *league.Club, e *entry, to *table, most int) error {
	switch {
	case e.spot().Table == to.number:
		return refusal.New(refusal.Conflict, "%s is at table %d already.", club.Name(e.player), to.number)
	case !to.hasRoom(most):
		return refusal.New(refusal.Conflict, "Table %d is full: it takes %d.", to.number, most).
			Advise("Choose another, or exchange two players{ with %s}.", remedy.Do("tournament/swap"))
	}
	return nil
}

func (tb *table) hasRoom(most int) bool { return len(tb.seats) < most }

func (t *Tournament) moveDice(env league.Env) *engine.Dice { return t.dice(env, "move %d", t.moves) }

// drawSeatFor is drawSeat, among the free seats that have fewest of a player's team-mates beside them.
func (tb *table) drawSeatFor(e *entry, size int, dice *engine.Dice) events.Spot {
	sideBySide := func(letter events.Seat) (pairs int) {
		at, _ := slices.BinarySearchFunc(tb.seats, letter, func(s *seat, l events.Seat) int { return cmp.Compare(s.letter, l) })
		around := slices.Insert(slices.Clone(tb.seats), at, &seat{entry: e})
		for i, s := range around {
			if s.team != "" && s.team == around[(i+1)%len(around)].team {
				pairs++
			}
		}
		return pairs
	}
	letter := drawLeast(dice, tb.freeSeats(size), func(a, b events.Seat) int { return cmp.Compare(sideBySide(a), sideBySide(b)) })
	return events.Spot{Table: tb.number, Seat: letter}
}

// drawSeat returns a free seat at a table for that many, or else the next letter.
func (tb *table) drawSeat(size int, dice *engine.Dice) events.Spot {
	return events.Spot{Table: tb.number, Seat: engine.Pick(dice, tb.freeSeats(size))}
}

func (tb *table) freeSeats(size int) (free []events.Seat) {
	for letter := events.Seat('A'); int(letter-'A') < size || free == nil; letter++ {
		if tb.seatAt(letter) == nil {
			free = append(free, letter)
		}
	}
	return free
}

// drawLeast draws one of the items that compare lowest.
func drawLeast[T any](dice *engine.Dice, items []T, compare func(a, b T) int) T {
	least := slices.MinFunc(items, compare)
	return engine.Pick(dice, slices.DeleteFunc(slices.Clone(items), func(item T) bool { return compare(item, least) != 0 }))
}
