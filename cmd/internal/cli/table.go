package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

func (a *app) tableCommand() *cobra.Command {
	return group("table", "Look at a table, and play or record there", a.showTableCommand(), a.moveCommand(), a.resultCommand())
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
	cmd.Flags().Var(number(&query.Round), "round", "a table of an earlier round")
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
			moved, err := do(ctx, a, api.Move, club.Move{In: in(args), Table: table, Move: strings.Join(args[2:], " ")})
			if err != nil {
				return err
			}
			return a.print(moved, "%s\n%s%s", drawReplay(moved.Replay), drawNews(moved.News), drawWait(moved.Table, moved.Replay.Receipt != ""))
		})
	cmd.Long = `A move is one line of the hand notation: a seat, a verb, and what the verb takes.
A player's name, or enough of its start, may stand for a seat.
With real cards, a card alone, or a move with no seat, is for whoever the hand is waiting on.
"table show --as SEAT" lists the moves that a seat can make.`
	return cmd
}

func (a *app) resultCommand() *cobra.Command {
	var result club.Result
	var by []string
	cmd := command("result TOURNAMENT TABLE PLAYER=SCORE…", "Enter a real-card table's totals for the round", `cardroom table result week-1 1 Ann=12 Bo=-9 Cy=-3
cardroom table result week-1 2 A=61 B=44 C=45 --coins
cardroom table result cup 1 Ann=90 Bo=60 Cy=0 --coins --by Ann
cardroom table result week-1 1 Ann=9 Bo=-12 Cy=3 --round 1 --correct --reason "misread" --dry-run`,
		func(ctx context.Context, args []string) (err error) {
			result.Tournament = args[0]
			if result.Table, err = tableNumber(args[1]); err != nil {
				return err
			}
			if result.Totals, err = parseTotals(args[2:]); err != nil {
				return err
			}
			if result.Correct != (result.Reason != "") {
				return misused("--correct and --reason go together")
			}
			result.PutOut = parsePutOut(by)
			closed, err := do(ctx, a, api.Result, result)
			if err != nil {
				return err
			}
			if closed.Effects != nil {
				return a.print(closed, "%s", drawEffects(*closed.Effects, closed.DryRun))
			}
			counted := closed.Table // without the antes of a hand that nobody may be recording
			counted.Hand, counted.Layout, counted.Prompt = nil, engine.Layout{}, ""
			counted.Check = nil // which nobody has had time to agree to
			return a.print(closed, "%s%s%s", drawTable(counted), drawNews(closed.News), drawOpen(closed.Night))
		})
	cmd.Long = `Closes a table with each player's score for the round. A player is their seat's
letter, their name, or enough of its start. Scores in a game for coins must add up to 0.
In a freezeout, give --coins to count a table's coins. It plays on, less anyone with none.
Say who put them out with --by Ann, or for one of several with --by Cy=Ann.`
	cmd.Flags().Var(number(&result.Round), "round", "an earlier round, to correct")
	cmd.Flags().BoolVar(&result.Correct, "correct", false, "replace totals that have been entered, even after the finish")
	cmd.Flags().StringVar(&result.Reason, "reason", "", "why they are corrected, in `words` that everyone will see")
	cmd.Flags().BoolVar(&a.dryRun, "dry-run", false, "show what would change, and change nothing")
	cmd.Flags().BoolVar(&result.Coins, "coins", false, "the numbers are the coins that each has left, and not what they won or lost")
	cmd.Flags().StringArrayVar(&by, "by", nil, "the `player` who put out those with no coins (repeat it to split the bounty)")
	cmd.MarkFlagsMutuallyExclusive("by", "correct")
	return cmd
}

// parsePutOut reads each WINNER, or LOSER=WINNER.
func parsePutOut(args []string) (putOut []tournament.PutOut) {
	for _, arg := range args {
		loser, winner, both := strings.Cut(arg, "=")
		if !both {
			loser, winner = "", arg
		}
		putOut = append(putOut, tournament.PutOut{Player: loser, By: []string{winner}})
	}
	return putOut
}

// drawOpen says which tables the round is still waiting for.
func drawOpen(t view.Tournament) string {
	if t.Outline.Continuous || t.State != tournament.Running {
		return ""
	}
	if len(t.OpenTables) == 0 {
		return "Every table has. Next: " + nextStep(t)
	}
	numbers := make([]string, len(t.OpenTables))
	for i, number := range t.OpenTables {
		numbers[i] = strconv.Itoa(number)
	}
	return fmt.Sprintf("Still to come: %s %s.", phrase.Agree(len(numbers), "table", "tables"), phrase.And(phrase.Some(numbers)))
}
