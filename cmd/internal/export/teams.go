package export

import (
	"fmt"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/projections/view"
)

// Teams lays out the places of a tournament's teams alone.
func Teams(standings view.Standings, trim Trim) (Sheet, error) {
	t := standings.Tournament
	switch {
	case standings.Teams != nil:
		return teamSheet(standings, trim, true), nil
	case t.AsOf != nil:
		return Sheet{}, refusal.New(refusal.NotFound, "%s had no teams then.", t.Name).Advise("Choose a later moment.")
	}
	return Sheet{}, refusal.New(refusal.NotFound, "%s has no teams.", t.Name).
		Advise("In a tournament of rounds, players join one{ with %s}.", remedy.Do("tournament/register", t.Name).Asking("team"))
}

type teamField = field[view.TeamStanding]

// teamFields declares the columns of a table of teams, given the way to write what they are ranked by.
func teamFields(teams []view.TeamStanding, write func(float64) Cell) []teamField {
	heading, figure := teamFigure(teams)
	return []teamField{
		{Column: placeColumn.bare(), cell: func(s view.TeamStanding) Cell { return whole(s.Place) }},
		{Column: teamColumn, cell: func(s view.TeamStanding) Cell { return Cell{Text: s.Team} }},
		{Column: Numbers(heading), cell: func(s view.TeamStanding) Cell { return write(figure(s)) }},
	}
}

var whoCounts = teamField{Column: Column{Title: "Who counts", Kind: playersKind}, cell: func(s view.TeamStanding) Cell {
	return Cell{Text: strings.Join(phrase.Some(s.Counting), ", ")}
}}

// TeamsGrid lays out the teams' places for a page, or returns nil if there are no teams.
func TeamsGrid(teams []view.TeamStanding) *Grid {
	if len(teams) == 0 {
		return nil
	}
	return new(gridOf(teamFields(teams, rounded), teams, len(teams)))
}

func teamSheet(standings view.Standings, trim Trim, named bool) Sheet {
	rows := top(trim, standings.Teams, func(s view.TeamStanding) int { return s.Place })
	_, figure := teamFigure(standings.Teams)
	places := decimals(standings.Teams, figure)
	fields := teamFields(standings.Teams, func(n float64) Cell { return fixed(n, places) })
	if named {
		fields = append(fields, whoCounts)
	}
	sheet := sheetOf(fields, rows)
	sheet.nameFor(standings.Tournament, "Teams")
	sheet.Data = rows
	sheet.Notes = standings.TeamNotes
	for _, s := range rows {
		sheet.lines = append(sheet.lines, fmt.Sprintf("%d. %s %s", s.Place, s.Team, phrase.Decimal(figure(s), places)))
	}
	return sheet
}

// teamFigure returns what the teams are ranked by.
func teamFigure(teams []view.TeamStanding) (heading string, figure func(view.TeamStanding) float64) {
	if teams[0].Score != nil {
		return "Score", func(s view.TeamStanding) float64 { return float64(*s.Score) }
	}
	return "Points", func(s view.TeamStanding) float64 { return s.Points }
}

// A teamedRow is a player's row in JSON, with their team's.
type teamedRow struct {
	view.Standing
	TeamPlace  int      `json:"team_place,omitzero"`
	TeamPoints *float64 `json:"team_points,omitzero"`
	TeamScore  *int     `json:"team_score,omitzero"`
}

// addTeams gives the sheet of some players a second table. CSV and JSON hold only
// one, so there each player's row has their team's figures.
func (s *Sheet) addTeams(standings view.Standings, trim Trim, players []view.Standing) {
	everyone := len(players) == len(standings.Rows) // or the teams would name those who were trimmed
	s.teams = new(teamSheet(standings, trim, everyone))

	teams := map[string]view.TeamStanding{}
	for _, team := range standings.Teams {
		teams[team.Team] = team
	}
	heading, figure := teamFigure(standings.Teams)
	places := decimals(standings.Teams, figure)
	rows := make([]teamedRow, len(players))
	s.beside = &Sheet{Columns: []Column{Numbers("Team place"), Numbers("Team " + strings.ToLower(heading))}}
	for i, player := range players {
		team, inOne := teams[player.Team]
		if !inOne {
			rows[i] = teamedRow{Standing: player}
			s.beside.Add("", "")
			continue
		}
		rows[i] = teamedRow{player, team.Place, &team.Points, team.Score}
		s.beside.Add(strconv.Itoa(team.Place), phrase.Fixed(figure(team), places))
	}
	s.Data = rows
}
