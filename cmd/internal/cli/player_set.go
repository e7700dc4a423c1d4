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

func (a *app) setPlayerCommand() *cobra.Command {
	var set league.SetPlayer
	var guest, member bool
	cmd := bind(a, api.SetPlayer, &set, func(ctx context.Context, _ []string) error {
		news := needsNews(set.Player, set.NeedsPlan)
		switch {
		case guest && member:
			return misused("give --guest or --member")
		case guest || member:
			set.Guest = &guest
			status := map[bool]string{true: "a guest", false: "a member"}[guest]
			news = append(news, set.Player+" is "+status+export.Mark(set.From != "", " from "+set.From)+".")
		case news == nil:
			return misused("give --guest or --member, or --table, --apart or --not-apart")
		}
		answer, err := do(ctx, a, api.SetPlayer, set)
		return a.printRescored(answer, err, strings.Join(news, " "))
	})
	cmd.Flags().BoolVar(&guest, "guest", false, "make them a guest")
	cmd.Flags().BoolVar(&member, "member", false, "make them a member")
	addNeedsFlags(cmd, &set.NeedsPlan)
	return cmd
}
