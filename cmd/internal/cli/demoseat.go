package cli

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
)

// demoNewcomer is the first of the sample players, so every demo has them.
const demoNewcomer = "Ann Sample"

// nextDemoLeague is for tonight, since the sample season is closed.
const nextDemoLeague = "Next Sample Season"

// seatGuest starts a short rehearsal of each game, with time to read the rules between moves.
func (a *app) seatGuest(ctx context.Context, seed string) (seats []api.DemoSeat, err error) {
	if _, err := do(ctx, a, api.CreateLeague, club.CreateLeague{Name: nextDemoLeague, Like: demoLeague}); err != nil {
		return nil, err
	}
	for _, game := range slices.Backward(a.games) { // the display follows the last to be created
		rules := game.Rules()
		name := "tonight-" + rules.Name
		plan := tournament.Plan{
			League: new(nextDemoLeague), ShotClock: new(events.Duration(2 * time.Minute)), ChallengeClock: new(events.Duration(time.Minute)),
			RoundsPlan: tournament.RoundsPlan{Rounds: new(2), Hands: new(max(rules.Defaults.Hands/3, 1))},
		}
		if err := a.enterEveryone(ctx, tournament.Founding{Name: name, Game: rules.Name, Seed: seed + "/" + name}, plan); err != nil {
			return nil, err
		}
		if _, err := do(ctx, a, api.Start, club.Start{In: club.In{Tournament: name}}); err != nil {
			return nil, err
		}
		seats = slices.Insert(seats, 0, api.DemoSeat{Game: rules.Title, Tournament: name, Player: demoNewcomer})
	}
	return seats, nil
}

// prepareDemo is the demo for a director who is in the browser, where it is played in silence.
func (a *app) prepareDemo(ctx context.Context, dir string) (_ []api.DemoSeat, err error) {
	sample := &app{stdout: io.Discard, stderr: io.Discard, games: a.games, dir: dir}
	defer func() { err = errors.Join(err, sample.leave()) }()
	if _, err := sample.playDemo(ctx, usualDemo); err != nil {
		return nil, err
	}
	return sample.seatGuest(ctx, usualDemo.seed)
}
