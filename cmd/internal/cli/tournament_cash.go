package cli

import (
	"context"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/league/tournament"
)

func (a *app) paidCommand() *cobra.Command {
	var pay tournament.Pay
	return bind(a, api.Pay, &pay, func(ctx context.Context, _ []string) error {
		if pay.All == (len(pay.Players) > 0) {
			return misused("name the players, or give --all")
		}
		paid, err := do(ctx, a, api.Pay, pay)
		if err != nil {
			return err
		}
		return a.print(paid, "%s%s has been paid in all, and %s is still owed.", drawNews(paid.Noted), paid.Currency.Format(paid.Paid), paid.Currency.Format(paid.Owed))
	})
}

func (a *app) cashCommand() *cobra.Command {
	var opts sheetOptions
	var query api.CashOf
	cmd := a.command("cash", usage.Args{usage.Tournament}, "Show or export the treasurer's sheet", `cardroom tournament cash cup
cardroom tournament cash cup --float 50 --counted 86 --out cash.xlsx`,
		func(ctx context.Context, args []string) error {
			query.Tournament = args[0]
			cash, err := ask(ctx, a, api.Cash, query)
			if err != nil {
				return err
			}
			return a.printSheet(ctx, export.Cash(cash), opts)
		})
	cmd.Flags().Var(amount(&query.Float), "float", "what the box began with")
	cmd.Flags().Var(amount(&query.Counted), "counted", "what is left in it, once everyone has been paid out")
	opts.addFileFlags(cmd)
	return cmd
}

// amount is a flag for money that is passed on as it was typed.
func amount(into *string) setter {
	return setter{"money", func(text string) error {
		*into = text
		_, err := parseMoney(text)
		return err
	}}
}
