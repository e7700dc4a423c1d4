package export

import (
	"fmt"
	"slices"
	"strconv"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/view"
)

// League lays out a season's table, with a column for each event.
func League(standings view.LeagueStandings, trim Trim) Sheet {
	type row = view.LeagueStanding
	standings.Rows = top(trim, standings.Rows, func(s row) int { return s.Place })
	l, rows := standings.League, standings.Rows
	sheet := Sheet{
		Title: l.Name, Subtitle: asOf(standings.AsOf, "after "+phrase.Count(len(l.Events), "event")),
		Rows: make([][]string, len(rows)), Rehearsal: l.Rehearsal, Data: rows, tab: "Standings", race: newRace(standings),
	}
	places := decimals(rows, func(s row) float64 { return s.Points })
	sheet.must(Numbers("Place"), func(r int) string { return strconv.Itoa(rows[r].Place) })
	AddColumn(&sheet, Text("Change"), rows, func(s row) string { return change(s, len(l.Events)) })
	sheet.must(playerColumn, func(r int) string { return rows[r].Player })
	sheet.must(Numbers("Points"), func(r int) string { return phrase.Fixed(rows[r].Points, places) })
	sheet.must(Numbers("Played"), func(r int) string { return strconv.Itoa(rows[r].Played) })
	AddColumn(&sheet, Numbers("Needs"), rows, func(s row) string { return Mark(s.Needs > 0, strconv.Itoa(s.Needs)) })
	addEvents(&sheet, l.Events, rows)
	AddColumn(&sheet, Numbers("Attendance"), rows, func(s row) string { return Mark(s.Attendance != 0, phrase.Decimal(s.Attendance, 2)) })
	AddColumn(&sheet, Numbers("Adjustment"), rows, func(s row) string { return Mark(s.Adjustment != 0, phrase.Decimal(s.Adjustment, 2)) })
	AddColumn(&sheet, Text("Tie-break"), rows, func(s row) string { return string(s.TieBreak) })

	short := decimalsFrom(1, rows, func(s row) float64 { return s.Points })
	for _, s := range rows {
		moved := change(s, len(l.Events))
		remarks := Mark(moved != "", " ("+moved+")") + Mark(s.Champion, ", champion") + Mark(s.Needs > 0, ", needs "+phrase.Count(s.Needs, "more event"))
		sheet.lines = append(sheet.lines, fmt.Sprintf("%d. %s %s%s", s.Place, s.Player, phrase.Fixed(s.Points, short), remarks))
	}
	sheet.Notes = append(explainLeague(l), standings.Notes...)
	return sheet
}

func change(s view.LeagueStanding, held int) string {
	switch {
	case s.Change == nil:
		return Mark(held > 1 && s.Played > 0, "new")
	case *s.Change > 0:
		return fmt.Sprint("▲", *s.Change)
	case *s.Change < 0:
		return fmt.Sprint("▼", -*s.Change)
	}
	return ""
}

func addEvents(sheet *Sheet, held []view.Event, rows []view.LeagueStanding) {
	first, places := len(sheet.Columns), 0
	for _, event := range held {
		heading := event.Name
		if event.Weight != nil {
			heading += fmt.Sprint(" ×", *event.Weight)
		}
		sheet.Columns = append(sheet.Columns, Numbers(heading))
	}
	for _, s := range rows {
		if slices.ContainsFunc(s.Results, func(r view.Result) bool { return r.Points != float64(int64(r.Points)) }) {
			places = 2
		}
	}
	sheet.dropped = map[cell]bool{}
	for r, s := range rows {
		sheet.Rows[r] = append(slices.Grow(sheet.Rows[r], len(held)+2), make([]string, len(held))...)
		for _, result := range s.Results {
			if sheet.Rows[r][first+result.Column] = phrase.Fixed(result.Points, places); result.Dropped {
				sheet.dropped[cell{r, first + result.Column}] = true
			}
		}
	}
}

func explainLeague(l view.League) []string {
	if len(l.Events) == 0 {
		return []string{"A tournament counts here once it has finished."}
	}
	return []string{"Points: " + l.Rule + ".", "Ties go by countback (the most first places, then seconds, and so on), and then by the latest event."}
}

// Leaders is League with only the columns that fit a phone, and with no notes.
func Leaders(standings view.LeagueStandings) Sheet {
	sheet := League(standings, Trim{})
	last := slices.Index(sheet.Columns, Numbers("Points")) + 1
	leaders := Sheet{Columns: sheet.Columns[:last]}
	for _, row := range sheet.Rows {
		leaders.Add(row[:last]...)
	}
	return leaders
}
