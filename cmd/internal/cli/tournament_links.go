package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/league/tournament"
)

func (a *app) linksCommand() *cobra.Command {
	var replace tournament.ReplaceLink
	var table *int
	var codes bool
	cmd := bind(a, api.ReplaceLink, &replace, func(ctx context.Context, args []string) (err error) {
		var links []api.Link
		switch {
		case replace.Player != "" && table != nil:
			return misused("replace one link at a time")
		case replace.Player != "" || table != nil:
			replace.Table = *cmp.Or(table, new(0))
			links, err = do(ctx, a, api.ReplaceLink, replace)
		default:
			links, err = ask(ctx, a, api.Links, api.Of{Tournament: args[0]})
		}
		if err != nil {
			return err
		}
		a.warnIfNotServed()
		if codes && !a.json {
			return a.printCodes(links)
		}
		sheet := export.Sheet{Columns: []export.Column{export.Text("For"), export.Text("Link")}, Notes: []string{"The director's page prints these as slips, with QR codes."}}
		for _, link := range links {
			sheet.Add(holder(link), link.URL)
		}
		return a.print(links, "%s", sheet)
	})
	cmd.Flags().Var(nonEmpty(&replace.Player), "replace", "end a `player`'s link, and give them a new one")
	takes(cmd, "replace", usage.Entrants)
	cmd.Flags().Var(number(&table), "replace-table", "the same for a table's scorekeeper")
	cmd.Flags().BoolVar(&codes, "qr", false, "draw each as a QR code")
	return cmd
}

// warnIfNotServed goes with any link that is printed, since a link has no address until then.
func (a *app) warnIfNotServed() {
	if a.visit.served == "" {
		a.warn("The club is not being served. Start `cardroom serve --lan`, and ask again for the address that phones can reach.")
	}
}

func holder(link api.Link) string { return cmp.Or(link.Player, fmt.Sprint("Table ", link.Table)) }

func (a *app) printCodes(links []api.Link) error {
	err := a.leave()
	for i := 0; i < len(links) && err == nil; i++ {
		_, err = io.WriteString(a.stdout, line("%s   %s", holder(links[i]), links[i].URL)+a.drawQR(links[i].URL)+"\n")
	}
	return err
}
