package cli

import (
	"context"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
)

func (a *app) standingsCommand() *cobra.Command {
	var opts sheetOptions
	var query api.AsOf
	var teams bool
	cmd := a.command("standings", usage.Args{usage.Tournament}, "Show or export the places, with their tie-breaks", `cardroom tournament standings week-1
cardroom tournament standings week-1 --format csv
cardroom tournament standings match --teams`,
		func(ctx context.Context, args []string) error {
			query.Tournament = args[0]
			query.Naming = opts.naming
			standings, err := ask(ctx, a, api.Standings, query)
			if err != nil {
				return err
			}
			if !teams {
				return a.printSheet(ctx, export.Standings(standings, opts.trim), opts)
			}
			sheet, err := export.Teams(standings, opts.trim)
			if err != nil {
				return err
			}
			return a.printSheet(ctx, sheet, opts)
		})
	cmd.Flags().BoolVar(&teams, "teams", false, "only the teams' places")
	addStandingsFlags(cmd, &query.When, &opts.trim)
	opts.addFlags(cmd)
	return cmd
}
