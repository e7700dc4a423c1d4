package cli

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
)

func (a *app) tournamentCommand() *cobra.Command {
	return groupByJob("tournament", "Run a night, from registration to the finish",
		under("From the door to the finish:",
			a.createTournamentCommand(),
			a.registerCommand(),
			regular(a, api.Start, a.printAdvanced),
			regular(a, api.Next, a.printAdvanced),
			a.bustCommand(),
			a.dropCommand(),
			a.clockCommand(),
			a.setTournamentCommand(),
			a.finishCommand()),
		under("Looking, printing and sending out:",
			a.command("list", nil, "List the tournaments", "cardroom tournament list", a.listTournaments),
			a.command("show", usage.Args{usage.Tournament}, "Show a tournament's settings, and how far it has got", "cardroom tournament show week-1", a.showTournament),
			a.seatingCommand(),
			a.scheduleCommand(),
			a.linksCommand(),
			a.standingsCommand(),
			a.reportCommand()),
		under("Money:",
			a.paidCommand(),
			regular(a, api.Rebuy, a.printChanged),
			regular(a, api.AddOn, a.printChanged),
			a.cashCommand()),
		under("Putting things right:",
			regular(a, api.Undo, a.printUndone),
			regular(a, api.Reseat, a.printChanged),
			a.swapCommand(),
			regular(a, api.Replace, a.printChanged),
			regular(a, api.Reorder, a.printAmended),
			regular(a, api.Adjust, a.printChanged),
			a.disqualifyCommand(),
			regular(a, api.Cancel, a.printChanged)),
		under(rarelyNeeded,
			a.handForHandCommand(),
			regular(a, api.Seed, a.printSeeds),
			a.autoplayCommand()))
}

func (a *app) printAdvanced(advanced api.Advanced, err error) error {
	if err != nil || advanced.Seating == nil {
		return a.printChanged(advanced.Changed, err)
	}
	return a.print(advanced, "%s\n%s", export.Seating(*advanced.Seating), drawNews(advanced.News))
}

func (a *app) seatingCommand() *cobra.Command {
	var opts sheetOptions
	var query api.SeatsOf
	cmd := a.command("seating", usage.Args{usage.Tournament}, "Show or export who sits where", `cardroom tournament seating week-1
cardroom tournament seating week-1 --out score-sheets.html`,
		func(ctx context.Context, args []string) error {
			query.Tournament = args[0]
			query.Naming = opts.naming
			seating, err := ask(ctx, a, api.Seating, query)
			if err != nil {
				return err
			}
			return a.printSheet(ctx, export.Seating(seating), opts)
		})
	cmd.Flags().Var(number(&query.Round), "round", "an earlier round, and not the seats now")
	opts.addFlags(cmd)
	return cmd
}

func (a *app) listTournaments(ctx context.Context, _ []string) error {
	listings, err := ask(ctx, a, api.Tournaments, api.None{})
	if err != nil {
		return err
	}
	sheet := export.Sheet{Columns: []export.Column{
		export.Text("Tournament"), export.Text("Game"), export.Text("State"), export.Text("Date"),
		export.Numbers("Players"), export.Text("League"), export.Text(""),
	}}
	for _, l := range listings {
		sheet.Add(l.Name, l.Game, string(l.State), l.When(), strconv.Itoa(l.Players), l.League, rehearsalWord(l.Rehearsal))
	}
	if len(listings) == 0 {
		sheet.Notes = []string{"No tournaments yet. Start one with `cardroom tournament create`."}
	}
	return a.print(listings, "%s", sheet)
}

func (a *app) showTournament(ctx context.Context, args []string) error {
	t, err := ask(ctx, a, api.Tournament, api.Of{Tournament: args[0]})
	if err != nil {
		return err
	}
	return a.print(t, "%s", describe(t))
}

// printChanged tells the news, and shows the standings of a tournament that has finished.
func (a *app) printChanged(changed api.Changed, err error) error {
	switch {
	case err != nil:
		return err
	case changed.Standings != nil:
		return a.print(changed, "%s\n%s", drawNews(changed.News), export.Standings(*changed.Standings, export.Trim{}))
	}
	return a.print(changed, "%s%s", drawNews(changed.News), export.Heading(changed.Tournament))
}

func (a *app) printAmended(amended api.Amended, err error) error {
	if err != nil {
		return err
	}
	return a.print(amended, "%s", drawEffects(amended.Effects, amended.DryRun))
}

func (a *app) printUndone(undone api.Undone, err error) error {
	if err != nil {
		return err
	}
	if stay := undone.StillMembers; len(stay) > 0 {
		a.warn("That command also added %s to the club, which is not taken back. For a slip, use `cardroom player rename`, `merge` or `retire`.", few(stay))
	}
	whose := ""
	if entered := undone.Entered; entered != nil && entered.Helper != "" {
		whose = fmt.Sprintf(" It was entered by %s, at %s.", entered.Helper, entered.Time.Format(time.TimeOnly))
	}
	return a.print(undone, "Took back %s.%s\n%s", undone.Undid, whose, export.Heading(undone.Tournament))
}
