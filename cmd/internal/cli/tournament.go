package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
)

func (a *app) tournamentCommand() *cobra.Command {
	return group("tournament", "Run a night, from registration to the finish",
		a.createTournamentCommand(),
		a.registerCommand(),
		a.startCommand(),
		a.nextCommand(),
		a.autoplayCommand(), a.setTournamentCommand(), a.clockCommand(), a.scheduleCommand(), a.finishCommand(), a.cancelCommand(),
		a.undoCommand(), a.dropCommand(), a.reseatCommand(), a.swapCommand(), a.adjustCommand(), a.replaceCommand(), a.bustCommand(), a.handForHandCommand(),
		a.seedCommand(), a.reorderCommand(), a.disqualifyCommand(),
		a.rebuyCommand(), a.addOnCommand(), a.paidCommand(), a.cashCommand(),
		a.linksCommand(), a.seatingCommand(),
		a.standingsCommand(), a.reportCommand(),
		command("list", "List the tournaments", "cardroom tournament list", a.listTournaments),
		command("show TOURNAMENT", "Show a tournament's settings, and how far it has got", "cardroom tournament show week-1", a.showTournament))
}

func (a *app) registerCommand() *cobra.Command {
	var register club.Register
	var roster string
	cmd := command("register TOURNAMENT [PLAYER…]", "Enter players", `cardroom tournament register week-1 --all --except Cy
cardroom tournament register week-1 Ann Bo "Di Guest" --new
cardroom tournament register week-1 --file sign-ups.csv
cardroom tournament register match --team Reds Ann Bo Cy
cardroom tournament register playoff --top 8 --from "Winter 2027" --except Bo`,
		func(ctx context.Context, args []string) error {
			register.Tournament, register.Players = args[0], args[1:]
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
	cmd.Flags().BoolVar(&register.Guests, "guests", false, "those who are new to the club are guests, and not members")
	cmd.Flags().BoolVar(&register.New, "new", false, "add the names that the club does not know")
	cmd.Flags().StringVar(&roster, "file", "", "enter everyone in a `roster`, adding those whom the club does not know")
	addReadingFlags(cmd, &register.Sheet, &register.Column, &register.Rows, &register.Header)
	cmd.Flags().Var(nonEmpty(&register.Team), "team", "in rounds, the `team` that they play for, or none; it also changes that of someone who is entered")
	cmd.Flags().BoolVar(&register.All, "all", false, "enter every member who has not retired")
	cmd.Flags().StringArrayVar(&register.Except, "except", nil, "with --all or --top, leave a `player` out (may be repeated)")
	cmd.Flags().IntVar(&register.Top, "top", 0, "enter this many of the best in a league or a tournament, best first")
	cmd.Flags().Var(nonEmpty(&register.From), "from", "the `league` or tournament for --top")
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

func (a *app) startCommand() *cobra.Command {
	var start tournament.Start
	cmd := command("start TOURNAMENT", "Draw the seats, and begin", "cardroom tournament start week-1",
		func(ctx context.Context, args []string) error {
			start.In = in(args)
			return a.printAdvanced(do(ctx, a, api.Start, start))
		})
	cmd.Flags().BoolVar(&start.Paused, "paused", false, "leave the clock stopped, while people find their seats")
	return cmd
}

const dryFinish = "name any no-shows and open disputes that the finish would leave, and change nothing"

func (a *app) nextCommand() *cobra.Command {
	var next tournament.Next
	cmd := command("next TOURNAMENT", "Seat the next round, or finish after the last", `cardroom tournament next week-1
cardroom tournament next week-1 --again`,
		func(ctx context.Context, args []string) error {
			next.In = in(args)
			return a.printAdvanced(do(ctx, a, api.Next, next))
		})
	cmd.Flags().BoolVar(&next.Again, "again", false, "after a correction, seat those who should be in a final or a knockout's round that has not begun")
	cmd.Flags().BoolVar(&a.dryRun, "dry-run", false, dryFinish)
	return cmd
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
	cmd := command("seating TOURNAMENT", "Show or export who sits where", `cardroom tournament seating week-1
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
	cmd := command("standings TOURNAMENT", "Show or export the places, with their tie-breaks", `cardroom tournament standings week-1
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
