package sheet

import (
	"cmp"
	"fmt"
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
		e := t.eventOn(cmp.Or(c.name, c.heading, dateTexts[i]), days[dateTexts[i]])
		if named[strings.ToLower(e.Name)] {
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
	season.InSeries = len(t.inSeries(columns)) > 0
	season.AddsUp = slices.ContainsFunc(t.all(asTotal), func(c *column) bool { return t.addsUp(c, columns, 1) || t.addsUpTheBest(c, columns, 2) })
	return season, nil
}

// wideColumns finishes the reading of a wide sheet, and returns the columns that are events.
func (t *table) wideColumns(dates row) ([]*column, error) {
	var unsettled []*column
	if t.own {
		t.cells = cmp.Or(t.cells, "points")
	} else {
		unsettled = t.findEvents(dates)
	}
	t.noteSkipped(t.keepOnly(asResults, asTotal), remedy.Say(", as not being {an event|a night}'s results"))
	for _, c := range t.columns {
		if c.role == asTotal && c.why == "" && t.filled(c) {
			t.note("Took the column %s as a total, and not as {an event|a night}.", phrase.Quote(c.called()))
		}
		if c.means == adjustment && c.role == asSkipped && t.filled(c) {
			t.warn("What is under %s has not been counted. To count it, {use %s|adjust the league's points}.", phrase.Quote(c.heading), remedy.Do("league/adjust"))
		}
	}
	columns := t.all(asResults)
	unnamed := slices.DeleteFunc(slices.Clone(columns), func(c *column) bool { return c.heading != "" || c.name != "" || dates.cell(c.at) != "" })
	switch err := t.oneTable(); {
	case err != nil:
		return nil, err
	case columns == nil:
		return nil, ask(t.refuse("The sheet has no Event column, and no column of results for any {event|night}."), asOneEvent)
	case t.own && t.cells == "places":
		return nil, ask(t.refuse("The sheet is a league's standings, whose cells hold points and not places."), Options{Cells: "points"})
	case t.cells == "":
		return nil, t.askForCells()
	case unsettled != nil:
		refused := t.refuse("The column %s is unlike the {events|nights} beside it, and may be one or not.", phrase.Quote(unsettled[0].called()))
		return nil, ask(refused, t.giving(asSkipped, unsettled[0]), t.giving(asResults, unsettled[0]))
	case len(unnamed) > 0:
		var naming Options
		for _, c := range unnamed {
			naming.Column += fmt.Sprintf("%s=event:Night %d\n", t.choosing(c), slices.Index(columns, c)+1)
		}
		return nil, ask(t.refuse("Column %s has results, and no heading to name their {event|night}.", unnamed[0].letter()).Advise("Give it one."), naming)
	}
	return columns, t.settleNumbers(columns)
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
	if !labelled || !slices.ContainsFunc(first.cells, t.isDate) {
		return dates
	}
	t.aside[first.number] = rowRole{asHeader, "the nights' dates"}
	t.prune()
	return first
}

// eventOn names an event that is headed by a date the same however that was spelt, so that another save matches it.
func (t *table) eventOn(heading, day string) *Event {
	if t.isDate(heading) && day != "" {
		return &Event{Name: day, Date: day}
	}
	return &Event{Name: heading, Date: day}
}

// isAcross reports whether columns were given as the events, with none for the players, who are then the headings.
func (t *table) isAcross() bool {
	events := t.all(asEvent)
	return len(events) > 0 && events[0].given && t.header.number > 0 && !t.has(asPlayer) && !t.has(asFirstName) && !t.has(asLastName)
}

// across reads a row for each event, and a column for each player.
func (t *table) across() (season Season, err error) {
	t.findDates()
	for _, c := range t.candidates() {
		if c.means == unknown {
			c.role = asResults
		}
	}
	t.dropSumOfEvents()
	t.noteSkipped(t.keepOnly(asResults, asDate), remedy.Say(", as not being a player's results"))
	columns, events := t.all(asResults), t.all(asEvent)
	if t.cells == "" {
		return season, t.askForCells()
	}
	days, err := t.readDates(t.texts(slices.Concat(events, t.all(asDate))), t.opts.Dates)
	if err := cmp.Or(t.oneTable(), t.single(asDate), t.settleNumbers(columns), err); err != nil {
		return season, err
	}
	players := make([]string, len(columns))
	for i, c := range columns {
		players[i] = t.name(t.header, []int{c.at})
	}
	dateAt := t.at(asDate)
	for _, r := range t.body {
		e := t.eventOn(t.eventIn(r, events...), days[r.cell(events[0].at)])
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
