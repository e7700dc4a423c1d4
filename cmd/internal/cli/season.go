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

func addDryRun(cmd *cobra.Command, dryRun *bool) {
	cmd.Flags().BoolVar(dryRun, "dry-run", false, "show what it would do, and change nothing")
}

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
	cmd := command("event LEAGUE EVENT", "Weigh, rename, date or remove one of a league's events", `cardroom league event "Winter 2027" final --weight 2 --always-counts
cardroom league event "Winter 2027" winter-1 --rename "Week 1"
cardroom league event "Winter 2027" week-3 --remove --reason "snowed off after one round"`,
		func(ctx context.Context, args []string) error {
			set.Name, set.Event = args[0], args[1]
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
	cmd.Long = `EVENT is a tournament, finished or not, or an imported event. Its name and date are changed
in this league alone. Where two share a name, write tournament:NAME or imported:NAME.`
	cmd.Flags().Var(optional(&set.Weight, "number", parseWeight), "weight", "multiply its points by this, before any are dropped")
	cmd.Flags().VarPF(optional(&set.AlwaysCounts, "bool", strconv.ParseBool), "always-counts", "", "keep it out of --best and --drop; =false ends that").NoOptDefVal = "true"
	cmd.Flags().Var(nonEmpty(&set.Rename), "rename", "what the league is to call it")
	cmd.Flags().Var(nonEmpty(&set.Date), "date", "the `day` on which the league is to count it, as in 2027-01-08")
	cmd.Flags().BoolVar(&set.Remove, "remove", false, "take it off the table")
	cmd.Flags().StringVar(&set.Reason, "reason", "", "why it is removed, which everyone will see")
	cmd.Flags().BoolVar(&set.Back, "back", false, "undo its removal")
	addDryRun(cmd, &a.dryRun)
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
	cmd := command("close LEAGUE", "End a season, and name its champion", `cardroom league close "Winter 2027"`,
		func(ctx context.Context, args []string) error {
			closing.Name = args[0]
			answer, err := do(ctx, a, api.CloseLeague, closing)
			if err != nil || closing.Reopen {
				return a.printRescored(answer, err, closing.Name+" is open again.")
			}
			return a.printRescored(answer, nil, answer.League.Verdict())
		})
	cmd.Long = "No event joins a closed league, and its rule stays as it is. A ruling or a correction still reaches it."
	cmd.Flags().BoolVar(&closing.Reopen, "reopen", false, "open it again")
	addDryRun(cmd, &a.dryRun)
	return cmd
}

func (a *app) renameLeagueCommand() *cobra.Command {
	var rename league.RenameLeague
	cmd := command("rename LEAGUE NEW", "Change a league's name", `cardroom league rename Winter "Winter 2027"`,
		func(ctx context.Context, args []string) error {
			rename.Name, rename.To = args[0], args[1]
			answer, err := do(ctx, a, api.RenameLeague, rename)
			return a.printRescored(answer, err, rename.Name+" is now called "+rename.To+".")
		})
	addDryRun(cmd, &a.dryRun)
	return cmd
}

func (a *app) removeLeagueCommand() *cobra.Command {
	var remove league.RemoveLeague
	cmd := command("remove LEAGUE", "Remove a league that has no events of its own", "cardroom league remove Wniter",
		func(ctx context.Context, args []string) error {
			remove.Name = args[0]
			answer, err := do(ctx, a, api.RemoveLeague, remove)
			return a.printRescored(answer, err, remove.Name+" is removed.")
		})
	addDryRun(cmd, &a.dryRun)
	return cmd
}

func (a *app) undoImport(ctx context.Context, name string) error {
	answer, err := do(ctx, a, api.UndoImport, league.UndoImport{OfLeague: league.OfLeague{Name: name}})
	gone := export.Mark(len(answer.Gone) > 0, " So are those whom it added to the club: "+few(answer.Gone)+".")
	return a.printRescored(answer, err, "The last import into "+name+" is taken back."+gone)
}

func (a *app) setPlayerCommand() *cobra.Command {
	var set league.SetPlayer
	var guest, member bool
	cmd := command("set PLAYER", "Give a player a seating need, or make them a guest or a member", `cardroom player set Ann --table 1
cardroom player set Bo --apart Di
cardroom player set Cy --guest
cardroom player set Cy --member --from 2027-02-01`,
		func(ctx context.Context, args []string) error {
			set.Player = args[0]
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
	cmd.Long = `A seating need holds in every tournament, and only the director sees it.

A guest plays and wins prizes, has no row in a league, and is left out of register --all.
A league that is closed stays as it is.`
	cmd.Flags().BoolVar(&guest, "guest", false, "make them a guest")
	cmd.Flags().BoolVar(&member, "member", false, "make them a member")
	cmd.Flags().Var(nonEmpty(&set.From), "from", "leave events before this `day` as they were, as in 2027-02-01")
	addNeedsFlags(cmd, &set.NeedsPlan)
	addDryRun(cmd, &a.dryRun)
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
