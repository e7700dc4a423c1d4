package sheet

import (
	"slices"
	"strings"
)

// findShape settles whether a row is a result or a player, and what names the events.
func (t *table) findShape() error {
	if t.shape != "" {
		return nil
	}
	repeats := t.repeats(t.names...)
	t.settleGivenRoles(repeats)
	if repeats || t.has(asEvent) || t.has(asPlace) {
		t.findDates()
	}
	candidates := t.candidates()
	series := len(t.inSeries(candidates)) > 0 || t.has(asResults)
	scored := t.has(asPlace) || t.has(asPoints) || t.has(asTotal) && (repeats || t.has(asDate) && candidates == nil)
	switch {
	case t.has(asEvent):
		t.shape = Long
	case t.opts.Event != "" && !t.has(asResults) && !repeats:
		t.shape = OneEvent
	case series:
		t.shape = Wide
	case scored && t.findEventColumn():
		t.shape = Long
	case repeats && !scored:
		return t.askForScores()
	case repeats:
		refused := t.refuse("Players have more than one row, and no heading says which column names the {event|night}.")
		return ask(refused.Advise("Head that column Event."), t.namers()...)
	case candidates == nil && (scored || t.has(asTotal)):
		t.shape = OneEvent
	default:
		t.shape = Wide
	}
	return nil
}

// repeats reports whether so many rows are like another, in some columns, that it is no slip.
func (t *table) repeats(columns ...int) bool {
	different := t.groups(columns)
	return different > 1 && 4*(len(t.body)-different) >= len(t.body)
}

// findDates takes a column of dates for the events' own, unless it is about the players, as the day that each joined is.
func (t *table) findDates() {
	for _, c := range t.where(func(c *column) bool { return c.role == "" && t.holdsDates(c) }) {
		ofEvents := t.shape == Across || t.constant(c) || t.repeats(t.names...) && t.tellsApart(c)
		if events := positionsOf(t.all(asEvent)); events != nil {
			ofEvents = t.groups(append(events, c.at)) == t.groups(events)
		}
		if ofEvents && !t.has(asDate) {
			c.role = asDate
		}
	}
}

// groups counts the different things that the rows have in some columns.
func (t *table) groups(columns []int) int {
	seen := map[string]bool{}
	for _, r := range t.body {
		seen[strings.ToLower(r.join(columns))] = true
	}
	return len(seen)
}

// settleGivenRoles works out what was meant by roles that suit either shape: a
// column of an event's results may be given as an event, or as places or points.
func (t *table) settleGivenRoles(repeats bool) {
	for role, cells := range map[Role]string{asPlace: "places", asPoints: "points"} {
		if several := t.where(func(c *column) bool { return c.given && c.role == role }); len(several) > 1 && !t.has(asEvent) {
			for _, c := range several {
				c.role = asResults
			}
			t.cells = cells
		}
	}
	events := t.where(func(c *column) bool { return c.given && c.role == asEvent })
	scored := t.has(asPlace) || t.has(asPoints)
	names := func(c *column) bool {
		return t.holdsWords(c) || c.means == date || scored && (c.means == event || c.means == occasion || t.constant(c))
	}
	if !repeats && !slices.ContainsFunc(events, names) {
		for _, c := range events {
			c.role = asResults
		}
	}
}

func (t *table) constant(c *column) bool {
	return len(t.body) > 1 && !slices.ContainsFunc(t.body, func(r row) bool { return r.cell(c.at) != t.body[0].cell(c.at) || r.cell(c.at) == "" })
}

// findEventColumn looks for what tells the events apart, where no column is headed Event.
func (t *table) findEventColumn() (found bool) {
	days := t.all(asDate)
	if days != nil && t.tellsApart(days[0]) {
		return true
	}
	for _, c := range t.where(func(c *column) bool { return c.role == "" && c.means == occasion }) {
		if t.tellsApart(c) || t.tellsApart(append(days, c)...) {
			c.role = asEvent
			return true
		}
	}
	return days != nil // and whoever is there twice on a day is a fault
}

// tellsApart reports whether some columns put the rows in groups, none of which has a player twice.
func (t *table) tellsApart(columns ...*column) bool {
	at := positionsOf(columns)
	unnamed := slices.ContainsFunc(t.body, func(r row) bool { return r.join(at) == "" })
	return !unnamed && t.groups(slices.Concat(at, t.names)) == len(t.body) && (t.groups(at) < len(t.body) || len(t.body) == 1)
}
