package sheet

import (
	"slices"

	"cardroom.example/cardroom.git/events/remedy"
)

// This file knows a last row of sums by its arithmetic, since clubs label one in every language, or not at all.

const isTheSum = "is the sum of those above it"

// A summing is how a row stands to the rows above it, in some columns.
type summing struct {
	summed  []*column // in which it has their sum
	leftOut []*column // in which it is blank, though they do not come to 0
	differs int       // in how many it has anything else
	added   int       // the most numbers, other than 0, that went into any one sum
}

// summingOf tries brackets both as dropped results and as losses, since that is settled only once the rows are.
func (t *table) summingOf(r row, above []row, columns []*column) summing {
	t.comma, _ = t.decimalComma(t.texts(columns), t.opts.Decimal) // for now, since a column that is skipped has no say
	if s := t.summingBy(t.adding(1), r, above, columns); s.addsUp() {
		return s
	}
	return t.summingBy(t.adding(-1), r, above, columns)
}

func (t *table) summingBy(add sum, r row, above []row, columns []*column) (s summing) {
	for _, c := range columns {
		total, added := 0.0, 0
		for _, other := range above {
			if n := add(other, []*column{c}); n != 0 {
				total += n
				added++
			}
		}
		_, isNumber := t.number(r.cell(c.at))
		stated := add(r, []*column{c})
		switch {
		case isNumber && same(stated, total):
			s.summed = append(s.summed, c)
			if stated != 0 { // where some win what others lose, a 0 is the sum by chance
				s.added = max(s.added, added)
			}
		case !isBlank(r.cell(c.at)):
			s.differs++
		case !same(total, 0):
			s.leftOut = append(s.leftOut, c)
		}
	}
	return s
}

// addsUp reports whether the row is their sum in every column that it fills. One
// column alone must add up more numbers, since 1, 2 and 3 are three players' points.
func (s summing) addsUp() bool {
	fewest := 2
	if len(s.summed) == 1 {
		fewest = 3
	}
	return s.differs == 0 && s.added >= fewest
}

// nearlyAddsUp reports whether the row is their sum in most columns, as one with a slip in it would be.
func (s summing) nearlyAddsUp() bool {
	return s.differs > 0 && len(s.summed) > s.differs && s.added >= 2
}

// lastOfResults returns the last row that has any in those columns, and the rows above it. A note may come after it.
func (t *table) lastOfResults(columns []*column) (last row, above []row) {
	for i, r := range slices.Backward(t.body) {
		if slices.ContainsFunc(columns, func(c *column) bool { return startsAsNumber.MatchString(r.cell(c.at)) }) {
			return r, t.body[:i]
		}
	}
	return row{}, nil
}

// dropSumOfPlayers skips the last row of a table whose rows are players, if it is the sum of their points.
func (t *table) dropSumOfPlayers(columns []*column) {
	if t.own || t.cells != "points" || t.picked != nil {
		return
	}
	last, above := t.lastOfResults(columns)
	ranked := t.names[0] > 0 && isResult(last.cell(0)) || last.cell(t.at(asPlace)) != ""
	inAnEvent := last.cell(t.at(asEvent)) != "" || last.cell(t.at(asDate)) != ""
	if ranked || inAnEvent {
		return
	}
	s := t.summingOf(last, above, columns)
	if s.addsUp() && s.leftOut == nil {
		t.skipRow(last, isTheSum)
		t.prune()
	}
}

// dropSumOfEvents skips the last row of a table whose rows are events, if it is their sum. A
// column that the sheet's sums leave out, such as the stake, is then no player's.
func (t *table) dropSumOfEvents() {
	last, above := t.lastOfResults(t.all(asResults))
	s := t.summingOf(last, above, t.all(asResults))
	// On a last night that some missed, the rest could match their sums by chance.
	mayBeANight := s.leftOut != nil && (len(s.leftOut) >= len(s.summed) || t.labelledAsAnEvent(last, above))
	if s.addsUp() && !mayBeANight {
		t.doubtRow(last, isTheSum)
		t.prune()
	}
	if s.nearlyAddsUp() && !t.labelledAsAnEvent(last, above) {
		t.warnOfRow(last, isTheSum+" in most columns")
	}
	for _, r := range t.rows[max(len(t.rows)-footersWithin, 0):] {
		why := t.aside[r.number].why
		if why == isTheSum || why == sumsUp {
			t.skipLeftOut(t.summingOf(r, t.body, t.all(asResults)))
		}
	}
}

// labelledAsAnEvent reports whether a row is of one series with any above it, as Week 4 is with Week 3.
func (t *table) labelledAsAnEvent(r row, above []row) bool {
	stem := stemOf(r.join(t.names))
	return stem != "" && slices.ContainsFunc(above, func(other row) bool { return stemOf(other.join(t.names)) == stem })
}

func (t *table) skipLeftOut(s summing) {
	if !s.addsUp() {
		return
	}
	for _, c := range s.leftOut {
		if !c.given {
			t.skipColumn(c, remedy.Say("the sheet's sums leave out"))
		}
	}
}
