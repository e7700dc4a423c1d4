package sheet

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
)

// eventColumns returns those that hold results. It notes each other that holds anything.
func (w *wideSheet) eventColumns() (columns []int) {
	width := len(w.header.cells)
	for _, r := range w.body {
		width = max(width, len(r.cells))
	}
	var skipped []string
	for column := range width {
		filled, numeric := false, false
		for _, r := range w.body {
			_, isPlace := readPlace(r.cell(column))
			present := !dash.MatchString(r.cell(column))
			filled, numeric = filled || present, numeric || present && (isPlace || startsAsNumber.MatchString(r.cell(column)) || r.cell(column) == uncalculated)
			if numeric {
				break
			}
		}
		switch m := meaningOf(w.header.cell(column)); {
		case m == unknown && numeric:
			columns = append(columns, column)
		case filled && m != fullName && m != firstName && m != lastName:
			skipped = append(skipped, w.header.cell(column))
		}
	}
	if skipped != nil {
		w.note("Skipped the %s %s, as not being an event's results.", phrase.Agree(len(skipped), "column", "columns"), phrase.And(quoted(skipped)))
	}
	if w.header.has(adjustment) {
		w.note("To count what is under %s, use %s.", phrase.Quote(w.header.cell(w.header.column(adjustment))), remedy.Do("league/adjust"))
	}
	return columns
}

// A column with one such cell is an event, and any that cannot be read is then a
// fault. To skip it would lose results.
var startsAsNumber = regexp.MustCompile(`^[(\[]?[-+−.,]?\p{Nd}`)

// oneOfEachPair keeps the kind of column that was asked for, where a sheet gives both places and points.
func (w *wideSheet) oneOfEachPair(columns []int) []int {
	holding := func(m meaning) func(int) bool {
		return func(column int) bool {
			_, holds := halfOf(w.header.cell(column))
			return holds == m
		}
	}
	if w.paired = slices.ContainsFunc(columns, holding(place)) && slices.ContainsFunc(columns, holding(total)); !w.paired {
		return columns
	}
	if w.points {
		w.note("Events have both places and points. Took the points.")
		return slices.DeleteFunc(columns, holding(place))
	}
	w.note("Events have both places and points. Took the places.")
	return slices.DeleteFunc(columns, holding(total))
}

func (w *wideSheet) eventHeading(column int) string {
	heading := strings.Join(strings.Fields(w.header.cell(column)), " ")
	if w.paired {
		heading, _ = halfOf(heading)
	}
	return heading
}

// dropSum finds a total by its arithmetic, since no list of headings has every
// club's word for it. With fewer than three players or columns it could be chance.
func (w *wideSheet) dropSum(season *Season) {
	sums := map[int]float64{} // by row, with the total itself
	for _, e := range season.Events {
		for _, f := range e.Finishes {
			if f.Points != nil && *f.Points != 0 {
				sums[f.Row] += *f.Points
			}
		}
	}
	if len(season.Events) < 3 || len(sums) < 3 {
		return
	}
	at := slices.IndexFunc(season.Events, func(e *Event) bool {
		halves := 0
		for _, f := range e.Finishes {
			if sum, scored := sums[f.Row]; scored && f.Points != nil && math.Abs(*f.Points-sum/2) < 1e-6 {
				halves++
			}
		}
		return halves == len(sums)
	})
	if at >= 0 {
		w.note("Skipped the column %s, which is the sum of the others.", phrase.Quote(season.Events[at].Name))
		season.Events = slices.Delete(season.Events, at, at+1)
	}
}
