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

func rounds(size int, plan settings.RoundsPlan) settings.Plan {
	return settings.Plan{Cards: "real", TableSize: &size, RoundsPlan: plan}
}

// groups writes who shares a table, whatever their seats: "A B | C D".
func (n *night) groups() string {
	var groups []string
	for _, table := range n.tables() {
		groups = append(groups, strings.Join(slices.Sorted(slices.Values(n.names(table))), " "))
	}
	slices.Sort(groups)
	return strings.Join(groups, " | ")
}

func (n *night) places() string {
	var rows []string
	for _, s := range n.Standings() {
		rows = append(rows, fmt.Sprint(s.Place, " ", n.desk.Club.Name(s.Player)))
	}
	return strings.Join(rows, ", ")
}

func (n *night) standing(name string) tournament.Standing {
	standings := n.Standings()
	return standings[slices.IndexFunc(standings, func(s tournament.Standing) bool { return n.desk.Club.Name(s.Player) == name })]
}

// together swaps players until all those named are at the first one's table.
func (n *night) together(names ...string) {
	n.t.Helper()
	for _, name := range names[1:] {
		tables := n.tables()
		here := n.names(tables[slices.IndexFunc(tables, func(t tournament.Table) bool { return slices.Contains(n.names(t), names[0]) })])
		if !slices.Contains(here, name) {
			n.do(n.decide(tournament.Swap{Players: [2]string{name, here[slices.IndexFunc(here, func(other string) bool { return !slices.Contains(names, other) })]}}))
		}
	}
}

// mostMeetings plays the rounds that are left, and returns how often any pair met in all.
func (n *night) mostMeetings() (most int) {
	for n.State == tournament.Running {
		n.playRound(samples(30)...)
	}
	met := map[[2]string]int{}
	for round := range n.Round() {
		tables, _, _ := n.Seating(round + 1)
		for _, table := range tables {
			names := slices.Sorted(slices.Values(n.names(table)))
			for i, a := range names {
				for _, b := range names[:i] {
					met[[2]string{a, b}]++
					most = max(most, met[[2]string{a, b}])
				}
			}
		}
	}
	return most
}

func TestSocialKeepsToItsPlan(t *testing.T) {
	for _, c := range []struct{ players, size, rounds, most int }{{8, 4, 3, 2}, {15, 3, 7, 1}, {9, 2, 9, 1}, {9, 2, 6, 1}} {
		n := newNight(t, rounds(c.size, settings.RoundsPlan{Rounds: &c.rounds}), samples(c.players)...).start()
		want(t, n.mostMeetings(), c.most)
	}
}

func TestSocialPlansAgainWhenTheFieldChanges(t *testing.T) {
	n := newNight(t, rounds(4, settings.RoundsPlan{Rounds: new(4)}), samples(20)...).start()
	n.together("P1", "P2", "P3")
	n.playRound()
	n.register("P21", "P22")
	n.do(n.decide(tournament.Drop{Player: "P5"}))
	want(t, n.mostMeetings(), 1)
	want(t, n.standing("P21").Rounds, 2)
}

func TestSwissAvoidsARematchEvenAtTheTop(t *testing.T) {
	n := newNight(t, rounds(2, settings.RoundsPlan{Pairing: "swiss"}), "A", "B", "C", "D").start()
	n.together("A", "B")
	n.playRound("A", "C")
	want(t, n.groups(), "A C | B D")
	n.playRound("A", "B")
	want(t, n.groups(), "A D | B C")
}

func TestSwissGoesByTheStandingsWithPenalties(t *testing.T) {
	n := newNight(t, rounds(2, settings.RoundsPlan{Pairing: "swiss"}), "A", "B", "C", "D").start()
	n.together("A", "B")
	n.do(n.decide(tournament.Adjust{Amounts: []league.Amount{{Who: "C", Number: -20_00}, {Who: "B", Number: -1_00}}, Reason: "conduct"}))
	n.playRound("A", "C")
	want(t, n.groups(), "A D | B C")
}

// beforeTheFinal has eight players stand in order, with only the final to come.
func beforeTheFinal(t *testing.T) *night {
	t.Helper()
	n := newNight(t, rounds(8, settings.RoundsPlan{Rounds: new(1), Final: new(4)}), samples(8)...).start()
	n.giveTotals(samples(8)...)
	return n
}

func TestAFinalOrdersOnlyTheFinalists(t *testing.T) {
	n := beforeTheFinal(t)
	before := n.standing("P1")
	n.do(n.decide(tournament.Next{}))
	want(t, n.groups(), "P1 P2 P3 P4")
	n.playRound("P4")
	want(t, n.State, tournament.Finished)
	want(t, n.places(), "1 P4, 2 P1, 3 P2, 4 P3, 5 P5, 6 P6, 7 P7, 8 P8")
	after := n.standing("P1")
	want(t, fmt.Sprint(after.Points, after.Score, after.Strength), fmt.Sprint(before.Points, before.Score, before.Strength))
}

func TestAFinalistWhoDrops(t *testing.T) {
	n := beforeTheFinal(t)
	n.do(n.decide(tournament.Drop{Player: "P2"}))
	n.do(n.decide(tournament.Next{}))
	want(t, n.groups(), "P1 P3 P4 P5")

	n.do(n.decide(tournament.Drop{Player: "P1"}))
	n.do(n.Result(n.desk, n.Round(), 1, []tournament.Total{{Who: "P3", Number: -5}, {Who: "P4", Number: -1}, {Who: "P5", Number: 6}}, false))
	want(t, n.places(), "1 P5, 2 P4, 3 P3, 4 P1, 5 P2, 6 P6, 7 P7, 8 P8")
}

func TestATieAcrossTheCutIsDrawnAndShown(t *testing.T) {
	lucky := map[string]bool{}
	for seed := range 12 {
		plan := rounds(4, settings.RoundsPlan{Rounds: new(1), Final: new(2)})
		n := found(t, tournament.Founding{Game: "deadfall", Seed: fmt.Sprint(seed)}, plan, samples(4)...).start()
		n.playRound("P1")
		drawn := n.Changes[0].Fact.(events.RoundStarted).Drawn
		want(t, len(drawn), 3)
		want(t, n.groups(), "P1 "+n.desk.Club.Name(drawn[0]))
		lucky[n.groups()] = true
	}
	want(t, len(lucky), 3)
}

func TestAnOpponentWhoLeftCountsByTheRoundsThatTheyPlayed(t *testing.T) {
	n := newNight(t, rounds(2, settings.RoundsPlan{}), "Ann", "Bo", "Cy", "Di").start()
	n.together("Ann", "Bo")
	n.giveTotals("Bo", "Di")
	n.do(n.decide(tournament.Drop{Player: "Bo"}))
	n.do(n.decide(tournament.Adjust{Amounts: []league.Amount{{Who: "Bo", Number: -3_00}}, Reason: "left without a word"}))
	n.register("Ed")
	n.do(n.decide(tournament.Next{}))
	n.together("Ann", "Ed")
	n.playRound("Ann", "Cy")
	n.together("Ann", "Cy")
	n.playRound()
	// Ann and Cy are level. Each met the other (6 a round), and then Ann met Bo
	// (12, and not 4) and Ed (3), where Cy met Di (6) twice.
	ann, cy := n.standing("Ann"), n.standing("Cy")
	want(t, fmt.Sprint(ann.Points, ann.Score), fmt.Sprint(cy.Points, cy.Score))
	want(t, ann.Strength.RatString()+" "+cy.Strength.RatString(), "7 6")
	want(t, ann.Place < cy.Place, true)
}

func TestANoShowWasNeverEntered(t *testing.T) {
	n := newNight(t, settings.Plan{BuyIn: new(events.Hundredths(5_00))}, samples(24)...).start()
	absent := n.names(n.tables()[0])[0]
	n.do(n.decide(tournament.Drop{Player: absent}))
	want(t, len(n.Standings()), 23)
	want(t, n.Pool(), 115_00)
	hand := n.playHand(1)
	want(t, hand.ID.Short(), "r1t1h2")
	want(t, len(hand.Start().Seats), 4)
}

func TestWhoeverDropsMidRoundRanksLastAndTheHandIsFinishedForThem(t *testing.T) {
	n := newNight(t, settings.Plan{RoundsPlan: settings.RoundsPlan{Hands: new(3)}}, samples(3)...).start()
	result, _ := n.playHand(1).Result()
	leader := n.names(n.tables()[0])[result.Winners[0]-'A']
	n.do(n.decide(tournament.Drop{Player: leader}))
	want(t, n.log[len(n.log)-1].By, events.ByTimeout)
	want(t, len(n.playHand(1).Start().Seats), 3)
	want(t, len(n.playHand(1).Start().Seats), 2)
	want(t, n.standing(leader).Points.Sign(), 0)

	n.register(leader)
	n.do(n.decide(tournament.Next{}))
	want(t, len(n.tables()[0].Seats), 3)
}

func TestSeatsChangeOnlyWhileNothingIsRecorded(t *testing.T) {
	n := newNight(t, settings.Plan{}, samples(8)...).start()
	n.register("Late")
	n.do(n.decide(tournament.Reseat{Player: "Late", Table: 2}))
	hand := n.playHand(2)
	want(t, fmt.Sprint(hand.ID.Short(), " ", hand.Start().First, " ", len(hand.Start().Seats)), "r1t2h2 A 5")
	refused(t, "has something recorded")(n.decide(tournament.Reseat{Player: "Late", Table: 1}))
	refused(t, "has something recorded")(n.decide(tournament.Swap{Players: [2]string{"Late", n.names(n.tables()[0])[0]}}))
}

func TestWhenTimeIsUpADealtTableFinishesItsHandAndCloses(t *testing.T) {
	n := newNight(t, settings.Plan{RoundsPlan: settings.RoundsPlan{RoundTime: new(events.Duration(time.Hour))}}, samples(3)...).start()
	n.playHand(1)
	n.wait(time.Hour)
	want(t, len(n.OpenTables()), 1)
	n.playHand(1)
	want(t, len(n.OpenTables()), 0)
	n.do(n.decide(tournament.Next{}))
	want(t, n.Clock(n.desk).Left, time.Hour)
}

func TestFinishingEarlyCountsOnlyCompletedRounds(t *testing.T) {
	n := newNight(t, rounds(2, settings.RoundsPlan{}), samples(4)...).start()
	refused(t, "No round")(n.decide(tournament.Finish{}))
	n.playRound("P1", "P2", "P3")
	afterOne := n.table()
	n.do(n.Result(n.desk, n.Round(), 1, []tournament.Total{{Who: "A", Number: 9}, {Who: "B", Number: -9}}, false))
	refused(t, "Round 2 has begun")(n.Change(n.desk, settings.Plan{RoundsPlan: settings.RoundsPlan{Rounds: new(1)}}))
	n.do(n.decide(tournament.Finish{}))
	want(t, n.table(), afterOne)
}

func TestTotalsForSomeoneWhoHasBeenSwappedAwayCreditNobodyElse(t *testing.T) {
	n := newNight(t, settings.Plan{Cards: "real", TableSize: new(2)}, "Al", "Alan", "Bo", "Cy").start()
	tableOf := func(name string) tournament.Table {
		tables := n.tables()
		return tables[slices.IndexFunc(tables, func(table tournament.Table) bool { return slices.Contains(n.names(table), name) })]
	}
	if tableOf("Al").Number == tableOf("Alan").Number {
		n.do(n.decide(tournament.Swap{Players: [2]string{"Alan", "Bo"}}))
	}
	table := tableOf("Al")
	var totals []tournament.Total
	for i, name := range n.names(table) {
		totals = append(totals, tournament.Total{Who: name, Number: 5 - 10*i})
	}
	n.do(n.decide(tournament.Swap{Players: [2]string{"Al", "Alan"}}))
	want := fmt.Sprintf("Al is not at table %d.", table.Number)
	if _, err := n.Result(n.desk, 1, table.Number, totals, false); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}
