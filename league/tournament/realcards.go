package tournament

import (
	"cmp"
	"fmt"
	"maps"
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

// handsCompared is how far back a table is searched for the same hand entered twice.
const handsCompared = 50

// realTable returns an open table whose record people keep.
func (t *Tournament) realTable(number int) (*table, error) {
	if t.Settings.Cards != events.RealCards {
		return nil, refusal.New(refusal.Conflict, "Cardroom deals %s, and keeps its scores itself.", t.Name).
			Advise("{Play with %s. }For a night with real cards, create the tournament with {%s|them}.",
				remedy.Do("table/move"), remedy.Do("tournament/create").With("like", t.Name).With("cards", events.RealCards).AsFlag())
	}
	return t.openTable(number)
}

// HandsLeft returns how many more whole hands may be entered at a real-card table.
func (t *Tournament) HandsLeft(number int) (int, error) {
	table, err := t.realTable(number)
	if err != nil {
		return 0, err
	}
	if err := t.mustNotBePaused(table); err != nil {
		return 0, err
	}
	if table.inPlay != nil {
		return 0, refusal.New(refusal.Conflict, "Table %d is part way through hand %s.", number, table.latest().id).
			Advise("Finish that{ with %s} first.", remedy.Do("table/move"))
	}
	return t.format.handsLeft(table), nil
}

// fits refuses the record of a hand that cannot have begun as want does.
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

// warnOfTwin looks for a hand among the last that a table has played. Two summaries
// can agree by chance, so they must be next to each other, or follow two that agree too.
func warnOfTwin(env league.Env, played []*playedHand, id events.HandID, hand *engine.Hand) {
	played = played[max(len(played)-handsCompared, 0):]
	last := len(played) - 1
	for i, earlier := range played {
		switch {
		case !reflect.DeepEqual(earlier.inside, inside(hand.Facts())):
		case !hand.IsSummary():
			env.Warn("%s is the same as %s, card for card. Was this sheet entered twice?", id, earlier.id)
			return
		case i == last || i > 0 && reflect.DeepEqual(played[i-1].inside, played[last].inside):
			env.Warn("%s ends just as %s did. Was it entered twice?", id, earlier.id)
			return
		}
	}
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
	if table.inPlay == nil && !table.isUnderWay() {
		return nil, refusal.New(refusal.Conflict, "Table %d has no unfinished hand.", number)
	}
	current := t.nextID(table)
	if table.inPlay != nil {
		current = table.latest().id
	}
	if !named.IsZero() && named != current {
		return nil, refusal.New(refusal.Stale, "Table %d has gone on to another hand, so nothing was dropped.", number).Advise("Look again.")
	}
	if f, ok := t.Freezeout(); ok && table.isUnderWay() {
		return t.events(f.undeal(env, table)), nil
	}
	return t.decided(table.void("it was dropped unfinished"), t.mustNotBePaused(table))
}

// This file words what someone is told whose result came second.

const minute = "15:04"

// enteredFirst says who gave a closed table its result, and how some other totals differ from that.
func (s scoredTables) enteredFirst(env league.Env, tb *table, totals []Total, coins bool) []string {
	check, ok := s.Check(env, tb.round.Round, tb.number)
	if !ok {
		return nil
	}
	said := []string{fmt.Sprintf("It was entered by %s, at %s.", phrase.And(check.Authors), check.Time.Format(minute))}
	yours, err := s.scores(env, tb, totals, coins)
	if fault, ok := refusal.From(err); ok {
		cause, _ := fault.Texts()
		return append(said, "Yours could not have been taken. "+cause.Plain)
	}
	return append(said, differences(env.Club, tb.seats, tb.totals(), yours)...)
}

// EnteredSince says who has entered a result at a table since LastChangeAt returned mark, if anyone has. If that was
// a hand, enter is given it afresh, to play the entry that came second, and the two are compared.
func (t *Tournament) EnteredSince(env league.Env, number int, mark int64, enter func(Hand) error) []string {
	tb, err := t.tableIn(t.Round(), number)
	if err != nil {
		return nil
	}
	at := slices.IndexFunc(tb.lines, func(l line) bool { return l.Command > mark })
	if at < 0 {
		return nil
	}
	first := tb.lines[at]
	if first.Hand.IsZero() {
		return []string{"The table's figures were entered " + first.byAndWhen(env.Club)}
	}
	said := fmt.Sprintf("Hand %d was entered %s", first.Hand.Number, first.byAndWhen(env.Club))
	return append([]string{said}, t.compare(env, first, enter)...)
}

// MustNotBeEntered refuses an entry for a hand that a table has had entered already. A number
// that was undone or dropped, or is still to come, is no bar. Enter is as in EnteredSince.
func (t *Tournament) MustNotBeEntered(env league.Env, number, hand int, enter func(Hand) error) error {
	tb, err := t.tableIn(t.Round(), number)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(tb.lines, func(l line) bool { return l.Hand.Number == hand })
	if at < 0 {
		return nil
	}
	first := tb.lines[at]
	refused := refusal.New(refusal.Entered, "Hand %d has been entered already, %s", hand, first.byAndWhen(env.Club))
	refused.Details = t.compare(env, first, enter)
	return refused
}

// MustNotRepeat refuses a whole hand that comes to just what a table's last did. Whoever
// enters a hand second may have been told of the first entry, and so take it for the next.
func (t *Tournament) MustNotRepeat(env league.Env, number int, enter func(Hand) error) error {
	tb, err := t.tableIn(t.Round(), number)
	if err != nil || tb.inPlay != nil || len(tb.lines) == 0 {
		return err
	}
	last := tb.lines[len(tb.lines)-1]
	ended, isHand := last.Fact.(events.HandEnded)
	if !isHand || t.handAt(last.Hand).verdict().Void || !maps.Equal(ended.Scores, t.scoresAs(env, last, enter)) {
		return nil
	}
	return refusal.New(refusal.Entered, "Hand %d has the very same scores, and was entered %s", last.Hand.Number, last.byAndWhen(env.Club))
}

func (l line) byAndWhen(club *league.Club) string {
	return fmt.Sprintf("by %s, at %s.", l.author(club), l.Time.Format(minute))
}

// scoresAs returns what an entry would have scored in the place of a line's hand, or nil if it is no whole hand.
func (t *Tournament) scoresAs(env league.Env, first line, enter func(Hand) error) map[events.Seat]int {
	game, err := t.game(env)
	if err != nil {
		return nil
	}
	second := Hand{engine.Begin(game, t.handAt(first.Hand).start), first.Hand}
	if enter(second) != nil {
		return nil
	}
	result, _ := second.Result()
	return result.Scores
}

// compare says how an entry differs from a line's hand.
func (t *Tournament) compare(env league.Env, first line, enter func(Hand) error) []string {
	yours := t.scoresAs(env, first, enter)
	if yours == nil {
		return nil
	}
	return differences(env.Club, first.seats, t.handAt(first.Hand).asPlayed(), yours)
}

func differences(club *league.Club, seats []*seat, first, yours map[events.Seat]int) (said []string) {
	for _, s := range seats {
		if first[s.letter] != yours[s.letter] {
			said = append(said, fmt.Sprintf("%s has %d there, and %d in yours.", club.Name(s.player), first[s.letter], yours[s.letter]))
		}
	}
	if said == nil {
		return []string{"Your scores are the same."}
	}
	return said
}
