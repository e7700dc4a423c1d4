package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/stats"
)

// How much of a review is drawn. Its JSON has all of it.
const (
	mostPairs  = 20
	mostShared = 200
)

const (
	reviewLegend = "A thrown call is one that the caller's own cards proved wrong. Coins are what one player lost in the hands that the other won. " +
		"\"To others\" is the same against each of their other opponents."
	noVerdict = "This is evidence, and no verdict. Beginners make such calls too, and in any club some pair comes first."
)

func (a *app) reviewCommand() *cobra.Command {
	var query api.ReviewOf
	cmd := a.command("review", usage.Args{{Word: "PLAYER", Takes: usage.Members, Optional: true}, {Word: "OTHER", Takes: usage.Members, Optional: true}}, "See whether one player's coins keep going to another", `cardroom player review --league Winter
cardroom player review Ed "Ann Lee"`,
		func(ctx context.Context, args []string) error {
			if slices.Contains(args, "") {
				return misused("a player's name is empty")
			}
			names := make([]string, 2)
			copy(names, args)
			query.Player, query.Other = names[0], names[1]
			if !a.json {
				query.Top = mostPairs + 1
			}
			pairs, err := ask(ctx, a, api.Review, query)
			if err != nil {
				return err
			}
			return a.print(pairs, "%s", drawReview(pairs, query))
		})
	cmd.Long = `For each pair of players: the hands that they shared, the coins that one lost to
the other, and the calls that the caller's own cards proved wrong. Name a player
for their pairs alone, or two for the ids of their hands. Only you can see this.`
	cmd.Flags().StringVar(&query.League, "league", "", "count only this `league`'s nights")
	takes(cmd, "league", usage.Leagues)
	cmd.Flags().BoolVar(&query.Rehearsals, "rehearsals", false, "count rehearsals too")
	return cmd
}

func drawReview(pairs []stats.Pair, query api.ReviewOf) string {
	if len(pairs) == 0 {
		return "There is no shared hand on record to review. " + export.Mark(!query.Rehearsals, leftOut)
	}
	parts := []string{pairSheet(pairs).String()}
	if query.Other == "" {
		first := pairs[0]
		parts = append(parts, fmt.Sprintf("For a pair's hands: cardroom player review %s %s%s%s\n", phrase.Arg(first.From), phrase.Arg(first.To),
			export.Mark(query.League != "", " --league "+phrase.Arg(query.League)), export.Mark(query.Rehearsals, " --rehearsals")))
	} else {
		parts = append(parts, sharedSheet(pairs[0], pairs[1]).String())
	}
	return strings.Join(append(parts, wrap(reviewLegend+" "+noVerdict, 0)), "\n")
}

func pairSheet(pairs []stats.Pair) export.Sheet {
	sheet := export.Sheet{Columns: []export.Column{export.Text("From"), export.Text("To"), export.Numbers("Hands")}}
	if len(pairs) > mostPairs {
		pairs = pairs[:mostPairs]
		sheet.Notes = []string{fmt.Sprintf("These are the first %d pairs. --json has them all.", mostPairs)}
	}
	for _, p := range pairs {
		sheet.Add(p.From, p.To, strconv.Itoa(p.Hands))
	}
	export.AddColumn(&sheet, export.Numbers("Calls thrown"), pairs, func(p stats.Pair) string { return thrownOf(p.Losses) })
	export.AddColumn(&sheet, export.Numbers("To others"), pairs, func(p stats.Pair) string { return thrownOf(p.Others) })
	export.AddColumn(&sheet, export.Numbers("Coins"), pairs, func(p stats.Pair) string { return export.Mark(p.CoinHands > 0, strconv.Itoa(p.Coins)) })
	export.AddColumn(&sheet, export.Numbers("A hand"), pairs, func(p stats.Pair) string { return coinsAHand(p.Losses) })
	export.AddColumn(&sheet, export.Numbers("To others"), pairs, func(p stats.Pair) string { return coinsAHand(p.Others) })
	return sheet
}

func thrownOf(l stats.Losses) string {
	return export.Mark(l.Calls > 0, fmt.Sprintf("%d of %d", l.Thrown, l.Calls))
}

func coinsAHand(l stats.Losses) string {
	if l.CoinHands == 0 {
		return ""
	}
	return fmt.Sprintf("%s over %d", phrase.Fixed(float64(l.Coins)/float64(l.CoinHands), 2), l.CoinHands)
}

// sharedSheet lists two players' hands, given their pair each way: those with a thrown call, and then the newest first.
func sharedSheet(there, back stats.Pair) export.Sheet {
	var thrown, rest [][]string
	for i, hand := range slices.Backward(there.Shared) {
		other := back.Shared[i]
		told := []string{tellCall(there, hand), tellCall(back, other), tellCoins(there, hand), tellCoins(back, other)}
		told = slices.DeleteFunc(told, func(part string) bool { return part == "" })
		row := []string{hand.ID.String(), strings.Join(told, "; ")}
		if hand.Thrown+other.Thrown > 0 {
			thrown = append(thrown, row)
		} else {
			rest = append(rest, row)
		}
	}
	sheet := export.Sheet{Columns: []export.Column{export.Text("Hand"), export.Text("Between them")}, Rows: append(thrown, rest...)}
	if len(sheet.Rows) > mostShared {
		sheet.Notes = []string{fmt.Sprintf("These are %d of their %d hands. --json has them all.", mostShared, len(sheet.Rows))}
		sheet.Rows = sheet.Rows[:mostShared]
	}
	first := phrase.Arg(sheet.Rows[0][0])
	sheet.Notes = append(sheet.Notes, "To see one: cardroom hand replay "+first, "To dispute it: cardroom dispute open "+first+" --private --claim …")
	return sheet
}

func tellCall(pair stats.Pair, hand stats.SharedHand) string {
	if hand.Thrown > 0 {
		return fmt.Sprintf("%s's own cards proved the call on %s wrong", pair.From, pair.To)
	}
	return export.Mark(hand.Calls > 0, pair.From+" called "+pair.To)
}

func tellCoins(pair stats.Pair, hand stats.SharedHand) string {
	return export.Mark(hand.Coins > 0, fmt.Sprintf("%s lost %d to %s", pair.From, hand.Coins, pair.To))
}
