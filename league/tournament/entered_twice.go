package tournament

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// Two people may enter the same result. This file notices that, and tells the second how their entry differs.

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

// enteredFirst says who gave a closed table its result, and how some other totals differ from that.
func (s scoredTables) enteredFirst(env league.Env, tb *table, totals []Total, coins bool) []string {
	check, ok := s.Check(env, tb.round.Round, tb.number)
	if !ok {
		return nil
	}
	said := []string{fmt.Sprintf("It was entered by %s, at %s.", phrase.And(check.Authors), check.Time.Format(timeOfDay))}
	yours, err := s.scores(env, tb, totals, coins)
	if fault, ok := refusal.From(err); ok {
		cause, _ := fault.Texts()
		return append(said, "Yours could not have been taken. "+cause.Plain)
	}
	return append(said, differences(env.Club, tb.seats, tb.totals(), yours)...)
}

// handsCompared is how far back a table is searched for the same hand entered twice.
const handsCompared = 50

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

func (l line) byAndWhen(club *league.Club) string {
	return fmt.Sprintf("by %s, at %s.", l.author(club), l.Time.Format(timeOfDay))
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
