package sheet

import (
	"math"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// This file holds what a sheet's own arithmetic settles, since no list of words has every club's.

// texts returns the cells of some columns that have anything in them.
func (t *table) texts(columns []*column) (texts []string) {
	for _, r := range t.body {
		for _, c := range columns {
			if cell := r.cell(c.at); !isBlank(cell) {
				texts = append(texts, cell)
			}
		}
	}
	return texts
}

func inBrackets(text string) bool { return unbracket(text) != text }

func (t *table) number(text string) (float64, bool) {
	if text == "" {
		return 0, false
	}
	if c, coded := readCode(text); coded {
		return readNumber(c.score, t.comma)
	}
	n, ok := readNumber(text, t.comma)
	if t.losses && inBrackets(text) {
		n = 0 - n // and never -0
	}
	return n, ok
}

func same(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

// A sum works a total out from a row's cells.
type sum func(r row, columns []*column) float64

// adding returns the sum that counts what is in brackets that many times.
func (t *table) adding(bracketed float64) sum {
	return func(r row, columns []*column) (total float64) {
		for _, c := range columns {
			n, _ := t.number(r.cell(c.at))
			if inBrackets(r.cell(c.at)) {
				n *= bracketed
			}
			total += n
		}
		return total
	}
}

// best returns the sum of a row's few best results.
func (t *table) best(few int) sum {
	return func(r row, columns []*column) (total float64) {
		var all []float64
		for _, c := range columns {
			if n, ok := t.number(r.cell(c.at)); ok {
				all = append(all, n)
			}
		}
		slices.Sort(all)
		if t.cells != "places" {
			slices.Reverse(all)
		}
		for _, n := range all[:min(few, len(all))] {
			total += n
		}
		return total
	}
}

// agrees reports whether a column is a sum of others in every row, of which enough are not 0 that it is no chance.
func (t *table) agrees(total *column, columns []*column, add sum, enough int) bool {
	for _, r := range t.body {
		stated := add(r, []*column{total})
		if !same(stated, add(r, columns)) {
			return false
		}
		if stated != 0 {
			enough--
		}
	}
	return enough <= 0
}

// addsUp reports whether a column is the sum of others, whatever brackets mean.
func (t *table) addsUp(total *column, columns []*column, enough int) bool {
	return slices.ContainsFunc([]float64{1, 0, -1}, func(bracketed float64) bool { return t.agrees(total, columns, t.adding(bracketed), enough) })
}

// addsUpTheBest reports whether a column is the sum of the best of others, at least that many.
func (t *table) addsUpTheBest(total *column, columns []*column, least int) bool {
	for few := least; few < min(len(columns), 60); few++ {
		if t.agrees(total, columns, t.best(few), 2) {
			return true
		}
	}
	return false
}

// withoutSums makes totals of those odd columns that add the others up, and returns the rest.
func (t *table) withoutSums(series, odd []*column) []*column {
	for _, c := range slices.Backward(odd[max(len(odd)-maxListed, 0):]) {
		others := slices.Concat(series, slices.DeleteFunc(slices.Clone(odd), func(o *column) bool { return o == c || o.role != "" }))
		ofSeries := len(series) > 1 && (t.addsUp(c, series, 2) || t.addsUp(c, others, 2) || t.addsUpTheBest(c, series, 2))
		if !eventWord.MatchString(c.heading) && (ofSeries || len(others) > 1 && !t.has(asTotal) && t.addsUp(c, others, 3)) {
			c.role, c.why = asTotal, "is the sum of the others"
			t.note("Skipped the column %s, which %s.", phrase.Quote(c.called()), c.why)
		}
	}
	return slices.DeleteFunc(odd, func(c *column) bool { return c.role != "" })
}

// statedTotals returns what the sheet says that each player has, unless that is no number of points.
func (t *table) statedTotals(events []*column, players []string) (stated []Total) {
	totals := slices.DeleteFunc(t.all(asTotal), func(c *column) bool {
		return t.greatest(c, t.body) == 0 || t.cells == "places" && (t.addsUp(c, events, 1) || t.addsUpTheBest(c, events, 1))
	})
	if len(totals) == 0 {
		return nil
	}
	// Beside a gross total, the one that counts is what is left after the drops.
	net := slices.IndexFunc(totals, func(c *column) bool { return t.addsUpTheBest(c, events, 1) })
	for i, r := range t.body {
		if points, ok := t.number(r.cell(totals[max(net, 0)].at)); ok && players[i] != "" {
			stated = append(stated, Total{players[i], points})
		}
	}
	return stated
}

// settleNumbers works out the decimal mark, and what brackets mean, in columns of points.
func (t *table) settleNumbers(columns []*column) (err error) {
	if t.cells != "points" {
		columns = nil
	}
	texts := t.texts(columns)
	if t.comma, err = t.decimalComma(slices.Concat(texts, t.texts(t.all(asTotal))), t.opts.Decimal); err != nil {
		return err
	}
	for _, c := range columns {
		t.checkUnits(c)
	}
	switch given := strings.ToLower(t.opts.Brackets); {
	case given == "losses" || given == "dropped":
		t.losses = given == "losses"
	case given != "":
		return refusal.New(refusal.Invalid, "{%s|What brackets mark} cannot be %s.", remedy.Change("brackets"), phrase.Quote(given)).Advise("Choose dropped or losses.")
	case !t.own && slices.ContainsFunc(texts, inBrackets):
		return t.settleBrackets(columns)
	}
	return nil
}

// settleBrackets tells a table's dropped results from an accountant's losses.
func (t *table) settleBrackets(columns []*column) error {
	totalled := func(bracketed float64) bool {
		return slices.ContainsFunc(t.all(asTotal), func(c *column) bool { return t.agrees(c, columns, t.adding(bracketed), 1) })
	}
	switch {
	case totalled(0) || totalled(1):
	case totalled(-1):
		t.losses = true
		t.note("Took numbers in brackets as losses, since the sheet's totals then agree.")
	case t.summingBy(t.adding(-1), row{}, t.body, columns).leftOut == nil: // What some won in each column, others lost.
		t.losses = true
		t.note("Took numbers in brackets as losses, since each {event|night} then adds up to 0.")
	default:
		refused := t.refuse("Numbers in brackets could be dropped results or losses, and nothing in the sheet settles it.")
		return ask(refused, Options{Brackets: "dropped"}, Options{Brackets: "losses"})
	}
	return nil
}
