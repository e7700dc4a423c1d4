package importer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/league/sheet"
)

// A Way is one in which a file has been read, with no fault.
type Way struct {
	Adds  sheet.Options `json:"adds"`  // to the options that it was refused with
	How   string        `json:"how"`   // those, in words
	Holds string        `json:"holds"` // as in "3 nights and 12 players"
	Top   []Leader      `json:"top"`   // of the table that it would make, or the first names of a list

	merit    merit
	warnings int
	byPlaces bool   // and not by points
	gives    string // all that it reads, by which two ways are known to be one
}

// A Leader is one of a [Way]'s first players.
type Leader struct {
	Player string   `json:"player"`
	Points *float64 `json:"points,omitzero"` // unless the file is a list of names
}

// A trial reads the file with some options, as importing it would.
type trial func(sheet.Options) (Way, sheet.Reading, error)

// A search answers a file's questions in every way, to find those in which it can be read.
type search struct {
	given sheet.Options
	try   trial
	left  int // trials

	found   []Way
	nearest sheet.Faults // the fewest, of any way that came as far as having faults
	spoilt  sheet.Faults // of the first way that is likely, but for those
}

// findWays searches onwards from the refusal of a file.
func findWays(file *sheet.File, given sheet.Options, reading sheet.Reading, refused error, try trial) search {
	// A trial costs as much as the import, so a large file is given only its likeliest answers.
	const fewestTrials, mostTrials, bytesTried = 8, 300, 2 << 20
	s := search{given: given, try: try, left: min(max(bytesTried/(len(file.Data)+1), fewestTrials), mostTrials)}
	if question, isOpen := errors.AsType[*sheet.Question](refused); isOpen {
		s.follow(sheet.Options{}, question.Answers)
	}
	nearest, spoilt := s.nearest, s.spoilt // in the table that was asked about, and not in any other
	if s.left == 0 {
		nearest = nil // since a way that has not been tried may have no faults
	}
	if s.found == nil {
		s.followTables(file.Tables(given))
	}
	if given.Sheet == "" && len(reading.Tabs) > 1 { // since the tab was only the likeliest
		for _, tab := range reading.Tabs[1:] {
			s.follow(sheet.Options{}, []sheet.Options{{Sheet: tab}})
		}
	}
	return search{found: preferred(s.found), nearest: nearest, spoilt: spoilt}
}

// follow tries each answer on top of those that led to its question, and goes on to any question that comes next.
func (s *search) follow(soFar sheet.Options, answers []sheet.Options) {
	for _, answer := range answers {
		adds := with(soFar, answer)
		isNew := adds != soFar && !repeatsALine(adds.Column) // or the question would come round for ever
		if s.left == 0 || !isNew {
			continue
		}
		s.left--
		way, reading, err := s.try(with(s.given, adds))
		question, isOpen := errors.AsType[*sheet.Question](err)
		faults, isFaulty := errors.AsType[sheet.Faults](err)
		switch {
		case err == nil:
			way.Adds, way.How, way.warnings = adds, inWords(adds), len(reading.Warnings)
			s.found = append(s.found, way)
			if way.merit == ranked && s.given.Cells == "" && adds.Cells == "" { // The sheet may have totals beside its ranks.
				s.follow(adds, []sheet.Options{{Cells: "points"}})
			}
		case isOpen:
			s.follow(adds, question.Answers)
		case isFaulty:
			s.noteFaults(faults, way.merit)
		}
	}
}

func repeatsALine(text string) bool {
	lines := strings.Split(text, "\n")
	return slices.Contains(lines[:len(lines)-1], lines[len(lines)-1])
}

func (s *search) noteFaults(faults sheet.Faults, otherwise merit) {
	if s.nearest == nil || len(faults) < len(s.nearest) {
		s.nearest = faults
	}
	if s.spoilt == nil && otherwise == likely {
		s.spoilt = faults
	}
}

// with returns some options, and some more.
func with(opts, more sheet.Options) sheet.Options {
	opts.Column = strings.TrimSpace(strings.TrimSpace(opts.Column) + "\n" + more.Column)
	opts.Sheet, opts.Header, opts.Rows = cmp.Or(more.Sheet, opts.Sheet), cmp.Or(more.Header, opts.Header), cmp.Or(more.Rows, opts.Rows)
	opts.Cells, opts.Event = cmp.Or(more.Cells, opts.Cells), cmp.Or(more.Event, opts.Event)
	opts.Dates, opts.Decimal = cmp.Or(more.Dates, opts.Dates), cmp.Or(more.Decimal, opts.Decimal)
	opts.Brackets = cmp.Or(more.Brackets, opts.Brackets)
	return opts
}

// followTables offers none if any has faults of its own, since the tables may then be the pages of one, with a slip on a page.
func (s *search) followTables(tables []sheet.Options) {
	for _, table := range tables {
		ways, hasFaults := s.waysOf(table)
		if hasFaults {
			s.found = nil
			return
		}
		// A row that has been chosen is taken, with a warning, even if it only sums the others up.
		if slices.ContainsFunc(ways, Way.isInDoubt) {
			if shorter, _ := s.waysOf(withoutLastRow(table)); shorter != nil && !slices.ContainsFunc(shorter, Way.isInDoubt) {
				ways = shorter
			}
		}
		s.found = append(s.found, ways...)
	}
}

// waysOf searches one table by itself. It has faults if no way of reading it is free of them.
func (s *search) waysOf(table sheet.Options) (ways []Way, hasFaults bool) {
	own := search{given: s.given, try: s.try, left: s.left}
	own.follow(sheet.Options{}, []sheet.Options{table})
	s.left = own.left
	return own.found, own.found == nil && own.nearest != nil
}

func (w Way) isInDoubt() bool { return w.warnings > 0 }

func withoutLastRow(table sheet.Options) sheet.Options {
	first, last, _ := strings.Cut(table.Rows, "-")
	number, _ := strconv.Atoi(last) // as package sheet wrote it
	table.Rows = fmt.Sprint(first, "-", number-1)
	return table
}
