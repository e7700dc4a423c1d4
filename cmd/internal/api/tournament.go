package api

import (
	"context"

	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// Of is the query for one tournament. Asking wakes it, so that the answer shows
// what time alone has brought about.
type Of struct {
	Tournament string `schema:"tournament"`
}

func (o Of) prepare(ctx context.Context, c caller) error { return c.Wake(ctx, o.Tournament) }

// AsOf is the query for a tournament at a seq, a time or the end of a day, or else now.
type AsOf struct {
	Of
	When string `schema:"as_of,omitempty"`
	Naming
}

func (a AsOf) scope() scope { return scope{tournament: a.Tournament} }

// RoundOf is the query for a round's seats. Without a round, it is the seats now.
type RoundOf struct {
	Of
	Round *int `schema:"round,omitempty"`
}

// SeatsOf is the query for a round's seating.
type SeatsOf struct {
	RoundOf
	Naming
}

// The questions about tournaments.
var (
	Tournaments = question("tournament/list", anyone, read(func(tx *projections.Tx, _ caller, _ None) ([]view.Listing, error) {
		return view.Tournaments(tx)
	})).offered("See the tournaments")
	Tournament = question("tournament/show", anyone, read(func(tx *projections.Tx, c caller, in Of) (view.Tournament, error) {
		tournament, err := view.TournamentOf(tx, in.Tournament)
		return unseal(c, tournament), err
	})).offered("See who is entered", "tournament")
	Standings = question("tournament/standings", anyone, read(func(tx *projections.Tx, c caller, in AsOf) (view.Standings, error) {
		if err := c.mayLookBack(in.When); err != nil {
			return view.Standings{}, err
		}
		return view.StandingsAsOf(in.withNames(tx), in.Tournament, in.When)
	})).offered("See the standings", "tournament")
	Seating = question("tournament/seating", anyone, read(func(tx *projections.Tx, _ caller, in SeatsOf) (view.Seating, error) {
		return view.SeatingOf(in.withNames(tx), in.Tournament, in.Round)
	})).offered("See the seating", "tournament")
	Clock = question("tournament/clock", anyone, read(func(tx *projections.Tx, _ caller, in Of) (view.Clock, error) {
		return view.ClockOf(tx, in.Tournament)
	}))
	FinishPreview = question("tournament/finish", Assistant|Director, read(func(tx *projections.Tx, _ caller, in Of) (view.FinishPreview, error) {
		return view.PreviewFinish(tx, in.Tournament)
	}))
)
