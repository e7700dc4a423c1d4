package cli

import (
	"context"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/league/tournament"
)

func (a *app) finishCommand() *cobra.Command {
	var finish tournament.Finish
	var deal []string
	cmd := bind(a, api.Finish, &finish, func(ctx context.Context, _ []string) (err error) {
		if finish.Deal, err = parseAmounts(deal); err != nil {
			return err
		}
		return a.printChanged(do(ctx, a, api.Finish, finish))
	})
	cmd.Flags().StringArrayVar(&deal, "deal", nil, "`PLAYER=AMOUNT` in place of the prizes still to be won (repeat it for each)")
	takes(cmd, "deal", usage.EntrantAmounts)
	return cmd
}
