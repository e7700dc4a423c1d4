package view

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// OverSeasons is one player's part in a table over several leagues.
type OverSeasons struct {
	Titles  int            `json:"titles"` // of those leagues
	Wins    int            `json:"wins"`   // events in which they came first
	Seasons []SeasonResult `json:"seasons"`
}

// A SeasonResult is what a player got from one league's events, by the rule of a table over it.
type SeasonResult struct {
	League   string  `json:"league"`
	Points   float64 `json:"points"` // from the results that count
	Played   int     `json:"played"`
	Champion bool    `json:"champion,omitzero"` // of that league's own table
}

// IsOverSeveral reports whether the league is a table over more than one other, which has a column for each.
func (l League) IsOverSeveral() bool { return len(l.Of) > 1 }

// A scorer works out a league's table, of players or of teams.
type scorer func(*projections.Tx, events.LeagueID) (LeagueStandings, error)

// addSeasons sums each row up by season.
func addSeasons(tx *projections.Tx, table *LeagueStandings, sources []events.LeagueID, score scorer) error {
	champions := make([][]events.PlayerID, len(sources))
	for i, source := range sources {
		var err error
		if champions[i], err = championsOf(tx, source, score); err != nil {
			return err
		}
	}
	for r := range table.Rows {
		row := &table.Rows[r]
		seasons := make([]SeasonResult, len(sources))
		row.OverSeasons = &OverSeasons{}
		for _, result := range row.Results {
			season := &seasons[slices.Index(sources, table.League.Events[result.Column].fixture.From)]
			season.Played++
			if !result.Dropped {
				season.Points += result.Points
			}
			if result.Place == 1 {
				row.Wins++
			}
		}
		for i, season := range seasons {
			season.League, season.Champion = table.League.Of[i], slices.Contains(champions[i], row.id)
			if season.Champion {
				row.Titles++
			}
			if season.Played > 0 || season.Champion {
				row.Seasons = append(row.Seasons, season)
			}
		}
	}
	return nil
}

// championsOf returns nobody for a league that is open.
func championsOf(tx *projections.Tx, id events.LeagueID, score scorer) (champions []events.PlayerID, _ error) {
	if tx.Club().Season(id).ClosedAt == 0 {
		return nil, nil
	}
	table, err := score(tx, id)
	for _, row := range table.Rows {
		if row.Champion {
			champions = append(champions, row.id)
		}
	}
	return champions, err
}
