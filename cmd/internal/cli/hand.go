package cli

import (
	"context"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/export"
)

func (a *app) handCommand() *cobra.Command {
	return group("hand", "Look back at hands, and judge or enter written ones",
		a.listHandsCommand(), a.replayCommand(), a.checkCommand(), a.importHandsCommand(), a.exportHandsCommand())
}

func (a *app) listHandsCommand() *cobra.Command {
	var query api.HandsOf
	cmd := command("list", "List finished hands, oldest first", `cardroom hand list --tournament week-1
cardroom hand list --player "Ann Lee"`,
		func(ctx context.Context, _ []string) error {
			hands, err := ask(ctx, a, api.Hands, query)
			if err != nil {
				return err
			}
			return a.print(hands, "%s", drawHands(hands))
		})
	cmd.Flags().StringVar(&query.Tournament, "tournament", "", "only the hands of one `tournament`")
	cmd.Flags().StringVar(&query.Player, "player", "", "only the hands of one `player`")
	return cmd
}

func drawHands(hands []projections.Hand) export.Sheet {
	sheet := export.Sheet{Columns: []export.Column{export.Text("Hand"), export.Text("Receipt"), export.Text("Scores"), export.Text("")}}
	for _, hand := range hands {
		var seats []projections.Seat
		coins := false
		for _, seat := range slices.Sorted(maps.Keys(hand.Players)) {
			seats = append(seats, projections.Seat{Player: hand.Players[seat], Score: hand.Score[seat]})
			coins = coins || hand.Score[seat] < 0
		}
		sheet.Add(hand.ID.String(), string(hand.Receipt), drawScores(seats, coins), rehearsalWord(hand.Rehearsal))
	}
	if len(hands) == 0 {
		sheet.Notes = []string{"No finished hands."}
	}
	return sheet
}

func (a *app) replayCommand() *cobra.Command {
	var query api.HandAs
	cmd := command("replay HAND", "Tell a hand move by move, with the rules that decided it", `cardroom hand replay week-1/r1t3h4
cardroom hand replay week-1/r1t3h4 --as B`,
		func(ctx context.Context, args []string) error {
			query.ID = args[0]
			replay, err := ask(ctx, a, api.Replay, query)
			if err != nil {
				return err
			}
			return a.print(replay, "%s\n%s", drawReplay(replay), replay.Prompt)
		})
	cmd.Long = `A hand that has ended is shown with all its cards. One in progress is shown as a
spectator sees it.`
	cmd.Flags().Var(nonEmpty(&query.As), "as", "show only what one `seat` saw, by its letter or its player")
	return cmd
}
