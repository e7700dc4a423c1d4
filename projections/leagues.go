package projections

import (
	"cmp"
	"context"
	"slices"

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
	for _, id := range r.club.Tournaments(id) {
		listing, err := r.listing(ctx, id)
		if err != nil {
			return l, err
		}
		if l.Rehearsal = listing.Rehearsal; listing.State == league.Finished {
			l.Events = append(l.Events, listing)
		}
	}
	slices.SortStableFunc(l.Events, func(a, b Listing) int { return cmp.Compare(a.Date, b.Date) })
	return l, nil
}

// LeagueStandings is a season's table.
type LeagueStandings struct {
	League League           `json:"league"`
	Rows   []LeagueStanding `json:"rows"`
	AsOf   *int64           `json:"as_of,omitzero"`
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

// LeagueStandings scores a league from its results, as of a seq, a time or a day, or with "" now.
func (db *DB) LeagueStandings(ctx context.Context, name, asOf string) (LeagueStandings, error) {
	return ask(ctx, db, func(r *rows) (none LeagueStandings, err error) {
		if r, err = r.asOf(ctx, asOf); err != nil {
			return none, err
		}
		id, err := r.club.League(name)
		if err != nil {
			return none, r.notYet(err)
		}
		return r.leagueStandings(ctx, id)
	})
}

func (r *rows) leagueStandings(ctx context.Context, id events.LeagueID) (standings LeagueStandings, err error) {
	standings.AsOf = r.until()
	if standings.League, err = r.league(ctx, id); err == nil {
		standings.Rows, err = r.score(ctx, standings.League)
	}
	return standings, err
}

// results returns the places in a finished tournament.
func (r *rows) results(ctx context.Context, id events.TournamentID) (event scoring.Event, err error) {
	if r.moment != nil {
		t, err := r.tournament(ctx, id)
		if err != nil {
			return nil, err
		}
		return t.Results(), nil
	}
	var finish scoring.Finish
	err = r.each(ctx, "SELECT player, place FROM results WHERE tournament = ?", []any{id}, []any{&finish.Player, &finish.Place}, func() error {
		event = append(event, finish)
		return nil
	})
	return event, err
}

func (r *rows) score(ctx context.Context, l League) ([]LeagueStanding, error) {
	rule, err := scoring.Parse(l.Points)
	if err != nil {
		return nil, err
	}
	season := make([]scoring.Event, len(l.Events))
	for i, event := range l.Events {
		if season[i], err = r.results(ctx, event.id); err != nil {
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
