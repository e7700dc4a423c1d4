package league

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// realTable returns an open table whose record people keep.
func (t *Tournament) realTable(number int) (*table, error) {
	if t.Settings.Cards != events.RealCards {
		return nil, refusal.New(refusal.Conflict, "Cardroom deals %s, and keeps its scores itself.", t.Name).
			Advise("Play with `cardroom table move`. For a night with real cards, create the tournament with --cards real.")
	}
	return t.openTable(number)
}

// Room returns how many more whole hands may be entered at a real-card table.
func (t *Tournament) Room(number int) (int, error) {
	table, err := t.realTable(number)
	if err != nil {
		return 0, err
	}
	if table.inPlay != nil {
		return 0, refusal.New(refusal.Conflict, "Table %d is part way through hand %s.", number, t.handID(table, table.begun)).
			Advise("Finish that with `cardroom table move` first.")
	}
	return t.Settings.Hands - len(table.hands), nil
}

// Fits refuses the record of a hand that was not played at this table.
func (t *Tournament) Fits(d Desk, number int, record *engine.Hand) error {
	game, err := t.game(d)
	if err != nil {
		return err
	}
	table, err := t.realTable(number)
	if err != nil {
		return err
	}
	return fits(game.Rules(), t.nextStart(d, game, table), record, table.where())
}

func fits(rules *engine.Rules, want events.HandStarted, record *engine.Hand, where string) error {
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
		if sitter.Coins != 0 && sitter.Coins != want.Seats[i].Coins {
			return misfit("Nobody can go broke %s, so its hands have no \"coins\" line.", where)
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

// Enter decides to record a whole hand that Fits the table. Its events are those
// that entering it move by move would have given.
func (t *Tournament) Enter(d Desk, number int, record *engine.Hand) ([]events.Event, error) {
	next, err := t.Hand(d, number)
	if err != nil {
		return nil, err
	}
	start, written := next.Start(), record.Start()
	want, _ := record.Result()
	// A record with no "first" line has the lowest letter first. Where that
	// makes no difference, the table's own order is kept.
	if written.First == start.First || written.First == written.Seats[0].Seat {
		if hand, err := record.Again(start); err == nil {
			if got, _ := hand.Result(); maps.Equal(got.Scores, want.Scores) {
				return t.handEvents(next.ID, hand.Facts()), nil
			}
		}
	}
	d.Warn("In %s the first seat should have been %s. It is entered as the record has it, with %s first.", next.ID, start.First, written.First)
	start.First = written.First
	hand, err := record.Again(start)
	if err != nil {
		return nil, err
	}
	return t.handEvents(next.ID, hand.Facts()), nil
}
