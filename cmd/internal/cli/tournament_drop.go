package cli

import (
	"context"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/league/tournament"
)

func (a *app) dropCommand() *cobra.Command {
	var drop tournament.Drop
	return bind(a, api.Drop, &drop, func(ctx context.Context, _ []string) error {
		switch {
		case !drop.NoShow && drop.Back:
			return misused("--back goes with --no-show")
		case drop.NoShow && !drop.Back && drop.Reason == "":
			return misused("say why, with --reason")
		}
		dropped, err := do(ctx, a, api.Drop, drop)
		if err != nil || dropped.Effects == nil {
			return a.printChanged(dropped.Changed, err)
		}
		return a.print(dropped, "%s", drawEffects(*dropped.Effects, dropped.DryRun))
	})
}
