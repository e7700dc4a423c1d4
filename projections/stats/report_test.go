package stats_test

import (
	"slices"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/stats"
)

// biggestHand returns the number of the hand that a night's report says moved the most.
func biggestHand(c *clubtest.Club) int {
	report := clubtest.Read(c, func(tx *projections.Tx) (stats.Report, error) { return stats.ReportOf(tx, "night") })
	at := slices.IndexFunc(report.Parts, func(part stats.ReportPart) bool { return part.Title == "The hand that moved the most" })
	return report.Parts[at].Lines[0].Hand.Number
}

func TestAReportPicksItsHandsAsRulingsHaveLeftThem(t *testing.T) {
	c := clubtest.New(t)
	playNight(c, "night", "Ann", "Bo", "Cy")
	want(t, "as played", biggestHand(c), 2)
	c.RuleOn(2, tournament.Ruling{Ruling: events.Void})
	want(t, "once that is void", biggestHand(c), 1)
}

func TestANightHasNoReportUntilItsFinish(t *testing.T) {
	c := clubtest.New(t)
	c.Begin(tournament.Founding{Name: "night", Game: "deadfall"}, realCards, "Ann", "Bo")
	_, err := projections.Read(t.Context(), c.DB, func(tx *projections.Tx) (stats.Report, error) { return stats.ReportOf(tx, "night") })
	if !refusal.Is(err, refusal.Conflict) {
		t.Errorf("got %v", err)
	}
}
