package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// This file has the moves that a freezeout's director makes by hand.

func (f *Freezeout) foldMove(moved events.PlayerMoved) {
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

// stay forgets that a player was to move.
func (f *Freezeout) stay(player events.PlayerID) {
	f.sent = slices.DeleteFunc(f.sent, func(sent events.PlayerSent) bool { return sent.Player == player })
}

func (f *Freezeout) againstLeaving(s *seat) objection {
	if !s.holdsCards() && s.coins > 0 {
		return nil
	}
	return f.isMidHand
}

func (f *Freezeout) isMidHand(env league.Env, e *entry) error {
	s := e.seat
	refused := refusal.New(refusal.Conflict, "%s is in the middle of a hand.", env.Club.Name(s.player))
	later := remedy.Do("tournament/move").With("after_hand", true).Called("Move a player after the hand")
	if !s.table.isUnderWay() {
		return refused.Advise("{%s moves them|They can be moved} once it has ended.", later)
	}
	undealt := f.sayUndealt(s.table.number)
	return refused.Advise("{%s moves them|They can be moved} once it has been entered. If table %d has not dealt yet, say so first{ with %s}.", later, s.table.number, undealt)
}

func (f *Freezeout) destination(env league.Env, e *entry, number int) (*table, error) {
	to, err := f.openTable(number)
	if err != nil {
		return nil, err
	}
	return to, mayJoin(env.Club, e, to, f.Settings.TableSize)
}

// reseatAfterHand decides that a player in the middle of a hand moves once it has ended. Any other moves now.
func (f *Freezeout) reseatAfterHand(env league.Env, name string, number int) ([]events.Event, error) {
	e, err := f.activeEntry(env, name)
	if err != nil || !e.mustFinishHand() {
		return f.reseat(env, name, number)
	}
	to, err := f.destination(env, e, number)
	if err != nil {
		return nil, err
	}
	f.needs(env.Club).warnOfSending(env, e, to)
	return f.events(events.PlayerSent{Player: e.player, Table: number}), nil
}

func (e *entry) mustFinishHand() bool { return e.seat != nil && e.seat.holdsCards() }

// sendings makes the next move that has been waiting for a hand to end.
func (f *Freezeout) sendings(env league.Env) []events.Fact {
	for _, sent := range f.sent {
		e, to := f.byPlayer[sent.Player], f.tableAt(1, sent.Table)
		if e == nil || e.seat == nil || e.coins <= 0 {
			continue
		}
		inHand := e.seat.inHand() || e.seat.holdsCards()
		if inHand || to.closed || mayJoin(env.Club, e, to, f.Settings.TableSize) != nil {
			continue
		}
		spot := to.drawSeat(f.Settings.TableSize, f.moveDice(env))
		return []events.Fact{events.PlayerMoved{Player: e.player, From: e.spot(), To: spot, Why: events.ByHand}}
	}
	return nil
}
