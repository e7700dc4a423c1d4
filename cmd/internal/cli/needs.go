package cli

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections/view"
)

func addNeedsFlags(cmd *cobra.Command, plan *league.NeedsPlan) {
	cmd.Flags().Var(optional(&plan.Table, "number", parseTableNeeded), "table", "always seat them at the table with this `number`, or with none at any")
	cmd.Flags().StringArrayVar(&plan.Apart, "apart", nil, "keep them from sharing a table with this `player`; may be repeated")
	takes(cmd, "apart", usage.Members)
	cmd.Flags().StringArrayVar(&plan.NotApart, "not-apart", nil, "let them share a table with this `player` again")
	takes(cmd, "not-apart", usage.Members)
}

func parseTableNeeded(text string) (int, error) {
	if strings.EqualFold(text, "none") {
		return 0, nil
	}
	table, err := strconv.Atoi(text)
	if err != nil || table < 1 {
		return 0, errors.New("give a table's number, or none")
	}
	return table, nil
}

// needsNews says what a plan changes, a sentence for each part.
func needsNews(player string, plan league.NeedsPlan) (news []string) {
	switch {
	case plan.Table == nil:
	case *plan.Table == 0:
		news = append(news, player+" can sit at any table.")
	default:
		news = append(news, fmt.Sprintf("%s sits at table %d.", player, *plan.Table))
	}
	if plan.Apart != nil {
		news = append(news, fmt.Sprintf("%s is kept apart from %s.", player, phrase.And(plan.Apart)))
	}
	if plan.NotApart != nil {
		news = append(news, fmt.Sprintf("%s can share a table with %s.", player, phrase.And(plan.NotApart)))
	}
	return news
}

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
