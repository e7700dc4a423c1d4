package api

import (
	"context"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// None is the query of a question that needs none.
type None struct{}

// Named is the query for one league.
type Named struct {
	Name string `schema:"name"`
	AsOf string `schema:"as_of,omitempty"`
}

// After is the query for a page of the log.
type After struct {
	Seq int64 `schema:"after"`
}

// Noted is the query for a check of the log, and perhaps of a receipt.
type Noted struct {
	Receipt events.Receipt `schema:"receipt,omitempty"`
}

// The routes for players, leagues and the log.
var (
	Players = question("player/list", func(ctx context.Context, c *club.Club, _ None) ([]projections.Player, error) {
		return c.DB.Players(ctx)
	})
	AddPlayers = action("player/add", func(ctx context.Context, c *club.Club, _ club.AddPlayers, done club.Outcome) ([]projections.Player, error) {
		added, err := factsOf[events.PlayerAdded](ctx, c, done)
		players := make([]projections.Player, len(added))
		for i, f := range added {
			players[i] = projections.Player{ID: f.Player, Name: f.Name}
		}
		return players, err
	})

	Leagues = question("league/list", func(ctx context.Context, c *club.Club, _ None) ([]projections.League, error) {
		return c.DB.Leagues(ctx)
	})
	CreateLeague = action("league/create", func(ctx context.Context, c *club.Club, in club.CreateLeague, _ club.Outcome) (projections.League, error) {
		standings, err := c.DB.LeagueStandings(ctx, in.Name, "")
		return standings.League, err
	})
	LeagueStandings = question("league/standings", func(ctx context.Context, c *club.Club, in Named) (projections.LeagueStandings, error) {
		return c.DB.LeagueStandings(ctx, in.Name, in.AsOf)
	})

	Log = question("log/export", func(ctx context.Context, c *club.Club, in After) (projections.Page, error) {
		return c.DB.Log(ctx, in.Seq)
	})
	VerifyLog = question("log/verify", func(ctx context.Context, c *club.Club, in Noted) (club.Proof, error) {
		return c.Verify(ctx, in.Receipt)
	})
)

// factsOf returns a command's facts of one type. An answer that is made from
// them is the same for a repeat as for the first time.
func factsOf[F events.Fact](ctx context.Context, c *club.Club, done club.Outcome) ([]F, error) {
	landed, err := eventsOf(ctx, c, done)
	var facts []F
	for _, e := range landed {
		if f, ok := e.Fact.(F); ok {
			facts = append(facts, f)
		}
	}
	return facts, err
}

// eventsOf returns the events that landed, or in a dry run those that would have.
func eventsOf(ctx context.Context, c *club.Club, done club.Outcome) ([]events.Event, error) {
	if done.DryRun != nil {
		return done.DryRun, nil
	}
	return c.DB.Events(ctx, done.Span)
}
