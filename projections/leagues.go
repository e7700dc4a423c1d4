package projections

import (
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/scoring"
)

// A League is one season.
type League struct {
	Name      string    `json:"name"`
	Points    string    `json:"points"` // the rule
	Events    []Listing `json:"events"` // its finished tournaments, oldest first
	Rehearsal bool      `json:"rehearsal"`
}

// Leagues lists every league, oldest first.
func (db *DB) Leagues(ctx context.Context) ([]League, error) {
	return ask(ctx, db, func(r *rows) ([]League, error) {
		leagues := []League{}
		for _, id := range r.club.Leagues() {
			l, err := r.league(ctx, id)
			if err != nil {
				return nil, err
			}
			leagues = append(leagues, l)
		}
		return leagues, nil
	})
}

func (r *rows) league(ctx context.Context, id events.LeagueID) (League, error) {
	season := r.club.Season(id)
	l := League{Name: season.Name, Points: season.Points, Events: []Listing{}}
	listings, err := r.listings(ctx, "WHERE league = ? ORDER BY date, id", id)
	for _, listing := range listings {
		if l.Rehearsal = l.Rehearsal || listing.Rehearsal && listing.State != league.Cancelled; listing.State == league.Finished {
			l.Events = append(l.Events, listing)
		}
	}
	return l, err
}

// LeagueStandings is a season's table.
type LeagueStandings struct {
	League League           `json:"league"`
	Rows   []LeagueStanding `json:"rows"`
}

// A LeagueStanding is one player's season.
type LeagueStanding struct {
	Place     int      `json:"place"`
	Player    string   `json:"player"`
	Points    float64  `json:"points"`
	Played    int      `json:"played"`
	Results   []Result `json:"results"`
	Rehearsal bool     `json:"rehearsal,omitzero"`
}

// A Result is what a player got from one event.
type Result struct {
	Event  string  `json:"event"`
	Place  int     `json:"place"`
	Points float64 `json:"points"`
}

// LeagueStandings scores the league of that name from its current results.
func (db *DB) LeagueStandings(ctx context.Context, name string) (LeagueStandings, error) {
	return ask(ctx, db, func(r *rows) (standings LeagueStandings, _ error) {
		id, err := r.club.League(name)
		if err != nil {
			return standings, err
		}
		if standings.League, err = r.league(ctx, id); err != nil {
			return standings, err
		}
		standings.Rows, err = r.score(ctx, standings.League)
		return standings, err
	})
}

func (r *rows) score(ctx context.Context, l League) ([]LeagueStanding, error) {
	rule, err := scoring.Parse(l.Points)
	if err != nil {
		return nil, err
	}
	season := make([]scoring.Event, len(l.Events))
	for i, event := range l.Events {
		var finish scoring.Finish
		err := r.each(ctx, "SELECT player, place FROM results WHERE tournament = ?", []any{event.id}, []any{&finish.Player, &finish.Place},
			func() error {
				season[i] = append(season[i], finish)
				return nil
			})
		if err != nil {
			return nil, err
		}
	}
	standings := []LeagueStanding{}
	for _, s := range scoring.Season(rule, season) {
		standing := LeagueStanding{Place: s.Place, Player: r.club.Name(s.Player), Points: s.Points, Played: len(s.Results), Rehearsal: l.Rehearsal}
		for _, result := range s.Results {
			standing.Results = append(standing.Results, Result{l.Events[result.Event].Name, result.Place, result.Points})
		}
		standings = append(standings, standing)
	}
	return standings, nil
}
