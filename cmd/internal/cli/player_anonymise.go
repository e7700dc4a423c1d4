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
	is, are := "is", "are"
	if done.DryRun {
		is, are = "would be", "would be"
	}
	if back {
		return phrase.Stop(done.Player + " " + is + " shown by name again" + export.Mark(done.Name != "", ", as "+done.Name))
	}
	examples := export.Mark(len(done.Titles) > 0, ", as in "+phrase.And(phrase.Some(done.Titles)))
	lines := []string{
		"They " + are + " shown as " + done.Player + ", and not found by their old names.",
		"The same goes for the name of any night, league, team or cut" + examples + ".",
		"Claims and reasons that name them " + are + " withheld, even in a dispute that is open.",
	}
	if done.Hands > 0 {
		lines = append(lines, "The evidence of "+phrase.Count(done.Hands, "hand")+" "+is+" withheld too.")
	}
	return strings.Join(append(lines, "No result or receipt changes."), "\n")
}
