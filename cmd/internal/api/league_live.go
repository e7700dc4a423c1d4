package api

import (
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// forecast returns what the running nights would come to. It must not be called during a read.
func (c caller) forecast(ctx context.Context) (*view.Forecast, error) {
	switch {
	case c.Room == nil:
		return view.ForecastAfter(ctx, c.DB, nil)
	case c.watching:
		return c.Room.LastForecast(), nil
	}
	return c.Room.Forecast(ctx)
}

// season returns the live table that a night's screens show, or nil if they show none.
func (c caller) season(ctx context.Context, night events.TournamentID, state tournament.State) (*view.LiveSeason, error) {
	if state != tournament.Running {
		return nil, nil
	}
	forecast, err := c.forecast(ctx)
	return forecast.Season(night), err
}

// addSeason gives the wall or the desk its night's live table.
func (d *display) addSeason(ctx context.Context, c caller) (err error) {
	if d.Floor != nil {
		d.Season, err = c.season(ctx, d.Floor.Tournament.ID, d.Floor.Tournament.State)
	}
	return err
}

// A tableReader scores a league, by its name.
type tableReader func(*projections.Tx, string) (view.LeagueStandings, error)

// tableReader returns the way to read a league's table: live, as of some moment, or else as it stands.
func (c caller) tableReader(ctx context.Context, live bool, asOf string) (tableReader, error) {
	if err := c.mayLookBack(asOf); err != nil {
		return nil, err
	}
	if !live {
		return func(tx *projections.Tx, name string) (view.LeagueStandings, error) {
			return view.LeagueStandingsAsOf(tx, name, asOf)
		}, nil
	}
	if asOf != "" {
		return nil, refusal.New(refusal.Invalid, "The live table is of the nights that are running now, so it cannot be as of another moment.").
			Advise("Ask for one or the other.")
	}
	forecast, err := c.forecast(ctx)
	return func(tx *projections.Tx, name string) (view.LeagueStandings, error) {
		return view.LiveStandingsOf(tx, name, forecast)
	}, err
}

func showLeagueStandings(ctx context.Context, c caller, in Named) (view.LeagueStandings, error) {
	table, err := c.tableReader(ctx, in.Live, in.AsOf)
	if err != nil {
		return view.LeagueStandings{}, err
	}
	return projections.Read(ctx, c.DB, func(tx *projections.Tx) (view.LeagueStandings, error) {
		return table(in.withNames(tx), in.Name)
	})
}

func errOnlySeasonsAreLive() error {
	return refusal.New(refusal.Invalid, "Only a league has a live table. A tournament's own standings always show how it stands.").
		Advise("Name its league, or do not ask for a live table.")
}
