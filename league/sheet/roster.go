package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// Members reads a list of players: a bare one, or the column that a header names.
func (f *File) Members(opts Options) ([]Name, Reading, error) {
	t, err := f.open(opts)
	if err != nil {
		return nil, Reading{}, err
	}
	names, err := t.roster()
	return names, t.reading(), err
}

func (t *table) roster() (names []Name, err error) {
	t.shape = List
	if err := t.locate(); err != nil || len(t.rows) == 0 {
		return nil, cmp.Or(err, noNames())
	}
	bare := t.header.number == 0 && t.takeBareList()
	if err := t.findNames(); err != nil {
		return nil, err
	}
	t.sortRows()
	t.keepOnly(asEmail)
	if bare && len(t.body) > 0 {
		t.note("The file has no header, so every line was taken as a name, from %s on.", phrase.Quote(t.body[0].join(t.names)))
	}
	columns, emails, seams := t.names, t.at(asEmail), t.seams
	for _, r := range t.body {
		for ; len(seams) > 0 && seams[0].number < r.number; seams = seams[1:] {
			if seams[0].header && !slices.EqualFunc(seams[0].cells, t.header.cells, strings.EqualFold) {
				columns, emails = t.columnsUnder(seams[0].row)
			}
		}
		if name := t.name(r, columns); name != "" {
			names = append(names, Name{r.number, name, strings.ToLower(r.cell(emails))})
		}
	}
	if err := t.err(); err != nil || len(names) > 0 {
		return names, err
	}
	return nil, noNames()
}

func noNames() error {
	return refusal.New(refusal.Invalid, "The file holds no names.").Advise("Give one name a line, or a column headed Name.")
}

// columnsUnder returns where a later table has its names and its emails.
func (t *table) columnsUnder(header row) (names []int, emails int) {
	t.note("Row %d is the header of another table, whose names were taken too.", header.number)
	later := &table{grid: &grid{rows: []row{header}, width: len(header.cells)}, aside: map[int]rowRole{}}
	if later.locate() != nil || t.columns[t.names[0]].given || later.findNames() != nil {
		return t.names, -1
	}
	return later.names, later.at(asEmail)
}

var listMarker = regexp.MustCompile(`^(\d+[.)]|[-*•])\s+`)

// takeBareList takes the one column of a file that has no header, less any bullets and title.
func (t *table) takeBareList() (ok bool) {
	rows := slices.DeleteFunc(slices.Clone(t.rows), func(r row) bool { return !t.picked.has(r.number) })
	column := len(rows[0].cells) - 1
	if slices.ContainsFunc(rows, func(r row) bool { return !r.lone() || len(r.cells) != column+1 }) {
		return false
	}
	t.columns[column].role = asPlayer
	marked := func(r row) bool { return listMarker.MatchString(r.cells[column]) }
	if first := slices.IndexFunc(rows, marked); t.picked == nil && first > 0 && len(rows)-first > first &&
		!slices.ContainsFunc(rows[first:], func(r row) bool { return !marked(r) }) {
		t.note("Skipped %s above the list, from %s on.", phrase.Count(first, "line"), phrase.Quote(rows[0].cells[column]))
		for _, r := range rows[:first] {
			t.aside[r.number] = rowRole{asSkipped, "above the list"}
		}
		t.prune()
	}
	t.body = slices.Clone(t.body) // since the file may be read again
	for i, r := range t.body {
		if r.cell(column) != "" {
			t.body[i].cells = slices.Replace(slices.Clone(r.cells), column, column+1, listMarker.ReplaceAllString(r.cells[column], ""))
		}
	}
	return true
}
