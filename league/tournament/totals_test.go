package tournament_test

import (
	"fmt"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// oneHand starts a night of one hand with real cards, at one table.
func oneHand(t *testing.T, game string, players int, plan settings.Plan) *night {
	t.Helper()
	plan.Cards, plan.Hands, plan.TableSize = "real", new(1), &players
	return found(t, tournament.Founding{Game: game, Seed: "1"}, plan, samples(players)...).start()
}

// fateOf says what becomes of a decision: "refused", "queried" or "taken".
func (n *night) fateOf(decide func() error) string {
	n.warnings = nil
	switch err := decide(); {
	case err != nil:
		return "refused"
	case n.warnings != nil:
		return "queried"
	}
	return "taken"
}

func (n *night) tryTotals(scores []int) error {
	var totals []tournament.Total
	for i, score := range scores {
		totals = append(totals, tournament.Total{Who: events.Seat('A' + i).String(), Number: score})
	}
	_, err := n.Result(n.desk, 1, 1, totals, false)
	return err
}

func (n *night) trySummary(scores []int) error {
	hand, err := n.Hand(n.desk, 1)
	if err != nil {
		return err
	}
	moves := []engine.Move{{Verb: engine.Summary}}
	for i, score := range scores {
		moves = append(moves, engine.Move{Seat: events.Seat('A' + i), Verb: "scored", Gist: engine.GistScore, Number: score})
	}
	for _, move := range moves {
		if err := hand.Play(move); err != nil {
			return err
		}
	}
	_, err = n.Enter(n.desk, 1, hand.Hand)
	return err
}

func TestTotalsAndSummariesOfTrickHaveTheSameBounds(t *testing.T) {
	for _, c := range []struct {
		scores []int
		fate   string
	}{
		{[]int{270, 270, 270, 270}, "refused"},
		{[]int{265, 0, 0, 0}, "refused"},
		{[]int{264, 41, 40, 40}, "refused"},
		{[]int{153, 152, 0, 0}, "refused"},
		{[]int{60, 60, 60, -1}, "refused"},
		{[]int{264, 40, 40, 40}, "taken"},
		{[]int{152, 152, 0, 0}, "taken"},
		{[]int{278, 40, 40, 40, 40}, "taken"},
		{[]int{0, 0, 21}, "taken"},
		{[]int{0, 0, 20}, "queried"},
		{[]int{0, 0, 1}, "queried"},
	} {
		n := oneHand(t, "trick", len(c.scores), settings.Plan{})
		asTotals := n.fateOf(func() error { return n.tryTotals(c.scores) })
		asSummary := n.fateOf(func() error { return n.trySummary(c.scores) })
		if asTotals != c.fate || asSummary != c.fate {
			t.Errorf("%v are %s as totals and %s as a summary, want %s", c.scores, asTotals, asSummary, c.fate)
		}
	}
}

func TestTotalsOfDeadfallAreHeldToWhatACallCanCost(t *testing.T) {
	for _, c := range []struct {
		variants string
		scores   []int
		fate     string
	}{
		{"cherry", []int{13, -11, -1, -1}, "taken"},
		{"cherry", []int{14, -11, -2, -1}, "refused"},
		{"cherry", []int{13, -12, -1, 0}, "refused"},
		{"cherry", []int{11, 11, -11, -11}, "refused"},
		{"cold-call", []int{53, -51, -1, -1}, "taken"},
		{"cold-call", []int{54, -52, -1, -1}, "refused"},
		{"cold-call blind-start", []int{71, -71}, "taken"},
		{"cold-call blind-start", []int{72, -72}, "refused"},
	} {
		n := oneHand(t, "deadfall", len(c.scores), settings.Plan{Variants: strings.Fields(c.variants)})
		if got := n.fateOf(func() error { return n.tryTotals(c.scores) }); got != c.fate {
			t.Errorf("with %s, %v are %s, want %s", c.variants, c.scores, got, c.fate)
		}
	}
}

func TestAKnockoutsTotalsMayIncludeAPlayOff(t *testing.T) {
	n := oneHand(t, "trick", 4, settings.Plan{Format: "knockout"})
	var fates []string
	for _, scores := range [][]int{{70, 60, 50, 40}, {140, 120, 100, 90}, {700, 600, 500, 400}} {
		fates = append(fates, n.fateOf(func() error { return n.tryTotals(scores) }))
	}
	want(t, fmt.Sprint(fates), "[taken queried refused]")
}
