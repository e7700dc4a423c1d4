package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// Reseat decides to move a player, who may be a latecomer with no seat, to a table.
func (t *Tournament) Reseat(d Desk, name string, number int) ([]events.Event, error) {
	entries, err := t.movers(d, name)
	if err != nil {
		return nil, err
	}
	game, err := t.game(d)
	if err != nil {
		return nil, err
	}
	find, most := func(n int) (*table, error) { return t.tableIn(t.Round(), n) }, game.Rules().MaxSeats
	if t.isFreezeout() {
		find, most = t.openTable, t.Settings.TableSize
	}
	e := entries[0]
	if r := t.round(); e.seat == nil && number == len(r.tables)+1 && !t.isFreezeout() { // for latecomers, when no table will do
		opened := events.TableSeated{Round: r.Round, Table: number, Seats: []events.Chair{}}
		return t.events(opened, events.PlayerMoved{Player: e.player, To: events.Spot{Table: number, Seat: 'A'}, Why: events.ByHand}), nil
	}
	to, err := find(number)
	if err != nil {
		return nil, err
	}
	if err := mayJoin(d.Club, e, to, most); err != nil {
		return nil, err
	}
	if !t.isFreezeout() && to.recorded() {
		return nil, t.underWay(to)
	}
	var facts []events.Fact
	var from *table
	if e.seat != nil {
		if from = e.seat.table; e.seat.inHand() {
			facts = from.void(seatsChanged)
		}
	}
	if t.warnIfUneven(d, from, to); len(to.seats) >= t.round().settings.TableSize {
		d.Warn("Table %d now seats %d, where the others seat up to %d.", number, len(to.seats)+1, t.round().settings.TableSize)
	}
	spot := to.drawSeat(t.round().settings.TableSize, t.moveDice(d))
	return t.events(append(facts, events.PlayerMoved{Player: e.player, From: e.spot(), To: spot, Why: events.ByHand})...), nil
}

// Send is Reseat, but for a player in the middle of a freezeout's hand it decides that they move once that has ended.
func (t *Tournament) Send(d Desk, name string, number int) ([]events.Event, error) {
	e, err := t.activeEntry(d, name)
	if err != nil || !t.isFreezeout() || e.seat == nil || !e.seat.inHand() || !e.seat.table.moved() {
		return t.Reseat(d, name, number)
	}
	to, err := t.openTable(number)
	if err != nil {
		return nil, err
	}
	return t.events(events.PlayerSent{Player: e.player, Table: number}), mayJoin(d.Club, e, to, t.Settings.TableSize)
}

func mayJoin(club *Club, e *entry, to *table, most int) error {
	switch {
	case e.spot().Table == to.number:
		return refusal.New(refusal.Conflict, "%s is at table %d already.", club.Name(e.player), to.number)
	case len(to.seats) >= most:
		return refusal.New(refusal.Conflict, "Table %d is full: it takes %d.", to.number, most).
			Advise("Choose another, or exchange two players with `cardroom tournament swap`.")
	}
	return nil
}

// sendings makes the next move that has been waiting for a hand to end.
func (t *Tournament) sendings(d Desk) []events.Fact {
	for _, sent := range t.sent {
		e, to := t.byPlayer[sent.Player], t.tableAt(1, sent.Table)
		if e != nil && e.seat != nil && !e.seat.inHand() && e.coins > 0 && !to.closed && mayJoin(d.Club, e, to, t.Settings.TableSize) == nil {
			return []events.Fact{events.PlayerMoved{Player: e.player, From: e.spot(), To: to.drawSeat(t.Settings.TableSize, t.moveDice(d)), Why: events.ByHand}}
		}
	}
	return nil
}

// stay forgets that a player was to move.
func (t *Tournament) stay(player events.PlayerID) {
	t.sent = slices.DeleteFunc(t.sent, func(sent events.PlayerSent) bool { return sent.Player == player })
}

// Swap decides that two players change places. One of them may have a bye, or no seat yet.
func (t *Tournament) Swap(d Desk, one, other string) ([]events.Event, error) {
	pair, err := t.movers(d, one, other)
	if err != nil {
		return nil, err
	}
	if pair[0].seat == nil && pair[1].seat == nil {
		return nil, refusal.New(refusal.Conflict, "Neither of them has a seat.").Advise("Seat one with `cardroom tournament move`.")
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
func (t *Tournament) movers(d Desk, names ...string) ([]*entry, error) {
	if err := t.mustBeRunning(); err != nil {
		return nil, err
	}
	entries, err := t.activeEntries(d, names)
	for _, e := range entries {
		switch s := e.seat; {
		case s == nil && t.InFinal():
			return nil, refusal.New(refusal.Conflict, "%s did not reach the final.", d.Club.Name(e.player))
		case s == nil:
		case !t.isFreezeout() && s.table.recorded():
			return nil, t.underWay(s.table)
		case s.inHand() && s.table.moved() || t.isFreezeout() && e.coins == 0:
			return nil, refusal.New(refusal.Conflict, "%s is in the middle of a hand.", d.Club.Name(e.player)).
				Advise("`cardroom tournament move … --after-hand` moves them once it has ended.")
		}
	}
	return entries, err
}

func (t *Tournament) underWay(table *table) error {
	return refusal.New(refusal.Conflict, "Table %d has something recorded in this round, so its seats cannot change.", table.number).
		Advise("Everyone is seated afresh by `cardroom tournament next %s`.", phrase.Arg(t.Name))
}

// warnIfUneven looks at a round's tables as they will be once a player has left
// one and joined another, either of which may be nil. Only a freezeout balances itself.
func (t *Tournament) warnIfUneven(d Desk, from, to *table) {
	var sizes []int
	for _, table := range t.round().tables {
		n := len(table.seats)
		switch table {
		case from:
			n--
		case to:
			n++
		}
		if n > 0 {
			sizes = append(sizes, n)
		}
	}
	if !t.isFreezeout() && len(sizes) > 1 && (slices.Max(sizes)-slices.Min(sizes) > 1 || slices.Min(sizes) == 1) {
		d.Warn("Tables now seat from %d to %d. `cardroom tournament move` can even them out.", slices.Min(sizes), slices.Max(sizes))
	}
}
