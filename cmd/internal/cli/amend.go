package cli

import (
	"context"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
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
	return bind(a, api.Disqualify, &disqualify, func(ctx context.Context, _ []string) error {
		if disqualify.Reason == "" && !disqualify.Back {
			return misused("say why, with --reason")
		}
		return a.printAmended(do(ctx, a, api.Disqualify, disqualify))
	})
}

// unbust is bust with --back.
func (a *app) unbust(ctx context.Context, bust club.Bust, reason string) error {
	switch {
	case len(bust.Players) != 1:
		return misused("--back takes one player at a time")
	case reason == "":
		return misused("say why, with --reason")
	}
	return a.printAmended(do(ctx, a, api.Unbust, tournament.Unbust{In: bust.In, Player: bust.Players[0], Reason: reason}))
}
