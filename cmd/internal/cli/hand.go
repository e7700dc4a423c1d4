package cli

import (
	"context"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

func (a *app) handCommand() *cobra.Command {
	return group("hand", "Look back at hands, and judge or enter written ones",
		a.listHandsCommand(), a.replayCommand(), a.checkCommand(), a.importHandsCommand(), a.dropHandCommand(), a.exportHandsCommand(), a.verifyHandCommand())
}

func (a *app) listHandsCommand() *cobra.Command {
	var query api.HandsOf
	cmd := a.command("list", nil, "List finished hands, oldest first", `cardroom hand list --tournament week-1
cardroom hand list --player "Ann Lee" --player Ed`,
		func(ctx context.Context, _ []string) error {
			hands, err := ask(ctx, a, api.Hands, query)
			if err != nil {
				return err
			}
			return a.print(hands, "%s", drawHands(hands))
		})
	cmd.Flags().StringVar(&query.Tournament, "tournament", "", "only the hands of one `tournament`")
	takes(cmd, "tournament", usage.Tournaments)
	cmd.Flags().StringArrayVar(&query.Players, "player", nil, "only the hands of a `player` (repeat it for the hands that several shared)")
	takes(cmd, "player", usage.Members)
	return cmd
}

func (a *app) dropHandCommand() *cobra.Command {
	var request club.DropHand
	return bind(a, api.DropHand, &request, func(ctx context.Context, _ []string) error {
		dropped, err := do(ctx, a, api.DropHand, request)
		if err != nil {
			return err
		}
		outcome := "'s unfinished hand is dropped"
		if dropped.Undealt {
			outcome = " has not dealt yet"
		}
		return a.print(dropped, "Table %d%s.\n%s%s", request.Table, outcome, drawNews(dropped.News), drawWait(dropped.Table, true))
	})
}

func drawHands(hands []view.Hand) export.Sheet {
	sheet := export.Sheet{Columns: []export.Column{export.Text("Hand"), export.Text("Receipt"), export.Text("Scores"), export.Text("")}}
	for _, hand := range hands {
		var seats []view.Seat
		coins := false
		for _, seat := range slices.Sorted(maps.Keys(hand.Players)) {
			seats = append(seats, view.Seat{Player: hand.Players[seat], Score: hand.Score[seat]})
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
	var reveal bool
	var reason string
	cmd := a.command("replay", usage.Args{{Word: "HAND", Takes: usage.Hands}}, "Tell a hand move by move, with the rules that decided it", `cardroom hand replay week-1/r1t3h4
cardroom hand replay week-1/r1t3h4 --as B --at 4
cardroom hand replay week-1/r1t3h5 --reveal --reason "Bo says that he has five cards"`,
		func(ctx context.Context, args []string) (err error) {
			var replay view.Replay
			switch query.ID = args[0]; {
			case reveal != (reason != ""):
				return misused("--reveal and --reason go together")
			case reveal && query.As != "":
				return misused("--reveal shows every seat, so it does not go with --as")
			case reveal:
				look := club.Reveal{Reason: reason, At: query.At}
				if look.Hand, err = tournament.ParseHandID(query.ID); err == nil {
					replay, err = do(ctx, a, api.Reveal, look)
				}
			default:
				replay, err = ask(ctx, a, api.Replay, query)
			}
			if err != nil {
				return err
			}
			return a.print(replay, "%s", drawWholeReplay(replay))
		})
	cmd.Long = `A hand that is over is shown with all its cards, and any rulings beside it. One in
progress is shown as a spectator sees it.`
	cmd.Flags().Var(nonEmpty(&query.As), "as", "show only what one seat saw, by its letter or its player")
	cmd.Flags().Var(number(&query.At), "at", "stop after this move, and show the table as it stood")
	cmd.Flags().BoolVar(&reveal, "reveal", false, "show every card of a hand in progress; this is logged, and the table is told")
	cmd.Flags().StringVar(&reason, "reason", "", "why, in `words` that the table will see")
	return cmd
}

func (a *app) importHandsCommand() *cobra.Command {
	var enter club.ImportHands
	cmd := bind(a, api.ImportHands, &enter, func(ctx context.Context, args []string) (err error) {
		if enter.File, err = a.readFile(ctx, args[2], notation.MaxBytes, notation.CheckSize); err != nil {
			return err
		}
		imported, err := do(ctx, a, api.ImportHands, enter)
		if err != nil {
			return err
		}
		return a.print(imported, "Entered %s.\n\n%s\n%s%s",
			phrase.Count(len(imported.Entered), "hand"), drawHands(imported.Entered), drawNews(imported.News), drawWait(imported.Table, true))
	})
	addEncodingFlag(cmd, &enter.Encoding)
	return cmd
}
