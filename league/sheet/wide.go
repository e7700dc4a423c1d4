package sheet

import (
	"cmp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// A wideSheet has a row for each player, and a column for each event.
type wideSheet struct {
	*grid
	header header
	body   []row
	names  []string // of each row of the body
	points bool     // the cells hold points, and not places
	paired bool     // an event has a column of each
	comma  bool
}

func (g *grid) wide(h header, players []int, opts Options) (season Season, err error) {
	w := wideSheet{grid: g, header: h, body: g.body(h), points: strings.EqualFold(opts.Cells, "points")}
	dates := w.takeDateRow(players)
	columns := w.oneOfEachPair(w.eventColumns())
	switch {
	case len(columns) == 0:
		return season, refusal.New(refusal.Invalid, "The header in row %d has no Event column, and no column of results for any event.", h.number).
			Advise("Results need Event, Player and Place, or Player and a column for each event.")
	case !w.points && !strings.EqualFold(opts.Cells, "places"):
		return season, refusal.New(refusal.Invalid, "The sheet has a column for each event, and does not say whether its cells hold places or points.").
			Advise("Say which{, with %s or %s}.", remedy.Give("cells", "places").Called("They are places"), remedy.Give("cells", "points").Called("They are points"))
	}
	var numbers, dateTexts []string
	for _, r := range w.body {
		w.names, numbers = append(w.names, g.name(r, players)), append(numbers, r.cell(h.column(total)))
		for _, column := range columns {
			if w.points && r.cell(column) != "" {
				numbers = append(numbers, r.cell(column))
			}
		}
	}
	for _, column := range columns {
		dateTexts = append(dateTexts, cmp.Or(dates.cell(column), w.eventHeading(column)))
	}
	days, err := g.readDates(dateTexts, opts.Dates)
	if err != nil {
		return season, err
	}
	if w.comma, err = g.decimalComma(numbers, opts.Decimal); err != nil {
		return season, err
	}
	named := map[string]bool{}
	for i, column := range columns {
		if len(g.faults) > maxFaults {
			return season, g.err()
		}
		e := w.event(column, days[dateTexts[i]])
		if named[strings.ToLower(e.Name)] || e.Name == "" {
			g.fault(h.row, "Column %d has results, and no name of its own for their event.", column+1)
		}
		g.checkEventName(h.row, e.Name)
		if named[strings.ToLower(e.Name)] = true; len(e.Finishes) > 0 {
			season.Events = append(season.Events, e)
		}
	}
	for i, r := range w.body {
		if points, ok := readNumber(r.cell(h.column(total)), w.comma); ok && w.names[i] != "" {
			season.Totals = append(season.Totals, Total{w.names[i], points})
		}
	}
	w.dropSum(&season)
	return season, nil
}

// takeDateRow returns the row of dates that some sheets have under their header.
func (w *wideSheet) takeDateRow(players []int) (dates row) {
	if len(w.body) == 0 {
		return dates
	}
	first := w.body[0]
	label := first.cell(players[0])
	if (label == "" || meaningOf(label) == date) && slices.ContainsFunc(first.cells, func(cell string) bool { return w.readDate(cell) != reading{} }) {
		dates, w.body = first, w.body[1:]
	}
	return dates
}

func (w *wideSheet) event(column int, day string) *Event {
	heading := w.eventHeading(column)
	e := &Event{Name: heading, Date: day}
	if w.readDate(heading) != (reading{}) && day != "" { // however it was spelt, so that another save names it the same
		e.Name = day
	}
	for i, r := range w.body {
		text := r.cell(column)
		if w.names[i] == "" || dash.MatchString(text) {
			continue
		}
		finish, ok := Finish{Row: r.number, Player: w.names[i]}, true
		switch {
		case !w.points:
			finish.Place, ok = readPlace(unbracket(text))
		case !noFinish.MatchString(text):
			finish.Points = new(0.0)
			*finish.Points, ok = readNumber(text, w.comma)
		}
		if !ok {
			w.fault(r, "%s, under %s, is not a %s. Leave it blank for someone who was absent.", phrase.Quote(text), phrase.Quote(heading), w.holds())
		}
		e.Finishes = append(e.Finishes, finish)
	}
	placeByPoints(e.Finishes)
	return e
}

func (w *wideSheet) holds() string {
	if w.points {
		return "number of points"
	}
	return "place"
}

// placeByPoints gives places to those who have points, since ties in a league go by places.
func placeByPoints(finishes []Finish) {
	var scored []*Finish
	for i := range finishes {
		if finishes[i].Points != nil {
			scored = append(scored, &finishes[i])
		}
	}
	slices.SortStableFunc(scored, func(a, b *Finish) int { return cmp.Compare(*b.Points, *a.Points) })
	for i, f := range scored {
		if f.Place = i + 1; i > 0 && *f.Points == *scored[i-1].Points {
			f.Place = scored[i-1].Place
		}
	}
}
