package tournament_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// raise opens a dispute about a table of the round being played, or with 0 about the night.
func (n *night) raise(table int) int {
	n.t.Helper()
	c := tournament.Complaint{Claim: "sample"}
	if table != 0 {
		c.Round, c.Table = n.Round(), table
	}
	n.do(n.OpenDispute(n.desk, c))
	return len(n.Disputes)
}

func (n *night) trySettle(dispute int, ruling events.Ruling, pairs ...any) ([]events.Event, error) {
	n.warnings = nil
	return n.Rule(n.desk, dispute, tournament.Ruling{Ruling: ruling, Reason: "sample", Amounts: amountsOf(named(pairs...)), Totals: named(pairs...)})
}

func (n *night) settle(dispute int, ruling events.Ruling, pairs ...any) {
	n.t.Helper()
	n.do(n.trySettle(dispute, ruling, pairs...))
}

// scoresIn writes those at table 1 of a round, by the order of entry.
func (n *night) scoresIn(round int) string {
	table, err := n.Table(n.desk, round, 1)
	n.do(nil, err)
	slices.SortFunc(table.Seats, func(a, b tournament.Seat) int { return int(a.Player - b.Player) })
	var scores []int
	for _, seat := range table.Seats {
		scores = append(scores, seat.Score)
	}
	return strings.Trim(fmt.Sprint(scores), "[]")
}

func (n *night) wasWarnedThat(words string) {
	n.t.Helper()
	if !strings.Contains(strings.Join(n.warnings, " "), words) {
		n.t.Errorf("the warnings are %q, want %q", n.warnings, words)
	}
}

func threeWithRealCards(t *testing.T) *night {
	t.Helper()
	return newNight(t, rounds(3, settings.RoundsPlan{Rounds: new(2)}), samples(3)...).start()
}

func TestTheRulingsOnATableTakeEachOthersPlace(t *testing.T) {
	n := threeWithRealCards(t)
	first, second := n.raise(1), n.raise(1)
	refused(t, "nothing to correct")(n.trySettle(first, events.Correct, "P1", 1, "P2", -1, "P3", 0))
	n.do(n.Result(n.desk, 1, 1, named("P1", 5, "P2", -2, "P3", -3), false))
	n.do(n.decide(tournament.Next{}))
	before := n.table()

	n.settle(first, events.Adjust, "P3", 10)
	n.settle(first, events.Adjust, "P3", 9)
	want(t, n.table(), "1 P3 12 6, 2 P1 6 5, 3 P2 0 -2")
	refused(t, "must add up to 0")(n.trySettle(first, events.Correct, "P1", 1, "P2", 1, "P3", 0))
	refused(t, "Nothing is given")(n.trySettle(first, events.Correct, "P1", 1, "P2", -1))
	refused(t, "Only a hand can be void")(n.trySettle(first, events.Void))
	n.settle(first, events.Correct, "P1", -4, "P2", 4, "P3", 0)
	want(t, n.scoresIn(1), "-4 4 0")

	n.settle(second, events.Correct, "P1", -1, "P2", 0, "P3", 1)
	n.settle(first, events.Adjust, "P1", -2)
	want(t, n.scoresIn(1), "-3 0 1")
	n.settle(second, events.Stand)
	n.wasWarnedThat("another dispute")
	want(t, n.scoresIn(1), "3 -2 -3")
	n.settle(first, events.Stand)
	want(t, n.table(), before)
}

func TestATablesAdjustmentOutlastsItsTotalsAndACorrectionDoesNot(t *testing.T) {
	n := threeWithRealCards(t)
	penalty, correction := n.raise(1), n.raise(1)
	n.settle(penalty, events.Adjust, "P1", -3)
	n.wasWarnedThat("added to the table's totals")
	n.do(n.Result(n.desk, 1, 1, named("P1", 5, "P2", -2, "P3", -3), false))
	want(t, n.scoresIn(1), "2 -2 -3")
	n.settle(correction, events.Correct, "P1", 1, "P2", 2, "P3", -3)
	n.do(n.Correct(n.desk, 1, 1, named("P1", 0, "P2", 7, "P3", -7), false, "sample"))
	n.settle(correction, events.Stand)
	n.wasWarnedThat("given again")
	want(t, n.scoresIn(1), "-3 7 -7")
	n.settle(penalty, events.Stand)
	want(t, n.scoresIn(1), "0 7 -7")
}

func TestARulingOnTheNightGivesPointsOnce(t *testing.T) {
	n := threeWithRealCards(t)
	dispute := n.raise(0)
	n.playRound("P1", "P2")
	n.playRound("P1", "P2")
	before := n.table()
	n.settle(dispute, events.Adjust, "P3", 20)
	n.do(n.Rule(n.desk, dispute, tournament.Ruling{Ruling: events.Adjust, Reason: "sample", Amounts: []league.Amount{{Who: "P3", Number: 1250}}}))
	want(t, n.table(), "1 P1 24 4, 2 P3 25/2 -4, 3 P2 12 0")
	refused(t, "no totals to correct")(n.trySettle(dispute, events.Correct, "P1", 0))
	refused(t, "twice")(n.trySettle(dispute, events.Adjust, "P1", 1, "P1", 2))
	refused(t, "adjust nothing")(n.trySettle(dispute, events.Adjust))
	n.settle(dispute, events.Stand)
	want(t, n.table(), before)
}

func TestADealtTableIsAdjustedWithinReasonAndPlaysOn(t *testing.T) {
	n := trickNight(t, "dealt", 2)
	dispute := n.raise(1)
	n.raise(0)
	n.moveOnce()
	refused(t, "those of its hands")(n.trySettle(dispute, events.Correct, "A", 1, "B", 2))
	refused(t, "at most 556")(n.trySettle(dispute, events.Adjust, "P1", 557))
	n.settle(dispute, events.Adjust, "P1", 556)
	n.settle(dispute, events.Adjust, "P1", 555)
	want(t, n.scoresIn(1), "555 0")
}

func TestAFreezeoutOwesOnlyTheDifferenceBetweenRulings(t *testing.T) {
	n := newNight(t, freezeout("dealt", 3, settings.FreezeoutPlan{Coins: new(10)}), samples(3)...).start()
	table, night := n.raise(1), n.raise(0)
	refused(t, "no totals to correct")(n.trySettle(table, events.Correct, "P1", 0))
	refused(t, "nobody's last")(n.trySettle(table, events.Adjust, "P1", -10))
	n.settle(table, events.Adjust, "P1", -8, "P2", 3)
	n.settle(table, events.Adjust, "P1", -5)
	want(t, n.stacks(), "5 10 10")
	n.settle(table, events.Stand)
	want(t, n.stacks(), "10 10 10")

	n.moveOnce() // so that a payment must wait
	n.settle(night, events.Adjust, "P3", -2)
	n.settle(night, events.Adjust, "P3", -4)
	want(t, fmt.Sprint(len(n.asFreezeout().Owed()), n.asFreezeout().Owed()[0].Coins), "1 4")
	n.settle(night, events.Stand)
	want(t, len(n.asFreezeout().Owed()), 0)
	n.do(n.decide(tournament.Finish{}))
	refused(t, "has finished")(n.trySettle(night, events.Adjust, "P3", 1))
}

func TestAKnockoutsPlayOffFollowsTheRulingsOnItsTable(t *testing.T) {
	n := newNight(t, cup("real", 2), samples(2)...).start()
	dispute := n.raise(1)
	n.do(n.Result(n.desk, 1, 1, named("P1", 2, "P2", -2), false))
	n.settle(dispute, events.Adjust, "P2", 4)
	want(t, n.fates(), "tied tied")
	n.settle(dispute, events.Stand)
	want(t, n.fates(), "won out")

	n.settle(dispute, events.Correct, "P1", 0, "P2", 0)
	n.score(1, "P1", -9, "P2", 9)
	want(t, n.fates(), "out won")
	n.settle(dispute, events.Stand) // there was no tie to play off after all
	want(t, n.fates(), "won out")

	// Here the play-off puts P2 ahead of P3, and must not put them ahead of P1.
	plan := cup("real", 4)
	plan.Advance = new(2)
	n = newNight(t, plan, samples(8)...).start()
	dispute = n.raise(1)
	n.score(1, "P1", 3, "P4", 0, "P5", 0, "P8", -3)
	n.score(1, "P1", -20, "P4", -1, "P5", 1, "P8", 20)
	want(t, n.fates(), "through out through out")
	n.settle(dispute, events.Correct, "P1", -1, "P4", 2, "P5", -2, "P8", 1)
	want(t, n.fates(), "out through out through")
	n.settle(dispute, events.Stand)
	want(t, n.fates(), "through out through out")
}

func TestAKnockoutTakesAnAwardBackFromTheRoundThatHadIt(t *testing.T) {
	n := newNight(t, cup("real", 2), samples(4)...).start()
	dispute := n.raise(0)
	n.giveTotals("P1", "P2")
	n.settle(dispute, events.Adjust, "P4", 1)
	n.settle(dispute, events.Adjust, "P4", 5)
	want(t, n.scoresIn(1)+" "+n.fates(), "1 4 out through")
	n.do(n.decide(tournament.Next{}))
	refused(t, "is out of")(n.trySettle(dispute, events.Adjust, "P1", 1))
	n.settle(dispute, events.Stand)
	n.wasWarnedThat("Round 1 is over")
	want(t, n.scoresIn(1)+", "+n.scoresIn(2), "1 -1, 0 0")
}

func TestAPlayerComplainsOfTheirOwnTablesOneAtATime(t *testing.T) {
	n := newNight(t, rounds(2, settings.RoundsPlan{Rounds: new(2)}), samples(4)...).start()
	player := n.tables()[0].Seats[0].Player
	n.playRound()
	c := tournament.Complaint{Round: 1, Table: 1, From: player, Claim: "sample"}
	n.do(n.OpenDispute(n.desk, c))
	refused(t, "about this table already")(n.OpenDispute(n.desk, c))
	c.Private = true
	n.do(n.OpenDispute(n.desk, c))
	c.Table = 2
	refused(t, "You did not play at table 2 in round 1")(n.OpenDispute(n.desk, c))
	c.Table = 3
	refused(t, "has no table 3")(n.OpenDispute(n.desk, c))
}
