package projections

import (
	"context"
	"maps"
	"math"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/tournament"
)

// mostRisers is how many of those who rose in the league a report names.
const mostRisers = 5

// leagueAfter returns the table of a tournament's league with no later event or adjustment, or nil if it counts in none.
func (r *rows) leagueAfter(ctx context.Context, t *tournament.Tournament) ([]scoring.Standing, error) {
	id := t.Settings.League
	if r.club.LeagueName(id) == "" {
		return nil, nil
	}
	l, err := r.league(ctx, id)
	at := slices.IndexFunc(l.Events, func(e Event) bool { return e.fixture.Tournament == t.ID })
	if err != nil || at < 0 {
		return nil, err
	}
	season, _, err := r.season(ctx, id, l.Events[:at+1])
	if err != nil {
		return nil, err
	}
	// With the later events gone, every later adjustment is this one's Then.
	last := &season.Events[at]
	for player, by := range last.Then {
		if _, adjusted := season.Adjustments[player]; adjusted {
			season.Adjustments[player] -= by
		}
	}
	maps.DeleteFunc(season.Adjustments, func(_ events.PlayerID, by float64) bool { return math.Abs(by) < 1e-6 })
	last.Then, season.Closed = nil, false
	table, _ := season.Standings() // a formula that fails has no table, and the night still has its report
	for i := 0; at == 0 && i < len(table); i++ {
		table[i].Was = 0 // there was no table to rise in
	}
	return table, nil
}

func (r *rows) leaders(table []scoring.Standing) (names []string) {
	for _, s := range table {
		if s.Place == 1 {
			names = append(names, r.club.Name(s.Player))
		}
	}
	return names
}

func (r *rows) tellLeague(name string, table []scoring.Standing) []ReportLine {
	if len(table) == 0 {
		return nil
	}
	leaders := r.leaders(table)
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
		lines = append(lines, sayf("%s rose from %s to %s.", r.club.Name(s.Player), phrase.Ordinal(s.Was), phrase.Ordinal(s.Place)))
	}
	return lines
}

func pointsWord(points float64) string {
	if points == 1 {
		return "point"
	}
	return "points"
}

func (r *rows) namesIn(table []scoring.Standing) []string {
	names := make([]string, len(table))
	for i, s := range table {
		names[i] = r.club.Name(s.Player)
	}
	return names
}
