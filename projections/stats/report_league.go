package stats

import (
	"slices"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/projections"
)

// mostRisers is how many of those who rose in the league a report names.
const mostRisers = 5

func leadersOf(tx *projections.Tx, table []scoring.Standing) (names []string) {
	for _, s := range table {
		if s.Place == 1 {
			names = append(names, tx.Club().Name(s.Player))
		}
	}
	return names
}

func tellLeague(tx *projections.Tx, name string, table []scoring.Standing) []ReportLine {
	if len(table) == 0 {
		return nil
	}
	leaders := leadersOf(tx, table)
	points := phrase.Decimal(table[0].Points, 2) + " " + pointsWord(table[0].Points)
	if table[0].TieBreak != "" {
		points += " and a tie-break"
	}
	lines := []ReportLine{sayf("%s led %s after this night, on %s.", phrase.And(phrase.Some(leaders)), name, points)}
	risers := slices.DeleteFunc(slices.Clone(table), func(s scoring.Standing) bool { return s.Was <= s.Place })
	slices.SortStableFunc(risers, func(a, b scoring.Standing) int { return (b.Was - b.Place) - (a.Was - a.Place) })
	for i, s := range risers {
		if i == mostRisers && len(risers) > i+1 {
			return append(lines, sayf("%d others rose too.", len(risers)-i))
		}
		lines = append(lines, sayf("%s rose from %s to %s.", tx.Club().Name(s.Player), phrase.Ordinal(s.Was), phrase.Ordinal(s.Place)))
	}
	return lines
}

func pointsWord(points float64) string {
	if points == 1 {
		return "point"
	}
	return "points"
}
