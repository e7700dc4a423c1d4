package tournament

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// This file reads the numbers that people give for a real-card table.

// A Total is a number that is given for someone at a table.
type Total struct {
	Who    string `json:"who"` // a seat's letter, a name, or the start of one
	Number int    `json:"number"`
}

// A report is all the numbers that are given for a table at once.
type report struct {
	totals  []Total
	coins   bool      // the totals are what each player has left
	playOff [][]Total // the scores of each extra hand that was played to break a tie in the totals
}

// Result decides on the numbers that are given for a real-card table: its scores for
// the round or, with coins, what each player has left. Where tables are continuous
// that is a count, and the table plays on. Otherwise it closes. Totals that tie in a knockout
// come with the hands of their play-off.
func (t *Tournament) Result(env league.Env, round, number int, totals []Total, coins bool, playOff ...[]Total) ([]events.Event, error) {
	table, err := t.tableIn(round, number)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(t.mustSitAt(env.Club, table, totals), t.mayPlayOff(env.Club, table, playOff)); err != nil {
		return nil, err
	}
	return t.decided(t.format.result(env, table, report{totals, coins, playOff}))
}

// Correct decides to replace the totals of a table that has closed, in any round.
// That never changes a seating already made.
func (t *Tournament) Correct(env league.Env, round, number int, totals []Total, coins bool, reason string, playOff ...[]Total) ([]events.Event, error) {
	table, err := t.tableIn(round, number)
	if err := cmp.Or(err, t.mayCorrectTotals()); err != nil {
		return nil, err
	}
	if err := t.mayPlayOff(env.Club, table, playOff); err != nil {
		return nil, err
	}
	return t.decided(t.format.correct(env, table, report{totals, coins, playOff}, reason))
}

// mayPlayOff refuses extra hands in a format that lets a tie stand, or that name a player at another table.
func (t *Tournament) mayPlayOff(club *league.Club, table *table, hands [][]Total) error {
	if len(hands) > 0 && t.kind.playOffHands == 0 {
		return refusal.New(refusal.Invalid, "%s is not a knockout, so no tie is played off.", t.Name).
			Advise("{Leave out %s|Send the totals alone}.", withoutPlayOff)
	}
	return t.mustSitAt(club, table, slices.Concat(hands...))
}

func (t *Tournament) mayCorrectTotals() error {
	if err := t.mustNotBeCancelled(); err != nil {
		return err
	}
	if t.dealt() {
		return refusal.New(refusal.Conflict, "Cardroom dealt %s, so its totals are those of its hands.", t.Name).
			Advise("Open a dispute on the hand{ with %s}, or {use %s|give a penalty or a bonus}.", remedy.Do("dispute/open"), remedy.Do("tournament/adjust"))
	}
	return nil
}

// mustSitAt refuses to take the whole name of an entrant who is elsewhere for the start of
// another's. Al may have been swapped for Alan since the totals were written down.
func (t *Tournament) mustSitAt(club *league.Club, table *table, totals []Total) error {
	for _, total := range totals {
		_, isLetter := events.ParseSeat(total.Who)
		member, known := club.Known(total.Who)
		if isLetter || !known || t.entryOf(club, member) == nil {
			continue
		}
		// A name that matches nobody here is left for read to refuse.
		letter, _ := FindSitter(sitters(club, table.seats), club.CurrentName(total.Who), table.where())
		found := table.seatAt(letter)
		if found != nil && club.Person(found.player) != club.Person(member) {
			return refusal.New(refusal.NotFound, "%s is not %s.", club.Name(member), table.where()).
				Advise("If this is for %s, who is, give that whole name.", club.Name(found.player))
		}
	}
	return nil
}

const partRecorded = "it was only part recorded when the table moved on"

// read returns a number for each seat that is given, which must include the required ones.
func read(club *league.Club, totals []Total, seats, required []*seat, where phrase.Worded) (map[events.Seat]int, error) {
	everyone := sitters(club, seats)
	numbers := map[events.Seat]int{}
	for _, total := range totals {
		letter, err := FindSitter(everyone, club.CurrentName(total.Who), where)
		if err != nil {
			return nil, err
		}
		if _, twice := numbers[letter]; twice {
			return nil, refusal.New(refusal.Invalid, "%s is given twice.", everyone[slices.IndexFunc(seats, func(s *seat) bool { return s.letter == letter })].Name).
				Advise("A single letter is a seat, and the seats are %s.", lettered(everyone))
		}
		if total.Number > league.MaxScore || total.Number < -league.MaxScore {
			return nil, refusal.New(refusal.Invalid, "%d is too large: the limit is 1,000,000,000 either way.", total.Number)
		}
		numbers[letter] = total.Number
	}
	missing := slices.DeleteFunc(sitters(club, required), func(s events.Sitter) bool {
		_, given := numbers[s.Seat]
		return given
	})
	if len(missing) > 0 {
		return nil, refusal.New(refusal.Invalid, "Nothing is given for %s.", lettered(missing)).
			Advise("Give every player %s, even one with 0.", where)
	}
	return numbers, nil
}
