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
	return groupByJob("player", "Keep the club's list of members, and their records",
		under("Keeping the list:",
			a.addPlayersCommand(),
			a.importPlayersCommand(),
			a.command("list", nil, "List the members, from A to Z", "cardroom player list", a.listPlayers),
			a.setPlayerCommand(),
			a.needsCommand(),
			a.retireCommand()),
		under("Their records:", a.profileCommand(), a.ratingsCommand(), a.reviewCommand()),
		under("Putting a name right:", a.renameCommand(), a.mergeCommand(), a.unmergeCommand()),
		under(rarelyNeeded, a.anonymiseCommand()))
}

func (a *app) printPlayer(player view.Player, err error, news string) error {
	if err != nil {
		return err
	}
	return a.print(player, "%s %s", player.Name, news)
}

func (a *app) addPlayersCommand() *cobra.Command {
	var add league.AddPlayers
	return bind(a, api.AddPlayers, &add, func(ctx context.Context, _ []string) error {
		added, err := found(ctx, a, api.AddPlayers, add)
		if err != nil {
			return err
		}
		return a.print(added, "Added %s.", few(export.Each(added, func(p view.Player) string { return p.Name })))
	})
}

func (a *app) renameCommand() *cobra.Command {
	return regular(a, api.Rename, func(player view.Player, err error) error {
		return a.printPlayer(player, err, "is their name now. The old one finds them until someone else takes it.")
	})
}

func (a *app) mergeCommand() *cobra.Command {
	var merge league.Merge
	return bind(a, api.Merge, &merge, func(ctx context.Context, _ []string) error {
		player, err := do(ctx, a, api.Merge, merge)
		toPart := "`cardroom player unmerge " + phrase.Arg(merge.Player) + "` parts them again."
		if player.Anonymised { // The name that was merged away is now hidden too.
			toPart = "To part them again, unmerge the other name that `cardroom player show " + phrase.Arg(player.Name) + "` gives."
		}
		return a.printPlayer(player, err, "now has the results of both. "+toPart)
	})
}

func (a *app) unmergeCommand() *cobra.Command {
	return regular(a, api.Unmerge, func(player view.Player, err error) error {
		return a.printPlayer(player, err, "has their own results again.")
	})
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
	cmd := bind(a, api.Retire, &retire, func(ctx context.Context, _ []string) error {
		player, err := do(ctx, a, api.Retire, retire)
		if retire.Back {
			return a.printPlayer(player, err, "is included in --all.")
		}
		return a.printPlayer(player, err, "is retired, and can still be registered by name.")
	})
	cmd.SuggestFor = []string{"remove", "delete"}
	return cmd
}
