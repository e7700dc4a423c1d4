package api

import (
	"context"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// RoundOf is the query for a round's seats. Without a round, it is the seats now.
type RoundOf struct {
	Name  string `schema:"name"`
	Round *int   `schema:"round,omitempty"`
}

// Registered is who a command entered.
type Registered struct {
	projections.Tournament
	Registered []string `json:"registered"`
	Added      []string `json:"added"` // those who are new to the club
}

// Advanced is a tournament after a start or a next: newly seated, or finished.
type Advanced struct {
	Seating   *projections.Seating   `json:"seating,omitzero"`
	Standings *projections.Standings `json:"standings,omitzero"`
}

// The routes for tournaments.
var (
	Tournaments = question("tournament/list", func(ctx context.Context, c *club.Club, _ None) ([]projections.Listing, error) {
		return c.DB.Tournaments(ctx)
	})
	Tournament = question("tournament/show", func(ctx context.Context, c *club.Club, in Named) (projections.Tournament, error) {
		return c.DB.Tournament(ctx, in.Name)
	})
	Standings = question("tournament/standings", func(ctx context.Context, c *club.Club, in Named) (projections.Standings, error) {
		return c.DB.Standings(ctx, in.Name)
	})
	Seating = question("tournament/seating", func(ctx context.Context, c *club.Club, in RoundOf) (projections.Seating, error) {
		return c.DB.Seating(ctx, in.Name, in.Round)
	})

	CreateTournament = action("tournament/create", func(ctx context.Context, c *club.Club, in club.CreateTournament, _ club.Outcome) (projections.Tournament, error) {
		return c.DB.Tournament(ctx, in.Name)
	})
	Register = action("tournament/register", registered)
	Start    = action("tournament/start", func(ctx context.Context, c *club.Club, in club.Start, done club.Outcome) (Advanced, error) {
		return advanced(ctx, c, in.Tournament, done)
	})
	Next = action("tournament/next", func(ctx context.Context, c *club.Club, in club.Next, done club.Outcome) (Advanced, error) {
		return advanced(ctx, c, in.Tournament, done)
	})
	Autoplay = action("tournament/autoplay", func(ctx context.Context, c *club.Club, in club.Autoplay, _ club.Outcome) (projections.Tournament, error) {
		return c.DB.Tournament(ctx, in.Tournament)
	})
)

func registered(ctx context.Context, c *club.Club, in club.Register, done club.Outcome) (answer Registered, err error) {
	if answer.Tournament, err = c.DB.Tournament(ctx, in.Tournament); err != nil {
		return answer, err
	}
	landed, err := c.DB.Events(ctx, done.Span)
	if err != nil {
		return answer, err
	}
	var players []events.PlayerID
	answer.Added = []string{}
	for _, e := range landed {
		switch f := e.Fact.(type) {
		case events.PlayerAdded:
			answer.Added = append(answer.Added, f.Name)
		case events.PlayerRegistered:
			players = append(players, f.Player)
		}
	}
	answer.Registered, err = c.DB.Names(ctx, players)
	return answer, err
}

func advanced(ctx context.Context, c *club.Club, name string, done club.Outcome) (Advanced, error) {
	begun, err := factsOf[events.RoundStarted](ctx, c, done)
	if err != nil {
		return Advanced{}, err
	}
	if len(begun) == 0 {
		standings, err := c.DB.Standings(ctx, name)
		return Advanced{Standings: &standings}, err
	}
	seating, err := c.DB.Seating(ctx, name, &begun[0].Round)
	return Advanced{Seating: &seating}, err
}
