package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
)

// A rowRole is what a row is that is not in the body.
type rowRole struct {
	role Role
	why  string
}

// A seam is a row at which another table may begin.
type seam struct {
	row
	header bool // and not only a title
	titled bool // with words that the first table does not have above it
}

// sumsUp is why a row is skipped whose label says that it is about all the others.
const sumsUp = "sums the others up"

var (
	footer = regexp.MustCompile(`(?i)^((grand )?totals?|sum|average|count|entries|field size|((number|no\.?|#) of )?(players|entrants))\s*(:.*|\d*)$`)
	// These could just be names, so they count only under the last player.
	likelyFooter = regexp.MustCompile(`(?i:(^|\s)((sub-?)?totals?|averages?|avg|players|entrants|entries|attendance|turnout|prizes?( pool| fund| money)?|buy-?ins?|fees?)\s*(:.*|\(.*\))?$)|^(Total|Average|Number of) \p{Ll}`)
	prose        = regexp.MustCompile(`[:©=*]|www\.|\d{4}|\s(by|with|on|at|for|from|is|are|to|of)\s`)
	pageNumber   = regexp.MustCompile(`(?i)\bpage \d|continued`)
)

// sortRows takes out of the body what is no part of it, whatever the table's shape.
func (t *table) sortRows() {
	for _, r := range t.body {
		if t.repeatsHeader(r) {
			t.aside[r.number] = rowRole{asHeader, "again"}
		}
	}
	for i, r := range t.body {
		switch name := r.join(t.names); {
		case !t.picked.has(r.number):
			t.aside[r.number] = rowRole{asSkipped, "not among the rows chosen"}
		case t.aside[r.number].role == asHeader:
			t.seams = append(t.seams, seam{row: r, header: true})
		case !t.own && (footer.MatchString(name) || name == "" && footer.MatchString(r.cell(0))):
			t.skipRow(r, sumsUp)
		case t.isTitle(i):
			t.skipRow(r, "is only a line of text")
			t.seams = append(t.seams, seam{row: r, titled: t.newTitle(r)})
		}
	}
	t.prune()
	t.dropLastLines()
	t.faultOverruns()
}

// prune takes the rows that have been set aside out of the body.
func (t *table) prune() {
	t.body = slices.DeleteFunc(slices.Clone(t.body), func(r row) bool { return t.aside[r.number].role != "" })
}

func (t *table) skipRow(r row, why string) {
	t.aside[r.number] = rowRole{asSkipped, why}
	if len(t.notes) < 2*maxListed { // the reading has the rest
		t.note("Skipped row %d, %s, which %s.", r.number, phrase.Quote(r.label(t.names)), why)
	}
}

// doubtRow skips a row, unless it was asked for.
func (t *table) doubtRow(r row, why string) {
	if t.picked == nil {
		t.skipRow(r, why)
	} else {
		t.warnOfRow(r, why)
	}
}

func (t *table) warnOfRow(r row, why string) {
	taken := phrase.Alike("a player")
	if t.shape == Across {
		taken = phrase.Either("an event", "a night")
	}
	t.warn("Took %s, in row %d, for %s, though the row %s. If it is none, leave it out{ with %s}.", phrase.Quote(r.label(t.names)), r.number, taken, why, remedy.Flag("rows"))
}

// label returns a row's name, or else whatever it begins with.
func (r row) label(names []int) string {
	if name := r.join(names); name != "" {
		return name
	}
	return r.cells[slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })]
}

// repeatsHeader reports whether a row is the header again, or that of a table with other columns.
func (t *table) repeatsHeader(r row) bool {
	if t.header.number == 0 || t.own {
		return false
	}
	heading := t.header.cell(t.names[0])
	names := func(cell string) bool {
		return cell != "" && (strings.EqualFold(cell, heading) || strings.EqualFold(cell, "name") || strings.EqualFold(cell, "player"))
	}
	if !slices.ContainsFunc(r.cells, names) {
		return false
	}
	_, sameWord := asAHeader(row{cells: []string{r.cell(t.names[0])}}, 0)
	if sameWord || names(r.cell(t.names[0])) {
		return true
	}
	// The word is in another column, where it could be what someone is.
	h, _ := asAHeader(r, 0)
	return h.known > 1 && !slices.ContainsFunc(r.cells, isResult) || slices.Contains(t.header.cells, r.cell(t.names[0]))
}

// isTitle reports whether a row of the body is a line of text, and not a player with nothing beside their name.
func (t *table) isTitle(i int) bool {
	r := t.body[i]
	text := r.cells[len(r.cells)-1]
	switch {
	case !r.lone() || len(t.header.cells) < 2 || address.MatchString(text) || isResult(text):
		return false
	case r.join(t.names) == "":
		return strings.ContainsFunc(text, unicode.IsLetter)
	}
	overHeader := i+1 < len(t.body) && t.aside[t.body[i+1].number].role == asHeader
	return overHeader && (t.shape != List || t.setApart(i))
}

// setApart reports whether a row of the body has a blank one above it, where the first rows have none between them.
func (t *table) setApart(i int) bool {
	gap := func(i int) bool { return t.body[i].number > t.body[i-1].number+1 }
	return i > 0 && gap(i) && (!gap(1) || i == 1 && t.body[0].number == t.header.number+1)
}

func (t *table) newTitle(r row) bool {
	above := t.rows[:slices.IndexFunc(t.rows, func(r row) bool { return r.number >= t.header.number })]
	return !pageNumber.MatchString(r.label(nil)) && !slices.ContainsFunc(above, func(title row) bool { return slices.Equal(title.cells, r.cells) })
}

// dropLastLines looks at what comes under the last player: sums, credits and notes.
func (t *table) dropLastLines() {
	start := len(t.body)
	for start > 1 && !t.own {
		if r := t.body[start-1]; !likelyFooter.MatchString(r.join(t.names)) && (!r.lone() || !prose.MatchString(r.label(nil))) {
			break
		}
		start--
	}
	if start == len(t.body) {
		return
	}
	apart := t.setApart(start)
	// Where the last player's row is like these, they are how this sheet writes its names.
	if last := t.body[start-1]; likelyFooter.MatchString(last.join(t.names)) || prose.MatchString(last.join(t.names)) {
		return
	}
	for _, r := range t.body[start:] {
		switch {
		case likelyFooter.MatchString(r.join(t.names)):
			t.doubtRow(r, sumsUp)
		case apart || t.shape != List:
			t.doubtRow(r, "is only a line of text")
		default:
			t.warnOfRow(r, "reads like a note")
		}
	}
	t.prune()
}

// faultOverruns faults the rows of a text that are longer than their header, as a stray separator makes them.
func (t *table) faultOverruns() {
	if t.separator == 0 || t.header.number == 0 {
		return
	}
	width := len(t.header.cells)
	for _, c := range t.where(func(c *column) bool { return c.given }) {
		width = max(width, c.at+1)
	}
	seams := t.seams
	t.body = slices.DeleteFunc(t.body, func(r row) bool {
		for ; len(seams) > 0 && seams[0].number < r.number; seams = seams[1:] {
			width = max(width, len(seams[0].cells))
		}
		if len(r.cells) > width {
			t.fault(r, "It has %d cells, and the header has %d. Put quotes around a cell that holds %q, or name every column.", len(r.cells), width, t.separator)
		}
		return len(r.cells) > width
	})
}

// oneTable refuses results that are in several tables. A header that only comes again, as on a second page, begins none.
func (t *table) oneTable() error {
	for i, s := range t.seams {
		differs := !slices.EqualFunc(s.cells, t.header.cells, strings.EqualFold)
		titled := t.shape == Wide && i > 0 && t.seams[i-1].titled && t.seams[i-1].number >= s.number-2
		inside := t.body[0].number < s.number && s.number < t.body[len(t.body)-1].number
		if s.header && inside && (differs || titled) {
			return t.refuse("The sheet has two tables or more: a second begins in row %d.", s.number).Advise("Import one at a time.")
		}
	}
	return nil
}
