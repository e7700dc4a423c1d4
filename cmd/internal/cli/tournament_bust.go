package cli

import (
	"context"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/league/tournament"
)

func (a *app) bustCommand() *cobra.Command {
	var bust club.Bust
	var back bool
	cmd := bind(a, api.Bust, &bust, func(ctx context.Context, _ []string) error {
		if back {
			return a.unbust(ctx, bust)
		}
		if a.dryRun {
			return misused("--dry-run goes with --back")
		}
		return a.printChanged(do(ctx, a, api.Bust, bust))
	})
	cmd.Flags().BoolVar(&back, "back", false, "seat a player who was put out by mistake, with their coins uncounted")
	cmd.MarkFlagsMutuallyExclusive("tie", "back")
	cmd.MarkFlagsMutuallyExclusive("by", "back")
	return cmd
}

// unbust is bust with --back.
func (a *app) unbust(ctx context.Context, bust club.Bust) error {
	switch {
	case len(bust.Players) != 1:
		return misused("--back takes one player at a time")
	case bust.Reason == "":
		return misused("say why, with --reason")
	}
	return a.printAmended(do(ctx, a, api.Unbust, tournament.Unbust{In: bust.In, Player: bust.Players[0], Reason: bust.Reason}))
}
