package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/league/tournament"
)

// printChanged tells the news, and shows the standings of a tournament that has finished.
func (a *app) printChanged(changed api.Changed, err error) error {
	switch {
	case err != nil:
		return err
	case changed.Standings != nil:
		return a.print(changed, "%s\n%s", drawNews(changed.News), export.Standings(*changed.Standings, export.Trim{}))
	}
	return a.print(changed, "%s%s", drawNews(changed.News), export.Heading(changed.Tournament))
}

func drawNews(news []string) string {
	if len(news) == 0 {
		return ""
	}
	return strings.Join(news, "\n") + "\n"
}

func (a *app) dropCommand() *cobra.Command {
	var drop tournament.Drop
	return bind(a, api.Drop, &drop, func(ctx context.Context, _ []string) error {
		switch {
		case !drop.NoShow && (drop.Back || drop.Reason != ""):
			return misused("--back and --reason go with --no-show")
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

func (a *app) swapCommand() *cobra.Command {
	var swap tournament.Swap
	return bind(a, api.Swap, &swap, func(ctx context.Context, args []string) error {
		swap.Players = [2]string(args[1:])
		return a.printChanged(do(ctx, a, api.Swap, swap))
	})
}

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

func (a *app) bustCommand() *cobra.Command {
	var bust club.Bust
	var reason string
	var back bool
	cmd := bind(a, api.Bust, &bust, func(ctx context.Context, _ []string) error {
		if back {
			return a.unbust(ctx, bust, reason)
		}
		if reason != "" || a.dryRun {
			return misused("--reason and --dry-run go with --back")
		}
		return a.printChanged(do(ctx, a, api.Bust, bust))
	})
	cmd.Flags().BoolVar(&back, "back", false, "seat a player who was put out by mistake, with their coins uncounted")
	cmd.Flags().StringVar(&reason, "reason", "", "with --back: why, in `words` that everyone will see")
	cmd.MarkFlagsMutuallyExclusive("tie", "back")
	cmd.MarkFlagsMutuallyExclusive("by", "back")
	return cmd
}

func (a *app) handForHandCommand() *cobra.Command {
	var request tournament.HandForHand
	return bind(a, api.HandForHand, &request, func(ctx context.Context, args []string) error {
		request.On = strings.EqualFold(args[1], "on")
		if !request.On && !strings.EqualFold(args[1], "off") {
			return misused("hand for hand is on or off")
		}
		return a.printChanged(do(ctx, a, api.HandForHand, request))
	})
}
