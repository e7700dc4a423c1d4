package sheet

import (
	"cmp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
)

// wide reads a row for each player, and a column for each event.
func (t *table) wide() (season Season, err error) {
	dates := t.takeDateRow()
	columns, err := t.wideColumns(dates)
	if err != nil {
		return season, err
	}
	var players, dateTexts []string
	for _, r := range t.body {
		players = append(players, t.name(r, t.names))
	}
	for _, c := range columns {
		t.takeWeight(c)
		dateTexts = append(dateTexts, cmp.Or(dates.cell(c.at), c.name, c.heading))
	}
	days, err := t.readDates(dateTexts, t.opts.Dates)
	if err != nil {
		return season, err
	}
	named := map[string]bool{}
	for i, c := range columns {
		if len(t.faults) > maxFaults {
			return season, t.err()
		}
		e := t.eventOn(cmp.Or(c.name, c.heading), days[dateTexts[i]])
		if named[strings.ToLower(e.Name)] || e.Name == "" {
			t.fault(row{number: max(t.header.number, 1)}, "Column %d has results, and no name of its own for their night.", c.at+1)
		}
		named[strings.ToLower(e.Name)] = true
		t.checkEventName(t.header, e.Name)
		for at, r := range t.body {
			if players[at] == "" {
				continue
			}
			if finish, played := t.finish(r, c, players[at]); played {
				e.Finishes = append(e.Finishes, finish)
			}
		}
		e.Weight = c.weight
		e.unweigh()
		placeByPoints(e.Finishes)
		season.Events = append(season.Events, e)
	}
	season.Totals = t.statedTotals(columns, players)
	return season, nil
}

// wideColumns finishes the reading of a wide sheet, and returns the columns that are events.
func (t *table) wideColumns(dates row) ([]*column, error) {
	if t.own {
		t.cells = cmp.Or(t.cells, "points")
	} else {
		t.findEvents(dates)
	}
	t.noteSkipped(t.keepOnly(asResults, asTotal), remedy.Say(", as not being {an event|a night}'s results"))
	for _, c := range t.columns {
		if c.role == asTotal && c.why == "" && t.filled(c) {
			t.note("Took the column %s as a total, and not as {an event|a night}.", phrase.Quote(c.called()))
		}
		if c.means == adjustment && c.role == asSkipped && t.filled(c) {
			t.warn("What is under %s has not been counted. To count it, {use %s|adjust the league's points}.", phrase.Quote(c.heading), adjustLeague)
		}
	}
	columns := t.all(asResults)
	if err := t.oneTable(func(above, below []row) bool { return t.bothHaveWinners(columns, above, below) }); err != nil {
		return nil, err
	}
	switch {
	case columns == nil:
		return nil, t.refuse("The sheet has no Event column, and no column of results for any {event|night}.").
			Advise("Say what its columns hold{, as with %s or %s}.", giving("HEADING", asEvent), giving("HEADING", asPlace))
	case t.own && t.cells == "places":
		return nil, t.refuse("The sheet is a league's standings, whose cells hold points and not places.").Advise("Say so{ with %s}.", sayPoints)
	case t.cells == "":
		return nil, t.askForCells(phrase.Either("event", "night"))
	}
	return columns, t.settleNumbers(columns)
}

func (t *table) askForCells(each phrase.Worded) error {
	return t.refuse("The sheet has a column for each %s, and does not say whether its cells hold places or points.", each).
		Advise("Say which{, with %s or %s}.", sayPlaces, sayPoints)
}

// bothHaveWinners reports whether two parts of a sheet each have a first place in one event.
func (t *table) bothHaveWinners(columns []*column, above, below []row) bool {
	won := func(c *column, rows []row) bool {
		return slices.ContainsFunc(rows, func(r row) bool {
			place, _ := readPlace(unbracket(r.cell(c.at)))
			return place == 1
		})
	}
	return t.cells == "places" && slices.ContainsFunc(columns, func(c *column) bool { return won(c, above) && won(c, below) })
}

// takeDateRow returns the row of dates that some sheets have under their header.
func (t *table) takeDateRow() (dates row) {
	at := slices.IndexFunc(t.rows, func(r row) bool { return r.number > t.header.number })
	if at < 0 || t.header.number == 0 {
		return dates
	}
	first := t.rows[at]
	label := first.cell(t.names[0])
	labelled := label == "" || meaningOf(label) == date || label == t.header.cell(t.names[0])
	if !labelled || !slices.ContainsFunc(first.cells, func(cell string) bool { return t.readDate(cell) != possibleDays{} }) {
		return dates
	}
	t.aside[first.number] = rowRole{asHeader, "the nights' dates"}
	t.prune()
	return first
}

// eventOn names an event that is headed by a date the same however that was spelt, so that another save matches it.
func (t *table) eventOn(heading, day string) *Event {
	if t.readDate(heading) != (possibleDays{}) && day != "" {
		return &Event{Name: day, Date: day}
	}
	return &Event{Name: heading, Date: day}
}

// isAcross reports whether a column was given as the events, with none for the players, who are then the headings.
func (t *table) isAcross() bool {
	events := t.all(asEvent)
	return len(events) == 1 && events[0].given && t.header.number > 0 && !t.has(asPlayer) && !t.has(asFirstName) && !t.has(asLastName)
}

// across reads a row for each event, and a column for each player.
func (t *table) across() (season Season, err error) {
	for _, c := range t.candidates() {
		if c.means == unknown {
			c.role = asResults
		}
	}
	t.dropSumOfEvents()
	t.noteSkipped(t.keepOnly(asResults, asDate), remedy.Say(", as not being a player's results"))
	columns, events := t.all(asResults), t.all(asEvent)
	if t.cells == "" {
		return season, t.askForCells(phrase.Alike("player"))
	}
	if err := cmp.Or(t.oneTable(nil), t.single(asDate), t.settleNumbers(columns)); err != nil {
		return season, err
	}
	days, err := t.readDates(t.texts(slices.Concat(events, t.all(asDate))), t.opts.Dates)
	if err != nil {
		return season, err
	}
	players := make([]string, len(columns))
	for i, c := range columns {
		players[i] = t.name(t.header, []int{c.at})
	}
	dateAt := t.at(asDate)
	for _, r := range t.body {
		e := t.eventOn(t.eventIn(r, events[0]), days[r.cell(events[0].at)])
		if e.Name == "" {
			t.fault(r, "It names no night.")
		}
		t.checkEventName(r, e.Name)
		t.dateOf(e, r, r.cell(dateAt), days[r.cell(dateAt)])
		for i, c := range columns {
			if finish, played := t.finish(r, c, players[i]); played && players[i] != "" {
				e.Finishes = append(e.Finishes, finish)
			}
		}
		placeByPoints(e.Finishes)
		season.Events = append(season.Events, e)
	}
	return season, nil
}
