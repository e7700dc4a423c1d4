package cli

import (
	"context"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events/phrase"
)

func (a *app) createTournamentCommand() *cobra.Command {
	var create club.CreateTournament
	cmd := command("create TOURNAMENT", "Open a tournament for registration", `cardroom tournament create week-1 --game deadfall --league "Winter 2027"
cardroom tournament create practice --game trick --rounds 2 --seed 7`,
		func(ctx context.Context, args []string) error {
			if create.Name = args[0]; create.Game == "" {
				return misused("say which game with --game: %s", phrase.Or(a.games.Names()))
			}
			t, err := found(ctx, a, api.CreateTournament, create)
			if err != nil {
				return err
			}
			return a.print(t, "%s", describe(t))
		})
	plan, flags := &create.Plan, cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&plan.Game, "game", "", phrase.Or(a.games.Names()))
	flags.Var(words(&plan.Variants), "variants", "optional rules, with commas between, or none (default the game's usual ones)")
	flags.StringVar(&plan.Format, "format", "", "rounds (the default)")
	flags.StringVar(&plan.Cards, "cards", "", "dealt by Cardroom (the default), or real")
	flags.Var(number(&plan.TableSize), "table-size", "the most players at a table (default the game's)")
	flags.StringVar(&plan.League, "league", "", "the `league` that it counts for")
	flags.StringVar(&plan.Date, "date", "", "its `day`, as 2027-01-08 (default the day that it starts)")
	flags.Var(nonEmpty(&plan.Seed), "seed", "make it a rehearsal, in which draws repeat and bots may play")
	flags.Var(number(&plan.Rounds), "rounds", "how many rounds (default the game's)")
	flags.Var(number(&plan.Hands), "hands", "how many hands at each table in a round (default the game's)")
	flags.StringVar(&plan.Pairing, "pairing", "", "random (the default)")
	flags.StringVar(&plan.RankBy, "rank-by", "", "points (the default) or score")
	return cmd
}
