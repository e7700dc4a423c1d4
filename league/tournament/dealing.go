package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// This file decides when a table begins a hand and how, and gives up a hand that cannot go on.

// deals begins a hand at every dealt table that is ready for one.
func (t *Tournament) deals(env league.Env, game engine.Game) (due []events.Event) {
	for _, table := range t.ready(env) {
		id := t.nextID(table)
		hand := engine.Deal(game, t.nextStart(env, game, table), t.seedFor(env, "deal %s", id.Short()))
		due = append(due, t.handEvents(id, hand.Facts())...)
	}
	return due
}

func (t *Tournament) ready(env league.Env) (tables []*table) {
	if t.State != Running || !t.dealt() || len(t.round().idle) == 0 {
		return nil
	}
	held := t.hold(env)
	for _, table := range t.round().idle {
		if held(table).Terminal == "" {
			tables = append(tables, table)
		}
	}
	return tables
}

// hold is the format's, until time is called. A real hand may be written down after that.
func (t *Tournament) hold(env league.Env) func(*table) remedy.Text {
	if !t.dealt() || !t.TimeCalled(env) {
		return t.format.hold(env)
	}
	why := remedy.Say("Play ends at %s, so that was the last hand. The director will finish the tournament.", t.Settings.EndBy)
	return func(*table) remedy.Text { return why }
}

// Overdue reports whether time alone has made something due, as when a break has ended.
func (t *Tournament) Overdue(env league.Env) bool {
	if f, ok := t.Freezeout(); ok && !t.dealt() {
		return f.dealings(env) != nil
	}
	return len(t.ready(env)) > 0
}

func (t *Tournament) nextID(table *table) events.HandID {
	round := table.round.Round
	return events.HandID{Tournament: t.Name, Round: round, Table: table.number, Number: t.begun[[2]int{round, table.number}] + 1}
}

func (t *Tournament) nextStart(env league.Env, game engine.Game, table *table) events.HandStarted {
	start := events.HandStarted{Game: t.Settings.Game, Variants: table.round.settings.Variants}
	start.Seats = sitters(env.Club, table.playing())
	start.First = t.firstSeat(env, game.Rules(), table)
	start.Stake = t.format.stake(env, game.Rules())
	if table.isUnderWay() {
		start.Stake = table.underWay.stake
	}
	if void := table.repeats(); void != nil {
		start.Stake = void.Stake
	}
	return start
}

// repeats returns the start of a void hand, if the table's next takes its first seat and stake.
func (tb *table) repeats() *events.HandStarted {
	if len(tb.owed) > 0 {
		return &tb.owed[0].start
	}
	return tb.redeal
}

// firstSeat is the lowest letter in a table's first hand, and then the next
// occupied seat each hand, unless a variant gives it to the last winner.
func (t *Tournament) firstSeat(env league.Env, rules *engine.Rules, table *table) events.Seat {
	seats := table.playing()
	if was := table.repeats(); was != nil && slices.Contains(seats, table.seatAt(was.First)) {
		return was.First
	}
	last := &playedHand{}
	winnerFirst := rules.WinnerFirst(table.round.settings.Variants)
	for _, hand := range slices.Backward(table.hands) {
		if winnerFirst || !hand.again {
			last = hand
			break
		}
	}
	if !winnerFirst {
		next := slices.IndexFunc(seats, func(s *seat) bool { return s.letter > last.start.First })
		return seats[max(next, 0)].letter
	}
	for _, seat := range last.seats {
		if seat.letter == last.end.Winners[0] && slices.Contains(seats, seat) {
			return seat.letter
		}
	}
	if !t.dealt() {
		// The table must be told before anything is recorded, so there can be
		// no fresh draw. Seat letters were drawn, which makes the lowest random.
		return seats[0].letter
	}
	return engine.Pick(t.dice(env, "first %s", t.nextID(table).Short()), seats).letter
}

const seatsChanged = "the table changed before anyone had moved"

// redeals voids each hand in which nobody has moved, if it no longer fits its table.
func (t *Tournament) redeals(league.Env) (facts []events.Fact) {
	if !t.reseating {
		return nil
	}
	for _, table := range t.round().open {
		if table.inPlay == nil || table.moved() {
			continue
		}
		fits := slices.EqualFunc(table.start().Seats, table.seats, func(was events.Sitter, now *seat) bool {
			return was.Seat == now.letter && was.Player == now.player && was.Coins <= now.coins
		})
		if !fits {
			facts = append(facts, table.void(seatsChanged)...)
		}
	}
	return facts
}

// free reports whether a table's seats may change: between hands, or on the
// director's account before anyone has moved.
func (t *Tournament) free(table *table) bool {
	if table.isUnderWay() {
		return false
	}
	return table.inPlay == nil || t.reseating && !table.moved()
}

// void gives up the hand in play, if there is one.
func (tb *table) void(why string) []events.Fact {
	if tb.inPlay == nil {
		return nil
	}
	return []events.Fact{events.HandVoided{Hand: tb.inPlay[0].Hand, Why: why}}
}

// voidOnce adds the voiding of a table's hand to facts, unless it is there.
func voidOnce(facts []events.Fact, table *table, why string) []events.Fact {
	if void := table.void(why); void != nil && !slices.Contains(facts, void[0]) {
		return append(facts, void...)
	}
	return facts
}

func (t *Tournament) voidAll(why string) (facts []events.Fact) {
	if t.State != Running {
		return nil
	}
	for _, table := range t.round().open {
		facts = append(facts, table.void(why)...)
	}
	return facts
}
