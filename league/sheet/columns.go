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
var startsAsNumber = regexp.MustCompile(`^[(\[]?[-+−.,]?\p{Nd}`)

// candidates returns the columns that hold numbers, and that nothing has given a role.
func (t *table) candidates() []*column {
	return t.where(func(c *column) bool {
		return c.role == "" && (c.means == unknown || c.means == occasion) && t.numeric(c)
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

// findEvents settles which of a wide sheet's columns are events. Those of a series
// are, and any other is judged by the sheet's arithmetic, and then by its looks.
func (t *table) findEvents(dates row) {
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
	odd := t.where(func(c *column) bool {
		return c.role == "" && (slices.Contains(columns, c) || c.means == figure && t.numeric(c))
	})
	odd = t.settleByTotals(series, t.withoutSums(series, odd))
	odd = slices.DeleteFunc(odd, func(c *column) bool { return c.means == figure })
	if len(peers) == 0 {
		peers = series
	}
	usual := t.spreadOf(peers...)
	if len(peers) < 2 || usual.most == 0 {
		t.takeAll(odd)
		return
	}
	for _, c := range odd {
		t.judge(c, peers, usual)
	}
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

// A spread is the range of the numbers in some columns, without their signs or the zeros.
type spread struct{ least, most float64 }

func (t *table) spreadOf(columns ...*column) spread {
	s := spread{least: math.Inf(1)}
	for _, c := range columns {
		for _, n := range t.sizes(c) {
			s = spread{min(s.least, n), max(s.most, n)}
		}
	}
	return s
}

func (t *table) sizes(c *column) (sizes []float64) {
	for _, r := range t.body {
		if n, ok := t.number(r.cell(c.at)); ok && n != 0 {
			sizes = append(sizes, math.Abs(n))
		}
	}
	return sizes
}

// judge decides on a column that is not headed like the series beside it.
func (t *table) judge(c *column, series []*column, usual spread) {
	first, last := series[0].at, series[len(series)-1].at
	switch {
	case c.heading == "" || eventWord.MatchString(c.heading):
		c.role = asResults
	case c.at < t.names[0] && t.names[0] < first:
		t.skipColumn(c, remedy.Say("stands before the names, apart from the {events|nights}"))
	case first < c.at && c.at < last || stemOf(c.heading) != "" || t.looksLikeResults(c, usual):
		t.takeInDoubt(c, "it is not headed like the others")
	default:
		t.skipColumn(c, remedy.Say("is unlike the {events|nights} in its heading and in its numbers"))
	}
}

func (t *table) takeInDoubt(c *column, why string) {
	c.role, c.why = asResults, "though "+why
	t.warn("Took the column %s for {an event|a night}, though %s. If it is none, skip it{ with %s}.", phrase.Quote(c.called()), why, giving(c.called(), asSkipped))
}

func (t *table) looksLikeResults(c *column, usual spread) bool {
	if t.cells == "places" {
		trial, e := &table{grid: &grid{}, cells: t.cells}, &Event{}
		for _, r := range t.body {
			f, _ := trial.finish(r, c, "")
			e.Finishes = append(e.Finishes, f)
		}
		trial.checkPlaces(e)
		return trial.faults == nil && t.spreadOf(c).most <= 2*max(usual.most, float64(len(t.body)))
	}
	// A special night may be for double points.
	sizes := t.sizes(c)
	within := func(times float64) bool {
		inside := slices.DeleteFunc(slices.Clone(sizes), func(n float64) bool { return n < times*usual.least || n > times*usual.most })
		return 2*len(inside) > len(sizes)
	}
	return (within(1) || within(2)) && t.spreadOf(c).most <= 2*usual.most
}

// takeAll is for events that each have a name of their own, where only the numbers can stand out.
func (t *table) takeAll(columns []*column) {
	const times = 3
	tops := make([]float64, len(columns))
	for i, c := range columns {
		tops[i] = t.spreadOf(c).most
	}
	inOrder := slices.Sorted(slices.Values(tops))
	if len(columns) > 0 && len(columns) < 3 && t.has(asPlace) && !t.has(asResults) && stemOf(columns[0].heading) == "" && !eventWord.MatchString(columns[0].heading) {
		t.warn("Took the column %s for {an event|a night}, and skipped the places. If they are one night's places, give that a name{ with %s}.", phrase.Quote(columns[0].called()), remedy.Change("event"))
	}
	for i, c := range columns {
		c.role = asResults
		if usual := inOrder[len(tops)/2]; len(tops) > 2 && (tops[i] > times*usual || tops[i] < usual/times) {
			t.takeInDoubt(c, "its numbers are unlike the others'")
		} else if len(tops) > 1 && c.at < t.names[0] && t.names[0] < columns[len(tops)-1].at {
			t.takeInDoubt(c, "it stands before the names")
		}
	}
}
