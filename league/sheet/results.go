package sheet

import (
	"cmp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Season is the results that a file holds.
type Season struct {
	Events []*Event // in the file's order
	Totals []Total  // as a wide sheet states them
	Notes  []string // of what was skipped or assumed
}

// An Event is one night's results.
type Event struct {
	Name     string
	Date     string // YYYY-MM-DD, or ""
	Entrants int    // or 0
	Finishes []Finish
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

// Results reads a long sheet, with a row for each result, or a wide one, with a
// row for each player and a column for each event.
func Results(file []byte, opts Options) (Season, error) {
	g, err := read(file, opts)
	if err != nil {
		return Season{}, err
	}
	h, headed := findHeader(g.rows)
	if !headed {
		return Season{}, refusal.New(refusal.Invalid, "No row near the top of the file names a column of players.").
			Advise("Results need a header: Event, Player and Place, or Player and a column for each event.")
	}
	players, err := h.nameColumns()
	if err != nil {
		return Season{}, err
	}
	readSeason := g.wide
	if h.has(event) || h.has(date) && h.has(place) {
		readSeason = g.long
	}
	season, err := readSeason(h, players, opts)
	if err != nil {
		return Season{}, err
	}
	for _, e := range season.Events {
		g.checkPlaces(e)
	}
	season.Notes = g.notes
	if err := g.err(); err != nil || len(season.Events) > 0 {
		return season, err
	}
	return Season{}, refusal.New(refusal.Invalid, "The file has a header, and no results under it.")
}

func (g *grid) long(h header, players []int, opts Options) (season Season, err error) {
	if !h.has(event) || !h.has(place) {
		missing := "Event"
		if h.has(event) {
			missing = "Place"
		}
		return season, refusal.New(refusal.Invalid, "The header in row %d has no %s column.", h.number, missing).Advise("A row for each result needs Event, Player and Place.")
	}
	if err := h.single(event, place, date, entrants); err != nil {
		return season, err
	}
	body := g.body(h)
	g.noteUnread(h, append([]int{h.column(event), h.column(place), h.column(date), h.column(entrants)}, players...))
	dates := make([]string, len(body))
	for i, r := range body {
		dates[i] = r.cell(h.column(date))
	}
	days, err := g.readDates(dates, opts.Dates)
	if err != nil {
		return season, err
	}
	byName, blanks := map[string]*Event{}, 0
	for i, r := range body {
		player := g.name(r, players)
		if player == "" {
			continue
		}
		name := strings.Join(strings.Fields(r.cell(h.column(event))), " ")
		if name == "" {
			g.fault(r, "It names no event. If cells were merged, put the event's name in every row.")
			continue
		}
		if !g.checkEventName(r, name) {
			continue
		}
		e := byName[strings.ToLower(name)]
		if e == nil {
			e = &Event{Name: cmp.Or(g.serialDate(name), name)}
			byName[strings.ToLower(name)], season.Events = e, append(season.Events, e)
		}
		g.dateOf(e, r, dates[i], days[dates[i]])
		g.entrantsOf(e, r, r.cell(h.column(entrants)))
		text := r.cell(h.column(place))
		at, ok := readPlace(text)
		if !ok {
			g.fault(r, "%s is not a place. Write a number, or DNF for someone who did not finish.", phrase.Quote(text))
		}
		if text == "" {
			blanks++
		}
		e.Finishes = append(e.Finishes, Finish{Row: r.number, Player: player, Place: at})
	}
	if blanks > 0 {
		g.note("%s no place, which counts as played, with no points.", phrase.Count(blanks, "row")+phrase.Agree(blanks, " has", " have"))
	}
	return season, nil
}

func (g *grid) noteUnread(h header, read []int) {
	var skipped []string
	for column, heading := range h.cells {
		if heading != "" && !slices.Contains(read, column) {
			skipped = append(skipped, heading)
		}
	}
	if skipped != nil {
		g.note("Skipped the %s %s. Only Event, Player, Place, Date and Entrants are read.", phrase.Agree(len(skipped), "column", "columns"), phrase.And(quoted(skipped)))
	}
}

// checkEventName faults a spreadsheet's error where an event's name should be.
func (g *grid) checkEventName(r row, name string) (ok bool) {
	if ok = !cellError.MatchString(name); !ok {
		g.fault(r, "%s is not the name of an event.", phrase.Quote(name))
	}
	return ok
}

func (g *grid) dateOf(e *Event, r row, text, day string) {
	switch {
	case text == "":
	case day == "":
		g.fault(r, "%s is not a date. Write it as 2027-01-08.", phrase.Quote(text))
	case e.Date != "" && e.Date != day:
		g.fault(r, "It dates %s %s, and an earlier row has %s. Two events need two names.", phrase.Quote(e.Name), day, e.Date)
	default:
		e.Date = day
	}
}

func (g *grid) entrantsOf(e *Event, r row, text string) {
	switch n, ok := readPlace(text); {
	case text == "":
	case !ok || n == 0:
		g.fault(r, "%s is not a number of entrants.", phrase.Quote(text))
	case e.Entrants != 0 && e.Entrants != n:
		g.fault(r, "It gives %s %d entrants, and an earlier row has %d.", phrase.Quote(e.Name), n, e.Entrants)
	default:
		e.Entrants = n
	}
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
