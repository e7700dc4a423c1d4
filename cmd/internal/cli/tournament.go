package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
)

func (a *app) tournamentCommand() *cobra.Command {
	return group("tournament", "Run a night, from registration to the finish",
		a.createTournamentCommand(),
		a.registerCommand(),
		regular(a, api.Start, a.printAdvanced),
		regular(a, api.Next, a.printAdvanced),
		a.autoplayCommand(), a.setTournamentCommand(), a.clockCommand(), a.scheduleCommand(), a.finishCommand(), regular(a, api.Cancel, a.printChanged),
		regular(a, api.Undo, a.printUndone), a.dropCommand(), regular(a, api.Reseat, a.printChanged), a.swapCommand(), regular(a, api.Adjust, a.printChanged), regular(a, api.Replace, a.printChanged), a.bustCommand(), a.handForHandCommand(),
		regular(a, api.Seed, a.printSeeds), regular(a, api.Reorder, a.printAmended), a.disqualifyCommand(),
		regular(a, api.Rebuy, a.printChanged), regular(a, api.AddOn, a.printChanged), a.paidCommand(), a.cashCommand(),
		a.linksCommand(), a.seatingCommand(),
		a.standingsCommand(), a.reportCommand(),
		a.command("list", nil, "List the tournaments", "cardroom tournament list", a.listTournaments),
		a.command("show", usage.Args{usage.Tournament}, "Show a tournament's settings, and how far it has got", "cardroom tournament show week-1", a.showTournament))
}

func (a *app) registerCommand() *cobra.Command {
	var register club.Register
	var roster string
	cmd := bind(a, api.Register, &register, func(ctx context.Context, _ []string) error {
		switch named := len(register.Players) > 0; {
		case (register.Top != 0) != (register.From != ""):
			return misused("--top and --from go together")
		case register.Except != nil && named:
			return misused("give --except once for each player, with quotes around a name that has spaces")
		case countTrue(named, register.All, roster != "", register.From != "") != 1:
			return misused("name the players, or give --all or --file, or --top with --from")
		case register.Except != nil && roster != "":
			return misused("--except goes with --all or --top")
		}
		if roster != "" {
			var err error
			if register.File, err = a.readSheet(ctx, roster); err != nil {
				return err
			}
		}
		done, err := do(ctx, a, api.Register, register)
		if err != nil {
			return err
		}
		if len(done.Registered) == 0 && len(done.News) > 0 { // they only changed teams
			return a.print(done, "%s", drawNews(done.News))
		}
		added := drawNews(done.Notes)
		if len(done.Added) > 0 {
			added += fmt.Sprintf("New to the club: %s.\n", phrase.And(done.Added))
		}
		return a.print(done, "%sRegistered %s. %s has %s.\n%s%s",
			added, few(done.Registered), done.Name, phrase.Count(done.Players, "player"), drawSeeds(done.Tournament), drawNews(done.News))
	})
	cmd.Flags().StringVar(&roster, "file", "", "enter everyone in a `roster`, adding those whom the club does not know")
	takes(cmd, "file", usage.Files)
	addReadingFlags(cmd, &register.Sheet, &register.Column, &register.Rows, &register.Header)
	return cmd
}

func countTrue(conditions ...bool) (n int) {
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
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
			return a.printSheet(export.Seating(seating), opts)
		})
	cmd.Flags().Var(number(&query.Round), "round", "an earlier round, and not the seats now")
	opts.addFlags(cmd)
	return cmd
}

func (a *app) standingsCommand() *cobra.Command {
	var opts sheetOptions
	var query api.AsOf
	var teams bool
	cmd := a.command("standings", usage.Args{usage.Tournament}, "Show or export the places, with their tie-breaks", `cardroom tournament standings week-1
cardroom tournament standings week-1 --format csv
cardroom tournament standings match --teams`,
		func(ctx context.Context, args []string) error {
			query.Tournament = args[0]
			query.Naming = opts.naming
			standings, err := ask(ctx, a, api.Standings, query)
			if err != nil {
				return err
			}
			if !teams {
				return a.printSheet(export.Standings(standings, opts.trim), opts)
			}
			sheet, err := export.Teams(standings, opts.trim)
			if err != nil {
				return err
			}
			return a.printSheet(sheet, opts)
		})
	cmd.Flags().BoolVar(&teams, "teams", false, "only the teams' places")
	addStandingsFlags(cmd, &query.When, &opts.trim)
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
		sheet.Add(l.Name, l.Game, string(l.State), l.Date, strconv.Itoa(l.Players), l.League, rehearsalWord(l.Rehearsal))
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
