package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Name is a player as one row has them.
type Name struct {
	Row   int
	Name  string
	Email string // only to tell two people apart; it is never stored
}

var (
	// Two characters where one accented letter was: UTF-8 that was once read as Windows-1252.
	garbled    = regexp.MustCompile(`[ÃÂÅ][\x{A1}-\x{BF}]|â€`)
	address    = regexp.MustCompile(`\S+@\S+\.\S+`)
	footer     = regexp.MustCompile(`(?i)^((grand )?totals?|sum|average|count|entries|field size|((number|no\.?|#) of )?(players|entrants))\s*(:.*|\d*)$`)
	listMarker = regexp.MustCompile(`^(\d+[.)]|[-*•])\s+`)
	// Cardroom's own CSV puts a quote before what a spreadsheet would run.
	guarded = regexp.MustCompile(`^'[=+@-]`)
)

// name returns a row's player, or "" if it has none. Where that is wrong, it is a fault.
func (g *grid) name(r row, columns []int) string {
	var parts []string
	for _, column := range columns {
		parts = append(parts, r.cell(column))
	}
	name := strings.TrimSpace(strings.Join(parts, " "))
	switch {
	case footer.MatchString(name) || name == "" && footer.MatchString(r.cell(0)):
		g.note("Skipped row %d, which sums the others up.", r.number)
	case name == "":
		g.fault(r, "It has no player's name.")
	case strings.Contains(name, "\n"):
		g.fault(r, "The name %s runs over more than one line.", phrase.Quote(name))
	case cellError.MatchString(name) || address.MatchString(name) || !strings.ContainsFunc(name, notNumeric) || !strings.ContainsFunc(name, notPunctuation):
		g.fault(r, "%s is not a name.", phrase.Quote(name))
	case garbled.MatchString(name):
		g.fault(r, "The accents in %s were garbled by an earlier save in the wrong encoding. Type the name again.", phrase.Quote(name))
	case guarded.MatchString(name):
		return name[1:]
	default:
		return name
	}
	return ""
}

func notPunctuation(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.So) }

func notNumeric(r rune) bool { return !unicode.IsDigit(r) && !strings.ContainsRune(" .,-/:", r) }

// Roster reads a list of players: a bare one, or the column that a header names.
// It also returns notes of what it skipped or assumed.
func Roster(file []byte, opts Options) (names []Name, notes []string, err error) {
	g, err := read(file, opts)
	if err != nil {
		return nil, nil, err
	}
	h, headed := findHeader(g.rows)
	var columns []int
	var body []row
	if headed {
		columns, err = h.nameColumns()
		body = g.body(h)
	} else {
		columns, err = g.bareList()
		body = g.rows
	}
	if err != nil {
		return nil, nil, err
	}
	for _, r := range body {
		if name := g.name(r, columns); name != "" {
			names = append(names, Name{r.number, name, strings.ToLower(r.cell(h.column(email)))})
		}
	}
	if err := g.err(); err != nil || len(names) > 0 {
		return names, g.notes, err
	}
	return nil, nil, refusal.New(refusal.Invalid, "The file holds no names.").Advise("Give one name a line, or a column headed Name.")
}

// bareList returns the one column of a file that has no header, and takes off any bullets and title.
func (g *grid) bareList() ([]int, error) {
	column := -1
	for _, r := range g.rows {
		last := len(r.cells) - 1
		if column >= 0 && last != column || strings.Join(r.cells[:last], "") != "" {
			return nil, refusal.New(refusal.Invalid, "Row %d has more than one column, and no header says which holds the names.", r.number).
				Advise("Add a first row that calls it Name. If a name has a comma in it, put it in quotes.")
		}
		column = last
	}
	marked := func(r row) bool { return listMarker.MatchString(r.cells[column]) }
	if first := slices.IndexFunc(g.rows, marked); first > 0 && len(g.rows)-first > first &&
		!slices.ContainsFunc(g.rows[first:], func(r row) bool { return !marked(r) }) {
		g.note("Skipped %s above the list, from %s on.", phrase.Count(first, "line"), phrase.Quote(g.rows[0].cells[column]))
		g.rows = g.rows[first:]
	}
	for _, r := range g.rows {
		r.cells[column] = listMarker.ReplaceAllString(r.cells[column], "")
	}
	if len(g.rows) > 0 {
		g.note("The file has no header, so every line was taken as a name, from %s on.", phrase.Quote(g.rows[0].cells[column]))
	}
	return []int{column}, nil
}
