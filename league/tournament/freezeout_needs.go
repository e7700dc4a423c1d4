package tournament

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// This file weighs seating needs when a freezeout moves its players.

// awayStrain is for being at another table than the one needed. It outweighs a tableful of foes.
const awayStrain = 100

// strain measures how far it goes against a player's needs to sit at a table, once another has left it.
func (n needs) strain(e *entry, tb *table, leaving *seat) (strain int) {
	if needed := n.Table[e.player]; needed != 0 && needed != tb.number {
		strain = awayStrain
	}
	for _, foe := range n.foes(e, tb) {
		if foe != leaving {
			strain++
		}
	}
	return strain
}

// ifMoved returns what it would add to the strain for a seat's player to go to a table, from which another may leave.
func (n needs) ifMoved(s *seat, to *table, leaving *seat) int {
	return n.strain(s.entry, to, leaving) - n.strain(s.entry, s.table, nil)
}

// suiting compares tables for a player who has to be given one: by their needs, and then
// the shortest first. For one who cannot have the table that they need, it is the lowest first.
func (n needs) suiting(e *entry) func(a, b *table) int {
	return func(a, b *table) int {
		then := bySeats(a, b)
		if n.Table[e.player] != 0 {
			then = cmp.Compare(a.number, b.number)
		}
		return cmp.Or(cmp.Compare(n.strain(e, a, nil), n.strain(e, b, nil)), then)
	}
}

// reluctance ranks a seat for being moved on another's account. Whoever needs a table
// goes last, even if it is not the one that they have.
func (n needs) reluctance(s *seat) int { return min(n.Table[s.player], 1) }

// attachment compares tables by how many sit there who need them, and then by how many need any.
func (n needs) attachment(a, b *table) int {
	count := func(tb *table) (anchored, fixed int) {
		for _, s := range tb.seats {
			fixed += n.reluctance(s)
			if n.anchored(s) {
				anchored++
			}
		}
		return anchored, fixed
	}
	anchoredA, fixedA := count(a)
	anchoredB, fixedB := count(b)
	return cmp.Or(cmp.Compare(anchoredA, anchoredB), cmp.Compare(fixedA, fixedB))
}

// toBreak returns the table that is next to be broken up: the highest of those that are least needed.
func (f *Freezeout) toBreak(n needs) *table {
	open := f.round().open
	if len(n.Table) == 0 {
		return open[len(open)-1]
	}
	return slices.MinFunc(open, func(a, b *table) int { return cmp.Or(n.attachment(a, b), cmp.Compare(b.number, a.number)) })
}

// hardestToSeat compares a breaking table's seats, so that those with needs choose while there is a choice.
func (n needs) hardestToSeat(a, b *seat) int {
	return cmp.Or(cmp.Compare(n.reluctance(b), n.reluctance(a)), cmp.Compare(len(n.Apart[b.player]), len(n.Apart[a.player])))
}

// A needMove meets a need and leaves the tables as even as they
// were: to a shorter table, or else in exchange for a partner.
type needMove struct {
	mover   *seat
	to      *table
	partner *seat
	added   int // to the strain
}

// needMoves returns the best move for each player whose need a move would meet.
func (f *Freezeout) needMoves(n needs) (moves []needMove) {
	needy := f.needy(n)
	if len(needy) == 0 || f.tablesNeeded() < len(f.round().open) || f.dealUnderWay() {
		return nil
	}
	for _, s := range needy {
		if ways := f.waysToMeet(n, s); ways != nil {
			moves = append(moves, slices.MinFunc(ways, f.betterMove(n)))
		}
	}
	return moves
}

// refuges returns the tables at which a seat's player might be better off. What the director
// has done by hand stands: neither that player is moved for it, nor a foe who was there first.
func (f *Freezeout) refuges(n needs, s *seat) []*table {
	unchosen := func(foe *seat) bool { return !foe.byHand || foe.arrived < s.arrived }
	switch needed := f.tableNeeded(n, s.entry); {
	case s.byHand:
	case slices.ContainsFunc(n.foes(s.entry, s.table), unchosen):
		return f.round().open
	case needed != nil:
		return []*table{needed}
	}
	return nil
}

// tableNeeded returns the table that a player needs, if it is open.
func (f *Freezeout) tableNeeded(n needs, e *entry) *table {
	number := n.Table[e.player]
	if number == 0 || number > len(f.round().tables) || f.tableAt(1, number).closed {
		return nil
	}
	return f.tableAt(1, number)
}

func (f *Freezeout) waysToMeet(n needs, s *seat) (ways []needMove) {
	for _, to := range f.refuges(n, s) {
		if to == s.table {
			continue
		}
		if added := n.ifMoved(s, to, nil); added < 0 && len(to.seats) < len(s.table.seats) {
			ways = append(ways, needMove{s, to, nil, added})
		}
		for _, partner := range to.seats {
			own := n.ifMoved(s, to, partner)
			if own >= 0 || partner.left || n.anchored(partner) || partner.byHand && n.strain(partner.entry, to, nil) > 0 {
				continue
			}
			if added := own + n.ifMoved(partner, s.table, s); added < 0 {
				ways = append(ways, needMove{s, to, partner, added})
			}
		}
	}
	return ways
}

// betterMove puts first the move that does most good, then that leaves alone those who need a
// table, then that can be made now, and then that moves players who have moved least.
func (f *Freezeout) betterMove(n needs) func(a, b needMove) int {
	upset := func(m needMove) (reluctance, moves int) {
		if m.partner == nil {
			return n.reluctance(m.mover), m.mover.moves
		}
		return n.reluctance(m.mover) + n.reluctance(m.partner), m.mover.moves + m.partner.moves + 1
	}
	return func(a, b needMove) int {
		reluctanceA, movesA := upset(a)
		reluctanceB, movesB := upset(b)
		return cmp.Or(cmp.Compare(a.added, b.added), cmp.Compare(reluctanceA, reluctanceB), falseFirst(!f.canMake(a), !f.canMake(b)), cmp.Compare(movesA, movesB))
	}
}

func (f *Freezeout) canMake(m needMove) bool {
	return f.between(m.mover.entry) && (m.partner == nil || f.between(m.partner.entry))
}

// meetingNeeds makes the best needMove that need not wait. The room is told no more than of any balancing.
func (f *Freezeout) meetingNeeds(env league.Env, n needs) []events.Fact {
	ready := slices.DeleteFunc(f.needMoves(n), func(m needMove) bool { return !f.canMake(m) })
	if len(ready) == 0 {
		return nil
	}
	m := slices.MinFunc(ready, f.betterMove(n))
	if m.partner == nil {
		return f.moveTo(f.moveDice(env), m.mover.entry, m.to, events.Balancing)
	}
	return slices.Concat(m.mover.voidHand(), m.partner.voidHand(), []events.Fact{
		events.PlayerMoved{Player: m.mover.player, From: m.mover.spot(), To: m.partner.spot(), Why: events.Balancing},
		events.PlayerMoved{Player: m.partner.player, From: m.partner.spot(), To: m.mover.spot(), Why: events.Balancing},
	})
}

// voidHand gives up the hand that a seat was dealt into, if it was.
func (s *seat) voidHand() []events.Fact {
	if !s.inHand() {
		return nil
	}
	return s.table.void(seatsChanged)
}

// awaitingPartners returns the tables that must begin no hand, since one of their players is
// to be exchanged as soon as another table's has ended. Dealt tables are seldom free together otherwise.
func (f *Freezeout) awaitingPartners(n needs) (tables []*table) {
	for _, m := range f.needMoves(n) {
		if !f.canMake(m) {
			tables = append(tables, m.mover.table)
		}
	}
	return tables
}

// makeWay seats an arrival at the full table that they need, by sending someone else
// to another that has room. It returns nil unless that is called for, and can be done now.
func (f *Freezeout) makeWay(dice *engine.Dice, n needs, e *entry) []events.Fact {
	needed := f.tableNeeded(n, e)
	if needed == nil || len(needed.seats) < f.Settings.TableSize {
		return nil
	}
	stays := func(s *seat) bool {
		return n.anchored(s) || s.left || s.coins == 0 || s.holdsCards() || !f.between(s.entry)
	}
	movable := slices.DeleteFunc(slices.Clone(needed.seats), stays)
	if len(movable) == 0 {
		return nil
	}
	mover := drawLeast(dice, movable, func(a, b *seat) int {
		isFoe := func(s *seat) bool { return slices.Contains(n.Apart[e.player], s.player) }
		return cmp.Or(falseFirst(!isFoe(a), !isFoe(b)), cmp.Compare(n.reluctance(a), n.reluctance(b)), cmp.Compare(a.moves, b.moves))
	})
	away := f.toBest(dice, n, mover.entry, f.round().open, events.Balancing)
	return append(away, events.PlayerMoved{Player: e.player, To: mover.spot(), Why: events.Arriving})
}

// losesPlayerToNeed reports whether someone is to leave a table for the sake of a seating need.
func (f *Freezeout) losesPlayerToNeed(n needs, tb *table) bool {
	return slices.ContainsFunc(f.needMoves(n), func(m needMove) bool { return m.mover.table == tb || m.partner != nil && m.to == tb })
}
