package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/league/tournament"
)

func (a *app) printAmended(amended api.Amended, err error) error {
	if err != nil {
		return err
	}
	return a.print(amended, "%s", drawEffects(amended.Effects, amended.DryRun))
}

func (a *app) disqualifyCommand() *cobra.Command {
	var disqualify tournament.Disqualify
	cmd := command("disqualify TOURNAMENT PLAYER", "Take away a player's place and prize, even after the finish",
		`cardroom tournament disqualify week-1 Bo --reason "marked cards" --dry-run
cardroom tournament disqualify week-1 Bo --back`,
		func(ctx context.Context, args []string) error {
			if disqualify.Reason == "" && !disqualify.Back {
				return misused("say why, with --reason")
			}
			disqualify.In, disqualify.Player = in(args), args[1]
			return a.printAmended(do(ctx, a, api.Disqualify, disqualify))
		})
	cmd.Long = `They have no prize and no league result, and those below move up. Their opponents keep
their results, and their buy-in stays in the pool. If they are still playing, they leave.`
	cmd.Flags().StringVar(&disqualify.Reason, "reason", "", "why, in `words` that everyone will see")
	cmd.Flags().BoolVar(&disqualify.Back, "back", false, "lift the disqualification")
	cmd.Flags().BoolVar(&a.dryRun, "dry-run", false, "show what would change, and change nothing")
	return cmd
}

func (a *app) reorderCommand() *cobra.Command {
	var reorder tournament.Reorder
	cmd := command("reorder TOURNAMENT PLAYER PLACE", "Mend the order of going out of a real-card freezeout, even after the finish",
		`cardroom tournament reorder cup Cy 4 --reason "went out after Di"`,
		func(ctx context.Context, args []string) (err error) {
			reorder.In, reorder.Player = in(args), args[1]
			if reorder.Place, err = strconv.Atoi(args[2]); err != nil {
				return misused("a place is a whole number, such as 4")
			}
			return a.printAmended(do(ctx, a, api.Reorder, reorder))
		})
	cmd.Long = "The player has that place alone, and those in between move by one."
	cmd.Flags().BoolVar(&a.dryRun, "dry-run", false, "show what would change, and change nothing")
	return needsReason(cmd, &reorder.Reason)
}

// unbust is bust with --back.
func (a *app) unbust(ctx context.Context, args []string, unbust tournament.Unbust) error {
	switch {
	case len(args) != 2:
		return misused("--back takes one player at a time")
	case unbust.Reason == "":
		return misused("say why, with --reason")
	}
	unbust.In, unbust.Player = in(args), args[1]
	return a.printAmended(do(ctx, a, api.Unbust, unbust))
}
