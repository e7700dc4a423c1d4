// Package demo plays a sample season through the API, to show a newcomer what Cardroom does.
package demo

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

// The names in the sample club.
const (
	League   = "Sample Season"
	Newcomer = "Ann Sample" // is the first of the sample players, so every demo has them

	nextLeague = "Next Sample Season" // is for tonight, since the sample season is closed
	visitor    = "Sample Guest"
)

// A Club is an empty club, for the demo to be played in.
type Club struct {
	Client *api.Client
	Games  engine.Games
	Seed   string // from which every card is drawn

	// Autoplay has bots play a rehearsal to its end.
	Autoplay func(ctx context.Context, tournament string) error
}

// A Season is what the sample season came to.
type Season struct {
	Table  view.LeagueStandings
	Nights []view.Standings
	Replay view.Replay // of a hand that is worth showing
}

// PlaySeason adds some players to the club, and has them play a whole season.
func (c Club) PlaySeason(ctx context.Context, players int) (season Season, err error) {
	if err := do(ctx, c, api.AddPlayers, league.AddPlayers{Names: sampleNames(players)}); err != nil {
		return season, err
	}
	if err := do(ctx, c, api.CreateLeague, club.CreateLeague{Name: League, ScoringPlan: league.ScoringPlan{Drop: new(1)}}); err != nil {
		return season, err
	}
	if season.Nights, err = c.playNights(ctx); err != nil {
		return season, err
	}
	if err := c.closeSeason(ctx, season.Nights[len(season.Nights)-1].Tournament.Name); err != nil {
		return season, err
	}
	if season.Table, err = api.LeagueStandings.Ask(ctx, c.Client, api.Named{Name: League}); err != nil {
		return season, err
	}
	season.Replay, err = c.tellingHand(ctx, season.Nights[0].Tournament.Name)
	return season, err
}

// playNights plays two nights of each game, a week apart. A guest comes to the second night.
func (c Club) playNights(ctx context.Context) (nights []view.Standings, err error) {
	const guestNight = 1
	weeks := slices.Concat(c.Games.Names(), c.Games.Names())
	for i, game := range weeks {
		name := fmt.Sprint("week-", i+1)
		date := time.Now().AddDate(0, 0, 7*(i+1-len(weeks))).Format(time.DateOnly)
		if err := c.enterEveryone(ctx, name, game, settings.Plan{League: new(League), Date: date}); err != nil {
			return nil, err
		}
		if i == guestNight {
			if err := c.register(ctx, name, tournament.Arrivals{Players: []string{visitor}, New: true, Guests: true}); err != nil {
				return nil, err
			}
		}
		if err := c.Autoplay(ctx, name); err != nil {
			return nil, err
		}
		standings, err := api.Standings.Ask(ctx, c.Client, api.AsOf{Of: api.Of{Tournament: name}})
		if err != nil {
			return nil, err
		}
		nights = append(nights, standings)
	}
	return nights, nil
}

// closeSeason makes the last night a final for double points, and closes the league.
func (c Club) closeSeason(ctx context.Context, lastNight string) error {
	season := league.OfLeague{Name: League}
	final := league.EventPlan{Rename: "Final", Weight: new(2.0), AlwaysCounts: new(true)}
	if err := do(ctx, c, api.SetEvent, league.SetEvent{OfLeague: season, Event: lastNight, EventPlan: final}); err != nil {
		return err
	}
	return do(ctx, c, api.CloseLeague, league.CloseLeague{OfLeague: season})
}

// SeatNewcomer starts a short rehearsal of each game, with time to read the rules between moves.
func (c Club) SeatNewcomer(ctx context.Context) (seats []api.DemoSeat, err error) {
	if err := do(ctx, c, api.CreateLeague, club.CreateLeague{Name: nextLeague, Like: League}); err != nil {
		return nil, err
	}
	for _, game := range slices.Backward(c.Games) { // the display follows the last to be created
		rules := game.Rules()
		name := "tonight-" + rules.Name
		plan := settings.Plan{
			League: new(nextLeague), ShotClock: new(events.Duration(2 * time.Minute)), ChallengeClock: new(events.Duration(time.Minute)),
			RoundsPlan: settings.RoundsPlan{Rounds: new(2), Hands: new(max(rules.Defaults.Hands/3, 1))},
		}
		if err := c.enterEveryone(ctx, name, rules.Name, plan); err != nil {
			return nil, err
		}
		if err := do(ctx, c, api.Start, tournament.Start{In: tournament.In{Tournament: name}}); err != nil {
			return nil, err
		}
		seats = slices.Insert(seats, 0, api.DemoSeat{Game: rules.Title, Tournament: name, Player: Newcomer})
	}
	return seats, nil
}

// enterEveryone creates a rehearsal, and registers the whole club for it.
func (c Club) enterEveryone(ctx context.Context, name, game string, plan settings.Plan) error {
	founding := tournament.Founding{Name: name, Game: game, Seed: c.Seed + "/" + name}
	if err := do(ctx, c, api.CreateTournament, club.CreateTournament{Founding: founding, Plan: plan}); err != nil {
		return err
	}
	return c.register(ctx, name, tournament.Arrivals{All: true})
}

func (c Club) register(ctx context.Context, name string, arrivals tournament.Arrivals) error {
	return do(ctx, c, api.Register, club.Register{In: tournament.In{Tournament: name}, Arrivals: arrivals})
}

// do sends an action whose result the demo has no use for.
func do[In, Out any](ctx context.Context, c Club, action api.Action[In, Out], in In) error {
	_, err := action.Do(ctx, c.Client, "", in)
	return err
}

// tellingHand picks, from a tournament's first hands, the one that is most worth showing.
func (c Club) tellingHand(ctx context.Context, tournament string) (best view.Replay, err error) {
	hands, err := api.Hands.Ask(ctx, c.Client, api.HandsOf{Tournament: tournament})
	if err != nil {
		return best, err
	}
	for i, hand := range hands[:min(len(hands), 30)] {
		replay, err := api.Replay.Ask(ctx, c.Client, api.HandAs{ID: hand.ID.String()})
		if err != nil {
			return best, err
		}
		if i == 0 || merit(replay) > merit(best) {
			best = replay
		}
	}
	return best, nil
}

// merit is highest for a short hand that left its seats with many different scores, since the rules had most to say in it.
func merit(replay view.Replay) int {
	scores := map[int]bool{}
	for _, seat := range replay.Seats {
		scores[seat.Score] = true
	}
	return 10*len(scores) - len(replay.Steps)
}

func sampleNames(n int) []string {
	first := strings.Fields("Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lou Mo Ned Oz Pat Quin Ray Sue Tam Una Val Wes Xan Yas Zoë")
	names := make([]string, n)
	for i := range names {
		if names[i] = first[i%len(first)] + " Sample"; i >= len(first) {
			names[i] += fmt.Sprint(" ", 1+i/len(first))
		}
	}
	return names
}
