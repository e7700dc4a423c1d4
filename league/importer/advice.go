package importer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/sheet"
)

// mostWays is how many are offered.
const mostWays = 6

// advise returns the refusal of a file. It suggests only options with which the file has been read.
func advise(file *sheet.File, given sheet.Options, reading sheet.Reading, err error, try trial) error {
	faults, isFaulty := errors.AsType[sheet.Faults](err)
	refused, isRefusal := refusal.From(err)
	if isFaulty {
		refused = refuseFaults(faults)
	} else if !isRefusal {
		return err
	}
	if len(reading.Tabs) > 1 {
		tabs := fmt.Sprintf("That is in the tab %s. The workbook also has %s.", phrase.Quote(reading.Tabs[0]), phrase.Quotes(reading.Tabs[1:]))
		refused.Details = slices.Insert(refused.Details, 0, tabs)
	}
	s := findWays(file, given, reading, err, try)
	switch {
	case isFaulty:
		ways := append(leavingOut(faults, given, reading, try), s.found...)
		return offer(refused, given, ways, "Mend the file, and import it again. Or, if some of it is not wanted, the rest can be imported")
	case s.mayBeSpoiltPlaces():
		refused.Details = slices.Concat(refused.Details, []string{"Its numbers look like places, and as places they have faults:"}, listFaults(s.spoilt))
		return offer(refused, given, s.found, "If they are places, mend the file. If they are not, it can be imported")
	case s.found != nil:
		return offer(refused, given, s.found, "It can be imported")
	case s.nearest != nil:
		refused.Details = slices.Concat(refused.Details, []string{"However it is read, it has faults. These are the fewest:"}, listFaults(s.nearest))
		return refused.Advise("Mend the file, and import it again.")
	case refused.Advice == "":
		return refused.Advise("Give it a row of headings, with Player over the names, and a row for each player or for each result.")
	}
	return refused
}

// mayBeSpoiltPlaces reports whether a file reads as points only because a slip keeps it from reading as places.
func (s search) mayBeSpoiltPlaces() bool {
	if s.found == nil || s.spoilt == nil || s.found[0].merit == confirmed || s.found[0].Adds.Event != "" {
		return false
	}
	return !slices.ContainsFunc(s.found, func(way Way) bool { return way.byPlaces })
}

func refuseFaults(faults sheet.Faults) *refusal.Error {
	refused := refusal.New(refusal.Invalid, "The file has %s, so nothing was imported.", phrase.Count(len(faults), "fault"))
	refused.Details = listFaults(faults)
	return refused.Advise("Mend the file, and import it again.")
}

// listFaults gives the first by their rows, and counts the rest.
func listFaults(faults sheet.Faults) (lines []string) {
	const mostListed = 20
	inOrder := slices.SortedStableFunc(slices.Values(faults), func(a, b sheet.Fault) int { return a.Row - b.Row })
	for _, fault := range inOrder[:min(len(faults), mostListed)] {
		lines = append(lines, fmt.Sprintf("row %d: %s", fault.Row, fault.Text))
	}
	if len(faults) > mostListed {
		lines = append(lines, fmt.Sprintf("and %d more.", len(faults)-mostListed))
	}
	return lines
}

// leavingOut tries the file without what is no part of its table: a column that is mostly faults, or faulty rows at its foot.
// A fault among good results is a slip, and to leave that out would only lose a result.
func leavingOut(faults sheet.Faults, given sheet.Options, reading sheet.Reading, try trial) []Way {
	data := slices.DeleteFunc(slices.Clone(reading.Rows), func(span sheet.Span) bool { return span.Role != "data" })
	if len(data) == 0 {
		return nil
	}
	faulty := map[int]bool{}
	for _, fault := range faults {
		faulty[fault.Row] = true
	}
	first, last, rows := data[0].From, data[len(data)-1].To, data[len(data)-1].To-data[0].From+1
	for faulty[last] {
		last--
	}
	s := search{given: given, try: try, left: 1}
	inOneColumn := !slices.ContainsFunc(faults, func(f sheet.Fault) bool { return f.Column == "" || f.Column != faults[0].Column })
	switch {
	case inOneColumn && 2*len(faulty) > rows:
		s.follow(sheet.Options{}, []sheet.Options{{Column: faults[0].Column + "=skip"}})
	case len(data) == 1 && 2*len(faulty) < rows && !inOneColumn:
		s.follow(sheet.Options{}, []sheet.Options{{Rows: fmt.Sprintf("%d-%d", first, last)}})
	}
	return s.found
}

// offer lists some ways as a refusal's advice, each with what it would make.
func offer(refused *refusal.Error, given sheet.Options, ways []Way, lead string) error {
	if len(ways) == 0 {
		return refused
	}
	advice := remedy.Say("%s in this way.{ Add these flags:}", lead)
	if len(ways) > 1 {
		advice = remedy.Say("%s in %s%s.{ Add the flags of the one that is right:}", lead, phrase.Count(len(ways), "way"), likeliest(len(ways)))
	}
	for _, way := range ways[:min(len(ways), mostWays)] {
		advice = remedy.Say("%s{\n  %s\n    gives %s}", advice, retry(given, way).Called("%s. That gives %s", way.How, way.makes()), way.makes())
	}
	return refused.Advise("%s", advice)
}

func likeliest(ways int) string {
	if ways <= mostWays {
		return ""
	}
	return fmt.Sprintf(", of which these %d are the likeliest", mostWays)
}

// retry has every column's role, and not only those that the way adds, since a request has them all in one key.
func retry(given sheet.Options, way Way) remedy.Remedy {
	adds := way.Adds
	if adds.Column != "" {
		adds.Column = with(given, adds).Column
	}
	again := remedy.Remedy{Kind: remedy.Retry}
	for _, option := range [][2]string{
		{"sheet", adds.Sheet}, {"header", adds.Header}, {"rows", adds.Rows}, {"column", adds.Column}, {"cells", adds.Cells},
		{"event", adds.Event}, {"dates", adds.Dates}, {"decimal", adds.Decimal}, {"brackets", adds.Brackets},
	} {
		if option[1] != "" {
			again = again.With(option[0], option[1])
		}
	}
	return again
}

// How a page says that a column has a role, and that an option has some value.
var (
	roleWords = map[string]string{
		"player": "holds the players", "last-name": "holds last names", "first-name": "holds first names", "event": "names the nights",
		"place": "holds places", "points": "holds points", "date": "holds the dates", "entrants": "counts the entrants", "skip": "is left out",
	}
	valueWords = map[string]string{
		"places": "the numbers are places", "points": "the numbers are points",
		"dmy": "the day comes first", "mdy": "the month comes first",
		"point": "decimals follow a point", "comma": "decimals follow a comma",
		"dropped": "brackets mark dropped results", "losses": "brackets mark losses",
	}
)

// inWords says what some options take the file for.
func inWords(opts sheet.Options) string {
	var parts []string
	if opts.Sheet != "" {
		parts = append(parts, "the tab is "+phrase.Quote(opts.Sheet))
	}
	if opts.Rows != "" {
		parts = append(parts, "the rows are "+opts.Rows)
	}
	for choice := range strings.Lines(opts.Column) {
		at := strings.LastIndexByte(choice, '=')
		role := strings.TrimSpace(choice[at+1:])
		parts = append(parts, "the column "+phrase.Quote(choice[:at])+" "+cmp.Or(roleWords[role], "is a night"))
	}
	if opts.Event != "" {
		parts = append(parts, "it is all one night, called "+phrase.Quote(opts.Event))
	}
	for _, value := range []string{opts.Cells, opts.Dates, opts.Decimal, opts.Brackets} {
		if value != "" {
			parts = append(parts, valueWords[value])
		}
	}
	return phrase.Capital(phrase.And(parts))
}
