package sheet

import (
	"cmp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
)

// long reads a row for each result, whether of several events or of one.
func (t *table) long() (season Season, err error) {
	if err := cmp.Or(t.oneTable(), t.longColumns()); err != nil {
		return season, err
	}
	t.dropSumOfPlayers(t.all(asPoints))
	entered := len(t.body)
	nameOf, err := t.eventNamer()
	if err != nil {
		return season, err
	}
	dateAt, entrantsAt := t.at(asDate), t.at(asEntrants)
	if dateAt < 0 {
		dateAt = slices.IndexFunc(t.columns, func(c *column) bool { return c.role == asEvent && t.holdsDates(c) })
	}
	days, err := t.readDates(t.texts(t.where(func(c *column) bool { return c.at == dateAt })), t.opts.Dates)
	if err != nil {
		return season, err
	}
	if err := t.settleNumbers(t.all(asPoints)); err != nil {
		return season, err
	}
	byName, result := map[string]*Event{}, t.resultReader()
	for _, r := range t.body {
		player := t.name(r, t.names)
		if player == "" {
			continue
		}
		day := days[r.cell(dateAt)]
		name := nameOf(r, day)
		if name == "" {
			t.fault(r, "It names no night. Put the night's name in every row.")
			continue
		}
		if !t.checkEventName(r, name) {
			continue
		}
		e := byName[strings.ToLower(name)]
		if e == nil {
			e = &Event{Name: cmp.Or(t.serialDate(name), name)}
			byName[strings.ToLower(name)], season.Events = e, append(season.Events, e)
		}
		t.dateOf(e, r, r.cell(dateAt), day)
		t.entrantsOf(e, r, r.cell(entrantsAt))
		if finish, played := result(r, player); played {
			e.Finishes = append(e.Finishes, finish)
		}
	}
	for _, e := range season.Events {
		if !t.has(asPlace) {
			placeByPoints(e.Finishes)
		}
		if entered > len(t.body) { // the disqualified were part of the field
			e.Entrants = entered
		}
	}
	return season, nil
}

// longColumns settles whether places or points count, and skips the columns that are not needed.
func (t *table) longColumns() error {
	if !t.has(asPoints) && (t.cells == "points" || t.cells == "" && !t.has(asPlace)) {
		totals := t.all(asTotal)
		if at := slices.IndexFunc(totals, func(c *column) bool { return strings.EqualFold(c.heading, "points") }); at >= 0 {
			totals = totals[at : at+1]
		}
		for _, c := range totals {
			c.role = asPoints
		}
	}
	switch {
	case !t.has(asPlace) && !t.has(asPoints):
		return t.askForScores()
	case t.has(asPoints):
		t.cells = "points"
	case t.cells == "points":
		t.note("The sheet has no column of points, so its places were taken.")
	}
	err := t.tellEventsApart()
	t.noteSkipped(t.keepOnly(asEvent, asPlace, asPoints, asDate, asEntrants), remedy.Text{})
	return cmp.Or(err, t.single(asPlace, asPoints, asDate, asEntrants))
}

// tellEventsApart refuses columns that would merge events, as a game's number does that starts again each month.
func (t *table) tellEventsApart() error {
	namers := slices.Concat(t.all(asEvent), t.all(asDate))
	if t.shape != Long || !t.repeats(append(positionsOf(namers), t.names...)...) || t.namers() == nil {
		return nil // and any row that comes again is a fault
	}
	return ask(t.refuse("%s alone does not tell the {events|nights} apart, since it gives a player several results in one.", phrase.Quote(namers[0].called())), t.namers()...)
}

// eventNamer returns what gives the name of a row's event.
func (t *table) eventNamer() (func(r row, day string) string, error) {
	if t.shape == OneEvent {
		name, err := t.onlyEvent()
		return func(row, string) string { return name }, err
	}
	dateAt := t.at(asDate)
	if !t.has(asEvent) {
		t.note("No column names the {events|nights}, so each is named by its date.")
		return func(r row, day string) string { return cmp.Or(day, r.cell(dateAt)) }, nil
	}
	events := t.all(asEvent)
	// Games may be numbered afresh each night.
	withDay := events[0].means != event && dateAt >= 0 && !t.tellsApart(events...)
	return func(r row, day string) string {
		name := t.eventIn(r, events...)
		if withDay && name != "" {
			return day + " " + name
		}
		return name
	}, nil
}

// eventIn gives "Week 3" for a 3 under Week, and joins what several columns give.
func (t *table) eventIn(r row, columns ...*column) string {
	var parts []string
	for _, c := range columns {
		cell := r.cell(c.at)
		if (c.means != event || len(columns) > 1) && len(cell) < 5 && allDigits(cell) {
			parts = append(parts, c.heading)
		}
		parts = append(parts, cell)
	}
	return oneLine(strings.Join(parts, " "))
}

// onlyEvent returns the name for a sheet that is all of one event.
func (t *table) onlyEvent() (string, error) {
	name := oneLine(t.opts.Event)
	if t.own {
		if err := t.dropDisqualified(); err != nil {
			return "", err
		}
		if title, _, exported := strings.Cut(t.title, " · "); exported {
			name = cmp.Or(name, title)
		}
	}
	switch {
	case name != "":
		t.note("Took the sheet as one {event|night}, called %s.", phrase.Quote(name))
		return name, nil
	case t.own:
		return "", ask(t.refuse("The sheet has the places of one {event|night}, and not its name."), asOneEvent)
	}
	return "", ask(t.refuse("The sheet has one result for each player, which may be one {event|night}'s or a season's total, and it names no {event|night}."), asOneEvent)
}

// resultReader returns what gives a row's result, and whether the player was there.
func (t *table) resultReader() func(r row, player string) (Finish, bool) {
	placeAt, points := t.at(asPlace), t.all(asPoints)
	return func(r row, player string) (f Finish, played bool) {
		f = Finish{Row: r.number, Player: player}
		if points != nil {
			f, played = t.finish(r, points[0], player)
		}
		text := r.cell(placeAt)
		switch code, coded := readCode(text); {
		case placeAt < 0:
			return f, played
		case coded && !code.played:
			return f, false
		case isBlank(text): // and points, if they have any, show that they played
			return f, f.Points != nil && *f.Points != 0
		}
		var ok bool
		if f.Place, ok = readPlace(text); !ok {
			t.fault(r, "%s is not a place. Write a number, or DNF for someone who did not finish.", phrase.Quote(text))
		}
		if points != nil && f.Points == nil { // or the league's rule would give some
			f.Points = new(0.0)
		}
		return f, true
	}
}

func (g *grid) dateOf(e *Event, r row, text, day string) {
	switch {
	case isBlank(text):
	case day == "":
		g.fault(r, "%s is not a date. Write it as 2027-01-08.", phrase.Quote(text))
	case e.Date != "" && e.Date != day:
		g.fault(r, "It dates %s %s, and an earlier row has %s. Two nights need two names.",
			phrase.Quote(e.Name), phrase.Day(day).InWords(), phrase.Day(e.Date).InWords())
	default:
		e.Date = day
	}
}

func (g *grid) entrantsOf(e *Event, r row, text string) {
	switch n, ok := readPlace(text); {
	case isBlank(text):
	case !ok || n == 0:
		g.fault(r, "%s is not a number of entrants.", phrase.Quote(text))
	case e.Entrants != 0 && e.Entrants != n:
		g.fault(r, "It gives %s %d entrants, and an earlier row has %d.", phrase.Quote(e.Name), n, e.Entrants)
	default:
		e.Entrants = n
	}
}
