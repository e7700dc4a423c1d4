package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

const (
	headerWithin = 30  // how many rows of titles may come before the header
	headerAbove  = 500 // how far above the rows that were picked their own header is looked for
)

// A header is a row that names a column of players.
type header struct {
	row
	at     int // among the rows that were searched
	known  int // how many of its headings are
	player int // the first column of names
}

func asAHeader(r row, at int) (h header, ok bool) {
	h = header{row: r, at: at, player: -1}
	for column, heading := range r.cells {
		m := meaningOf(heading)
		if m != unknown {
			h.known++
		}
		if h.player < 0 && (m == fullName || m == firstName || m == lastName) {
			h.player = column
		}
	}
	return h, h.player >= 0
}

// findHeader returns the row near the top that names a column of players. A title
// may read "Players" too, so the fullest wins, and of lone words the last in a run.
func findHeader(rows []row) (best header, found bool) {
	for i, r := range rows[:min(len(rows), headerWithin)] {
		h, ok := asAHeader(r, i)
		switch {
		case !ok:
		case found && best.heads(rows[best.at+1:i]) && (h.player == best.player || len(best.cells) > 2): // this one is a second table's
			return best, true
		case !found || h.known > best.known || len(best.cells) == 1 && (len(h.cells) > 1 || i == best.at+1):
			best, found = h, true
		}
	}
	return best, found
}

// heads reports whether the rows under a header begin as a table of its own.
func (h header) heads(under []row) bool {
	return len(h.cells) > 1 && len(under) > 0 && len(under[0].cells) == len(h.cells) && under[0].cell(h.player) != "" && under[0].hasResults()
}

// takeHeader parts the rows into titles, the header and the body.
func (t *table) takeHeader() error {
	t.body = t.rows
	at, err := t.headerAt()
	if err != nil || at < 0 {
		return err
	}
	t.header, t.body = t.rows[at], t.rows[at+1:]
	t.aside[t.header.number] = rowRole{role: asHeader}
	titles := t.rows[:at]
	upper := at - 1
	for upper > 0 && t.holdsFigures(t.rows[upper]) {
		upper--
	}
	switch {
	case upper >= 0 && splits(t.rows[upper], t.header) && !t.holdsFigures(t.rows[upper]):
		titles = slices.Delete(slices.Clone(titles), upper, upper+1)
		t.aside[t.rows[upper].number] = rowRole{role: asHeader}
		t.header.cells = joinHeadings(t.rows[upper], t.header)
	case len(t.body) > 0 && splits(t.header, t.body[0]):
		t.aside[t.body[0].number] = rowRole{role: asHeader}
		t.header.cells, t.body = joinHeadings(t.header, t.body[0]), t.body[1:]
	}
	for _, r := range titles {
		t.aside[r.number] = rowRole{asSkipped, "above the header"}
	}
	if len(titles) > 0 {
		t.note("Took row %d as the header, and skipped the %s above it.", t.header.number, phrase.Count(len(titles), "row"))
	}
	return nil
}

// holdsFigures reports whether a row has numbers, such as prizes, that are not dates and do not count the events from 1.
func (t *table) holdsFigures(r row) bool {
	figures := slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return !isResult(cell) || t.isDate(cell) })
	return len(figures) > 0 && figures[0] != "1"
}

// headerAt returns where the header is among the rows, or -1 if there is none.
func (t *table) headerAt() (int, error) {
	first := slices.IndexFunc(t.rows, func(r row) bool { return t.picked.has(r.number) })
	if first < 0 && t.picked != nil {
		return -1, refusal.New(refusal.Invalid, "The file has nothing in the rows %s.", t.opts.Rows).Advise("{Give %s|Choose} others.", remedy.Change("rows"))
	}
	if t.opts.Header != "" {
		return t.givenHeader()
	}
	first = max(first, 0)
	top := t.rows[first:min(len(t.rows), first+headerWithin)]
	// The header is among the first of the rows that were picked, or else is the nearest above them.
	if end := slices.IndexFunc(top, func(r row) bool { return !t.picked.has(r.number) }); end >= 0 {
		top = top[:end]
	}
	h, found := findHeader(top)
	if found && (t.picked == nil || !slices.ContainsFunc(top[:h.at], row.hasResults)) {
		return first + h.at, nil
	}
	for at := first - 1; at >= max(first-headerAbove, 0); at-- {
		if _, ok := asAHeader(t.rows[at], at); ok {
			return at, nil
		}
	}
	if h, found := findHeader(t.rows[:first]); found {
		return h.at, nil
	}
	return t.otherHeader(first), nil
}

func (t *table) givenHeader() (int, error) {
	if strings.EqualFold(t.opts.Header, "none") {
		return -1, nil
	}
	at := slices.IndexFunc(t.rows, func(r row) bool { return strconv.Itoa(r.number) == t.opts.Header })
	if at < 0 {
		return -1, refusal.New(refusal.Invalid, "{%s|The header's row} cannot be %s.", remedy.Change("header"), phrase.Quote(t.opts.Header)).Advise("Give the number of a row that is not blank, or none.")
	}
	return at, nil
}

// otherHeader finds a header that has no known word for the players, near the first row that is wanted.
func (t *table) otherHeader(first int) int {
	var near []int // upwards from that row, and then downwards
	for at := first; at >= 0 && at > first-headerWithin && at < len(t.rows); at-- {
		near = append(near, at)
	}
	for at := first + 1; at < min(len(t.rows), first+headerWithin); at++ {
		near = append(near, at)
	}
	for _, test := range []func(int) bool{t.holdsAChoice, t.headsNumbers} {
		if found := slices.IndexFunc(near, test); found >= 0 {
			return near[found]
		}
	}
	return -1
}

func (t *table) holdsAChoice(at int) bool {
	return slices.ContainsFunc(t.choices, func(c choice) bool {
		return len(c.column) > 1 && slices.ContainsFunc(t.rows[at].cells, func(cell string) bool { return strings.EqualFold(oneLine(cell), c.column) })
	})
}

// headsNumbers reports whether a row is unlike the one under it in the ways that a header is:
// it has words over numbers or addresses, or it counts from 1 beside an empty corner.
func (t *table) headsNumbers(at int) bool {
	r := t.rows[at]
	if at+1 == len(t.rows) || r.lone() {
		return false
	}
	under, words, numbers := t.rows[at+1], 0, 0
	for column, cell := range r.cells {
		switch below := under.cell(column); {
		case isResult(cell):
			numbers++
		case !isBlank(cell) && (isResult(below) || address.MatchString(below) && !address.MatchString(cell)):
			words++
		}
	}
	counts := len(r.cells) > 3 && slices.Equal(r.cells[1:4], []string{"1", "2", "3"})
	return words > numbers || counts || r.cell(0) == "" && r.cell(1) != "" && under.cell(0) != "" && at == 0
}

// splits reports whether two rows make one header, where each of the upper one's events has a place or points under it.
func splits(upper, lower row) bool {
	var labels []string
	for column, cell := range lower.cells {
		if m := meaningOf(cell); m != place && m != total {
			continue
		}
		if label := cmp.Or(upper.cell(column), upper.cell(column-1)); label != "" && column > 0 && meaningOf(label) == unknown {
			labels = append(labels, strings.ToLower(cell))
		}
	}
	slices.Sort(labels)
	all := len(labels)
	return !upper.lone() && len(slices.Compact(labels)) < all
}

// joinHeadings carries each upper heading on to the right, as a merged cell shows it.
func joinHeadings(upper, lower row) []string {
	joined := make([]string, max(len(upper.cells), len(lower.cells)))
	times := map[string]int{}
	for _, cell := range lower.cells {
		times[strings.ToLower(cell)]++
	}
	var label string
	for column := range joined {
		label = cmp.Or(upper.cell(column), label)
		if own := lower.cell(column); times[strings.ToLower(own)] > 1 && own != "" && meaningOf(label) == unknown {
			joined[column] = strings.TrimSpace(label + " " + own)
		} else {
			joined[column] = cmp.Or(own, upper.cell(column))
		}
	}
	return joined
}

// findNames settles which columns together give a player's name.
func (t *table) findNames() error {
	for _, c := range t.all(asPlayer) { // Beside a column of names, "Players" is how many there were.
		if strings.EqualFold(c.heading, "players") && len(t.all(asPlayer)) == 2 && t.has(asEvent) && !t.has(asEntrants) {
			c.role = asEntrants
		}
	}
	whole, first, last := t.at(asPlayer), t.at(asFirstName), t.at(asLastName)
	vague := whole >= 0 && !t.columns[whole].given && strings.EqualFold(t.columns[whole].heading, "name")
	switch {
	case first >= 0 && last >= 0:
		t.names = []int{first, last}
		return t.single(asFirstName, asLastName)
	case vague && last >= 0:
		t.names = []int{whole, last}
		return t.single(asPlayer, asLastName)
	case vague && first >= 0:
		refused := t.refuse("Beside first names, the column \"Name\" could hold whole names or last names.")
		return ask(refused, t.giving(asLastName, t.columns[whole]), t.giving(asPlayer, t.columns[whole]))
	case whole >= 0:
		t.names = []int{whole}
		return t.single(asPlayer)
	case first >= 0 || last >= 0:
		return ask(t.refuse("The sheet has a column for only one part of each name."), t.giving(asPlayer, t.columns[max(first, last)]))
	}
	return t.askForNames()
}

// holdsWords reports whether most of what is in a column could not be a result.
func (t *table) holdsWords(c *column) bool {
	lead := 0
	for _, r := range t.body {
		switch cell := r.cell(c.at); {
		case isBlank(cell) || r.lone() && t.width > 1:
		case isResult(cell):
			lead--
		default:
			lead++
		}
	}
	return lead > 0
}
