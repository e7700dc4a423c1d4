package cli

import (
	"cmp"
	"slices"
	"strconv"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

func dryRunMark(dryRun bool) string {
	return export.Mark(dryRun, "This is a dry run: nothing has been changed.\n\n")
}

// drawEffects shows every place and point that a command changes.
func drawEffects(e view.Effects, dryRun bool) string {
	text := dryRunMark(dryRun) + drawNews(e.News) + "\n"
	if len(e.Standings) == 0 {
		return text + "No standing changes."
	}
	night := shifted[view.Standing]{shifts: e.Standings}
	night.add("Player", func(s view.Standing) string { return s.Player })
	night.add("Place", export.Place)
	for _, column := range e.Columns {
		night.add(column.Title, func(s view.Standing) string { return figure(column, s) })
	}
	if slices.ContainsFunc(e.Standings, movesPrize) {
		night.add("Prize", prizeOf)
	}
	if text += night.sheet.String(); len(e.InLeague) == 0 {
		return text
	}
	season := shifted[view.LeagueStanding]{shifts: e.InLeague, sheet: export.Sheet{Title: "In " + e.League + ":"}}
	season.add("Player", func(s view.LeagueStanding) string { return s.Player })
	season.add("Place", func(s view.LeagueStanding) string { return export.Mark(s.Place > 0, strconv.Itoa(s.Place)) })
	season.add("Points", func(s view.LeagueStanding) string { return rounded(s.Points) })
	return text + "\n" + season.sheet.String()
}

func movesPrize(s view.Shift[view.Standing]) bool {
	return prizeOf(s.Was) != prizeOf(s.Now)
}

// prizeOf writes 0.00 for someone who has no row, as for anyone else who has won nothing.
func prizeOf(s view.Standing) string { return cmp.Or(s.Prize, new(events.Hundredths)).Money() }

// shifted is a sheet of rows that have changed, in which a cell reads "was → now".
type shifted[Row any] struct {
	shifts []view.Shift[Row]
	sheet  export.Sheet
}

func (s *shifted[Row]) add(name string, cell func(Row) string) {
	if s.sheet.Rows == nil {
		s.sheet.Rows = make([][]string, len(s.shifts))
	}
	export.AddColumn(&s.sheet, export.Text(name), s.shifts, func(shift view.Shift[Row]) string {
		return arrow(cell(shift.Was), cell(shift.Now))
	})
}

func arrow(was, now string) string {
	if was == now {
		return now
	}
	return cmp.Or(was, "–") + " → " + cmp.Or(now, "–")
}

func rounded(points float64) string { return phrase.Decimal(points, 2) }

// figure writes a cell with no more decimals than it needs.
func figure(column tournament.Column, s view.Standing) string {
	if value, known := column.Value(s.Figures); known && column.Decimals != 0 {
		return rounded(value)
	}
	return export.Figures{Column: column}.Cell(s)
}
