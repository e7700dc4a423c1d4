package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
)

func (a *app) anonymiseCommand() *cobra.Command {
	var anonymise league.Anonymise
	cmd := bind(a, api.Anonymise, &anonymise, func(ctx context.Context, _ []string) error {
		done, err := do(ctx, a, api.Anonymise, anonymise)
		if err != nil {
			return err
		}
		return a.print(done, "%s%s", dryRunMark(done.DryRun), describeAnonymity(done, anonymise.Back))
	})
	cmd.SuggestFor = []string{"anonymize", "forget"}
	return cmd
}

func describeAnonymity(done api.Anonymised, back bool) string {
	if back {
		return phrase.Stop(done.Player + " is shown by name again" + export.Mark(done.Name != "", ", as "+done.Name))
	}
	lines := []string{"They are shown as " + done.Player + ", and their old names find nobody."}
	if len(done.Titles) > 0 {
		lines = append(lines, "What was named for them is shown as "+phrase.And(phrase.Some(done.Titles))+".")
	}
	lines = append(lines, "Claims and reasons that name them are withheld"+export.Mark(done.Hands > 0, ", and so is the evidence of "+phrase.Count(done.Hands, "hand"))+".")
	return strings.Join(append(lines, "No result or receipt changes."), "\n")
}
