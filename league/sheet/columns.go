package sheet

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
)

// A column with one such cell may be an event, and any that cannot be read is then a
// fault. To skip it would lose results.
var startsAsNumber = regexp.MustCompile(`^[(\[]?[-+−.,]?\p{Sc}?-?\pN`)

// candidates returns the columns that hold numbers, and that nothing has given a role. One with no heading before the names only numbers the rows.
func (t *table) candidates() []*column {
	return t.where(func(c *column) bool {
		numbersRows := c.heading == "" && t.names != nil && c.at < t.names[0]
		return c.role == "" && !numbersRows && (c.means == unknown || c.means == occasion) && t.numeric(c)
	})
}

func (t *table) numeric(c *column) bool {
	return slices.ContainsFunc(t.body, func(r row) bool {
		cell := r.cell(c.at)
		return cell != "" && (startsAsNumber.MatchString(cell) || isResult(cell) || cell == uncalculated)
	})
}

// inSeries returns the columns that are headed like some other, as Week 1 and Week 2 are.
func (t *table) inSeries(columns []*column) []*column {
	sharing := map[string]int{}
	for _, c := range columns {
		sharing[stemOf(c.heading)]++
	}
	return slices.DeleteFunc(slices.Clone(columns), func(c *column) bool { return stemOf(c.heading) == "" || sharing[stemOf(c.heading)] < 2 })
}

// findEvents settles which of a wide sheet's columns are events. Those of a series are. It
// returns any other that neither the sheet's arithmetic nor its heading settles.
func (t *table) findEvents(dates row) (unsettled []*column) {
	columns := t.oneOfEachPair(t.candidates())
	t.comma, _ = t.decimalComma(t.texts(columns), t.opts.Decimal) // for now, since a column that is skipped has no say
	// One that is skipped, or was given its role, still shows what the others are like.
	alike := t.where(func(c *column) bool {
		return slices.Contains(columns, c) || c.given && (c.role == asResults || c.role == asSkipped) && t.numeric(c)
	})
	t.dropFooters(alike)
	t.dropSumOfPlayers(alike)
	peers := t.inSeries(alike)
	columns = slices.DeleteFunc(columns, t.skipIfEmpty)
	for _, c := range columns {
		if slices.Contains(peers, c) || dates.cell(c.at) != "" || c.name != "" {
			c.role = asResults
		}
	}
	series := t.all(asResults)
	odd := t.withoutSums(series, slices.DeleteFunc(columns, func(c *column) bool { return c.role != "" }))
	totalled := func(counted []*column) bool {
		return slices.ContainsFunc(t.all(asTotal), func(total *column) bool { return t.addsUp(total, counted, 2) })
	}
	all := slices.Concat(series, odd)
	var tops []float64
	for _, c := range all {
		tops = append(tops, t.greatest(c, t.body))
	}
	slices.Sort(tops)
	inTotals, outOfTotals := totalled(all), len(series) > 0 && totalled(series)
	for _, c := range odd {
		c.role = asResults
		switch {
		case inTotals || c.heading == "" || eventWord.MatchString(c.heading):
		case outOfTotals:
			t.skipColumn(c, remedy.Say("the sheet's totals leave out"))
		case len(peers) > 0 && c.at < t.names[0] && t.names[0] < peers[0].at:
			t.skipColumn(c, remedy.Say("stands before the names, apart from the {events|nights}"))
		case len(peers) > 0 || t.isUnlike(c, all, tops[len(tops)/2]):
			unsettled = append(unsettled, c)
		}
	}
	return unsettled
}

// isUnlike reports whether a column stands out from those that each have a name of their own, and whose greatest number is usually so much.
func (t *table) isUnlike(c *column, all []*column, usual float64) bool {
	const times = 3
	own := t.greatest(c, t.body)
	beforeTheNames := c.at < t.names[0] && t.names[0] < all[len(all)-1].at
	besideRanks := len(all) < 3 && t.has(asPlace) && stemOf(c.heading) == "" // which may be one night's places
	return beforeTheNames || besideRanks || len(all) > 2 && (own > times*usual || own < usual/times)
}

// greatest returns the largest number that some rows have in a column, without its sign.
func (t *table) greatest(c *column, rows []row) (top float64) {
	for _, r := range rows {
		n, _ := t.number(r.cell(c.at))
		top = max(top, math.Abs(n))
	}
	return top
}

// oneOfEachPair keeps the kind of column that was asked for, where a sheet gives both places and points.
func (t *table) oneOfEachPair(columns []*column) []*column {
	halves, events := map[meaning]bool{}, map[string]bool{}
	for _, c := range columns {
		event, holds := halfOf(c.heading)
		halves[holds] = true
		events[event] = events[event] || holds != unknown
	}
	if !halves[place] || !halves[total] {
		return columns
	}
	wanted, word := place, "places"
	if t.cells == "points" {
		wanted, word = total, "points"
	}
	t.note("{Events|Nights} have both places and points. Took the %s.", word)
	return slices.DeleteFunc(columns, func(c *column) bool {
		switch event, holds := halfOf(c.heading); {
		case holds == wanted:
			c.name = event
		case holds != unknown:
			c.skip("the " + word + " were taken")
		case events[c.heading[:max(strings.LastIndexByte(c.heading, ' '), 0)]]: // a third figure of that event's
			t.skipColumn(c, remedy.Say("holds neither places nor points"))
		}
		return c.role == asSkipped
	})
}

func (t *table) skipColumn(c *column, why remedy.Text) {
	c.skip(why.Terminal)
	t.note("Skipped the column %s, which %s.", phrase.Quote(c.called()), why)
}

// skipIfEmpty skips a week that is still to come, which would use up everyone's dropped result.
func (t *table) skipIfEmpty(c *column) (skipped bool) {
	skipped = !slices.ContainsFunc(t.body, func(r row) bool {
		n, ok := t.number(r.cell(c.at))
		return !isBlank(r.cell(c.at)) && (!ok || n != 0)
	})
	if skipped {
		t.skipColumn(c, remedy.Say("has only zeros, like {an event|a night} that has not been held"))
	}
	return skipped
}
