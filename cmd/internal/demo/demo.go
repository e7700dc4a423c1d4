// Package demo plays a sample club through the API, to show a newcomer what Cardroom does.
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

	clubName   = "Sample Street Card Club"
	nextLeague = "Sample Spring" // is under way, since the sample season is closed
	playoff    = "Sample Cup"
	visitor    = "Sample Guest"
)

// The sample club meets weekly. Its weeks are numbered from the first of the sample season.
const (
	seasonWeeks = 4
	playoffWeek = 5
	thisWeek    = 8
	lastWeek    = 12 // that is planned

	qualifiers = 6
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

// Play founds the sample club, and has some players play a whole season and the start of the next. It returns the whole season.
func (c Club) Play(ctx context.Context, players int) (season Season, err error) {
	if err := c.found(ctx, players); err != nil {
		return season, err
	}
	if season.Nights, err = c.playSeason(ctx); err != nil {
		return season, err
	}
	if err := c.endSeason(ctx, min(players, qualifiers)); err != nil {
		return season, err
	}
	if err := c.beginNextSeason(ctx); err != nil {
		return season, err
	}
	if season.Table, err = api.LeagueStandings.Ask(ctx, c.Client, api.Named{Name: League}); err != nil {
		return season, err
	}
	season.Replay, err = c.tellingHand(ctx, weekName(1))
	return season, err
}

func (c Club) found(ctx context.Context, players int) error {
	details := league.Details{Name: new(clubName), Venue: new("the Sample Arms"), Currency: new("£")}
	if err := do(ctx, c, api.Describe, club.Describe{Details: details}); err != nil {
		return err
	}
	if err := do(ctx, c, api.AddPlayers, league.AddPlayers{Names: sampleNames(players)}); err != nil {
		return err
	}
	return do(ctx, c, api.CreateLeague, club.CreateLeague{Name: League, ScoringPlan: league.ScoringPlan{Drop: new(1)}})
}

// playSeason plays the games in turn. A guest comes to the second night, and the last is a final for double points.
func (c Club) playSeason(ctx context.Context) (nights []view.Standings, err error) {
	const guestWeek = 2
	for week := 1; week <= seasonWeeks; week++ {
		var guests []string
		if week == guestWeek {
			guests = []string{visitor}
		}
		if err := c.playWeek(ctx, week, League, guests); err != nil {
			return nil, err
		}
		standings, err := api.Standings.Ask(ctx, c.Client, api.AsOf{Of: api.Of{Tournament: weekName(week)}})
		if err != nil {
			return nil, err
		}
		nights = append(nights, standings)
	}
	final := league.EventPlan{Rename: "Final", Weight: new(2.0), AlwaysCounts: new(true)}
	return nights, do(ctx, c, api.SetEvent, league.SetEvent{OfLeague: league.OfLeague{Name: League}, Event: weekName(seasonWeeks), EventPlan: final})
}

// endSeason has the top of the table play off for the title and the pot.
func (c Club) endSeason(ctx context.Context, top int) error {
	plan := settings.Plan{Format: string(events.Knockout), Date: dayOf(playoffWeek), At: startTime}
	if err := c.create(ctx, playoff, c.gameOf(playoffWeek), plan); err != nil {
		return err
	}
	if err := c.register(ctx, playoff, tournament.Arrivals{Top: top, From: League}); err != nil {
		return err
	}
	if err := c.Autoplay(ctx, playoff); err != nil {
		return err
	}
	return do(ctx, c, api.CloseLeague, league.CloseLeague{OfLeague: league.OfLeague{Name: League}, Playoff: playoff, Payout: []string{"70", "30"}})
}

// beginNextSeason plays its nights so far, and plans those that come after tonight.
func (c Club) beginNextSeason(ctx context.Context) (err error) {
	err = do(ctx, c, api.CreateLeague, club.CreateLeague{Name: nextLeague, Like: League})
	for week := playoffWeek + 1; week < thisWeek && err == nil; week++ {
		err = c.playWeek(ctx, week, nextLeague, nil)
	}
	for week := thisWeek + 1; week <= lastWeek && err == nil; week++ {
		err = c.create(ctx, weekName(week), c.gameOf(week), clubNight(week, nextLeague))
	}
	return err
}

// SeatNewcomer starts a short rehearsal of each game, with time to read the rules between moves.
// Only the first is a night of the season, so that each phone can be told what its player needs from it.
func (c Club) SeatNewcomer(ctx context.Context) (seats []api.DemoSeat, err error) {
	for i, game := range slices.Backward(c.Games) { // the display follows the last to be created
		rules := game.Rules()
		name := "tonight-" + rules.Name
		var plan settings.Plan
		if i == 0 {
			plan = clubNight(thisWeek, nextLeague)
		}
		plan.ShotClock, plan.ChallengeClock = new(events.Duration(2*time.Minute)), new(events.Duration(time.Minute))
		plan.Rounds, plan.Hands = new(2), new(max(rules.Defaults.Hands/3, 1))
		if err := c.enterEveryone(ctx, name, rules.Name, plan, nil); err != nil {
			return nil, err
		}
		if err := do(ctx, c, api.Start, tournament.Start{In: tournament.In{Tournament: name}}); err != nil {
			return nil, err
		}
		seats = slices.Insert(seats, 0, api.DemoSeat{Game: rules.Title, Tournament: name, Player: Newcomer})
	}
	return seats, nil
}

// do sends an action whose result the demo has no use for.
func do[In, Out any](ctx context.Context, c Club, action api.Action[In, Out], in In) error {
	_, err := action.Do(ctx, c.Client, "", in)
	return err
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
