package cli

import (
	"context"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

func (a *app) helperCommand() *cobra.Command {
	return group("helper", "Share the director's work, with a link for each helper",
		a.addHelperCommand(),
		a.command("list", nil, "List the helpers, with their links", "cardroom helper list", a.listHelpers),
		regular(a, api.RemoveHelper, a.printRemovedHelper))
}

func (a *app) addHelperCommand() *cobra.Command {
	var add league.AddHelper
	var code bool
	cmd := bind(a, api.AddHelper, &add, func(ctx context.Context, _ []string) error {
		helper, err := found(ctx, a, api.AddHelper, add)
		switch {
		case err != nil:
			return err
		case helper.URL == "":
			return a.print(helper, "%s was added, and has since been removed.", helper.Name)
		}
		a.warnIfNotServed()
		if code && !a.json {
			return a.printCodes([]api.Link{{Player: helper.Name, URL: helper.URL}})
		}
		role := "an assistant"
		if helper.Role == events.DirectorRole {
			role = "a director"
		}
		return a.print(helper, "%s is %s. This link is theirs alone, and lasts until you remove them:\n%s", helper.Name, role, helper.URL)
	})
	cmd.Flags().BoolVar(&code, "qr", false, "draw their link as a QR code")
	return cmd
}

func (a *app) listHelpers(ctx context.Context, _ []string) error {
	helpers, err := ask(ctx, a, api.Helpers, api.None{})
	if err != nil {
		return err
	}
	if len(helpers) == 0 {
		return a.print(helpers, "The club has no helpers. `cardroom helper add NAME` adds one.")
	}
	a.warnIfNotServed()
	sheet := export.Sheet{
		Columns: []export.Column{export.Text("Name"), export.Text("Role"), export.Text("Link")},
		Notes:   []string{"The director's page shows each link as a code to scan."},
	}
	for _, helper := range helpers {
		sheet.Add(helper.Name, string(helper.Role), helper.URL)
	}
	return a.print(helpers, "%s", sheet)
}

func (a *app) printRemovedHelper(helper api.Helper, err error) error {
	if err != nil {
		return err
	}
	return a.print(helper, "%s is no longer a helper, and their link has ended. What they entered stands.", helper.Name)
}
