package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

func (a *app) tableCommand() *cobra.Command {
	return group("table", "Look at a table, and play or record there", a.showTableCommand(), regular(a, api.Move, a.printMoved), a.resultCommand())
}

func (a *app) showTableCommand() *cobra.Command {
	var query api.TableOf
	cmd := a.command("show", usage.Args{usage.Tournament, usage.Table}, "Show a table, and whose turn it is", `cardroom table show week-1 3
cardroom table show week-1 3 --as B`,
		func(ctx context.Context, args []string) (err error) {
			query.Tournament = args[0]
			if query.Table, err = readNumber(usage.Table, args[1]); err != nil {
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
	takes(cmd, "as", usage.Seated)
	return cmd
}

func (a *app) resultCommand() *cobra.Command {
	var result club.Result
	var by, playOff []string
	cmd := bind(a, api.Result, &result, func(ctx context.Context, _ []string) error {
		if result.Correct && result.Reason == "" {
			return misused("say why it is corrected, with --reason")
		}
		result.PutOut = parsePutOut(by)
		for _, hand := range playOff {
			scores, err := parseTotals(strings.Split(hand, ","))
			if err != nil {
				return err
			}
			result.PlayOff = append(result.PlayOff, scores)
		}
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
	cmd.Flags().StringArrayVar(&by, "by", nil, "the `player` who put out those with no coins (repeat it to split the bounty)")
	takes(cmd, "by", usage.Seated)
	cmd.Flags().StringArrayVar(&playOff, "play-off", nil, "the tied players' `scores` in a knockout's extra hand, as Ann=7,Bo=-1 (repeat it for each hand)")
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
		return "Every table has finished. Next: " + nextStep(t)
	}
	numbers := make([]string, len(t.OpenTables))
	for i, number := range t.OpenTables {
		numbers[i] = strconv.Itoa(number)
	}
	return fmt.Sprintf("Still to come: %s %s.", phrase.Agree(len(numbers), "table", "tables"), phrase.And(phrase.Some(numbers)))
}

func (a *app) printMoved(moved api.Moved, err error) error {
	if err != nil {
		return err
	}
	return a.print(moved, "%s\n%s%s", drawReplay(moved.Replay), drawNews(moved.News), drawWait(moved.Table, moved.Replay.Receipt != ""))
}
