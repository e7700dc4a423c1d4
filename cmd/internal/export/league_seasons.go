package export

import (
	"math"
	"slices"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/view"
)

// seasonFields are the columns that a table over several leagues has in place of one for each night.
func seasonFields(leagues []string, rows []leagueRow) []leagueField {
	fields := []leagueField{
		{Column: Numbers("Titles"), always: true, cell: func(s leagueRow) Cell { return unlessZero(whole(s.Titles)) }},
		{Column: Numbers("Wins"), always: true, cell: func(s leagueRow) Cell { return unlessZero(whole(s.Wins)) }},
	}
	places := 0
	if slices.ContainsFunc(rows, hasFractionInASeason) {
		places = 2
	}
	for _, league := range leagues {
		fields = append(fields, leagueField{
			Column: Numbers(league).minor(),
			always: true,
			cell:   func(s leagueRow) Cell { return seasonCell(seasonIn(s, league), places) },
			part:   func(s leagueRow) string { return explainSeason(seasonIn(s, league)) },
		})
	}
	return fields
}

func hasFractionInASeason(s leagueRow) bool {
	return slices.ContainsFunc(s.Seasons, func(r view.SeasonResult) bool { return r.Points != math.Trunc(r.Points) })
}

// seasonIn returns what a player got from one league, or nil.
func seasonIn(s leagueRow, league string) *view.SeasonResult {
	at := slices.IndexFunc(s.Seasons, func(r view.SeasonResult) bool { return r.League == league })
	if at < 0 {
		return nil
	}
	return &s.Seasons[at]
}

func seasonCell(result *view.SeasonResult, places int) Cell {
	if result == nil {
		return Cell{}
	}
	return fixed(result.Points, places)
}

func explainSeason(result *view.SeasonResult) string {
	return joinSome(dot, phrase.Count(result.Played, "night"), Mark(result.Champion, "champion"))
}
