package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections/view"
)

func (a *app) playerCommand() *cobra.Command {
	return group("player", "Keep the club's list of members, and their records",
		command("add NAME…", "Add members", `cardroom player add "Ann Lee" Bo Cy`, a.addPlayers),
		a.importPlayersCommand(),
		command("list", "List the members, from A to Z", "cardroom player list", a.listPlayers),
		a.profileCommand(), a.ratingsCommand(), a.reviewCommand(), a.setPlayerCommand(), a.needsCommand(),
		command("rename OLD NEW", "Change a player's name everywhere", `cardroom player rename "Ann Lee" "Ann Li"`,
			func(ctx context.Context, args []string) error {
				player, err := do(ctx, a, api.Rename, league.Rename{Player: args[0], Name: args[1]})
				return a.printPlayer(player, err, "is their name now. The old one finds them until someone else takes it.")
			}),
		command("merge FROM INTO", "Join two entries for one person", `cardroom player merge "Anne Lee" "Ann Lee"`,
			func(ctx context.Context, args []string) error {
				player, err := do(ctx, a, api.Merge, league.Merge{Player: args[0], Into: args[1]})
				return a.printPlayer(player, err, "now has the results of both. `cardroom player unmerge "+phrase.Arg(args[0])+"` parts them again.")
			}),
		command("unmerge FROM", "Give a merged entry its own results back", `cardroom player unmerge "Anne Lee"`,
			func(ctx context.Context, args []string) error {
				player, err := do(ctx, a, api.Unmerge, league.Unmerge{Player: args[0]})
				return a.printPlayer(player, err, "has their own results again.")
			}),
		a.retireCommand(),
		a.anonymiseCommand())
}

func (a *app) printPlayer(player view.Player, err error, news string) error {
	if err != nil {
		return err
	}
	return a.print(player, "%s %s", player.Name, news)
}

func (a *app) addPlayers(ctx context.Context, names []string) error {
	added, err := found(ctx, a, api.AddPlayers, league.AddPlayers{Names: names})
	if err != nil {
		return err
	}
	for i, player := range added {
		names[i] = player.Name
	}
	return a.print(added, "Added %s.", few(names))
}

func (a *app) listPlayers(ctx context.Context, _ []string) error {
	players, err := ask(ctx, a, api.Players, api.None{})
	if err != nil {
		return err
	}
	sheet := export.Sheet{
		Columns: []export.Column{export.Numbers("Id"), export.Text("Name")},
		Notes:   []string{phrase.Count(len(players), "player") + "."},
	}
	for _, player := range players {
		sheet.Add(strconv.Itoa(int(player.ID)), player.Name+export.Mark(player.Guest, " (guest)")+export.Mark(player.Retired, " (retired)"))
	}
	return a.print(players, "%s", sheet)
}

func (a *app) retireCommand() *cobra.Command {
	var retire league.Retire
	cmd := command("retire PLAYER", "Keep a player's record, and leave them out of --all", "cardroom player retire Cy",
		func(ctx context.Context, args []string) error {
			retire.Player = args[0]
			player, err := do(ctx, a, api.Retire, retire)
			if retire.Back {
				return a.printPlayer(player, err, "is included in --all.")
			}
			return a.printPlayer(player, err, "is retired, and can still be registered by name.")
		})
	cmd.SuggestFor = []string{"remove", "delete"}
	cmd.Flags().BoolVar(&retire.Back, "back", false, "bring them out of retirement")
	return cmd
}
