package cli

import (
	"context"
	"reflect"
	"slices"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func (a *app) createTournamentCommand() *cobra.Command {
	var create club.CreateTournament
	cmd := bind(a, api.CreateTournament, &create, func(ctx context.Context, _ []string) error {
		if create.Game == "" && create.Like == "" {
			return misused("say which game with --game: %s", phrase.Or(a.games.Names()))
		}
		t, err := found(ctx, a, api.CreateTournament, create)
		if err != nil {
			return err
		}
		return a.print(t, "%s", describe(t))
	})
	flags := cmd.Flags()
	flags.StringVar(&create.Game, "game", "", phrase.Or(a.games.Names()))
	flags.StringVar(&create.Like, "like", "", "start from the settings of another `tournament`, but not its date, seed or players")
	takes(cmd, "like", usage.Tournaments)
	flags.Var(nonEmpty(&create.Seed), "seed", "make it a rehearsal, in which draws repeat and bots may play")
	a.addPlanFlags(cmd, &create.Plan)
	return cmd
}

func (a *app) setTournamentCommand() *cobra.Command {
	var change club.Change
	cmd := bind(a, api.Change, &change, func(ctx context.Context, _ []string) error {
		if reflect.ValueOf(change.Plan).IsZero() {
			return misused("give a setting to change")
		}
		changed, err := do(ctx, a, api.Change, change)
		if err != nil {
			return err
		}
		return a.print(changed, "%s%s", drawNews(changed.News), describe(changed.Tournament))
	})
	a.addPlanFlags(cmd, &change.Plan)
	return cmd
}

// formats returns each that some game can be played in, the default first.
func (a *app) formats() (all []tournament.FormatChoice) {
	for _, game := range a.games {
		for _, format := range tournament.Formats(game.Rules()) {
			if !slices.ContainsFunc(all, func(f tournament.FormatChoice) bool { return f.Name == format.Name }) {
				all = append(all, format)
			}
		}
	}
	return all
}

func (a *app) formatNames() []string {
	return export.Each(a.formats(), func(f tournament.FormatChoice) string { return string(f.Name) })
}

func (a *app) addPlanFlags(cmd *cobra.Command, plan *settings.Plan) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var(words(&plan.Variants), "variants", "optional rules, with commas between, or none (default the game's usual ones)")
	flags.StringVar(&plan.Format, "format", "", phrase.Or(a.formatNames())+" (default "+a.formatNames()[0]+")")
	flags.StringVar(&plan.Cards, "cards", "", "dealt by Cardroom (the default), or real")
	flags.Var(number(&plan.TableSize), "table-size", "the most players at a table (default the game's)")
	flags.Var(optional(&plan.League, "league", asTyped), "league", "the league that it counts for, or none")
	takes(cmd, "league", usage.Leagues)
	flags.StringVar(&plan.Date, "date", "", "its `day`, as 2027-01-08 (default the day that it starts)")
	flags.Var(nonEmpty(&plan.EndBy), "end-by", "the `time` of day at which the last hand is called, as 22:30, or none")
	flags.Var(optional(&plan.BuyIn, "money", parseMoney), "buy-in", "what each entry costs")
	flags.Var(optional(&plan.Fee, "money", parseMoney), "fee", "the part of the buy-in that the club keeps")
	flags.Var(words(&plan.Payout), "payout", "each place's percentage of the pool, as 50,30,20, or auto to go by the entries (default 100)")
	addCashFlags(cmd, &plan.CashPlan)

	flags.Var(optional(&plan.ShotClock, "time", parseLimit), "shot-clock", "under serve, the time for a move, or off (default 30s)")
	flags.Var(optional(&plan.ChallengeClock, "time", parseLimit), "challenge-clock", "and to challenge (default 20s, or the shot clock if that is shorter)")
	flags.Var(number(&plan.Rounds), "rounds", "rounds: how many (default the game's)")
	flags.Var(number(&plan.Hands), "hands", "rounds, knockout: hands at each table (default the game's)")
	flags.StringVar(&plan.Pairing, "pairing", "", "rounds: social (the default), swiss or random")
	flags.StringVar(&plan.RankBy, "rank-by", "", "rounds: points (the default) or score")
	flags.Var(number(&plan.Final), "final", "rounds: add a final for this many")
	flags.Var(optional(&plan.RoundTime, "time", parseTime), "round-time", "rounds: a clock for each, as 30m")
	flags.Var(number(&plan.TeamBest), "team-best", "rounds: how many of a team's players count (default as many as the smallest team has)")

	flags.Var(number(&plan.Coins), "coins", "freezeout: what each player starts with (default the game's)")
	flags.Var(words(&plan.Levels), "levels", "freezeout: the stakes, with any length of their own as 2:20m, and breaks as break:10m (default 1,2,3,5,8,12,20)")
	flags.Var(optional(&plan.LevelTime, "time", parseTime), "level-time", "freezeout: how long a level lasts (default 15m)")
	flags.Var(number(&plan.LevelHands), "level-hands", "freezeout: end a level once a table has played this many hands in it")
	flags.Var(number(&plan.LateUntil), "late-until", "freezeout: the last level in which anyone may enter (default 3)")
	flags.Var(number(&plan.Entries), "entries", "freezeout: how often each player may enter (default 1)")

	flags.Var(number(&plan.Advance), "advance", "knockout: how many go on from each table (default half of one)")
	flags.StringVar(&plan.Draw, "draw", "", "knockout: random (the default), or ranked in the order registered")
}
