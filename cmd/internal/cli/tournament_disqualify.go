package cli

import (
	"context"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/league/tournament"
)

func (a *app) disqualifyCommand() *cobra.Command {
	var disqualify tournament.Disqualify
	return bind(a, api.Disqualify, &disqualify, func(ctx context.Context, _ []string) error {
		if disqualify.Reason == "" && !disqualify.Back {
			return misused("say why, with --reason")
		}
		return a.printAmended(do(ctx, a, api.Disqualify, disqualify))
	})
}
