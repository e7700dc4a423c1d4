package sheet

import (
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
)

// findShape settles whether a row is a result or a player, and what names the events.
func (t *table) findShape() error {
	if t.shape != "" {
		return nil
	}
	repeated, repeats := t.repeatedName()
	t.settleGivenRoles(repeats)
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
	case scored && t.findEventColumn(repeats, candidates):
		t.shape = Long
	case repeats:
		return t.askForLongColumns(repeated, scored)
	case candidates == nil && (scored || t.has(asTotal)):
		t.shape = OneEvent
	default:
		t.shape = Wide
	}
	return nil
}

// repeatedName returns a player who has several rows, if enough do that it is no slip.
func (t *table) repeatedName() (name string, repeats bool) {
	seen, again := map[string]bool{}, 0
	for _, r := range t.body {
		next := r.join(t.names)
		if seen[next] && next != "" {
			name = next
			again++
		}
		seen[next] = true
	}
	return name, again > 0 && len(seen) > 1 && 4*again >= len(t.body)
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
	for _, c := range events {
		scored := t.has(asPlace) || t.has(asPoints)
		names := repeats || t.holdsWords(c) || c.means == date || scored && (c.means == event || c.means == occasion || t.constant(c))
		if len(events) > 1 || !names {
			c.role = asResults
		}
	}
}

func (t *table) constant(c *column) bool {
	return len(t.body) > 1 && !slices.ContainsFunc(t.body, func(r row) bool { return r.cell(c.at) != t.body[0].cell(c.at) || r.cell(c.at) == "" })
}

// findEventColumn looks for what tells the events apart, where no column is headed Event.
func (t *table) findEventColumn(repeats bool, candidates []*column) (found bool) {
	day := t.at(asDate)
	if day >= 0 && t.tellsApart(day) {
		return true
	}
	for _, c := range t.where(func(c *column) bool { return c.role == "" && c.means == occasion }) {
		if t.tellsApart(c.at) || t.tellsApart(day, c.at) {
			c.role = asEvent
			return true
		}
	}
	others := t.where(func(c *column) bool {
		oneNight := len(candidates) == 1 && c == candidates[0] && stemOf(c.heading) == "" && t.constant(c)
		return c.role == "" && c.means == unknown && (oneNight || repeats && t.tellsApart(c.at))
	})
	if len(others) == 1 {
		others[0].role = asEvent
		t.warn("Took the column %s to name each row's {event|night}. If another does, say so{ with %s}.", phrase.Quote(others[0].called()), giving("HEADING", asEvent))
		return true
	}
	return day >= 0 // and whoever is there twice on a day is a fault
}

// tellsApart reports whether some columns put the rows in groups, none of which has a player twice.
func (t *table) tellsApart(columns ...int) bool {
	groups, seen := map[string]bool{}, map[[2]string]bool{}
	for _, r := range t.body {
		group := strings.ToLower(r.join(columns))
		pair := [2]string{group, r.join(t.names)}
		if group == "" || seen[pair] {
			return false
		}
		groups[group], seen[pair] = true, true
	}
	return len(groups) < len(t.body) || len(t.body) == 1
}

func (t *table) askForLongColumns(repeated string, scored bool) error {
	const cause = "%s has more than one row, so each row seems to be one result, but no heading says which column %s."
	if scored {
		return t.refuse(cause, phrase.Quote(repeated), remedy.Say("names the {event|night}")).Advise("Say which does{, with %s}.", giving("HEADING", asEvent))
	}
	return t.refuse(cause, phrase.Quote(repeated), "holds the places").
		Advise("Say which does, and which names the {event|night}{, with %s and %s}.", giving("HEADING", asPlace), giving("HEADING", asEvent))
}
