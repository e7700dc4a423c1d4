package view

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// Standings is a tournament's table of places.
type Standings struct {
	Tournament Tournament     `json:"tournament"`
	Rows       []Standing     `json:"rows"`
	Bracket    []BracketRound `json:"bracket,omitzero"`

	Teams     []TeamStanding `json:"teams,omitzero"`
	TeamNotes []string       `json:"team_notes,omitzero"` // how those are ranked
}

// A TeamStanding is one team's place, and the sums of its best players' figures.
type TeamStanding struct {
	Place     int      `json:"place"`
	Team      string   `json:"team"`
	Points    float64  `json:"points"`
	Score     *int     `json:"score,omitzero"`    // if places go by it
	Counting  []string `json:"counting,omitzero"` // those players, the best first
	Rehearsal bool     `json:"rehearsal,omitzero"`
}

// A Standing is one player's place. It has the figures that its tournament's Outline names.
type Standing struct {
	Place    int    `json:"place"`
	Player   string `json:"player"`
	Unranked bool   `json:"unranked,omitzero"` // still in, and Place tells nothing yet
	tournament.Figures
	Prize     *events.Hundredths `json:"prize,omitzero"` // if there is a pool; 0 until one is won
	ByDeal    bool               `json:"by_deal,omitzero"`
	Dropped   bool               `json:"dropped,omitzero"`
	Rehearsal bool               `json:"rehearsal,omitzero"`

	Disqualified bool `json:"disqualified,omitzero"` // so Place is 0

	Team    string      `json:"team,omitzero"`
	Amended *RowAmended `json:"amended,omitzero"`
}

// StandingsOf ranks a tournament's players.
func StandingsOf(tx *projections.Tx, name string) (Standings, error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return Standings{}, err
	}
	return rankPlayers(tx, t)
}

// StandingsAsOf ranks a tournament's players as of a seq, a time or a day, or with "" now.
func StandingsAsOf(tx *projections.Tx, name, when string) (Standings, error) {
	past, err := tx.AsOf(when)
	if err != nil {
		return Standings{}, err
	}
	return StandingsOf(past, name)
}

func rankPlayers(tx *projections.Tx, t *tournament.Tournament) (Standings, error) {
	described, err := describe(tx, t)
	standings := Standings{Tournament: described, Bracket: bracketOf(tx, t, described.Outline)}
	players := t.Standings()
	amended := amendedRows(tx.Club(), described.Amendments)
	for i := range players {
		row := standingRow(tx, t, described, &players[i])
		row.Amended = amended[tx.Club().Person(players[i].Player)]
		standings.Rows = append(standings.Rows, row)
	}
	teams, notes := t.TeamStandings(players)
	for _, s := range teams {
		points, _ := s.Points.Float64()
		standings.Teams = append(standings.Teams, TeamStanding{s.Place, s.Team, points, s.Score, Names(tx, s.Counting), described.Rehearsal})
	}
	standings.TeamNotes = notes
	return standings, err
}

func standingRow(tx *projections.Tx, t *tournament.Tournament, described Tournament, s *tournament.Standing) Standing {
	row := Standing{
		Place: s.Place, Player: tx.Club().Name(s.Player), Unranked: s.Unranked, Figures: t.Figures(s), Team: s.Team,
		ByDeal: s.ByDeal, Dropped: s.Dropped, Disqualified: s.Disqualified, Rehearsal: described.Rehearsal,
	}
	switch {
	case described.Pool == 0:
	case s.Won:
		row.Prize = new(s.Prize)
	default:
		row.Prize = new(events.Hundredths)
	}
	return row
}

// Places returns the places in a league or a tournament, the best first. In a league, only those who have qualified have one.
func Places(tx *projections.Tx, of league.Source) (places []scoring.Finish, _ error) {
	if of.Tournament != 0 {
		t, err := tx.Tournament(of.Tournament)
		if err != nil || t.State == tournament.Registering {
			return nil, err
		}
		return slices.DeleteFunc(t.Results().Finishes, func(f scoring.Finish) bool { return f.Place == 0 }), nil
	}
	table, err := scoreLeague(tx, of.League)
	for _, row := range table.Rows {
		if row.Needs == 0 {
			places = append(places, scoring.Finish{Player: row.id, Place: row.Place})
		}
	}
	return places, err
}
