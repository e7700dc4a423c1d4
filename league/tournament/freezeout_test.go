package tournament_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func freezeout(cards string, size int, plan settings.FreezeoutPlan) settings.Plan {
	return settings.Plan{Format: "freezeout", Cards: cards, TableSize: &size, FreezeoutPlan: plan}
}

// sizes writes each table's number and how many sit there: "1:5 2:4".
func (n *night) sizes() string {
	var sizes []string
	for _, table := range n.tables() {
		sizes = append(sizes, fmt.Sprint(table.Number, ":", len(table.Seats)))
	}
	return strings.Join(sizes, " ")
}

func (n *night) bust(names ...string) {
	n.t.Helper()
	n.do(n.asFreezeout().Bust(n.desk, names, false, nil))
}

func (n *night) firstAt(table int) string { return n.names(n.tables()[table-1])[0] }

func (n *night) prizes() string {
	var prizes []string
	for _, s := range n.Standings() {
		prizes = append(prizes, s.Prize.String())
	}
	return strings.Join(prizes, " ")
}

func TestTheHighestTableBreaksWhenTheFieldFitsOnFewer(t *testing.T) {
	for table := 1; table <= 3; table++ {
		n := newNight(t, freezeout("real", 5, settings.FreezeoutPlan{}), samples(11)...).start()
		want(t, n.sizes(), "1:4 2:4 3:3")
		n.bust(n.firstAt(table))
		want(t, n.sizes(), "1:5 2:5")

		n = newNight(t, freezeout("dealt", 5, settings.FreezeoutPlan{}), samples(11)...).start()
		n.do(n.decide(tournament.Drop{Player: n.firstAt(table)}))
		want(t, n.sizes(), "1:5 2:5")
	}
}

func TestBalancingMovesWhoeverHasMovedLeast(t *testing.T) {
	n := newNight(t, freezeout("real", 8, settings.FreezeoutPlan{}), samples(12)...).start()
	stayed := n.names(n.tables()[0])[0]
	for i, name := range n.names(n.tables()[0])[1:] {
		n.do(n.decide(tournament.Swap{Players: [2]string{name, n.names(n.tables()[1])[i]}}))
	}
	n.bust(n.names(n.tables()[1])[:2]...)
	want(t, n.sizes(), "1:5 2:5")
	want(t, slices.Contains(n.names(n.tables()[1]), stayed), true)
}

func TestNobodyIsMovedDuringAHand(t *testing.T) {
	n := newNight(t, freezeout("dealt", 5, settings.FreezeoutPlan{}), samples(10)...).start()
	hand, _ := n.Hand(n.desk, 1)
	n.do(n.Move(hand, hand.Timeout('A', n.BotDice(n.desk, hand))))
	for range 3 {
		n.do(n.decide(tournament.Drop{Player: n.firstAt(2)}))
	}
	want(t, n.sizes(), "1:5 2:2")
	refused(t, "waits for a player")(n.Hand(n.desk, 2))
	n.playHand(1)
	want(t, n.sizes(), "1:4 2:3")
}

func TestLateEntryOpensATableAndMovesPlacesDown(t *testing.T) {
	n := newNight(t, freezeout("real", 3, settings.FreezeoutPlan{Entries: new(2), LateUntil: new(1)}), samples(6)...).start()
	n.bust("P1", "P2")
	want(t, n.standing("P1").Place, 6)
	n.register("P2", "P7", "P8")
	want(t, n.sizes(), "1:2 2:3 3:2")
	want(t, n.standing("P1").Place, 8)

	n.bust("P2")
	refused(t, "has had the 2 entries")(n.Register(n.desk, tournament.Arrivals{Players: []string{"P2"}}))
	want(t, n.Entries(), 9)
	n.wait(15 * time.Minute)
	refused(t, "closed after level 1")(n.Register(n.desk, tournament.Arrivals{Players: []string{"P1"}}))
}

func TestPlayersOutTogetherRankByTheCoinsThatTheyBeganWith(t *testing.T) {
	n := newNight(t, freezeout("real", 5, settings.FreezeoutPlan{}), samples(5)...).start()
	count := func(coins ...int) ([]events.Event, error) {
		totals := make([]tournament.Total, len(coins))
		for i, c := range coins {
			totals[i] = tournament.Total{Who: samples(5)[i], Number: c}
		}
		return n.Result(n.desk, n.Round(), 1, totals, true)
	}
	want(t, n.standing("P1").Coins, nil)
	refused(t, "10 too many")(count(100, 100, 20, 20, 20))
	n.do(count(100, 100, 10, 20, 20))
	n.do(count(100, 150, 0, 0, 0))
	want(t, n.places(), "1 P2, 2 P1, 3 P4, 3 P5, 5 P3")
	n.bust("P2")
	want(t, n.State, tournament.Finished)
	want(t, *n.standing("P1").Coins, 250)
}

func TestTheLastTableToBeCountedIsToldWhatItShouldHave(t *testing.T) {
	n := newNight(t, freezeout("real", 3, settings.FreezeoutPlan{}), samples(7)...).start()
	n.bust(n.names(n.tables()[0])[0]) // which breaks a table whose coins nobody has counted
	open := n.OpenTables()
	want(t, n.asFreezeout().CountsShouldReach(open...)[open[1]].Coins, 0)
	totals := []tournament.Total{{Who: "A", Number: 100}, {Who: "B", Number: 60}, {Who: "C", Number: 40}}
	n.do(n.Result(n.desk, 1, open[0], totals, true))
	want(t, n.asFreezeout().CountsShouldReach(open...)[open[1]].Coins, 7*50-200)

	// The other table may have played on since its count, so a count that disagrees is only queried.
	totals[0].Number = 60
	n.do(n.Result(n.desk, 1, open[1], totals, true))
	want(t, n.warnings[len(n.warnings)-1],
		"With the other tables as last counted, that makes 360 coins, which is 10 too many. Count every table in one break to find out where.")
}

func TestHandForHandStartsOnTheBubbleAndTablesWait(t *testing.T) {
	plan := freezeout("dealt", 3, settings.FreezeoutPlan{Coins: new(500)})
	plan.Payout = []string{"40", "30", "20", "10"}
	n := newNight(t, plan, samples(6)...).start()
	want(t, n.asFreezeout().HandForHand(), false)
	n.do(n.decide(tournament.Drop{Player: "P6"}))
	want(t, n.asFreezeout().HandForHand(), true)

	n.playHand(1)
	refused(t, "hand for hand")(n.Hand(n.desk, 1))
	n.playHand(2)
	n.playHand(1)
	n.do(tournament.HandForHand{}.Decide(n.asFreezeout(), n.desk))
	n.playHand(1)
	n.playHand(1)
}

func (n *night) clock() string {
	c := n.Clock(n.desk)
	return fmt.Sprintf("level %d, stake %d, %s, break %t", c.Level, c.Stake, c.Left, c.Break)
}

func TestTheClockNeedsNothingToRunIt(t *testing.T) {
	n := newNight(t, freezeout("dealt", 5, settings.FreezeoutPlan{Levels: []string{"1", "break:10m", "5"}, Coins: new(9999)}), samples(3)...).start()
	n.wait(16 * time.Minute)
	want(t, n.clock(), "level 1, stake 1, 9m0s, break true")
	n.playHand(1)
	refused(t, "It is the break")(n.Hand(n.desk, 1))

	n.do(n.decide(tournament.Wind{Winding: tournament.Winding{Paused: new(true)}}))
	n.wait(time.Hour)
	n.do(n.decide(tournament.Wind{Winding: tournament.Winding{Paused: new(false)}}))
	n.wait(10 * time.Minute)
	want(t, n.clock(), "level 2, stake 5, 14m0s, break false")
	want(t, n.playHand(1).Start().Stake, 5)

	n.wait(44 * time.Minute)
	want(t, n.clock(), "level 5, stake 18, 15m0s, break false") // 8, 12, 18
	n.do(n.decide(tournament.Wind{Winding: tournament.Winding{Steps: -1}}))
	n.do(n.decide(tournament.Wind{Winding: tournament.Winding{Add: events.Duration(-5 * time.Minute)}}))
	want(t, n.clock(), "level 4, stake 12, 10m0s, break false")

	refused(t, "a level that has begun")(n.Change(n.desk, freezeout("", 5, settings.FreezeoutPlan{Levels: []string{"1", "break:10m", "6"}})))
	n.do(n.Change(n.desk, freezeout("", 5, settings.FreezeoutPlan{LevelTime: new(events.Duration(time.Minute))})))
	n.wait(6 * time.Hour)
	want(t, n.clock(), "level 355, stake 1000000000, 1m0s, break false")
	n.wait(365 * 24 * time.Hour) // so it was left, and stands where it did at the last command
	want(t, n.clock(), "level 4, stake 12, 10m0s, break false")
}

func TestALevelCountedInHandsEndsWhenOneTableHasPlayedThem(t *testing.T) {
	n := newNight(t, freezeout("dealt", 3, settings.FreezeoutPlan{LevelHands: new(2), Coins: new(9999)}), samples(6)...).start()
	var stakes []int
	for _, table := range []int{1, 1, 2, 2, 1, 1, 1, 2} {
		stakes = append(stakes, n.playHand(table).Start().Stake)
	}
	want(t, fmt.Sprint(stakes), "[1 1 1 2 2 2 3 2]")
}

func TestPrizesAddUpToTheCent(t *testing.T) {
	plan := freezeout("real", 8, settings.FreezeoutPlan{})
	plan.BuyIn, plan.Fee, plan.Payout = new(events.Hundredths(10_00)), new(events.Hundredths(1_49)), []string{"50", "30", "20"}
	n := newNight(t, plan, samples(7)...).start()
	want(t, fmt.Sprint(n.Prizes()), "[29.79 17.87 11.91]") // of 59.57
	n.bust("P7", "P6")
	n.do(n.asFreezeout().Bust(n.desk, []string{"P3", "P4", "P5"}, true, nil))

	refused(t, "not been counted")(n.decide(tournament.Finish{}))
	refused(t, "add up to 47.66")(n.decide(tournament.Finish{Order: []string{"P2"}, Deal: []league.Amount{{Who: "P1", Number: 20_00}, {Who: "P2", Number: 20_00}}}))
	refused(t, "cannot give")(n.decide(tournament.Finish{Order: []string{"P2"}, Deal: []league.Amount{{Who: "P3", Number: 47_66}}}))
	n.do(n.decide(tournament.Finish{Order: []string{"P2"}, Deal: []league.Amount{{Who: "P1", Number: 25_00}, {Who: "P2", Number: 22_66}}}))
	want(t, n.places(), "1 P2, 2 P1, 3 P3, 3 P4, 3 P5, 6 P6, 7 P7")
	want(t, n.prizes(), "22.66 25 3.97 3.97 3.97 0 0")
}

func TestWithFewerPlayersThanPrizesThePoolIsStillPaid(t *testing.T) {
	n := newNight(t, settings.Plan{Cards: "real", BuyIn: new(events.Hundredths(10_00)), Payout: []string{"50", "30", "20"}}, samples(2)...).start()
	n.playRound("P1")
	want(t, n.prizes(), "12.5 7.5")
}

func TestStacksAreRankedOnlyOnceAllThatMatterAreCounted(t *testing.T) {
	n := newNight(t, freezeout("real", 3, settings.FreezeoutPlan{}), samples(6)...).start()
	first, second := n.names(n.tables()[0]), n.names(n.tables()[1])
	n.do(n.Result(n.desk, 1, 2, []tournament.Total{{Who: "A", Number: 10}, {Who: "B", Number: 90}, {Who: "C", Number: 50}}, true))
	for _, s := range n.Standings() {
		want(t, fmt.Sprint(s.Place, s.Unranked), "1 true")
	}
	n.bust(first[2])
	n.do(n.decide(tournament.Finish{Order: first[:2]}))
	want(t, n.places(), fmt.Sprintf("1 %s, 2 %s, 3 %s, 4 %s, 5 %s, 6 %s", first[0], first[1], second[1], second[2], second[0], first[2]))
	want(t, n.Standings()[0].Unranked, false)
}

func TestANoShowIsWarnedOfOncePlayHasStarted(t *testing.T) {
	const noShow = "Nothing is recorded for P2, so this makes them a no-show, with no place."
	const shrinks = noShow + " Their buy-in leaves the pool, and the prizes shrink from 40.00 to 32.00 in all."
	priced := func(plan settings.Plan) settings.Plan {
		plan.BuyIn, plan.Fee = new(events.Hundredths(10_00)), new(events.Hundredths(2_00))
		return plan
	}
	for name, c := range map[string]struct {
		plan settings.Plan
		want string
	}{
		"dealt":            {priced(freezeout("dealt", 6, settings.FreezeoutPlan{})), shrinks},
		"real":             {priced(freezeout("real", 6, settings.FreezeoutPlan{})), shrinks},
		"for no money":     {freezeout("dealt", 6, settings.FreezeoutPlan{}), noShow},
		"rounds for money": {priced(settings.Plan{}), shrinks},
		"plain rounds":     {settings.Plan{}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			n := newNight(t, c.plan, samples(6)...)
			n.do(n.decide(tournament.Drop{Player: "P1"}))
			if n.warnings != nil {
				t.Errorf("before the start, the warnings are %q", n.warnings)
			}
			n.do(n.start().decide(tournament.Drop{Player: "P2"}))
			warnings := slices.DeleteFunc(n.warnings, func(warning string) bool { return !strings.Contains(warning, "no-show") })
			if got := strings.Join(warnings, "\n"); got != c.want {
				t.Errorf("the warning is %q", got)
			}
		})
	}
}
