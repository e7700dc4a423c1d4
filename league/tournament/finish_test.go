package tournament_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// pickDoor makes the first move of a dealt hand for a player.
func (n *night) pickDoor(name string) {
	n.t.Helper()
	player, err := n.FindPlayer(n.desk.Club, name)
	if err != nil {
		n.t.Fatal(err)
	}
	at, _ := n.Whereabouts(player)
	hand, err := n.Hand(n.desk, at.Spot.Table)
	if err != nil {
		n.t.Fatal(err)
	}
	n.do(n.Move(hand, hand.Timeout(at.Spot.Seat, n.BotDice(n.desk, hand))))
}

func (n *night) prizesByName() (rows []string) {
	for _, s := range n.Standings() {
		rows = append(rows, fmt.Sprint(n.desk.Club.Name(s.Player), " ", events.NoCurrency.Format(s.Prize)))
	}
	slices.Sort(rows)
	return rows
}

func tenToEnter() settings.Plan {
	return settings.Plan{Format: "freezeout", BuyIn: new(events.Hundredths(10_00))}
}

func TestACountOfRealCoinsGivesPlacesForTenMinutes(t *testing.T) {
	n := newNight(t, settings.Plan{Format: "freezeout", Cards: "real"}, "Ann", "Bo").start()
	n.do(n.Result(n.desk, 1, 1, []tournament.Total{{Who: "Ann", Number: 70}, {Who: "Bo", Number: 30}}, true))
	n.wait(10 * time.Minute)
	if _, err := n.decide(tournament.Finish{}); err != nil {
		t.Fatal(err)
	}
	n.wait(time.Minute)
	refused(t, "Play has gone on")(n.decide(tournament.Finish{}))
	count := n.PreviewFinish(n.desk).Counts[0]
	want(t, fmt.Sprint(*count.Coins, count.Level, count.Age, count.Stale), "70 1 11m0s true")
	n.do(n.decide(tournament.Finish{Order: []string{"Bo"}}))
	want(t, n.desk.Club.Name(n.Standings()[0].Player), "Bo")
}

func TestACountThatIsMadeAfterTheLastHandStaysGood(t *testing.T) {
	n := newNight(t, settings.Plan{Format: "freezeout", Cards: "real", EndBy: "19:30"}, "Ann", "Bo").start()
	n.wait(31 * time.Minute)
	n.do(n.Result(n.desk, 1, 1, []tournament.Total{{Who: "Ann", Number: 70}, {Who: "Bo", Number: 30}}, true))
	n.wait(20 * time.Minute)
	n.do(n.decide(tournament.Finish{}))
}

func TestADealSharesWhatIsLeftOnceTheNoShowsHaveGone(t *testing.T) {
	n := newNight(t, tenToEnter(), "Ann", "Bo", "Cy").start()
	n.pickDoor("Ann")
	n.pickDoor("Bo")
	refused(t, "add up to 20.00")(n.decide(tournament.Finish{Deal: []league.Amount{{Who: "Ann", Number: 15_00}, {Who: "Bo", Number: 15_00}}}))
	n.do(n.decide(tournament.Finish{Deal: []league.Amount{{Who: "Ann", Number: 15_00}, {Who: "Bo", Number: 5_00}}}))
	want(t, fmt.Sprint(n.prizesByName()), "[Ann 15.00 Bo 5.00]")
}

func TestWhoeverTheDirectorNamesAtTheFinishIsNoNoShow(t *testing.T) {
	n := newNight(t, tenToEnter(), "Ann", "Bo", "Cy").start()
	n.pickDoor("Ann")
	n.do(n.decide(tournament.Finish{Order: []string{"Cy"}}))
	want(t, fmt.Sprint(n.prizesByName()), "[Ann 0.00 Cy 20.00]")
}

func TestANightWithNoSignOfAnyoneHasNoNoShows(t *testing.T) {
	n := newNight(t, tenToEnter(), "Ann", "Bo").start()
	n.do(n.decide(tournament.Finish{}))
	want(t, fmt.Sprint(n.prizesByName()), "[Ann 10.00 Bo 10.00]")
}

func TestANoShowWhoArrivesAfterAllBuysInOnce(t *testing.T) {
	n := newNight(t, tenToEnter(), "Ann", "Bo", "Cy").start()
	n.pickDoor("Ann")
	n.do(n.decide(tournament.Drop{Player: "Cy"}))
	want(t, n.Entries(), 2)
	for len(n.tables()[0].Seats) == 3 { // until that hand is over, and Cy is out
		hand, err := n.Hand(n.desk, 1)
		if err != nil {
			t.Fatal(err)
		}
		n.do(n.TimeOut(n.desk, hand, hand.ToAct()[0]))
	}
	n.register("Cy")
	want(t, fmt.Sprint(n.Entries(), n.Active(), n.NoShows()), "3 3 []")
}

func TestLiftingADisqualificationOpensADealtTableOfTwoAgain(t *testing.T) {
	for _, format := range []string{"rounds", "knockout"} {
		n := newNight(t, settings.Plan{Format: format, TableSize: new(2)}, samples(4)...).start()
		first := n.names(n.tables()[0])
		n.pickDoor(first[0])
		n.do(n.decide(tournament.Disqualify{Player: first[0], Reason: "rude"}))
		for !n.tables()[0].Closed { // the other plays out the hand
			hand, err := n.Hand(n.desk, 1)
			if err != nil {
				t.Fatal(err)
			}
			n.do(n.TimeOut(n.desk, hand, hand.ToAct()[0]))
		}
		n.do(n.decide(tournament.Disqualify{Player: first[0], Back: true}))
		table := n.tables()[0]
		want(t, fmt.Sprint(format, " ", table.Closed, table.Played, table.Latest.Number, n.Active()), format+" false 1 2 4")
	}
}

func TestATieThatACorrectionLeavesForAFinalsSeatIsDrawn(t *testing.T) {
	n := newNight(t, settings.Plan{Cards: "real", RoundsPlan: settings.RoundsPlan{Rounds: new(1), Final: new(2)}}, "Ann", "Bo", "Cy", "Di").start()
	n.playRound("Ann", "Bo", "Cy")
	totals := []tournament.Total{{Who: "Ann", Number: 5}, {Who: "Bo", Number: -7}, {Who: "Cy", Number: 1}, {Who: "Di", Number: 1}}
	n.do(n.Correct(n.desk, 1, 1, totals, false, "misread"))
	n.do(n.decide(tournament.Next{Again: true}))
	qualified := n.Changes[len(n.Changes)-1].Fact.(events.PlayerQualified)
	finalists := n.names(n.tables()[0])
	if !qualified.Drawn || !slices.Contains(finalists, "Ann") || slices.Contains(finalists, "Bo") || len(finalists) != 2 {
		t.Errorf("%+v leaves %v in the final", qualified, finalists)
	}
	want(t, n.Misseated(n.desk.Club), "")
}
