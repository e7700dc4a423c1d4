package tournament_test

import (
	"fmt"
	"slices"
	"testing"

	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// rightCall enters a summary at table 1, in which the caller takes the antes and that many coins from the called.
func (n *night) rightCall(caller, called string, rank int) tournament.Hand {
	n.t.Helper()
	hand, record := n.hand(), "game deadfall\nvariants cherry\nsummary\n"
	letters := map[string]events.Seat{}
	for _, sitter := range hand.Start().Seats {
		record += fmt.Sprintln("seat", sitter.Seat)
		letters[sitter.Name] = sitter.Seat
	}
	record += fmt.Sprintf("%s call %s %d\nheld none", letters[caller], letters[called], rank)
	records, err := notation.Read(n.desk.Games, []byte(record))
	n.do(nil, err)
	n.do(n.Enter(n.desk, 1, slices.Collect(records)[0].Hand))
	return hand
}

// realKnockout has P1 put P2 out with real cards. The stacks are then 18 0 7 7.
func realKnockout(t *testing.T) (*night, tournament.Hand) {
	t.Helper()
	plan := freezeout("real", 4, settings.FreezeoutPlan{Coins: new(8), Entries: new(2)})
	plan.BuyIn, plan.Bounty, plan.Rebuy = new(events.Hundredths(1000)), new(events.Hundredths(200)), new(events.Hundredths(1000))
	n := newNight(t, plan, samples(4)...).start()
	hand := n.rightCall("P1", "P2", 9)
	want(t, n.stacks(), "18 0 7 7")
	want(t, n.standing("P1").Bounty, 200)
	return n, hand
}

// voidAndSettle rules a hand void, and says that the table has not dealt, so that what is owed is paid.
func (n *night) voidAndSettle(hand tournament.Hand) {
	n.t.Helper()
	n.rule(n.dispute(hand), events.Void)
	n.do(n.DropHand(n.desk, 1, events.HandID{}))
	want(n.t, len(n.asFreezeout().Owed()), 0)
}

func TestALateRulingUndoesAKnockoutOnceTheHandInPlayEnds(t *testing.T) {
	n, last, _ := knockout(t)
	fallen := n.Falls()[0].Player
	n.moveOnce()
	after := n.stacks()
	n.rule(n.dispute(last), events.Void)
	want(t, n.stacks(), after)
	promised := n.asFreezeout().Owed()[0]
	want(t, promised.To, fallen)

	n.playHand(1)
	back := n.standing(n.desk.Club.Name(fallen))
	want(t, fmt.Sprint(back.Out, *back.Coins), fmt.Sprint(false, promised.Coins))
	want(t, slices.ContainsFunc(n.hand().Start().Seats, func(s events.Sitter) bool { return s.Player == fallen }), true)
}

func TestALateRulingUndoesAKnockoutAndItsBountyWithRealCards(t *testing.T) {
	n, hand := realKnockout(t)
	n.rightCall("P3", "P4", 2)
	n.voidAndSettle(hand)
	want(t, n.stacks(), "7 8 12 5")
	want(t, n.sizes(), "1:4")
	want(t, n.standing("P1").Bounty, 0)
	want(t, len(n.Falls()), 0)
}

func TestAPayerWhoIsShortPaysWhoeverIsOutFirstAndKeepsACoin(t *testing.T) {
	n, hand := realKnockout(t)
	n.rightCall("P3", "P1", 10)
	n.voidAndSettle(hand)
	want(t, n.stacks(), "1 6 19 6")
}

func TestARulingPromisesNothingOnceSomeoneElseHasGoneOut(t *testing.T) {
	n, hand := realKnockout(t)
	n.rightCall("P1", "P3", 9)
	n.rule(n.dispute(hand), events.Void)
	n.wasWarnedThat("P2 stays out, and does not get 8 coins, because P3 went out after them.")
	n.wasWarnedThat("P3 stays out, and does not get 1 coin, because it was not this hand that put them out.")
	want(t, n.Active(), 2)
	for _, e := range n.log {
		if owed, ok := e.Fact.(events.CoinsOwed); ok {
			want(t, n.desk.Club.Name(owed.To), "P4")
		}
	}
}

func TestAPlayerWhoIsBackAlreadyGetsOnlyTheCoins(t *testing.T) {
	for _, way := range []string{"rebuy", "entry"} {
		n, hand := realKnockout(t)
		if way == "rebuy" {
			n.do(tournament.Rebuy{Player: "P2"}.Decide(n.asFreezeout(), n.desk))
		} else {
			n.do(n.Register(n.desk, tournament.Arrivals{Players: []string{"P2"}}))
			n.do(n.DropHand(n.desk, 1, events.HandID{})) // so that they are in the next hand
		}
		n.rightCall("P3", "P4", 2)
		n.voidAndSettle(hand)
		want(t, way+" "+n.stacks(), way+" 7 15 13 5")
		want(t, n.sizes(), "1:4")
		want(t, n.standing("P1").Bounty, 0)
	}
}

func TestTheRealHandThatIsBeingPlayedStandsThroughALateRuling(t *testing.T) {
	n, hand := realKnockout(t)
	n.rightCall("P3", "P4", 2)
	n.rule(n.dispute(hand), events.Void)
	want(t, n.asFreezeout().AfterHand(n.desk, 1)[0], "After this hand, P1 pays P2 up to 8 coins by a ruling.")
	want(t, len(n.rightCall("P4", "P3", 2).Start().Seats), 3)
	want(t, n.stacks(), "6 8 9 9")
	want(t, len(n.hand().Start().Seats), 4)
}

func TestAPlayerWhoIsBroughtBackWaitsForTheHandThatTheirTableHasDealt(t *testing.T) {
	n, hand := realKnockout(t)
	n.rightCall("P3", "P4", 2)
	n.rule(n.dispute(hand), events.Adjust, tournament.Total{Who: "P2", Number: 5}) // from the bank, so at once
	want(t, n.stacks(), "17 5 11 4")
	want(t, len(n.rightCall("P4", "P3", 2).Start().Seats), 3)
	want(t, len(n.hand().Start().Seats), 4)
}

func TestAPlayerWhoIsBroughtBackAtOnceIsNotInTheHandUnderWay(t *testing.T) {
	n, hand := realKnockout(t)
	n.rule(n.dispute(hand), events.Void)
	want(t, n.stacks(), "8 8 8 8")
	want(t, n.asFreezeout().AfterHand(n.desk, 1)[0], "After this hand, P2 is dealt in.")
	want(t, len(n.rightCall("P4", "P3", 2).Start().Seats), 3)
	want(t, len(n.hand().Start().Seats), 4)
}

func TestARulingAfterTheFinishWaitsForNoRealHand(t *testing.T) {
	n := newNight(t, freezeout("real", 3, settings.FreezeoutPlan{}), samples(3)...).start()
	hand := n.rightCall("P1", "P2", 9)
	n.do(n.decide(tournament.Finish{Order: []string{"P1", "P3", "P2"}}))
	n.rule(n.dispute(hand), events.Void)
	want(t, len(n.asFreezeout().Owed()), 0)
}

func TestADebtToSomeoneWhoHasLeftIsShownNoLonger(t *testing.T) {
	n := newNight(t, freezeout("dealt", 3, settings.FreezeoutPlan{}), samples(6)...).start()
	hand, names := n.playHand(1), n.names(n.tables()[0])
	n.do(n.decide(tournament.Swap{Players: [2]string{names[1], n.firstAt(2)}}))
	n.moveOnce()
	n.rule(n.dispute(hand), events.Adjust, tournament.Total{Who: names[0], Number: -3}, tournament.Total{Who: names[1], Number: 3})
	want(t, len(n.asFreezeout().Owed()), 1)
	n.do(n.decide(tournament.Drop{Player: names[1]}))
	want(t, len(n.asFreezeout().Owed()), 0)
}
