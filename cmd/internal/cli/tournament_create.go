package cli

import (
	"context"
	"reflect"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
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
	flags.StringVar(&create.Like, "like", "", "start from the settings and teams of another `tournament`, but not its date, seed or players")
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
