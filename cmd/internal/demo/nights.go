package demo

import (
	"context"
	"fmt"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

const startTime = "19:30"

func weekName(week int) string { return fmt.Sprint("week-", week) }

func dayOf(week int) string { return time.Now().AddDate(0, 0, 7*(week-thisWeek)).Format(time.DateOnly) }

func (c Club) gameOf(week int) string { return c.Games.Names()[(week-1)%len(c.Games)] }

// clubNight is the plan of a night in a season, a tenth of whose buy-ins go to the season's pot.
func clubNight(week int, season string) settings.Plan {
	plan := settings.Plan{League: &season, Date: dayOf(week), At: startTime, BuyIn: new(events.Hundredths(5_00))}
	plan.Payout = []string{"50", "30", "20"}
	plan.Cuts = []events.Cut{{Name: "pot", Percent: 10_00}}
	return plan
}

// playWeek has the whole club play one night, with any guests.
func (c Club) playWeek(ctx context.Context, week int, season string, guests []string) error {
	name := weekName(week)
	if err := c.enterEveryone(ctx, name, c.gameOf(week), clubNight(week, season), guests); err != nil {
		return err
	}
	return c.Autoplay(ctx, name)
}

// enterEveryone creates a rehearsal, and registers the whole club and any guests for it. They all pay.
func (c Club) enterEveryone(ctx context.Context, name, game string, plan settings.Plan, guests []string) error {
	if err := c.create(ctx, name, game, plan); err != nil {
		return err
	}
	if err := c.register(ctx, name, tournament.Arrivals{All: true}); err != nil {
		return err
	}
	if guests != nil {
		if err := c.register(ctx, name, tournament.Arrivals{Players: guests, New: true, Guests: true}); err != nil {
			return err
		}
	}
	if plan.BuyIn == nil {
		return nil
	}
	return do(ctx, c, api.Pay, tournament.Pay{In: tournament.In{Tournament: name}, Payers: tournament.Payers{All: true}})
}

func (c Club) create(ctx context.Context, name, game string, plan settings.Plan) error {
	founding := tournament.Founding{Name: name, Game: game, Seed: c.Seed + "/" + name}
	return do(ctx, c, api.CreateTournament, club.CreateTournament{Founding: founding, Plan: plan})
}

func (c Club) register(ctx context.Context, name string, arrivals tournament.Arrivals) error {
	return do(ctx, c, api.Register, club.Register{In: tournament.In{Tournament: name}, Arrivals: arrivals})
}
