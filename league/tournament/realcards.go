package tournament

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// This file enters whole hands that were played with real cards, and drops one that was left unfinished.

// realTable returns an open table whose record people keep.
func (t *Tournament) realTable(number int) (*table, error) {
	if err := t.mustPlayRealCards(); err != nil {
		return nil, err
	}
	return t.openTable(number)
}

func (t *Tournament) mustPlayRealCards() error {
	if t.Settings.Cards != events.RealCards {
		return refusal.New(refusal.Conflict, "Cardroom deals %s, and keeps its scores itself.", t.Name).
			Advise("{Play with %s. }For a night with real cards, create the tournament with {%s|them}.",
				remedy.Do("table/move"), remedy.Do("tournament/create").With("like", t.Name).With("cards", events.RealCards).AsFlag())
	}
	return t.mustBeRunning()
}

// HandsLeft returns how many more whole hands may be entered at a real-card table.
func (t *Tournament) HandsLeft(number int) (int, error) {
	table, err := t.realTable(number)
	if err != nil {
		return 0, err
	}
	if err := t.mayEnterHands(table); err != nil {
		return 0, err
	}
	return t.format.handsLeft(table), nil
}

func (t *Tournament) mayEnterHands(tb *table) error {
	if err := t.mustNotBePaused(tb); err != nil {
		return err
	}
	if tb.inPlay != nil {
		return refusal.New(refusal.Conflict, "Table %d is part way through hand %s.", tb.number, tb.latest().id).
			Advise("Finish that{ with %s} first.", remedy.Do("table/move"))
	}
	return nil
}

// Unfinished reports whether a real-card table is part way through recording a
// hand, and whether somebody's seat has to wait for the end of that.
func (t *Tournament) Unfinished(club *league.Club, number int) (unfinished, holdsUp bool) {
	if t.dealt() || t.State != Running {
		return false, false
	}
	table, err := t.tableIn(t.Round(), number)
	if err != nil || table.inPlay == nil {
		return false, false
	}
	f, reseats := t.Freezeout()
	return true, reseats && f.waitsFor(f.needs(club), table)
}

// Enter decides to record a whole hand, at a table that has HandsLeft. Its events are
// those that entering it move by move would have given. It may be for the stake
// that the clock now has, though the table was taken to have dealt before that rose.
func (t *Tournament) Enter(env league.Env, number int, record *engine.Hand) ([]events.Event, error) {
	next, err := t.Hand(env, number)
	if err != nil {
		return nil, err
	}
	if stake := record.Start().Stake; stake == t.format.stake(env, next.Game().Rules()) {
		if next, err = t.AtStake(env, next, stake); err != nil {
			return nil, err
		}
	}
	return t.EnterAs(env, next, record)
}

// EnterAs is Enter for a hand that is known to have begun as next does.
func (t *Tournament) EnterAs(env league.Env, next Hand, record *engine.Hand) ([]events.Event, error) {
	if err := fits(next.Game().Rules(), next.Start(), record, t.tableOf(next.ID).where()); err != nil {
		return nil, err
	}
	hand, err := replayAt(next.Start(), record)
	if err != nil {
		return nil, err
	}
	if want, got := next.Start().First, hand.Start().First; got != want {
		env.Warn("In %s the first seat should have been %s. It is entered as the record has it, with %s first.", next.ID, want, got)
	}
	Hand{hand, next.ID}.QuerySummary(env)
	warnOfTwin(env, t.tableOf(next.ID).hands, next.ID, hand)
	return t.handEvents(next.ID, hand.Facts()), nil
}

// fits refuses the record of a hand that cannot have begun as want does.
func fits(rules *engine.Rules, want events.HandStarted, record *engine.Hand, where phrase.Worded) error {
	got := record.Start()
	misfit := func(format string, args ...any) *refusal.Error { return refusal.New(refusal.Invalid, format, args...) }
	switch {
	case got.Game != want.Game:
		return misfit("This is a hand of %s, and the game %s is %s.", record.Game().Rules().Title, where, rules.Title)
	case !slices.Equal(got.Variants, want.Variants):
		return misfit("This is a hand of %s, and the game %s is %s.", rules.Describe(got.Variants), where, rules.Describe(want.Variants)).
			Advise("Its \"variants\" line must read: variants %s", cmp.Or(strings.Join(want.Variants, " "), "none"))
	case got.Stake != want.Stake:
		return misfit("This hand is for a stake of %d, and the stake %s is %d.", got.Stake, where, want.Stake)
	case !slices.EqualFunc(got.Seats, want.Seats, func(a, b events.Sitter) bool { return a.Seat == b.Seat }):
		return misfit("This hand's seats are not those %s.", where).Advise("They are %s.", lettered(want.Seats))
	}
	names := make([]string, len(want.Seats))
	for i, sitter := range want.Seats {
		names[i] = sitter.Name
	}
	for i, sitter := range got.Seats {
		switch has := want.Seats[i].Coins; {
		case sitter.Coins != 0 && has == 0:
			return misfit("Nobody can go broke %s, so its hands have no \"coins\" line.", where)
		case sitter.Coins != 0 && sitter.Coins != has:
			return misfit("This hand gives %s %d coins, and they have %d.", names[i], sitter.Coins, has).
				Advise("Leave out the \"coins\" line, or have the table's coins counted first.")
		}
		if sitter.Name == "" {
			continue
		}
		if at, err := pick(sitter.Name, names, where); err != nil || at != i {
			return misfit("This hand has %s in seat %s, which %s is %s's.", phrase.Quote(sitter.Name), sitter.Seat, where, names[i]).
				Advise("The seats are %s.", lettered(want.Seats))
		}
	}
	return nil
}

// replayAt judges a record's moves from a table's own start. A record with no
// "first" line has the lowest letter first, and where that makes no difference
// the table's order is kept.
func replayAt(start events.HandStarted, record *engine.Hand) (*engine.Hand, error) {
	written := record.Start()
	asWritten := start
	asWritten.First = written.First
	hand, err := record.Again(asWritten)
	if err != nil || written.First != written.Seats[0].Seat {
		return hand, err
	}
	if inOrder, err := record.Again(start); err == nil && reflect.DeepEqual(inOrder.Facts()[1:], hand.Facts()[1:]) {
		return inOrder, nil
	}
	return hand, nil
}

// DropHand decides to give up the hand that a real-card table has begun to record, or that it
// has not dealt the one that it is taken to be playing. If a hand is named, no other is dropped.
func (t *Tournament) DropHand(env league.Env, number int, named events.HandID) ([]events.Event, error) {
	table, err := t.realTable(number)
	if err != nil {
		return nil, err
	}
	if !table.hasHandToDrop() {
		return nil, refusal.New(refusal.Conflict, "Table %d has no unfinished hand.", number)
	}
	current := t.nextID(table)
	if table.inPlay != nil {
		current = table.latest().id
	}
	if !named.IsZero() && named != current {
		return nil, refusal.New(refusal.Stale, "Table %d has gone on to another hand, so nothing was dropped.", number).Advise("Look again.")
	}
	if err := t.mayDropHand(table); err != nil {
		return nil, err
	}
	if f, ok := t.Freezeout(); ok && table.isUnderWay() {
		return t.events(f.undeal(env, table)), nil
	}
	return t.events(table.void("it was dropped unfinished")...), nil
}

func (tb *table) hasHandToDrop() bool { return tb.inPlay != nil || tb.isUnderWay() }

// mayDropHand keeps a disputed hand for its ruling. Of a hand that is only under way there is nothing to keep.
func (t *Tournament) mayDropHand(tb *table) error {
	if tb.isUnderWay() {
		return nil
	}
	return t.mustNotBePaused(tb)
}
