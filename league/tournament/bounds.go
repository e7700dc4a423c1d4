package tournament

import (
	"fmt"
	"maps"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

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
