package view_test

import (
	"strings"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

func TestAPhonesCallsFollowRulingsAndUndos(t *testing.T) {
	c := rehearse(t, "deadfall", settings.Plan{Cards: "real"}, "Ann", "Bo", "Cy")
	other, caller := c.Seated(1)[0], c.Seated(1)[2]
	isTold := func(when, says string) {
		t.Helper()
		want(t, when, strings.TrimPrefix(phoneOf(c, caller).Calls.Says, "Against the odds: "), says)
		want(t, when+", another player's calls", phoneOf(c, other).Calls.Made, 0)
	}
	const (
		call = "A door 4, B door 2, C door 7, B play 6, C call B"
		one  = "1 of 1 call right, where the odds would give 0.3."
	)
	isTold("before any hand", "")
	c.Enter(call + ", held none")
	isTold("after a call", one)
	c.Enter(call + ", held C")
	isTold("after another", "1 of 2 calls right, where the odds would give 0.3.")
	c.Undo()
	isTold("after an undo", one)
	c.RuleOn(1, tournament.Ruling{Ruling: events.Void})
	isTold("once the hand is void", "")
}

func TestAPlacingFollowsALateEntry(t *testing.T) {
	c := rehearse(t, "deadfall", settings.Plan{Format: "freezeout", Cards: "real"}, "Ann", "Bo", "Cy")
	c.Bust("Bo")
	want(t, "Bo's placing", phoneOf(c, "Bo").Placing, view.Placing{Place: 3, Of: 3})
	want(t, "the placing of Ann, who is still in", phoneOf(c, "Ann").Placing, view.Placing{})
	c.Register("Di")
	c.Bust("Di")
	c.Bust("Cy")
	want(t, "Bo's placing in the larger field", phoneOf(c, "Bo").Placing, view.Placing{Place: 4, Of: 4})
	want(t, "the winner's", phoneOf(c, "Ann").Placing, view.Placing{Place: 1, Of: 4})
}
