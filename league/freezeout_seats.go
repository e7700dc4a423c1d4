package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

func (f *freezeout) foldMove(moved events.PlayerMoved) {
	f.stay(moved.Player)
	e := f.byPlayer[moved.Player]
	f.unseated = slices.DeleteFunc(f.unseated, e.is)
	switch {
	case moved.To.Table == 0: // a no-show, whose stack was never in play
		f.issued -= e.coins
	case moved.From.Table != 0 && !f.dealt():
		f.tableAt(1, moved.From.Table).unsure = true
		f.tableAt(1, moved.To.Table).unsure = true
	case e.count == lost: // brought back
		f.tableAt(1, moved.To.Table).unsure = true
	}
}

func (f *freezeout) foldDrop(dropped events.PlayerDropped) {
	isThem := func(e *entry) bool { return e != nil && e.player == dropped.Player }
	f.mayBeOut = slices.DeleteFunc(f.mayBeOut, isThem)
	if dropped.NoShow {
		f.buyIns = f.Entries()
		f.debts = slices.DeleteFunc(f.debts, func(d debt) bool { return isThem(d.from) || isThem(d.to) })
	} else {
		f.mayBeOut = append(f.mayBeOut, f.byPlayer[dropped.Player])
	}
}

// midHand reports whether a seat is in a hand in which somebody has moved.
func (s *seat) midHand() bool { return s.inHand() && s.table.moved() }

func (f *freezeout) mayMove(env Env, s *seat) error {
	if !s.holdsCards() && s.coins > 0 {
		return nil
	}
	refused := refusal.New(refusal.Conflict, "%s is in the middle of a hand.", env.Club.Name(s.player))
	later := remedy.Do("tournament/move").With("after_hand", true).Called("Move a player after the hand")
	if !s.table.isUnderWay() {
		return refused.Advise("{%s moves them|They can be moved} once it has ended.", later)
	}
	undealt := f.sayUndealt(s.table.number)
	return refused.Advise("{%s moves them|They can be moved} once it has been entered. If table %d has not dealt yet, say so first{ with %s}.", later, s.table.number, undealt)
}

func (f *freezeout) destination(env Env, e *entry, number int) (*table, error) {
	to, err := f.openTable(number)
	if err != nil {
		return nil, err
	}
	return to, mayJoin(env.Club, e, to, f.Settings.TableSize)
}

// Send is Reseat, but for a player in the middle of a freezeout's hand it decides that they move once that has ended.
func (t *Tournament) Send(env Env, name string, number int) ([]events.Event, error) {
	f, ok := t.format.(*freezeout)
	e, err := t.activeEntry(env, name)
	if err != nil || !ok || e.seat == nil || !e.seat.holdsCards() {
		return t.Reseat(env, name, number)
	}
	to, err := f.destination(env, e, number)
	if err != nil {
		return nil, err
	}
	t.needs(env.Club).warnOfSending(env, e, to)
	return t.events(events.PlayerSent{Player: e.player, Table: number}), nil
}

// sendings makes the next move that has been waiting for a hand to end.
func (f *freezeout) sendings(env Env) []events.Fact {
	for _, sent := range f.sent {
		e, to := f.byPlayer[sent.Player], f.tableAt(1, sent.Table)
		if e != nil && e.seat != nil && !e.seat.inHand() && !e.seat.holdsCards() && e.coins > 0 && !to.closed && mayJoin(env.Club, e, to, f.Settings.TableSize) == nil {
			return []events.Fact{events.PlayerMoved{Player: e.player, From: e.spot(), To: to.drawSeat(f.Settings.TableSize, f.moveDice(env)), Why: events.ByHand}}
		}
	}
	return nil
}

// stay forgets that a player was to move.
func (f *freezeout) stay(player events.PlayerID) {
	f.sent = slices.DeleteFunc(f.sent, func(sent events.PlayerSent) bool { return sent.Player == player })
}

func (f *freezeout) describeTable(tb *table, described *Table) {
	for i, s := range tb.seats {
		described.Seats[i].Coins = f.coinsOf(s.entry)
	}
}
