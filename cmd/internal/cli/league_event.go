package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
)

func (a *app) leagueEventCommand() *cobra.Command {
	var set league.SetEvent
	cmd := bind(a, api.SetEvent, &set, func(ctx context.Context, _ []string) error {
		switch {
		case set.Remove && set.Reason == "":
			return misused("--remove needs --reason")
		case set.Reason != "" && !set.Remove && !set.Back:
			return misused("--reason goes with --remove")
		case set.EventPlan == league.EventPlan{}:
			return misused("give --weight, --always-counts, --rename, --date, --remove or --back")
		}
		answer, err := do(ctx, a, api.SetEvent, set)
		return a.printRescored(answer, err, describeEventPlan(set))
	})
	cmd.Flags().Var(optional(&set.Weight, "number", parseWeight), "weight", "multiply its points by this, before any are dropped")
	cmd.Flags().VarPF(optional(&set.AlwaysCounts, "bool", strconv.ParseBool), "always-counts", "", "keep it out of --best and --drop; =false ends that").NoOptDefVal = "true"
	return cmd
}

func describeEventPlan(set league.SetEvent) string {
	var said []string
	if set.Weight != nil {
		said = append(said, fmt.Sprint("has a weight of ", *set.Weight))
	}
	if set.AlwaysCounts != nil {
		said = append(said, map[bool]string{true: "always counts", false: "can be dropped"}[*set.AlwaysCounts])
	}
	said = append(said, export.Mark(set.Rename != "", "is called "+set.Rename), export.Mark(set.Date != "", "is dated "+set.Date),
		export.Mark(set.Remove, "is off the table"), export.Mark(set.Back, "counts again"))
	return fmt.Sprintf("In %s, %s %s.", set.Name, set.Event, phrase.And(slices.DeleteFunc(said, func(words string) bool { return words == "" })))
}
