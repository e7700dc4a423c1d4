package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
)

func (a *app) registerCommand() *cobra.Command {
	var register club.Register
	var roster string
	cmd := bind(a, api.Register, &register, func(ctx context.Context, _ []string) error {
		switch named := len(register.Players) > 0; {
		case (register.Top != 0) != (register.From != ""):
			return misused("--top and --from go together")
		case register.Except != nil && named:
			return misused("give --except once for each player, with quotes around a name that has spaces")
		case countTrue(named, register.All, roster != "", register.From != "") != 1:
			return misused("name the players, or give --all or --file, or --top with --from")
		case register.Except != nil && roster != "":
			return misused("--except goes with --all or --top")
		}
		if roster != "" {
			var err error
			if register.File, err = a.readSheet(ctx, roster); err != nil {
				return err
			}
		}
		done, err := do(ctx, a, api.Register, register)
		if err != nil {
			return err
		}
		if len(done.Registered) == 0 && len(done.News) > 0 { // they only changed teams
			return a.print(done, "%s", drawNews(done.News))
		}
		added := drawNews(done.Notes)
		if len(done.Added) > 0 {
			added += fmt.Sprintf("New to the club: %s.\n", phrase.And(done.Added))
		}
		return a.print(done, "%sRegistered %s. %s has %s.\n%s%s",
			added, few(done.Registered), done.Name, phrase.Count(done.Players, "player"), drawSeeds(done.Tournament), drawNews(done.News))
	})
	cmd.Flags().StringVar(&roster, "file", "", "enter everyone in a `roster`, adding those whom the club does not know")
	takes(cmd, "file", usage.Files)
	addReadingFlags(cmd, &register.Encoding, &register.Sheet, &register.Column, &register.Rows, &register.Header)
	return cmd
}

func countTrue(conditions ...bool) (n int) {
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
}
