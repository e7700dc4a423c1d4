package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/export"
)

func (a *app) leagueCommand() *cobra.Command {
	return group("league", "Keep a season's table",
		a.createLeagueCommand(),
		command("list", "List the leagues", "cardroom league list", a.listLeagues),
		a.leagueStandingsCommand())
}

func (a *app) createLeagueCommand() *cobra.Command {
	var create club.CreateLeague
	cmd := command("create LEAGUE", "Open a season", `cardroom league create "Winter 2027"
cardroom league create Summer --points 9,6,4,3,2,1`,
		func(ctx context.Context, args []string) error {
			create.Name = args[0]
			l, err := found(ctx, a, api.CreateLeague, create)
			if err != nil {
				return err
			}
			return a.print(l, "Created the league %s, with points %s.\nA tournament joins it with --league %s.", l.Name, l.Points, phrase.Arg(l.Name))
		})
	cmd.Flags().StringVar(&create.Points, "points", "", "the `rule`: sqrt, which is 10×√(players÷place) and the default, or a list by place")
	return cmd
}

func (a *app) listLeagues(ctx context.Context, _ []string) error {
	leagues, err := ask(ctx, a, api.Leagues, api.None{})
	if err != nil {
		return err
	}
	sheet := export.Sheet{Columns: []export.Column{export.Text("League"), export.Text("Points"), export.Numbers("Events"), export.Text("")}}
	for _, l := range leagues {
		sheet.Add(l.Name, l.Points, strconv.Itoa(len(l.Events)), rehearsalWord(l.Rehearsal))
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
	cmd := command("standings LEAGUE", "Show or export the season's table", `cardroom league standings "Winter 2027"
cardroom league standings "Winter 2027" --out standings.csv`,
		func(ctx context.Context, args []string) error {
			query.Name = args[0]
			standings, err := ask(ctx, a, api.LeagueStandings, query)
			if err != nil {
				return err
			}
			return a.printSheet(export.League(standings), opts)
		})
	addAsOfFlag(cmd, &query.AsOf)
	opts.addFlags(cmd)
	return cmd
}
