package cli

import (
	"context"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/league/tournament"
)

func (a *app) swapCommand() *cobra.Command {
	var swap tournament.Swap
	return bind(a, api.Swap, &swap, func(ctx context.Context, args []string) error {
		swap.Players = [2]string(args[1:])
		return a.printChanged(do(ctx, a, api.Swap, swap))
	})
}
