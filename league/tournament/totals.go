package tournament

import (
	"fmt"
	"maps"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// A Total is a number that is given for someone at a table.
type Total struct {
	Who    string `json:"who"` // a seat's letter, a name, or the start of one
	Number int    `json:"number"`
}

// Result decides on the numbers that are given for a real-card table: its scores for
// the round or, with coins, what each player has left. Where tables are continuous
// that is a count, and the table plays on. Otherwise it closes.
func (t *Tournament) Result(env league.Env, round, number int, totals []Total, coins bool) ([]events.Event, error) {
	table, err := t.tableIn(round, number)
	if err != nil {
		return nil, err
	}
	if err := t.mustSitAt(env.Club, table, totals); err != nil {
		return nil, err
	}
	return t.decided(t.format.result(env, table, totals, coins))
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

// Correct decides to replace the totals of a table that has closed, in any round.
// That never changes a seating already made.
func (t *Tournament) Correct(env league.Env, round, number int, totals []Total, coins bool, reason string) ([]events.Event, error) {
	table, err := t.tableIn(round, number)
	switch {
	case err != nil:
		return nil, err
	case t.State == Cancelled:
		return nil, t.mustBeRunning()
	case t.dealt():
		return nil, refusal.New(refusal.Conflict, "Cardroom dealt %s, so its totals are those of its hands.", t.Name).
			Advise("Open a dispute on the hand{ with %s}, or {use %s|give a penalty or a bonus}.", remedy.Do("dispute/open"), remedy.Do("tournament/adjust"))
	}
	return t.decided(t.format.correct(env, table, totals, coins, reason))
}

const partRecorded = "it was only part recorded when the table moved on"

// read returns a number for each seat that is given, which must include the required ones.
func read(club *league.Club, totals []Total, seats, required []*seat, where string) (map[events.Seat]int, error) {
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

func surplus(n int) string {
	if n < 0 {
		return fmt.Sprint(-n, " too few")
	}
	return fmt.Sprint(n, " too many")
}

// asCoinsLeft is for numbers that are what each player has, and not what they won.
var asCoinsLeft = remedy.Give("coins", true).Called("They are the coins left")

// This file holds the figures that people give for a real-card table to its game's bounds.

// A playSpan is the hands that a table's totals are for.
type playSpan struct {
	rules *engine.Rules
	table *table
	hands int
}

func (p playSpan) String() string {
	return fmt.Sprintf("%s of %s with %d players", phrase.Count(p.hands, "hand"), p.rules.Title, len(p.table.seats))
}

// bounds allows for each size that the table may have had, since someone may have left it.
func (p playSpan) bounds() engine.Bounds {
	variants := p.table.round.settings.Variants
	bounds := p.rules.Bounds(max(len(p.table.seats), p.rules.MinSeats), variants)
	for seats := max(len(p.table.playing()), p.rules.MinSeats); seats < len(p.table.seats); seats++ {
		bounds = bounds.Or(p.rules.Bounds(seats, variants))
	}
	return bounds.Over(p.hands)
}

// mustAllow refuses totals that no play of that many hands could give.
func (p playSpan) mustAllow(club *league.Club, totals map[events.Seat]int) error {
	for _, seat := range p.table.seats {
		if total := totals[seat.letter]; p.rules.Coins == 0 && total < 0 {
			return refusal.New(refusal.Invalid, "Nobody can score %d: points in %s are never below 0.", total, p.rules.Title).
				Advise("Check the total for %s.", club.Name(seat.player))
		}
	}
	if p.rules.Bounds == nil {
		return nil
	}
	bounds, taken := p.bounds(), 0
	for _, seat := range p.table.seats {
		total := totals[seat.letter]
		if total < bounds.Least || total > bounds.Most() {
			return refusal.New(refusal.Invalid, "Nobody can score %d: in %s a score is from %d to %d.", total, p, bounds.Least, bounds.Most()).
				Advise("Check the total for %s.", club.Name(seat.player))
		}
		taken += bounds.Taken(total)
	}
	if taken > bounds.Shared {
		return refusal.New(refusal.Invalid, "Between them, these totals are at least %d more than %s can give.", taken-bounds.Shared, p).
			Advise("Check each total.")
	}
	return nil
}

// checkTotals refuses a table's totals if they are out of bounds, and queries them if they are only unlikely.
// They may include up to that many hands of a play-off, which nobody need have recorded.
func checkTotals(env league.Env, rules *engine.Rules, tb *table, totals map[events.Seat]int, playOffs int) error {
	round := playSpan{rules, tb, max(tb.round.settings.Hands, tb.counting())}
	longest := playSpan{rules, tb, round.hands + playOffs}
	judged := maps.Clone(totals)
	if longest.mustAllow(env.Club, tb.totals()) != nil {
		// A ruling has put the record itself out of bounds, and what is on record stands.
		maps.DeleteFunc(judged, func(letter events.Seat, total int) bool { return total == tb.seatAt(letter).total() })
	}
	if err := longest.mustAllow(env.Club, judged); err != nil {
		return err
	}
	if round.mustAllow(env.Club, judged) != nil {
		env.Warn("These totals are more than %s can give. Check them, unless they include a play-off.", round)
	}
	if rules.Bounds != nil {
		queryIfLow(env, totals, round.bounds().LowSum, round.String())
	}
	return nil
}

// totals returns what each seat has on record.
func (tb *table) totals() tally {
	totals := tally{}
	for _, seat := range tb.seats {
		totals[seat.letter] = seat.total()
	}
	return totals
}

// LowSum returns the sum below which the scores in a summary of the hand are queried.
func (h Hand) LowSum() int {
	rules, start := h.Game().Rules(), h.Start()
	if rules.Bounds == nil {
		return 0
	}
	return rules.Bounds(len(start.Seats), start.Variants).LowSum
}

// QuerySummary warns of a hand that has just ended as a summary, if its scores are far too low.
func (h Hand) QuerySummary(env league.Env) {
	if result, over := h.Result(); over && h.IsSummary() {
		queryIfLow(env, result.Scores, h.LowSum(), fmt.Sprint("hand ", h.ID.Number))
	}
}

func queryIfLow(env league.Env, scores map[events.Seat]int, lowSum int, of string) {
	if total := sum(slices.Collect(maps.Values(scores))); total < lowSum {
		env.Warn("The scores for %s add up to only %d, and it is very rare to have less than %d. Check that they are everyone's points.", of, total, lowSum)
	}
}
