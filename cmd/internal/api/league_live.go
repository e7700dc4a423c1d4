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

// whichTable says which of a league's tables is wanted. The zero value is the players', as it stands.
type whichTable struct {
	live, teams bool
	asOf        string
}

// settled reads a table that is not live.
func (w whichTable) settled(tx *projections.Tx, name string) (view.LeagueStandings, error) {
	if w.teams {
		return view.TeamStandingsAsOf(tx, name, w.asOf)
	}
	return view.LeagueStandingsAsOf(tx, name, w.asOf)
}

// tableReader returns the way to read one of a league's tables.
func (c caller) tableReader(ctx context.Context, wanted whichTable) (tableReader, error) {
	if err := c.mayLookBack(wanted.asOf); err != nil {
		return nil, err
	}
	if !wanted.live {
		return wanted.settled, nil
	}
	if wanted.teams {
		return nil, refusal.New(refusal.Invalid, "The live table is of players, and the teams' table counts only nights that have finished.").
			Advise("Ask for one or the other.")
	}
	if wanted.asOf != "" {
		return nil, refusal.New(refusal.Invalid, "The live table is of the nights that are running now, so it cannot be as of another moment.").
			Advise("Ask for one or the other.")
	}
	forecast, err := c.forecast(ctx)
	return func(tx *projections.Tx, name string) (view.LeagueStandings, error) {
		return view.LiveStandingsOf(tx, name, forecast)
	}, err
}

// pageReader is tableReader for a members' page, which shows what players need only if it is live.
func (c caller) pageReader(ctx context.Context, wanted whichTable) (tableReader, error) {
	if wanted == (whichTable{}) {
		return view.LeagueStandingsOf, nil
	}
	return c.tableReader(ctx, wanted)
}

func showLeagueStandings(ctx context.Context, c caller, in Named) (view.LeagueStandings, error) {
	table, err := c.tableReader(ctx, whichTable{in.Live, in.Teams, in.AsOf})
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
