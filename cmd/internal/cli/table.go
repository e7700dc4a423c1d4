package cli

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events/phrase"
)

func (a *app) tableCommand() *cobra.Command {
	return group("table", "Look at a table, and play or record there", a.showTableCommand(), a.moveCommand())
}

func tableNumber(typed string) (int, error) {
	n, err := strconv.Atoi(typed)
	if err != nil {
		return 0, misused("TABLE is a number, and not %s", phrase.Quote(typed))
	}
	return n, nil
}

func (a *app) showTableCommand() *cobra.Command {
	var query api.TableOf
	cmd := command("show TOURNAMENT TABLE", "Show a table, and whose turn it is", `cardroom table show week-1 3
cardroom table show week-1 3 --as B`,
		func(ctx context.Context, args []string) (err error) {
			query.Tournament = args[0]
			if query.Table, err = tableNumber(args[1]); err != nil {
				return err
			}
			table, err := ask(ctx, a, api.Table, query)
			if err != nil {
				return err
			}
			return a.print(table, "%s", drawTable(table))
		})
	cmd.Flags().Var(nonEmpty(&query.As), "as", "show the cards and moves of a `seat`, by its letter or its player")
	return cmd
}

func (a *app) moveCommand() *cobra.Command {
	cmd := command("move TOURNAMENT TABLE MOVE…", "Make or record one move", `cardroom table move week-1 3 "A play 8"
cardroom table move week-1 3 Bo call Ann
cardroom table move week-2 1 "C bluff 2H as K"`,
		func(ctx context.Context, args []string) error {
			table, err := tableNumber(args[1])
			if err != nil {
				return err
			}
			moved, err := do(ctx, a, api.Move, club.Move{In: club.In{Tournament: args[0]}, Table: table, Move: strings.Join(args[2:], " ")})
			if err != nil {
				return err
			}
			return a.print(moved, "%s\n%s", drawReplay(moved.Replay), drawWait(moved.Table, moved.Replay.Receipt != ""))
		})
	cmd.Long = `A move is one line of the hand notation: a seat, a verb, and what the verb takes.
A player's name, or enough of its start, may stand for a seat.
"table show --as SEAT" lists the moves that a seat can make.`
	return cmd
}
