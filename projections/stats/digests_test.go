package stats_test

import (
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/stats"
)

// A finished night's figures come from a row, which must follow all that can still happen to the night.
func TestAFinishedNightsFiguresFollowItsChanges(t *testing.T) {
	c := clubtest.New(t)
	c.Begin(tournament.Founding{Name: "night", Game: "deadfall"}, realCards, "Ann", "Bo", "Cy")
	caller, called := c.Seated(1)[0], c.Seated(1)[1]
	c.Enter("summary, A call B 4, held none")
	c.Enter("summary, A call B 6, held none")
	wantFigures := func(when, player string, handsWon, coinsWon int) {
		t.Helper()
		want(t, when+", the hands won", profileOf(c, player, false).Games[0].Won, handsWon)
		want(t, when+", the coins won", pairOf(review(t, c, stats.ReviewQuery{}), called, player).Coins, coinsWon)
		if differs, err := c.DB.Check(t.Context()); differs || err != nil {
			t.Errorf("%s, the rows differ from a rebuild: %t, %v", when, differs, err)
		}
	}
	wantFigures("while it runs", caller, 2, 12)
	c.Act(tournament.Next{})
	wantFigures("once it has finished", caller, 2, 12)
	c.RuleOn(2, tournament.Ruling{Ruling: events.Correct, Record: c.Record("summary, A call B 9, held none")})
	wantFigures("after a correction", caller, 2, 15)
	c.RuleOn(1, tournament.Ruling{Ruling: events.Void})
	wantFigures("after a void", caller, 1, 10)

	c.Dispute(tournament.Complaint{Hand: c.HandID(2)})
	shared := review(t, c, stats.ReviewQuery{Player: caller, Other: called})[0].Shared
	want(t, "the shared hands", shared, []stats.SharedHand{{ID: c.HandID(2), Losses: stats.Losses{Hands: 1, Coins: 10, CoinHands: 1}, Disputed: true}})

	c.Manage(league.AddPlayers{Names: []string{"Di", "Ed"}})
	c.Act(tournament.Replace{Wrong: caller, Right: "Di", Reason: "sample"})
	wantFigures("after a replacement", "Di", 1, 10)
	c.Manage(league.Merge{Player: "Di", Into: "Ed"})
	wantFigures("after a merge", "Ed", 1, 10)
}

func TestANightThatIsReopenedLosesItsRow(t *testing.T) {
	c := clubtest.New(t)
	playNight(c, "night", "Ann", "Bo", "Cy")
	c.Undo() // the finish
	c.Undo() // the second hand
	want(t, "the hands played", profileOf(c, "Ann", false).Games[0].Hands, 1)
}

func TestAClubOpensThoughANightsHandsCannotBeFollowed(t *testing.T) {
	c := clubtest.New(t)
	playNight(c, "night", "Ann", "Bo", "Cy")
	db := c.Reopen(nil) // with no games
	if _, err := db.Head(t.Context()); err != nil {
		t.Fatal(err)
	}
	if _, err := stats.Review(t.Context(), db, stats.ReviewQuery{}); err == nil {
		t.Error("a review passed over the night")
	}
}
