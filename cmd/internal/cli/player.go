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

func (a *app) playerCommand() *cobra.Command {
	return group("player", "Keep the club's list of members",
		command("add NAME…", "Add members", `cardroom player add "Ann Lee" Bo Cy`, a.addPlayers),
		command("list", "List the members, from A to Z", "cardroom player list", a.listPlayers))
}

func (a *app) addPlayers(ctx context.Context, names []string) error {
	added, err := found(ctx, a, api.AddPlayers, club.AddPlayers{Names: names})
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
		sheet.Add(strconv.Itoa(int(player.ID)), player.Name)
	}
	return a.print(players, "%s", sheet)
}
