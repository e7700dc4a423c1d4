package export

import (
	"slices"
)

// A Trim cuts a sheet down for a wider audience.
type Trim struct {
	Top int // the last place to show, or 0 for all
}

// top keeps everyone who shares the last place shown, since to cut among them would be to rank them.
func top[Row any](trim Trim, rows []Row, place func(Row) int) []Row {
	return slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return trim.Top > 0 && place(r) > trim.Top })
}

// Head returns as much of a long sheet as a browser lays out at once, and how many rows that leaves off.
func (s Sheet) Head() (head Sheet, more int) {
	more = max(len(s.Rows)-mostRows, 0)
	s.Rows, s.isHead = s.Rows[:len(s.Rows)-more], more > 0
	return s, more
}

// Each writes some rows as texts.
func Each[Row, Out any](rows []Row, text func(Row) Out) []Out {
	texts := make([]Out, len(rows))
	for i, row := range rows {
		texts[i] = text(row)
	}
	return texts
}
