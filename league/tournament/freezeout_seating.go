package tournament

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// This file seats a freezeout's late entries, and keeps its tables as few and as even as they can be.

// arrivals seats the next late entry. If every table is full, a new one opens.
func (f *Freezeout) arrivals(env league.Env) []events.Fact {
	if len(f.unseated) == 0 {
		return nil
	}
	r := f.round()
	if f.seated() >= len(r.open)*f.Settings.TableSize {
		return []events.Fact{events.TableSeated{Round: r.Round, Table: len(r.tables) + 1, Seats: []events.Chair{}}}
	}
	dice, n := f.moveDice(env), f.needs(env.Club)
	if facts := f.makeWay(dice, n, f.unseated[0]); facts != nil {
		return facts
	}
	return f.toBest(dice, n, f.unseated[0], r.open, events.Arriving)
}

// balancing makes the next move that the tables need. A player leaves a table
// only between its hands, and at the new one waits for the next.
func (f *Freezeout) balancing(env league.Env) []events.Fact {
	open := f.round().open
	shortest, longest := f.round().spread()
	if shortest == 0 {
		return []events.Fact{events.TableClosed{Round: 1, Table: slices.MinFunc(open, bySeats).number}}
	}
	if f.dealUnderWay() { // those who are out of coins still hold their seats
		return nil
	}
	n := f.needs(env.Club)
	switch needed := f.tablesNeeded(); {
	case needed >= len(open): // more, where someone has been brought back to a full table
	case needed == 1:
		return f.finalTable(env, n)
	default:
		return f.breaking(env, n)
	}
	if longest-shortest >= 2 {
		if facts := f.evening(env, n, f.free); facts != nil {
			return facts
		}
	}
	return f.meetingNeeds(env, n)
}

// breaking sends a player away from the table that is to be broken up.
func (f *Freezeout) breaking(env league.Env, n needs) []events.Fact {
	broken := f.toBreak(n)
	if !f.free(broken) {
		return nil
	}
	others := slices.DeleteFunc(slices.Clone(f.round().open), func(tb *table) bool { return tb == broken })
	dice := f.moveDice(env)
	return f.toBest(dice, n, drawLeast(dice, broken.seats, n.hardestToSeat).entry, others, events.Breaking)
}

// evening moves a player from a longest table to a shortest. Sooner than go against a
// need it waits for another long table, and it takes nobody from the table that they need while the short one can play.
func (f *Freezeout) evening(env league.Env, n needs, free func(*table) bool) []events.Fact {
	shortest, longest := f.round().spread()
	mayBeFree := f.round().idle
	if f.reseating || !f.dealt() {
		mayBeFree = f.round().open
	}
	if !slices.ContainsFunc(mayBeFree, func(tb *table) bool { return len(tb.seats) == longest && free(tb) }) {
		return nil
	}
	var short []*table
	var seats []*seat
	for _, table := range f.round().open {
		switch len(table.seats) {
		case shortest:
			short = append(short, table)
		case longest:
			seats = append(seats, table.seats...)
		}
	}
	harm := func(s *seat) int {
		if n.Table[s.player] == 0 && n.Apart[s.player] == nil {
			return 0
		}
		return max(n.ifMoved(s, slices.MinFunc(short, n.suiting(s.entry)), nil), 0)
	}
	byHarm := func(a, b *seat) int {
		return cmp.Or(cmp.Compare(harm(a), harm(b)), cmp.Compare(n.reluctance(a), n.reluctance(b)))
	}
	best := slices.MinFunc(seats, byHarm)
	if n.anchored(best) && !tooShort(shortest, longest) {
		return nil
	}
	movable := slices.DeleteFunc(seats, func(s *seat) bool { return !free(s.table) || byHarm(s, best) > 0 })
	if len(movable) == 0 {
		return nil
	}
	dice := f.balanceDice(env)
	mover := drawLeast(dice, movable, func(a, b *seat) int { return cmp.Compare(a.moves, b.moves) })
	return f.toBest(dice, n, mover.entry, short, events.Balancing)
}

// finalTable draws everyone afresh at the lowest of the tables that are most needed, once no hand is being played.
func (f *Freezeout) finalTable(env league.Env, n needs) []events.Fact {
	open := f.round().open
	var everyone []*seat
	for _, table := range open {
		if !f.free(table) {
			return nil
		}
		everyone = append(everyone, table.seats...)
	}
	engine.Shuffle(f.moveDice(env), everyone)
	facts, final := f.voidAll(seatsChanged), slices.MaxFunc(open, n.attachment)
	for i, seat := range everyone {
		to := events.Spot{Table: final.number, Seat: 'A' + events.Seat(i)}
		facts = append(facts, events.PlayerMoved{Player: seat.player, From: seat.spot(), To: to, Why: events.FinalTable})
	}
	for _, table := range open {
		if table != final {
			facts = append(facts, events.TableClosed{Round: 1, Table: table.number})
		}
	}
	return facts
}

// A hold is what keeps a freezeout's tables from beginning a hand.
type hold struct {
	everyone    string
	handForHand bool
	dealt       bool
	longest     int
	exchanging  []*table
}

func (f *Freezeout) hold(env league.Env) func(*table) remedy.Text {
	h := hold{handForHand: f.dealUnderWay(), dealt: f.dealt()}
	_, h.longest = f.round().spread()
	h.exchanging = f.awaitingPartners(f.needs(env.Club))
	switch {
	case f.dealt() && f.isBreak(f.reading(env.Now).Step): // a real hand may be written down after it was played
		h.everyone = "It is the break."
	case len(f.round().open) > 1 && f.tablesNeeded() == 1:
		h.everyone = "The final table is drawn once every hand has ended."
	}
	return h.on
}

// on says why a table with no hand in play must wait, or says nothing.
func (h hold) on(table *table) remedy.Text {
	switch seats := len(table.seats); {
	case h.everyone != "":
		return remedy.Say("%s", h.everyone)
	case h.handForHand && (h.dealt && table.redeal == nil || table.ahead || table.hasBrokeSeat()):
		return remedy.Say("Play is hand for hand, and another table has not finished this one.")
	case h.longest > 0 && tooShort(seats, h.longest):
		return remedy.Say("It is short, and waits for a player from another table.")
	case slices.Contains(h.exchanging, table):
		return remedy.Say("It waits for a player from another table.")
	case table.hasLostCount():
		return remedy.Say("Its coins are not known, so no hand can be recorded until they are counted{ with %s}.",
			remedy.Do("table/result").With("table", table.number).Asking("totals").With("coins", true).Called("Count the coins"))
	}
	return remedy.Text{}
}

// waitsFor reports whether something would fall due if a table's hand ended.
func (f *Freezeout) waitsFor(n needs, tb *table) bool {
	open := f.round().open
	shortest, longest := f.round().spread()
	leaving := func(s *seat) bool {
		return s.left || slices.ContainsFunc(f.sent, func(sent events.PlayerSent) bool { return sent.Player == s.player })
	}
	switch needed := f.tablesNeeded(); {
	case slices.ContainsFunc(tb.seats, leaving):
		return true
	case f.handForHand.On && slices.ContainsFunc(open, (*table).hasBrokeSeat):
		return true
	case needed < len(open):
		return needed == 1 || tb == f.toBreak(n)
	case f.losesPlayerToNeed(n, tb):
		return true
	}
	return longest-shortest > 1 && len(tb.seats) == longest
}

// tablesNeeded returns how few tables would hold everyone.
func (f *Freezeout) tablesNeeded() int {
	return (f.seated() + f.Settings.TableSize - 1) / f.Settings.TableSize
}

// tooShort reports whether a table of that many must wait for a player.
func tooShort(seats, longest int) bool { return seats < 2 || seats+3 <= longest }

// vacant reports whether someone can sit down at a spot.
func (f *Freezeout) vacant(spot events.Spot) bool {
	tb := f.tableAt(1, spot.Table)
	return !tb.closed && len(tb.seats) < f.Settings.TableSize && tb.seatAt(spot.Seat) == nil
}

// withRoom returns those of some tables that are not full.
func (f *Freezeout) withRoom(tables []*table) []*table {
	return slices.DeleteFunc(slices.Clone(tables), func(tb *table) bool { return len(tb.seats) >= f.Settings.TableSize })
}

// toBest moves a player to one of the shortest of some tables, unless their needs call for another with room.
func (f *Freezeout) toBest(dice *engine.Dice, n needs, e *entry, tables []*table, why events.Cause) []events.Fact {
	if roomy := f.withRoom(tables); len(roomy) > 0 { // none is, where someone has been brought back to a full table
		tables = roomy
	}
	return f.moveTo(dice, e, drawLeast(dice, tables, n.suiting(e)), why)
}

// moveTo moves a player to a drawn seat at a table.
func (f *Freezeout) moveTo(dice *engine.Dice, e *entry, to *table, why events.Cause) []events.Fact {
	var facts []events.Fact
	if e.seat != nil && f.free(e.seat.table) {
		facts = e.seat.table.void(seatsChanged)
	}
	return append(facts, events.PlayerMoved{Player: e.player, From: e.spot(), To: to.drawSeat(f.Settings.TableSize, dice), Why: why})
}

// balanceDice draws who is moved to even out the tables. A real-card table is told beforehand, so
// there the draw must come out the same when it is made. It follows from the draw for seats.
func (f *Freezeout) balanceDice(env league.Env) *engine.Dice {
	if f.dealt() || f.Settings.Rehearsal {
		return f.moveDice(env)
	}
	return engine.NewDice(sha256.Sum256(fmt.Append(f.lots[:], f.moves)))
}

func bySeats(a, b *table) int { return cmp.Compare(len(a.seats), len(b.seats)) }
