package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func addCashFlags(cmd *cobra.Command, plan *settings.CashPlan) {
	flags := cmd.Flags()
	flags.Var(cuts(&plan.Cuts), "cut", "`NAME=AMOUNT` out of each buy-in (repeat it for each; 0 ends one); that called pot gathers in the league")
	flags.Var(setter{"money", func(text string) error { return parseAdded(&plan.Added, text) }}, "added", "what goes into the pool besides, or pot for all that the league's holds")
	flags.Var(optional(&plan.RoundTo, "money", parseMoney), "round-to", "round every prize but the first down to a multiple of this")
	flags.Var(optional(&plan.Rebuy, "money", parseMoney), "rebuy", "freezeout: the price of another starting stack, or 0 for no rebuys")
	flags.Var(number(&plan.Rebuys), "rebuys", "freezeout: how often each player may rebuy (default 1)")
	flags.Var(optional(&plan.AddOn, "money", parseMoney), "add-on", "freezeout: the price of an add-on, or 0 for none")
	flags.Var(number(&plan.AddOnCoins), "add-on-coins", "freezeout: the coins in it (default a starting stack)")
	flags.Var(optional(&plan.Bounty, "money", parseMoney), "bounty", "freezeout: the part of each buy-in that goes to whoever puts that player out")
}

func cuts(into *[]events.Cut) setter {
	return setter{listKind, func(text string) error {
		name, digits, ok := cutLast(text)
		if !ok {
			return errors.New("it must be a name and an amount, as in charity=2.50")
		}
		amount, err := parseMoney(digits)
		*into = append(*into, events.Cut{Name: name, Amount: amount})
		return err
	}}
}

func parseAdded(into *string, text string) error {
	*into = text
	if _, isAmount := events.ParseHundredths(text); !isAmount && !strings.EqualFold(text, "pot") {
		return errors.New("it must be pot, or an amount such as 10 or 7.50")
	}
	return nil
}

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
		return a.print(paid, "%s%s has been paid in all, and %s is still owed.", drawNews(paid.Noted), paid.Paid.Money(), paid.Owed.Money())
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
			return a.printSheet(export.Cash(cash), opts)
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
