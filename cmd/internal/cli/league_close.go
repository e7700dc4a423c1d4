package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/league"
)

func (a *app) closeLeagueCommand() *cobra.Command {
	var closing league.CloseLeague
	return bind(a, api.CloseLeague, &closing, func(ctx context.Context, _ []string) error {
		answer, err := do(ctx, a, api.CloseLeague, closing)
		if err != nil || closing.Reopen {
			return a.printRescored(answer, err, closing.Name+" is open again.")
		}
		news := append([]string{answer.League.Verdict().Terminal}, answer.League.Settlement...)
		return a.printRescored(answer, nil, strings.Join(news, "\n"))
	})
}

func (a *app) leagueCashCommand() *cobra.Command {
	var opts sheetOptions
	cmd := a.command("cash", usage.Args{usage.League}, "Show or export the season's book: each night's money, and the pot", `cardroom league cash "Winter 2027"
cardroom league cash "Winter 2027" --out book.xlsx`,
		func(ctx context.Context, args []string) error {
			book, err := ask(ctx, a, api.LeagueCash, api.BookOf{Name: args[0]})
			if err != nil {
				return err
			}
			return a.printSheet(ctx, export.SeasonBook(book), opts)
		})
	opts.addFileFlags(cmd)
	return cmd
}
