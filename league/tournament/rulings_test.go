package tournament_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func (n *night) dispute(hand tournament.Hand) int {
	n.t.Helper()
	n.do(n.OpenDispute(n.desk, tournament.Complaint{Hand: hand.ID, By: "A", Claim: "not fair"}))
	return len(n.Disputes)
}

func (n *night) rule(dispute int, ruling events.Ruling, amounts ...tournament.Total) {
	n.t.Helper()
	n.do(n.Rule(n.desk, dispute, tournament.Ruling{Ruling: ruling, Reason: "as I saw it", Amounts: amountsOf(amounts)}))
}

func amountsOf(whole []tournament.Total) (amounts []league.Amount) {
	for _, total := range whole {
		amounts = append(amounts, league.Amount{Who: total.Who, Number: events.Hundredths(100 * total.Number)})
	}
	return amounts
}

func (n *night) stacks() string {
	var stacks []string
	for _, name := range samples(len(n.Players())) {
		stacks = append(stacks, fmt.Sprint(*n.standing(name).Coins))
	}
	return strings.Join(stacks, " ")
}

// hand returns that of table 1.
func (n *night) hand() tournament.Hand {
	n.t.Helper()
	hand, err := n.Hand(n.desk, 1)
	n.do(nil, err)
	return hand
}

// moveOnce has someone move at table 1.
func (n *night) moveOnce() {
	n.t.Helper()
	hand := n.hand()
	n.do(n.Move(hand, hand.Timeout(hand.ToAct()[0], n.BotDice(n.desk, hand))))
}

func TestADisputePausesAHandUntilItIsRuledOn(t *testing.T) {
	n := newNight(t, settings.Plan{}, samples(3)...).start()
	n.playHand(1)
	hand := n.hand()
	dispute := n.dispute(hand)
	refused(t, "paused by dispute night/d1")(n.Move(hand, hand.Timeout('A', n.BotDice(n.desk, hand))))
	n.rule(dispute, events.Stand)
	n.moveOnce()

	n.rule(dispute, events.Void)
	again := n.hand()
	want(t, fmt.Sprint(again.ID.Short(), again.Start().First), "r1t1h3B")
	refused(t, "no result to stand")(n.Rule(n.desk, dispute, tournament.Ruling{Ruling: events.Stand, Reason: "on second thoughts"}))
}

func TestAVoidHandIsPlayedAgainFromItsOwnFirstSeat(t *testing.T) {
	n := newNight(t, settings.Plan{RoundsPlan: settings.RoundsPlan{Hands: new(3)}}, samples(3)...).start()
	n.rule(n.dispute(n.playHand(1)), events.Void)
	want(t, n.table(), "1 P1 0 0, 1 P2 0 0, 1 P3 0 0")
	var firsts string
	for len(n.OpenTables()) > 0 {
		firsts += n.playHand(1).Start().First.String()
	}
	want(t, firsts, "BAC")
}

func TestRulingAgainReplacesTheEarlierRuling(t *testing.T) {
	n := newNight(t, settings.Plan{RoundsPlan: settings.RoundsPlan{Hands: new(1)}}, samples(3)...).start()
	dispute := n.dispute(n.playHand(1))
	asPlayed := n.table()
	n.rule(dispute, events.Void)
	want(t, len(n.OpenTables()), 0)
	n.rule(dispute, events.Adjust, tournament.Total{Who: "P3", Number: 99})
	want(t, n.standing("P3").Place, 1)
	n.rule(dispute, events.Stand)
	want(t, n.table(), asPlayed)
}

// knockout plays a freezeout of five until a hand puts someone out.
func knockout(t *testing.T) (n *night, last tournament.Hand, before string) {
	t.Helper()
	n = newNight(t, freezeout("dealt", 5, settings.FreezeoutPlan{Coins: new(6)}), samples(5)...).start()
	for n.Active() == 5 {
		before, last = n.stacks(), n.playHand(1)
	}
	return n, last, before
}

func TestARulingMadeAtOnceUndoesAKnockout(t *testing.T) {
	n, last, before := knockout(t)
	after, dealtNext := n.stacks(), n.hand().ID
	dispute := n.dispute(last)
	n.rule(dispute, events.Void)
	want(t, n.stacks(), before)
	want(t, n.Active(), 5)
	again := n.hand()
	want(t, fmt.Sprint(again.ID.Number, again.Start().First, again.Start().Seats), fmt.Sprint(dealtNext.Number+1, last.Start().First, last.Start().Seats))

	n.rule(dispute, events.Stand)
	want(t, n.stacks(), after)
	want(t, n.Active(), 4)
}

func TestCorrectingTheLastHandOfAFreezeoutCanChangeItsWinner(t *testing.T) {
	n := newNight(t, freezeout("real", 3, settings.FreezeoutPlan{Coins: new(3)}), samples(2)...).start()
	record := func(held string) *engine.Hand {
		records, err := notation.Read(n.desk.Games, []byte("game deadfall\nvariants cherry\nseat A\nseat B\nA door 1\nB door 5\nA call B\nA show 6 7 8 9 10 10\nB show 7 8 9 10 10 "+held))
		n.do(nil, err)
		return slices.Collect(records)[0].Hand
	}
	hand, seated := n.hand(), n.names(n.tables()[0])
	n.do(n.Enter(n.desk, 1, record("6")))
	want(t, n.places(), "1 "+seated[0]+", 2 "+seated[1])
	correct := tournament.Ruling{Ruling: events.Correct, Reason: "misread", Record: record("5"), Write: func(h *engine.Hand) string { return notation.Write(h) }}
	n.do(n.Rule(n.desk, n.dispute(hand), correct))
	want(t, n.places(), "1 "+seated[1]+", 2 "+seated[0])
	want(t, n.Active(), 1)
}

func TestAFinishedFreezeoutNeverDealsAgain(t *testing.T) {
	n, last, _ := knockout(t)
	for n.State == tournament.Running {
		last = n.playHand(1)
	}
	places := n.places()
	n.rule(n.dispute(last), events.Void)
	want(t, n.State, tournament.Finished)
	want(t, n.places(), places)
	want(t, *n.Standings()[0].Coins, 30)
}
