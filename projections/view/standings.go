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
	*InRounds
	*InFreezeout
	*InBracket
	Prize     *events.Hundredths `json:"prize,omitzero"` // if there is a pool; 0 until one is won
	ByDeal    bool               `json:"by_deal,omitzero"`
	Dropped   bool               `json:"dropped,omitzero"`
	Rehearsal bool               `json:"rehearsal,omitzero"`

	Disqualified bool `json:"disqualified,omitzero"` // so Place is 0

	Team string `json:"team,omitzero"`
}

// InRounds is what a place in rounds rests on.
type InRounds struct {
	Points   float64 `json:"points"`
	Score    int     `json:"score"`
	Strength float64 `json:"strength"` // of opponents
	Rounds   int     `json:"rounds"`
	Final    *int    `json:"final,omitzero"` // their score there
}

// InBracket is how far a player got in one.
type InBracket struct {
	Reached    int             `json:"reached"`       // the last round that they were in
	TableScore int             `json:"table_score"`   // in it
	Fate       tournament.Fate `json:"fate,omitzero"` // in it, while it is being played
}

// InFreezeout is what a place rests on where players go out.
type InFreezeout struct {
	Coins   *int `json:"coins"` // nil until real ones are counted
	Out     bool `json:"out"`
	Entries int  `json:"entries"`
	Owed    int  `json:"owed,omitzero"` // the coins still to come to them, or below 0 to be paid

	Rebuys    int               `json:"rebuys,omitzero"`
	AddOn     bool              `json:"add_on,omitzero"` // they have had theirs
	Knockouts float64           `json:"knockouts,omitzero"`
	Bounty    events.Hundredths `json:"bounty,omitzero"` // won so far
}

// Figure returns the value under a tournament.Column, if the row has one.
func (s Standing) Figure(key string) (value float64, ok bool) {
	figures := map[string]*int{}
	if in := s.InRounds; in != nil {
		switch key {
		case "points":
			return in.Points, true
		case "strength":
			return in.Strength, true
		}
		figures["score"], figures["rounds"], figures["final"] = &in.Score, &in.Rounds, in.Final
	}
	if in := s.InFreezeout; in != nil {
		switch key { // which are blank for the many who have none
		case "rebuys":
			return float64(in.Rebuys), in.Rebuys > 0
		case "knockouts":
			return in.Knockouts, in.Knockouts > 0
		case "bounty":
			return in.Bounty.Float(), in.Bounty > 0
		}
		figures["coins"], figures["owed"], figures["entries"] = in.Coins, &in.Owed, &in.Entries
	}
	if in := s.InBracket; in != nil {
		figures["reached"], figures["table_score"] = &in.Reached, &in.TableScore
	}
	if figures[key] == nil {
		return 0, false
	}
	return float64(*figures[key]), true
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
	standings := Standings{Tournament: described, Rows: []Standing{}, Bracket: bracketOf(tx, t, described.Outline)}
	players := t.Standings()
	for _, s := range players {
		standings.Rows = append(standings.Rows, standingRow(tx, described, s))
	}
	teams, notes := t.TeamStandings(players)
	for _, s := range teams {
		points, _ := s.Points.Float64()
		standings.Teams = append(standings.Teams, TeamStanding{s.Place, s.Team, points, s.Score, Names(tx, s.Counting), described.Rehearsal})
	}
	standings.TeamNotes = notes
	return standings, err
}

func standingRow(tx *projections.Tx, t Tournament, s tournament.Standing) Standing {
	row := Standing{Place: s.Place, Player: tx.Club().Name(s.Player), Unranked: s.Unranked, ByDeal: s.ByDeal, Dropped: s.Dropped, Rehearsal: t.Rehearsal}
	row.Disqualified, row.Team = s.Disqualified, s.Team
	if !s.Won {
		s.Prize = 0
	}
	if t.Pool > 0 {
		row.Prize = &s.Prize
	}
	if s.Reached > 0 {
		row.InBracket = &InBracket{s.Reached, s.Score, s.Fate}
	}
	if s.Points == nil {
		row.InFreezeout = &InFreezeout{
			Coins: s.Coins, Out: s.Out, Entries: s.Entries, Owed: owedTo(row.Player, t.Owed),
			Rebuys: s.Rebuys, AddOn: s.AddOns > 0, Knockouts: s.Knockouts, Bounty: s.Bounty,
		}
		return row
	}
	points, _ := s.Points.Float64()
	strength, _ := s.Strength.Float64()
	row.InRounds = &InRounds{points, s.Score, strength, s.Rounds, s.Final}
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
