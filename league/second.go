package league

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// This file words what someone is told whose result came second.

const minute = "15:04"

// enteredFirst says who gave a closed table its result, and how some other totals differ from that.
func (s scoredTables) enteredFirst(d Desk, tb *table, totals []Total, coins bool) []string {
	check, ok := s.Check(d, tb.round.Round, tb.number)
	if !ok {
		return nil
	}
	said := []string{fmt.Sprintf("It was entered by %s, at %s.", phrase.And(check.Authors), check.Time.Format(minute))}
	yours, err := s.scores(d, tb, totals, coins)
	if fault, ok := refusal.From(err); ok {
		cause, _ := fault.Texts()
		return append(said, "Yours could not have been taken. "+cause.Plain)
	}
	return append(said, differences(d.Club, tb.seats, tb.totals(), yours)...)
}

// EnteredSince says who has entered a result at a table since its Mark was mark, if anyone has. If that was
// a hand, enter is given it afresh, to play the entry that came second, and the two are compared.
func (t *Tournament) EnteredSince(d Desk, number int, mark int64, enter func(Hand) error) []string {
	tb, err := t.tableIn(t.Round(), number)
	if err != nil {
		return nil
	}
	at := slices.IndexFunc(tb.lines, func(l line) bool { return l.Command > mark })
	if at < 0 {
		return nil
	}
	first := tb.lines[at]
	who := fmt.Sprintf("by %s, at %s.", first.author(d.Club), first.Time.Format(minute))
	ended, isHand := first.Fact.(events.HandEnded)
	if !isHand {
		return []string{"The table's figures were entered " + who}
	}
	said := []string{fmt.Sprintf("Hand %d was entered %s", first.Hand.Number, who)}
	game, err := t.game(d)
	if err != nil {
		return said
	}
	second := Hand{engine.Begin(game, t.handAt(first.Hand).start), first.Hand}
	if enter(second) != nil { // it was only a part of a hand
		return said
	}
	if yours, over := second.Result(); over {
		said = append(said, differences(d.Club, first.seats, ended.Scores, yours.Scores)...)
	}
	return said
}

func differences(club *Club, seats []*seat, first, yours map[events.Seat]int) (said []string) {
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
