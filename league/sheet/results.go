package sheet

import (
	"cmp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// A Season is the results that a file holds.
type Season struct {
	Events   []*Event // in the file's order
	Totals   []Total  // as a wide sheet states them
	AddsUp   bool     // its totals are the sums of its cells, or of the best of them
	InSeries bool     // its events' columns are headed alike, as Week 1 and Week 2 are

	Reading Reading
}

// An Event is one night's results.
type Event struct {
	Name     string
	Date     string // YYYY-MM-DD, or ""
	Entrants int    // or 0
	Finishes []Finish

	Weight *float64 // if the file gives one; the points of its finishes are from before it
}

// A Finish is one player's result. Its Place is 0 if they did not finish.
type Finish struct {
	Row    int
	Player string
	Place  int
	Points *float64 // if the file gives points and not places
}

// A Total is what a sheet says that a player has.
type Total struct {
	Player string
	Points float64
}

// Results reads a sheet of any [Shape] but a list.
func (f *File) Results(opts Options) (Season, error) {
	t, err := f.open(opts)
	if err != nil {
		return Season{}, err
	}
	season, err := t.season()
	season.Reading = t.reading()
	return season, err
}

func (t *table) season() (season Season, err error) {
	if err := t.readLayout(); err != nil {
		return season, err
	}
	switch t.shape {
	case Wide:
		season, err = t.wide()
	case Across:
		season, err = t.across()
	default:
		season, err = t.long()
	}
	if err != nil {
		return Season{}, err
	}
	season.Events = slices.DeleteFunc(season.Events, func(e *Event) bool { return len(e.Finishes) == 0 })
	for _, e := range season.Events {
		t.checkPlaces(e)
	}
	if err := t.err(); err != nil || len(season.Events) > 0 {
		return season, err
	}
	return Season{}, t.noResults()
}

func (t *table) noResults() error { return t.refuse("The file has a header, and no results under it.") }

// readLayout finds the table, its names, its body and its shape.
func (t *table) readLayout() error {
	if len(t.rows) > 0 && t.rows[0].headsTeams() {
		return refusal.New(refusal.Invalid, "The file has the places of teams, and a league counts those of players.").Advise("Export the whole standings, which have both.")
	}
	if err := t.locate(); err != nil {
		return err
	}
	switch {
	case len(t.rows) == 0:
		return refusal.New(refusal.Invalid, "The file is empty.")
	case t.cells != "" && t.cells != "places" && t.cells != "points":
		return refusal.New(refusal.Invalid, "{%s|What the cells hold} cannot be %s.", remedy.Change("cells"), phrase.Quote(t.opts.Cells)).Advise("Choose places or points.")
	case t.isAcross():
		t.shape, t.names = Across, positionsOf(t.all(asEvent))
	default:
		if err := t.findNames(); err != nil {
			return err
		}
	}
	t.sortRows()
	if len(t.body) == 0 {
		return cmp.Or(t.err(), t.noResults())
	}
	return t.findShape()
}

// finish reads a cell as a place or as points. It reports whether the player was there.
func (t *table) finish(r row, c *column, player string) (f Finish, played bool) {
	text, ok := r.cell(c.at), true
	f = Finish{Row: r.number, Player: player}
	code, coded := readCode(text)
	switch {
	case isBlank(text) || coded && !code.played && (t.cells == "places" || strings.Trim(code.score, "0.,") == ""):
		return f, false
	case t.cells == "places":
		f.Place, ok = readPlace(unbracket(text))
	case !coded || code.score != "":
		f.Points = new(0.0)
		*f.Points, ok = t.number(cmp.Or(code.score, text))
	}
	if !ok {
		what := map[string]string{"places": "place", "points": "number of points"}[t.cells]
		t.fault(r, "%s, under %s, is not a %s. Leave it blank for someone who was absent.", phrase.Quote(text), phrase.Quote(c.called()), what)
		t.faults[len(t.faults)-1].Column = t.choosing(c)
	}
	return f, true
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

// checkEventName faults a spreadsheet's error where an event's name should be.
func (g *grid) checkEventName(r row, name string) (ok bool) {
	if ok = !cellError.MatchString(name); !ok {
		g.fault(r, "%s is not the name of a night.", phrase.Quote(name))
	}
	return ok
}

// checkPlaces faults places that cannot all be true. Gaps are fine, since a
// sheet may leave guests out.
func (g *grid) checkPlaces(e *Event) {
	placed := slices.DeleteFunc(slices.Clone(e.Finishes), func(f Finish) bool { return f.Place == 0 })
	slices.SortStableFunc(placed, func(a, b Finish) int { return a.Place - b.Place })
	covered := 0 // the last place that those so far take up
	for i, f := range placed {
		at := row{number: f.Row}
		if i > 0 && f.Place != placed[i-1].Place && f.Place <= covered {
			g.fault(at, "In %s, place %d is taken up by those who share place %d. After a tie, skip places: 1, 2, 2, 4.", phrase.Quote(e.Name), f.Place, placed[i-1].Place)
			covered = f.Place - 1
		}
		if covered = max(covered+1, f.Place); e.Entrants > 0 && f.Place > e.Entrants {
			g.fault(at, "It gives place %d in %s, which had %d entrants.", f.Place, phrase.Quote(e.Name), e.Entrants)
		}
	}
	if n := len(e.Finishes); e.Entrants > 0 && n > e.Entrants {
		g.fault(row{number: e.Finishes[n-1].Row}, "It is result %d of %s, which had %d entrants.", n, phrase.Quote(e.Name), e.Entrants)
	}
}
