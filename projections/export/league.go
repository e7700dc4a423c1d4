package export

import (
	"fmt"
	"strconv"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections"
)

// League lays out a season's table, with a column for each event.
func League(standings projections.LeagueStandings) Sheet {
	l := standings.League
	sheet := Sheet{
		Title:     fmt.Sprintf("%s   after %s", l.Name, phrase.Count(len(l.Events), "event")) + asOf(standings.AsOf),
		Columns:   []Column{Numbers("Place"), Text("Player"), Numbers("Points"), Numbers("Played")},
		Notes:     []string{"Points: " + l.Points + ". Ties go to the most first places, then seconds, and so on."},
		Rehearsal: l.Rehearsal,
		Data:      standings.Rows,
	}
	if len(l.Events) == 0 {
		sheet.Notes = []string{"A tournament counts here once it has finished."}
	}
	columnOf := map[string]int{}
	for _, event := range l.Events {
		columnOf[event.Name] = len(sheet.Columns)
		sheet.Columns = append(sheet.Columns, Numbers(event.Name))
	}
	var results []projections.Result
	for _, s := range standings.Rows {
		results = append(results, s.Results...)
	}
	each := min(decimals(results, func(r projections.Result) float64 { return r.Points }), 2)
	total := decimals(standings.Rows, func(s projections.LeagueStanding) float64 { return s.Points })
	for _, s := range standings.Rows {
		row := make([]string, len(sheet.Columns))
		copy(row, []string{strconv.Itoa(s.Place), s.Player, fixed(s.Points, total), strconv.Itoa(s.Played)})
		for _, result := range s.Results {
			row[columnOf[result.Event]] = fixed(result.Points, each)
		}
		sheet.Add(row...)
	}
	return sheet
}
