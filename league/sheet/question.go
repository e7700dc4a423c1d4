package sheet

import (
	"fmt"
	"slices"
	"strconv"
)

// A Question is the refusal of a file that leaves something open. Its answers are options
// to add, the likeliest first. They have not been tried, so they are not yet advice.
type Question struct {
	error
	Answers []Options
}

func (q *Question) Unwrap() error { return q.error }

func ask(refused error, answers ...Options) error { return &Question{refused, answers} }

// asOneEvent is the answer that takes a sheet's totals, or its ranks, for one event's results.
var asOneEvent = Options{Event: "Imported results"}

// giving returns the answer that gives some columns a role.
func (t *table) giving(role Role, columns ...*column) (answer Options) {
	for _, c := range columns {
		answer.Column += t.choosing(c) + "=" + string(role) + "\n"
	}
	return answer
}

// givingEach returns an answer for each column.
func (t *table) givingEach(role Role, columns []*column) (answers []Options) {
	for _, c := range columns {
		answers = append(answers, t.giving(role, c))
	}
	return answers
}

// choosing returns what a column can be chosen by: its heading, unless that would choose another.
func (t *table) choosing(c *column) string {
	if found, _ := t.columnCalled(c.called()); found == c {
		return c.called()
	}
	return "$" + c.letter()
}

// askForNames offers each column of words, the one with the most different words first.
func (t *table) askForNames() error {
	worded := t.where(func(c *column) bool {
		return (c.role == "" || c.role == asDate) && t.holdsWords(c) && !t.holdsDates(c) && !t.constant(c)
	})
	slices.SortStableFunc(worded, func(a, b *column) int { return t.groups([]int{b.at}) - t.groups([]int{a.at}) })
	// A player has several rows only where some column says which event each is of.
	eventful := t.where(func(c *column) bool { return c.role == asEvent || c.means == occasion || t.holdsDates(c) })
	unrepeated := slices.DeleteFunc(slices.Clone(worded), func(c *column) bool { return t.repeats(c.at) })
	if len(unrepeated) > 0 && (t.shape == List || eventful == nil) {
		worded = unrepeated
	}
	answers, namer := t.givingEach(asPlayer, worded), append(eventful, t.columns[0])[0]
	if t.mayBeAcross(namer) {
		answers = slices.Insert(answers, 0, t.giving(asEvent, namer))
	}
	refused := t.refuse("No heading says which column holds the players' names.")
	return ask(refused.Advise("Head that column Name. If a name has a comma in it, put it in quotes. If the headings are the players, say which columns name the {events|nights}."), answers...)
}

// mayBeAcross reports whether the headings could be the players, with a column that names each row's event.
func (t *table) mayBeAcross(namer *column) bool {
	numbered, eachDiffers := t.candidates(), !t.repeats(namer.at) && !t.constant(namer)
	return t.shape != List && t.header.number > 0 && eachDiffers && len(numbered) > 1 && len(t.inSeries(numbered)) == 0
}

// askForScores offers each column whose numbers vary, from the right, where a sheet has its outcomes.
func (t *table) askForScores() error {
	var answers []Options
	for _, c := range slices.Backward(t.columns) {
		if c.role == "" && c.means != occasion && t.numeric(c) && !t.constant(c) {
			answers = append(answers, t.giving(asPlace, c), t.giving(asPoints, c))
		}
	}
	return ask(t.refuse("Each row is a result, and no heading says which column holds the places or the points.").Advise("Head that column Place or Points."), answers...)
}

// askForCells offers the sheet's totals too, or its ranks where nothing else looks like events.
func (t *table) askForCells() error {
	answers := []Options{{Cells: "places"}, {Cells: "points"}}
	if slices.ContainsFunc(t.columns, func(c *column) bool { _, holds := halfOf(c.heading); return holds == total }) {
		slices.Reverse(answers) // since the sheet has points of its own
	}
	ranked := slices.ContainsFunc(t.columns, func(c *column) bool { return c.means == place })
	if t.shape == Wide && (t.has(asTotal) || ranked && len(t.inSeries(t.all(asResults))) == 0) {
		answers = slices.Insert(answers, 0, asOneEvent) // which is one trial, where each odd column doubles the others
	}
	return ask(t.refuse("The sheet does not say what its numbers are: places, points or something else."), answers...)
}

// namers returns the fewest columns that, with those that name the events already, put no player in an event twice.
func (t *table) namers() (answers []Options) {
	const mostTried = 8
	free := t.where(func(c *column) bool { return c.role == "" && c.means != figure && !t.constant(c) })
	choices := [][]*column{nil}
	for _, c := range free[:min(len(free), mostTried)] {
		for _, without := range choices {
			choices = append(choices, append(slices.Clip(without), c))
		}
	}
	for size := 1; size <= 3 && answers == nil; size++ {
		for _, some := range choices {
			if len(some) == size && t.tellsApart(slices.Concat(t.all(asEvent), some)...) {
				answers = append(answers, t.giving(asEvent, some...))
			}
		}
	}
	return answers
}

// Tables returns the options that choose each table, if a sheet has several with headers of their own.
func (f *File) Tables(opts Options) (tables []Options) {
	t, err := f.open(opts)
	if err != nil || t.picked != nil || opts.Header != "" {
		return nil
	}
	var headers []int
	for at, r := range t.rows {
		mayBeAResult := func(cell string) bool { return isResult(cell) || startsAsNumber.MatchString(cell) && !t.isDate(cell) }
		if t.headsNumbers(at) && !slices.ContainsFunc(r.cells, mayBeAResult) {
			headers = append(headers, at)
		}
	}
	ends := append(slices.Clone(headers), len(t.rows))[1:]
	for i, at := range headers {
		if body := slices.DeleteFunc(slices.Clone(t.rows[at+1:ends[i]]), row.lone); len(headers) > 1 && len(body) > 0 {
			rows := fmt.Sprintf("%d-%d", body[0].number, body[len(body)-1].number)
			tables = append(tables, Options{Header: strconv.Itoa(t.rows[at].number), Rows: rows})
		}
	}
	return tables
}
