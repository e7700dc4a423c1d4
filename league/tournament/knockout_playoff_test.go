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

// twoTablesOfFour seats P1, P4, P5 and P8 at table 1, and two of them go on.
func twoTablesOfFour(t *testing.T) *night {
	t.Helper()
	return newNight(t, cup("real", 4), samples(8)...).start()
}

func (n *night) playOff(totals []tournament.Total, hands ...[]tournament.Total) ([]events.Event, error) {
	return n.Result(n.desk, n.Round(), 1, totals, false, hands...)
}

// sheet writes the score of each player at table 1, with their scores in any extra hands.
func (n *night) sheet() string {
	seats := n.tables()[0].Seats
	slices.SortFunc(seats, func(a, b tournament.Seat) int { return int(a.Player - b.Player) })
	var scores []string
	for _, seat := range seats {
		scores = append(scores, fmt.Sprint(seat.Score, seat.PlayOff))
	}
	return strings.Join(scores, ", ")
}

var tiedForSecond = named("P1", 4, "P4", 1, "P5", 1, "P8", -6)

func TestTiedTotalsComeWithTheExtraHand(t *testing.T) {
	n := twoTablesOfFour(t)
	refused(t, "add --play-off")(n.playOff(tiedForSecond))
	// Added to the totals, this hand would put P8 through and P1 out.
	n.do(n.playOff(tiedForSecond, named("P1", -10, "P4", -1, "P5", 0, "P8", 11)))
	want(t, n.fates(), "through out through out")
	want(t, n.sheet(), "4 [], 1 [-1], 1 [0], -6 []")
}

func TestAPlayOffHasJustEnoughHands(t *testing.T) {
	n := twoTablesOfFour(t)
	drawn, won := named("P4", -1, "P5", -1), named("P4", 7, "P5", -1)
	refused(t, "still tied for the last place that goes through after 1 extra hand")(n.playOff(tiedForSecond, drawn))
	refused(t, "Extra hand 1 broke the tie")(n.playOff(tiedForSecond, won, drawn))
	refused(t, "Nobody is tied for the last place that goes through")(n.playOff(named("P1", 2, "P4", 2, "P5", -2, "P8", -2), won))
	n.do(n.playOff(tiedForSecond, drawn, won))
	want(t, n.fates(), "through through out out")
	want(t, n.sheet(), "4 [], 1 [-1 7], 1 [-1 -1], -6 []")
}

func TestAnExtraHandIsChecked(t *testing.T) {
	n := twoTablesOfFour(t)
	refused(t, "needs a score for each of")(n.playOff(tiedForSecond, named("P1", 7, "P4", -1)))
	refused(t, "needs a score for each of")(n.playOff(tiedForSecond, nil))
	refused(t, `Nobody at table 1 is called "P2"`)(n.playOff(tiedForSecond, named("P2", 7, "P4", -1, "P5", -2)))
	refused(t, "Nobody can score 70")(n.playOff(tiedForSecond, named("P4", 70, "P5", -1)))
	refused(t, "must add up to 0")(n.playOff(tiedForSecond, named("P1", -1, "P4", 7, "P5", -1, "P8", -1)))

	rounds := newNight(t, settings.Plan{Cards: "real"}, "Ann", "Bo").start()
	refused(t, "not a knockout")(rounds.playOff(named("Ann", 0, "Bo", 0), named("Ann", 2, "Bo", -2)))
}

func TestAThreeWayTieIsNarrowedHandByHand(t *testing.T) {
	n := twoTablesOfFour(t)
	totals, first := named("P1", 2, "P4", 2, "P5", 2, "P8", -6), named("P1", -1, "P4", -1, "P5", 9)
	refused(t, "still tied")(n.playOff(totals, first))
	n.do(n.playOff(totals, first, named("P1", -1, "P4", 9, "P5", -7))) // P5 is through already
	want(t, n.fates(), "out through through out")
	want(t, n.sheet(), "2 [-1 -1], 2 [-1 9], 2 [9], -6 []")
}

func TestAPlayOffDecidesOnlyTheTieThatItWasFor(t *testing.T) {
	n := twoTablesOfFour(t)
	n.do(n.playOff(tiedForSecond, named("P4", 7, "P5", -1)))
	n.do(n.decide(tournament.Adjust{Amounts: []league.Amount{{Who: "P1", Number: -300}}, Reason: "sample"}))
	want(t, n.fates(), "tied tied tied out")
	n.do(n.playOff(tiedForSecond, named("P1", -1, "P4", -6, "P5", 8)))
	want(t, n.fates(), "through out through out")
}

func TestAPlayOffStillCountsIfTheTableIsTiedAgain(t *testing.T) {
	n := newNight(t, cup("real", 4), samples(4)...).start() // a final, which one player wins
	level := named("P1", 0, "P2", 0, "P3", 0, "P4", 0)
	n.do(n.playOff(level, named("P1", 9, "P2", -1, "P3", -1, "P4", -7)))
	n.do(n.decide(tournament.Drop{Player: "P1"}))
	want(t, n.fates(), "out tied tied out")
	n.do(n.playOff(level, named("P2", -1, "P3", 4)))
	want(t, n.fates(), "out out won out")
}

func TestAPlayOffIsCorrectedWithItsTotals(t *testing.T) {
	n := newNight(t, cup("real", 2), samples(2)...).start()
	level := named("P1", 0, "P2", 0)
	correct := func(totals []tournament.Total, hands ...[]tournament.Total) ([]events.Event, error) {
		return n.Correct(n.desk, 1, 1, totals, false, "misread", hands...)
	}
	n.do(n.playOff(level, named("P1", 3, "P2", -3)))
	n.do(n.decide(tournament.Next{}))
	want(t, n.finishers(), "1 P1, 2 P2")

	n.do(correct(level, named("P1", 3, "P2", -3)))
	n.do(correct(level))
	want(t, fmt.Sprint(n.warnings), "[Those are the table's totals already. Those are the table's totals already.]")
	refused(t, "still tied for first place")(correct(level, level))

	n.do(correct(level, named("P1", -3, "P2", 3)))
	want(t, n.finishers(), "1 P2, 2 P1")
	n.do(correct(named("P1", 1, "P2", -1)))
	want(t, n.finishers()+"; "+n.sheet(), "1 P1, 2 P2; 1 [], -1 []")
}

func TestARulingsTotalsSetAPlayOffAside(t *testing.T) {
	n := twoTablesOfFour(t)
	n.do(n.playOff(tiedForSecond, named("P4", 7, "P5", -1)))
	n.do(n.OpenDispute(n.desk, tournament.Complaint{Round: 1, Table: 1, Claim: "sample"}))
	n.do(n.Rule(n.desk, 1, tournament.Ruling{Ruling: events.Correct, Reason: "sample", Totals: named("P1", 3, "P4", 1, "P5", 1, "P8", -5)}))
	want(t, n.fates(), "through tied tied out")
	n.do(n.Rule(n.desk, 1, tournament.Ruling{Ruling: events.Stand, Reason: "sample"}))
	want(t, n.fates(), "through through out out")
	want(t, n.sheet(), "4 [], 1 [7], 1 [-1], -6 []")
}

func TestBetweenRoundsTheBeatenComeAfterThoseWhoMayGoOn(t *testing.T) {
	n := twoTablesOfFour(t)
	n.do(n.playOff(named("P1", -4, "P4", 1, "P5", -3, "P8", 6)))
	var fates []tournament.Fate
	for _, s := range n.Standings() {
		fates = append(fates, s.Fate)
	}
	want(t, slices.Index(fates, tournament.KnockedOut), 6)
}
