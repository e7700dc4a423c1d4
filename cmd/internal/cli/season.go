package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
)

func parseFigure(text string) (events.Hundredths, error) {
	figure, ok := events.ParseHundredths(text)
	if !ok {
		return 0, errors.New("it must be a number with up to two decimals, such as 1 or 0.5")
	}
	return figure, nil
}

func parseWeight(text string) (float64, error) {
	weight, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(weight) || math.IsInf(weight, 0) {
		return 0, errors.New("it must be a number such as 2 or 1.5")
	}
	return weight, nil
}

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

func (a *app) closeLeagueCommand() *cobra.Command {
	var closing league.CloseLeague
	return bind(a, api.CloseLeague, &closing, func(ctx context.Context, _ []string) error {
		answer, err := do(ctx, a, api.CloseLeague, closing)
		if err != nil || closing.Reopen {
			return a.printRescored(answer, err, closing.Name+" is open again.")
		}
		return a.printRescored(answer, nil, answer.League.Verdict())
	})
}

func (a *app) renameLeagueCommand() *cobra.Command {
	var rename league.RenameLeague
	return bind(a, api.RenameLeague, &rename, func(ctx context.Context, _ []string) error {
		answer, err := do(ctx, a, api.RenameLeague, rename)
		return a.printRescored(answer, err, rename.Name+" is now called "+rename.To+".")
	})
}

func (a *app) removeLeagueCommand() *cobra.Command {
	var remove league.RemoveLeague
	return bind(a, api.RemoveLeague, &remove, func(ctx context.Context, _ []string) error {
		answer, err := do(ctx, a, api.RemoveLeague, remove)
		return a.printRescored(answer, err, remove.Name+" is removed.")
	})
}

func (a *app) undoImport(ctx context.Context, name string) error {
	answer, err := do(ctx, a, api.UndoImport, league.UndoImport{OfLeague: league.OfLeague{Name: name}})
	gone := export.Mark(len(answer.Gone) > 0, " So are those whom it added to the club: "+few(answer.Gone)+".")
	return a.printRescored(answer, err, "The last import into "+name+" is taken back."+gone)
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

// printRescored leads with the news, and then shows only the rows that move.
func (a *app) printRescored(answer api.Rescored, err error, news string) error {
	if err != nil {
		return err
	}
	text := dryRunMark(answer.DryRun) + news + "\n"
	if len(answer.Tables) > 0 {
		text += "\n" + export.Rescored(answer.Tables).String()
	}
	return a.print(answer, "%s", text)
}
