package cli

import (
	"context"
	"slices"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// demoGuest is the first of the sample players, so every demo has them.
const demoGuest = "Ann Sample"

// A demoSeat is a newcomer's place in a rehearsal.
type demoSeat struct {
	Game       string `json:"game"`
	Tournament string `json:"tournament"`
	Player     string `json:"player"`
	URL        string `json:"url"`
}

// seatGuest starts a short rehearsal of each game, with time to read the rules between moves.
func (a *app) seatGuest(ctx context.Context, seed string) (seats []demoSeat, err error) {
	for _, game := range slices.Backward(a.games) { // the display follows the last to be created
		rules := game.Rules()
		name := "tonight-" + rules.Name
		plan := league.Plan{
			League: new(demoLeague), ShotClock: new(events.Duration(2 * time.Minute)), ChallengeClock: new(events.Duration(time.Minute)),
			RoundsPlan: league.RoundsPlan{Rounds: new(2), Hands: new(max(rules.Defaults.Hands/3, 1))},
		}
		if err := a.enterEveryone(ctx, league.Founding{Name: name, Game: rules.Name, Seed: seed + "/" + name}, plan); err != nil {
			return nil, err
		}
		if _, err := do(ctx, a, api.Start, club.Start{In: club.In{Tournament: name}}); err != nil {
			return nil, err
		}
		seats = slices.Insert(seats, 0, demoSeat{Game: rules.Title, Tournament: name, Player: demoGuest})
	}
	return seats, nil
}

func (a *app) linkSeats(ctx context.Context, seats []demoSeat) ([]demoSeat, error) {
	for i, seat := range seats {
		links, err := ask(ctx, a, api.Links, api.Of{Tournament: seat.Tournament})
		if err != nil {
			return nil, err
		}
		seats[i].URL = links[slices.IndexFunc(links, func(l api.Link) bool { return l.Player == seat.Player })].URL
	}
	return seats, nil
}
