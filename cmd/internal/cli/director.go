package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/league/tournament"
)

func in(args []string) tournament.In { return tournament.In{Tournament: args[0]} }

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

func needsReason(cmd *cobra.Command, reason *string) *cobra.Command {
	cmd.Flags().StringVar(reason, "reason", "", "why, in `words` that everyone will see")
	cobra.CheckErr(cmd.MarkFlagRequired("reason"))
	return cmd
}

func (a *app) dropCommand() *cobra.Command {
	var drop tournament.Drop
	cmd := command("drop TOURNAMENT PLAYER", "Take out a player who leaves, or never came", `cardroom tournament drop week-1 Cy
cardroom tournament drop week-1 Di --no-show --reason "ticked by mistake"
cardroom tournament drop week-1 Di --no-show --back`,
		func(ctx context.Context, args []string) error {
			switch {
			case !drop.NoShow && (drop.Back || drop.Reason != ""):
				return misused("--back and --reason go with --no-show")
			case drop.NoShow && !drop.Back && drop.Reason == "":
				return misused("say why, with --reason")
			}
			drop.In, drop.Player = in(args), args[1]
			dropped, err := do(ctx, a, api.Drop, drop)
			if err != nil || dropped.Effects == nil {
				return a.printChanged(dropped.Changed, err)
			}
			return a.print(dropped, "%s", drawEffects(*dropped.Effects, dropped.DryRun))
		})
	cmd.Long = `A no-show has no place, no league result and no buy-in to pay. That is a player with
nothing recorded or, where Cardroom deals, one who never opened their link, had no
move entered and has not paid. Their opponents keep their results.

Any other player keeps their points, ranks last at the table that they leave, and may
register again. If a real-card table has played with them, enter its totals first.`
	cmd.Flags().BoolVar(&drop.NoShow, "no-show", false, "they never played, whatever is recorded for them; it can be said after the finish")
	cmd.Flags().BoolVar(&drop.Back, "back", false, "with --no-show: they did play after all")
	cmd.Flags().StringVar(&drop.Reason, "reason", "", "with --no-show: why, in `words` that everyone will see")
	cmd.Flags().BoolVar(&a.dryRun, "dry-run", false, "show what would change, and change nothing")
	return cmd
}

func (a *app) reseatCommand() *cobra.Command {
	var afterHand bool
	cmd := command("move TOURNAMENT PLAYER TABLE", "Move a player to a table, or seat a latecomer", "cardroom tournament move week-1 Di 3",
		func(ctx context.Context, args []string) error {
			table, err := tableNumber(args[2])
			if err != nil {
				return err
			}
			return a.printChanged(do(ctx, a, api.Reseat, tournament.Reseat{In: in(args), Player: args[1], Table: table, AfterHand: afterHand}))
		})
	cmd.Flags().BoolVar(&afterHand, "after-hand", false, "if they are in the middle of a freezeout's hand, move them once it has ended")
	return cmd
}

func (a *app) swapCommand() *cobra.Command {
	return command("swap TOURNAMENT PLAYER PLAYER", "Have two players change places", "cardroom tournament swap week-1 Ann Di",
		func(ctx context.Context, args []string) error {
			return a.printChanged(do(ctx, a, api.Swap, tournament.Swap{In: in(args), Players: [2]string(args[1:])}))
		})
}

func (a *app) adjustCommand() *cobra.Command {
	var adjust tournament.Adjust
	return needsReason(command("adjust TOURNAMENT PLAYER=±N…", "Give a penalty or a bonus: points, a freezeout's coins, or a knockout's score",
		`cardroom tournament adjust week-1 Bo=-3 --reason "late back from the break"`,
		func(ctx context.Context, args []string) (err error) {
			adjust.In = in(args)
			if adjust.Amounts, err = parseAmounts(args[1:]); err != nil {
				return err
			}
			return a.printChanged(do(ctx, a, api.Adjust, adjust))
		}), &adjust.Reason)
}

func (a *app) replaceCommand() *cobra.Command {
	var replace tournament.Replace
	cmd := command("replace TOURNAMENT WRONG RIGHT", "Give an entry made under the wrong name to the right player",
		`cardroom tournament replace week-1 "Ann Lee" "Ann Li" --reason "ticked the wrong Ann"`,
		func(ctx context.Context, args []string) error {
			replace.In, replace.Wrong, replace.Right = in(args), args[1], args[2]
			return a.printChanged(do(ctx, a, api.Replace, replace))
		})
	cmd.Flags().BoolVar(&replace.New, "new", false, "add the right player, if the club does not know them")
	return needsReason(cmd, &replace.Reason)
}

func (a *app) finishCommand() *cobra.Command {
	var deal []string
	cmd := command("finish TOURNAMENT [PLAYER…]", "End now", `cardroom tournament finish week-1 --dry-run
cardroom tournament finish cup Ann Bo --deal Ann=70 --deal Bo=50`,
		func(ctx context.Context, args []string) error {
			amounts, err := parseAmounts(deal)
			if err != nil {
				return err
			}
			finish := tournament.Finish{In: in(args), Order: args[1:], Deal: amounts}
			return a.printChanged(do(ctx, a, api.Finish, finish))
		})
	cmd.Long = `Rounds finish on those that every table has completed. A freezeout finishes in the
order named, the winner first, and then by coins. Real coins must have been counted
in this level, and in the last 10 minutes. In a knockout, those who are still in share
first place.`
	cmd.Flags().BoolVar(&a.dryRun, "dry-run", false, dryFinish)
	cmd.Flags().StringArrayVar(&deal, "deal", nil, "`PLAYER=AMOUNT` in place of the prizes still to be won (repeat it for each)")
	return cmd
}

func (a *app) cancelCommand() *cobra.Command {
	var cancel tournament.Cancel
	return needsReason(command("cancel TOURNAMENT", "Take a tournament out of its league", `cardroom tournament cancel week-1 --reason "power cut"`,
		func(ctx context.Context, args []string) error {
			cancel.In = in(args)
			return a.printChanged(do(ctx, a, api.Cancel, cancel))
		}), &cancel.Reason)
}

func (a *app) bustCommand() *cobra.Command {
	var bust club.Bust
	var unbust tournament.Unbust
	var back bool
	cmd := command("bust TOURNAMENT PLAYER…", "Say who is out of a real-card freezeout, the first out first", `cardroom tournament bust cup Cy
cardroom tournament bust cup Cy --by Ann
cardroom tournament bust cup Di Ed --tie
cardroom tournament bust cup Cy --back --reason "it was Di who went out"`,
		func(ctx context.Context, args []string) error {
			if back {
				return a.unbust(ctx, args, unbust)
			}
			if unbust.Reason != "" || a.dryRun {
				return misused("--reason and --dry-run go with --back")
			}
			bust.In, bust.Players = in(args), args[1:]
			return a.printChanged(do(ctx, a, api.Bust, bust))
		})
	cmd.Flags().BoolVar(&bust.Tie, "tie", false, "they share the place")
	cmd.Flags().BoolVar(&back, "back", false, "seat a player who was put out by mistake, with their coins uncounted")
	cmd.Flags().StringVar(&unbust.Reason, "reason", "", "with --back: why, in `words` that everyone will see")
	cmd.Flags().BoolVar(&a.dryRun, "dry-run", false, "with --back: show what would change, and change nothing")
	cmd.Flags().StringArrayVar(&bust.By, "by", nil, "the `player` who put them out, which can also be said later (repeat it to split the bounty)")
	cmd.MarkFlagsMutuallyExclusive("tie", "back")
	cmd.MarkFlagsMutuallyExclusive("by", "back")
	return cmd
}

func (a *app) handForHandCommand() *cobra.Command {
	return command("hand-for-hand TOURNAMENT on|off", "Have a freezeout's tables wait for each other after every hand", "cardroom tournament hand-for-hand cup on",
		func(ctx context.Context, args []string) error {
			on := strings.EqualFold(args[1], "on")
			if !on && !strings.EqualFold(args[1], "off") {
				return misused("hand for hand is on or off")
			}
			return a.printChanged(do(ctx, a, api.HandForHand, tournament.HandForHand{In: in(args), On: on}))
		})
}
