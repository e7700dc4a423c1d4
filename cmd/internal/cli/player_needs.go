package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/view"
)

func describeNeeds(needs view.SeatingNeeds) string {
	var parts []string
	if needs.Table != 0 {
		parts = append(parts, fmt.Sprint("at table ", needs.Table))
	}
	if needs.Apart != nil {
		parts = append(parts, "apart from "+phrase.And(needs.Apart))
	}
	return strings.Join(parts, ", ")
}

func (a *app) needsCommand() *cobra.Command {
	return a.command("needs", usage.Args{{Word: "TOURNAMENT", Takes: usage.Tournaments, Optional: true}}, "List the seating needs, and any that a tournament does not meet", "cardroom player needs\ncardroom player needs friday",
		func(ctx context.Context, args []string) error {
			var query api.NeedsIn
			if len(args) > 0 {
				query.Tournament = args[0]
			}
			needs, err := ask(ctx, a, api.Needs, query)
			if err != nil {
				return err
			}
			if needs.Players == nil {
				return a.print(needs, "Nobody has a seating need.")
			}
			sheet := export.Sheet{Columns: []export.Column{export.Text("Player"), export.Text("Sits")}, Notes: needs.Unmet}
			for _, player := range needs.Players {
				sheet.Add(player.Player, describeNeeds(player))
			}
			return a.print(needs, "%s", sheet)
		})
}
