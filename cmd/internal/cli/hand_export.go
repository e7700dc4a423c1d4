package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/usage"
)

func (a *app) exportHandsCommand() *cobra.Command {
	var query api.RecordsOf
	var asEvidence bool
	cmd := a.fileCommand("export", usage.Args{{Word: "HAND", Takes: usage.Hands, Optional: true, Repeats: true}}, "Write finished hands in the notation", `cardroom hand export week-1/r1t3h4
cardroom hand export --tournament week-1 --out week-1.txt
cardroom hand export week-1/r1t3h4 --evidence --out hand.json`,
		func(ctx context.Context, ids []string) error {
			if query.IDs = ids; (len(ids) == 0) == (query.Tournament == "") {
				return misused("either name the hands or give --tournament")
			}
			if asEvidence && len(ids) != 1 {
				return misused("--evidence is for one hand at a time")
			}
			if asEvidence {
				return a.exportEvidence(ctx, ids[0])
			}
			records, err := ask(ctx, a, api.Records, query)
			if err != nil {
				return err
			}
			texts := make([]string, len(records))
			for i, record := range records {
				texts[i] = record.Text
			}
			if len(records) == 0 {
				a.warn("%s has no finished hands.", query.Tournament)
			}
			return a.print(records, "%s", strings.Join(texts, "\n"))
		})
	cmd.Flags().BoolVar(&asEvidence, "evidence", false, "write the file that \"hand verify\" checks; it holds every card and the seed")
	cmd.Flags().StringVar(&query.Tournament, "tournament", "", "every finished hand of a `tournament`")
	takes(cmd, "tournament", usage.Tournaments)
	return cmd
}
