package sheet

import (
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// headerWithin is how many rows of titles may come before the header.
const headerWithin = 30

// A header is the row that names the columns.
type header struct {
	row
	at      int // in the grid
	columns map[meaning][]int
}

func (h header) known() (n int) {
	for m, columns := range h.columns {
		if m != unknown {
			n += len(columns)
		}
	}
	return n
}

func (h header) has(m meaning) bool { return h.columns[m] != nil }

// column returns where a meaning is, or -1.
func (h header) column(m meaning) int {
	if !h.has(m) {
		return -1
	}
	return h.columns[m][0]
}

// findHeader returns the row near the top that names a column of players. A title
// may read "Players" too, so the fullest wins, and of lone words the last in a run.
func findHeader(rows []row) (best header, found bool) {
	for i, r := range rows[:min(len(rows), headerWithin)] {
		h := header{r, i, map[meaning][]int{}}
		for column, heading := range r.cells {
			m := meaningOf(heading)
			h.columns[m] = append(h.columns[m], column)
		}
		if !h.has(fullName) && !h.has(firstName) && !h.has(lastName) {
			continue
		}
		if !found || h.known() > best.known() || len(best.cells) == 1 && (len(h.cells) > 1 || i == best.at+1) {
			best, found = h, true
		}
	}
	return best, found
}

// single refuses a header in which two columns could be the one that is needed.
func (h header) single(needed ...meaning) error {
	for _, m := range needed {
		if columns := h.columns[m]; len(columns) > 1 {
			return refusal.New(refusal.Invalid, "Row %d has the columns %s and %s, and either could be meant.", h.number,
				phrase.Quote(h.cells[columns[0]]), phrase.Quote(h.cells[columns[1]])).Advise("Rename or remove the one that is not.")
		}
	}
	return nil
}

// nameColumns returns those that together give a player's name.
func (h header) nameColumns() ([]int, error) {
	// Beside a column of players' names, "Players" is how many there were.
	if names := h.columns[fullName]; len(names) == 2 && h.has(event) && !h.has(entrants) {
		if at := slices.IndexFunc(names, func(c int) bool { return strings.EqualFold(h.cells[c], "players") }); at >= 0 {
			h.columns[entrants], h.columns[fullName] = names[at:at+1], []int{names[1-at]}
		}
	}
	switch {
	case h.has(firstName) && h.has(lastName):
		return []int{h.column(firstName), h.column(lastName)}, h.single(firstName, lastName)
	case h.has(fullName) && h.has(lastName) && strings.EqualFold(h.cells[h.column(fullName)], "name"):
		return []int{h.column(fullName), h.column(lastName)}, h.single(fullName, lastName)
	case h.has(fullName) && h.has(firstName) && strings.EqualFold(h.cells[h.column(fullName)], "name"):
		return nil, refusal.New(refusal.Invalid, "Beside first names, the column \"Name\" in row %d could hold whole names or last names.", h.number).
			Advise("Rename it \"Full name\" or \"Last name\".")
	case h.has(fullName):
		return h.columns[fullName], h.single(fullName)
	}
	return nil, refusal.New(refusal.Invalid, "Row %d has a column for only one part of each name.", h.number).
		Advise("Give both \"First name\" and \"Last name\", or call the column \"Name\".")
}

// body returns the rows under a header, less any that repeat it, and faults those that overrun it.
func (g *grid) body(h header) (body []row) {
	if h.at > 0 {
		g.note("Took row %d as the header, and skipped the %s above it.", h.number, phrase.Count(h.at, "row"))
	}
	for _, r := range g.rows[h.at+1:] {
		switch {
		case slices.EqualFunc(r.cells, h.cells, strings.EqualFold):
		case len(r.cells) > len(h.cells) && g.separator != 0:
			g.fault(r, "It has %d cells, and the header has %d. Put quotes around a cell that holds %q, or name every column.", len(r.cells), len(h.cells), g.separator)
		default:
			body = append(body, r)
		}
	}
	return body
}
