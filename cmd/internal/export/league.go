package export

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/projections/view"
)

// League lays out a season's table, with a column for each event.
func League(standings view.LeagueStandings, trim Trim) Sheet {
	standings.Rows = top(trim, standings.Rows, func(s leagueRow) int { return s.Place })
	l, rows := standings.League, standings.Rows
	sheet := sheetOf(withNeeds(leagueFields(l, rows, decimals(rows, pointsOf)), l, rows, standings.Live), rows)
	sheet.Title = l.Name + Mark(l.OfTeams, ": teams")
	held := phrase.Nights(len(l.Events))
	explained, plainly := remedy.Split(slices.Concat(Each(l.Amendments, view.Amendment.Text), amendedNights(l), explainLeague(l)))
	sheet.Subtitle = asOf(standings.AsOf, "after "+held.String())
	sheet.Notes = slices.Concat(explained, standings.Notes)
	sheet.plain = &plainText{lookingBack(standings.AsOf, "after "+held.InWords()), append(plainly, standings.PlainNotes...)}
	if standings.Live {
		sheet.explainLive(l)
	}
	sheet.Rehearsal, sheet.Live = l.Rehearsal, standings.Live
	sheet.Data = rows
	sheet.tab = "Standings"
	sheet.race = newRace(standings)

	short := decimalsFrom(1, rows, pointsOf)
	for _, s := range rows {
		moved := change(s, len(l.Events)).Text
		remarks := Mark(moved != "", " ("+moved+")") + Honours(s) + Mark(s.Needs > 0, ", needs "+phrase.Count(s.Needs, "more event"))
		sheet.lines = append(sheet.lines, fmt.Sprintf("%d. %s %s%s", s.Place, s.Player, phrase.Fixed(s.Points, short), remarks))
	}
	sheet.addAmendments(l.Amendments, Each(rows, func(s leagueRow) *view.RowAmended { return s.Amended }))
	return sheet
}

// Honours follows a player's row in a closed season: ", champion". The table's leader is named as that only if a playoff decided the season.
func Honours(s view.LeagueStanding) string {
	return Mark(s.Champion, ", champion") + Mark(s.Leader, ", leader")
}

func explainLeague(l view.League) []remedy.Text {
	if len(l.Events) == 0 {
		return []remedy.Text{remedy.Say("A tournament counts here once it has finished.")}
	}
	return []remedy.Text{
		remedy.Say("Points: %s.", phrase.Either(l.Rule, l.PlainRule)),
		remedy.Say("Ties go by countback (the most first places, then seconds, and so on), and then by the latest {event|night}."),
	}
}

// A Leader is a row of a season's table, with its arrow and its points as the whole table writes them.
type Leader struct {
	view.LeagueStanding
	Arrow, Total string
}

// Leaders returns the top of a season's table, which is no more than so many rows.
func Leaders(standings view.LeagueStandings, most int) []Leader {
	places := decimals(standings.Rows, pointsOf)
	return Each(standings.Rows[:min(most, len(standings.Rows))], func(s leagueRow) Leader {
		return Leader{s, change(s, len(standings.League.Events)).Text, fixed(s.Points, places).Text}
	})
}

// LeagueGrid lays out a season's table for a page.
func LeagueGrid(standings view.LeagueStandings) Grid {
	rows := standings.Rows
	fields := leagueFields(standings.League, rows, decimals(rows, pointsOf))
	return gridOf(withNeeds(fields, standings.League, rows, standings.AsOf == nil), rows, mostRows)
}

// TrialGrid lays out the table that a change would make. The places and totals that it moves say what they were.
func TrialGrid(was, now view.LeagueStandings) Grid {
	before := map[string]leagueRow{}
	for _, s := range was.Rows {
		before[s.Player] = s
	}
	fields := leagueFields(now.League, now.Rows, max(decimals(was.Rows, pointsOf), decimals(now.Rows, pointsOf)))
	for i, f := range fields {
		if !f.Chief {
			continue
		}
		fields[i].cell = func(s leagueRow) Cell {
			old, had := before[s.Player]
			if !had {
				return f.cell(s)
			}
			return shifted(f.cell(old), f.cell(s), blank)
		}
	}
	// An arrow for the last event would be taken for the change's.
	fields = slices.DeleteFunc(fields, func(f leagueField) bool { return f.Column == changeColumn })
	return gridOf(fields, now.Rows, mostRows)
}

// A Part is one of the figures that add up to a player's points in a league.
type Part struct {
	Title  string `json:"title"`
	Detail string `json:"detail"` // what the figure is for
	Figure Cell   `json:"figure"`
}

// Parts sets out one player's row so that it adds up.
func Parts(l view.League, s view.LeagueStanding) (parts []Part) {
	for _, f := range leagueFields(l, nil, 0) {
		cell := f.cell(s)
		if f.part == nil || cell.Text == "" {
			continue
		}
		cell.Text = rounded(cell.Value).Text // there is no column for it to line up with
		part := Part{Title: f.Title, Detail: f.part(s), Figure: f.forPage(cell)}
		if f.Event != nil {
			part.Title = f.Event.Name // since the detail gives its weight
		}
		parts = append(parts, part)
	}
	return parts
}
