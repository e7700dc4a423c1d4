package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/league/tournament"
)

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
