package importer

import (
	"cmp"
	"errors"
	"slices"

	"cardroom.example/cardroom.git/league/sheet"
)

// A merit is how well a way agrees with the rest of its sheet. The best comes first.
type merit int

const (
	confirmed    merit = iota // by the sheet's own totals
	likely                    // its places have winners, or its points have no totals against them
	carried                   // it takes the totals for one event
	ranked                    // it takes the ranks for one event
	unlikely                  // it works, and something speaks against it
	contradicted              // by the sheet's totals, and its columns do not look like events either
)

// preferred puts the best ways first, and leaves out any that a better way of reading the same table rules out.
func preferred(found []Way) (ways []Way) {
	slices.SortStableFunc(found, func(a, b Way) int { return cmp.Compare(a.merit, b.merit) })
	hasRivals := func(way Way) bool { return len(way.Top) > 1 }
	if slices.ContainsFunc(found, hasRivals) { // so a table of one is only some other row, such as that of the prizes
		found = slices.DeleteFunc(found, func(way Way) bool { return !hasRivals(way) })
	}
	for _, way := range found {
		rulesOut := func(better Way) bool {
			sameTable := better.Adds.Sheet == way.Adds.Sheet && better.Adds.Rows == way.Adds.Rows
			outweighs := better.merit < way.merit && (better.merit == confirmed || way.merit == contradicted)
			return better.gives == way.gives || sameTable && outweighs
		}
		if !slices.ContainsFunc(ways, rulesOut) {
			ways = append(ways, way)
		}
	}
	return ways
}

// meritOf judges a reading, given those of its stated totals that the league's rule does not come to.
func meritOf(read sheet.Season, disagreeing []mismatch) merit {
	byRule := read.Totals != nil && 2*len(disagreeing) <= len(read.Totals)
	if isByPoints(read) {
		return meritOfPoints(read, byRule)
	}
	return meritOfPlaces(read, byRule)
}

func meritOfPoints(read sheet.Season, byRule bool) merit {
	switch {
	case read.Reading.Shape == sheet.OneEvent && read.Reading.Export: // whose points are the night's own, and no season's
		return unlikely
	case read.Reading.Shape == sheet.OneEvent:
		return carried
	case byRule || read.AddsUp:
		return confirmed
	case read.Totals == nil:
		return likely
	case read.InSeries:
		return unlikely
	}
	return contradicted
}

func meritOfPlaces(read sheet.Season, byRule bool) merit {
	switch {
	case !haveWinners(read.Events) && read.Totals != nil:
		return contradicted
	case !haveWinners(read.Events):
		return unlikely
	case read.Reading.Shape == sheet.OneEvent:
		return ranked
	case byRule || totalsArePlaces(read):
		return confirmed
	case read.Totals == nil || read.InSeries:
		return likely
	}
	return unlikely
}

// totalsArePlaces reports whether most of a sheet's totals add up its places, as where the lowest
// total wins. Points add up too, so no place may be further down than there are players.
func totalsArePlaces(read sheet.Season) bool {
	sums, last := map[string]float64{}, 0
	for _, event := range read.Events {
		for _, finish := range event.Finishes {
			sums[finish.Player] += float64(finish.Place)
			last = max(last, finish.Place)
		}
	}
	agreeing := slices.DeleteFunc(slices.Clone(read.Totals), func(total sheet.Total) bool { return total.Points != sums[total.Player] })
	return last <= len(sums)+1 && (read.AddsUp || 2*len(agreeing) > len(read.Totals))
}

// meritOfFaulty finds a reading likely, for all its faults, if those are few and it is by places that have winners.
func meritOfFaulty(read sheet.Season, err error) merit {
	faults, _ := errors.AsType[sheet.Faults](err)
	results := 0
	for _, event := range read.Events {
		results += len(event.Finishes)
	}
	if 4*len(faults) <= results && read.Reading.Shape != sheet.OneEvent && haveWinners(read.Events) && !isByPoints(read) {
		return likely
	}
	return unlikely
}

func isByPoints(read sheet.Season) bool {
	return slices.ContainsFunc(read.Events[0].Finishes, func(f sheet.Finish) bool { return f.Points != nil })
}

// haveWinners reports whether most events have a first place. Points such as 10, 6 and 4 read as places too, with none.
func haveWinners(read []*sheet.Event) bool {
	won := 0
	for _, event := range read {
		if slices.ContainsFunc(event.Finishes, func(f sheet.Finish) bool { return f.Place == 1 }) {
			won++
		}
	}
	return 2*won > len(read)
}
