package cli

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
)

func (a *app) leagueCommand() *cobra.Command {
	return groupByJob("league", "Keep a season's table",
		under("Starting a season:",
			a.createLeagueCommand(),
			regular(a, api.PlanNights, a.printPlanned),
			a.importResultsCommand()),
		under("During a season:",
			a.leagueStandingsCommand(),
			a.command("list", nil, "List the leagues", "cardroom league list", a.listLeagues),
			a.setLeagueCommand(),
			a.leagueEventCommand(),
			a.adjustLeagueCommand()),
		under("Ending a season:",
			a.closeLeagueCommand(),
			a.leagueCashCommand(),
			regular(a, api.Unplan, a.printUnplanned)),
		under(rarelyNeeded,
			a.renameLeagueCommand(),
			a.removeLeagueCommand()))
}

func addScoringFlags(cmd *cobra.Command, plan *league.ScoringPlan, sources *league.Sources) {
	cmd.Long = cmd.Short + `.

--points is one of these, where n is the number of players, r the place, b the buy-in,
e all that the player paid and k their knockouts in a freezeout:

  sqrt         10*sqrt(n/r), the default
  linear       n-r+1
  neau         sqrt(n*b*b/e)/(r+1)
  pokerstars   10*sqrt(n/r)*(1+log10(b+0.25)), for the top 15%
  9,6,4,3,2,1  a list by place
  a formula of your own, in quotes`
	cmd.Flags().Var(nonEmpty(&plan.Points), "points", "a preset, a list by place, or a formula")
	cmd.Flags().Var(number(&plan.Best), "best", "count only this many of each player's results (0 for all)")
	cmd.Flags().Var(number(&plan.Drop), "drop", "count all but this many events, a missed one being a zero")
	cmd.Flags().Var(optional(&plan.Attendance, "points", parseFigure), "attendance", "points for each event played, which are never weighted or dropped")
	cmd.Flags().Var(number(&plan.MinEvents), "min-events", "how many events a player needs to qualify (0 for none)")
	cmd.Flags().Var(nonEmpty((*string)(&plan.Guests)), "guests", "close-up (the default) places members as if guests had not played, and count as they finished")
	cmd.Flags().StringArrayVar(&sources.Of, "of", nil, "make it a table over another `league`'s events (may be repeated)")
	takes(cmd, "of", usage.Leagues)
	cmd.Flags().StringArrayVar(&sources.Only, "only", nil, "with --of, make it a division that has this `player` (may be repeated), or all")
	takes(cmd, "only", usage.Members)
	cmd.Flags().Var(nonEmpty(&sources.Game), "game", "with --of, count only this game's tournaments, or all")
}

func (a *app) createLeagueCommand() *cobra.Command {
	var create club.CreateLeague
	cmd := bind(a, api.CreateLeague, &create, func(ctx context.Context, _ []string) error {
		l, err := found(ctx, a, api.CreateLeague, create)
		if err != nil {
			return err
		}
		next := "A tournament joins it with --league " + phrase.Arg(l.Name)
		if l.Of != nil {
			next = "It has " + phrase.Count(len(l.Events), "event") + ", from " + phrase.And(l.Of)
		}
		return a.print(l, "%sCreated the league %s. Points: %s.\n%s.", dryRunMark(a.dryRun), l.Name, l.Rule, next)
	})
	addScoringFlags(cmd, &create.ScoringPlan, &create.Sources)
	return cmd
}

func (a *app) setLeagueCommand() *cobra.Command {
	var change club.ChangeLeague
	cmd := bind(a, api.ChangeLeague, &change, func(ctx context.Context, _ []string) error {
		if change.ScoringPlan == (league.ScoringPlan{}) && change.Of == nil && change.Game == "" && change.Only == nil {
			return misused("give --points, --best or --drop, or another part of the rule")
		}
		standings, err := do(ctx, a, api.ChangeLeague, change)
		if err != nil {
			return err
		}
		return a.print(standings, "%s%s", dryRunMark(a.dryRun), export.League(standings, export.Trim{}))
	})
	addScoringFlags(cmd, &change.ScoringPlan, &change.Sources)
	return cmd
}

func (a *app) adjustLeagueCommand() *cobra.Command {
	var adjust league.AdjustLeague
	return bind(a, api.AdjustLeague, &adjust, func(ctx context.Context, _ []string) error {
		if len(adjust.Amounts) == 0 && adjust.Withdraw == nil {
			return misused("PLAYER=±N is missing")
		}
		standings, err := do(ctx, a, api.AdjustLeague, adjust)
		if err != nil {
			return err
		}
		return a.print(standings, "%s%s", dryRunMark(a.dryRun), export.League(standings, export.Trim{}))
	})
}

func (a *app) listLeagues(ctx context.Context, _ []string) error {
	leagues, err := ask(ctx, a, api.Leagues, api.None{})
	if err != nil {
		return err
	}
	sheet := export.Sheet{Columns: []export.Column{export.Text("League"), export.Text("Points"), export.Numbers("Events"), export.Text("")}}
	for _, l := range leagues {
		sheet.Add(l.Name, l.Rule, strconv.Itoa(len(l.Events)), strings.TrimSpace(rehearsalWord(l.Rehearsal)+" "+export.Mark(l.Closed, l.Verdict().Terminal)))
	}
	if len(leagues) == 0 {
		sheet.Notes = []string{"No leagues yet. Start one with `cardroom league create`."}
	}
	return a.print(leagues, "%s", sheet)
}

func rehearsalWord(rehearsal bool) string { return export.Mark(rehearsal, "rehearsal") }

func (a *app) leagueStandingsCommand() *cobra.Command {
	var opts sheetOptions
	var query api.Named
	cmd := a.command("standings", usage.Args{usage.League}, "Show or export the season's table", `cardroom league standings "Winter 2027"
cardroom league standings "Winter 2027" --live
cardroom league standings "Winter 2027" --teams
cardroom league standings "Winter 2027" --out standings.xlsx
cardroom league standings "Winter 2027" --format text --top 10 --short-names`,
		func(ctx context.Context, args []string) error {
			query.Name = args[0]
			query.Naming = opts.naming
			standings, err := ask(ctx, a, api.LeagueStandings, query)
			if err != nil {
				return err
			}
			return a.printSheet(ctx, export.League(standings, opts.trim), opts)
		})
	addStandingsFlags(cmd, &query.AsOf, &opts.trim)
	cmd.Flags().BoolVar(&query.Live, "live", false, "as it would be if each running tournament finished now")
	cmd.Flags().BoolVar(&query.Teams, "teams", false, "the table of its teams, each scored as a player is")
	opts.addFlags(cmd)
	return cmd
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

// printRescored leads with the news, and then shows only the rows that move.
func (a *app) printRescored(answer api.Rescored, err error, news string) error {
	if err != nil {
		return err
	}
	text := dryRunMark(answer.DryRun) + news + "\n"
	if len(answer.Tables) > 0 {
		text += "\n" + export.Rescored(answer.Tables)
	}
	return a.print(answer, "%s", text)
}
