package tournament_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func (n *night) needsTable(name string, table int) {
	n.t.Helper()
	n.do(league.SetPlayer{Player: name, NeedsPlan: league.NeedsPlan{Table: &table}}.Decide(n.desk))
}

func (n *night) keepApart(name string, others ...string) {
	n.t.Helper()
	n.do(league.SetPlayer{Player: name, NeedsPlan: league.NeedsPlan{Apart: others}}.Decide(n.desk))
}

func (n *night) unmet() string { return strings.Join(n.UnmetNeeds(n.desk.Club), " ") }

// tableOf returns 0 for someone with no seat.
func (n *night) tableOf(name string) int {
	for _, table := range n.tables() {
		if slices.Contains(n.names(table), name) {
			return table.Number
		}
	}
	return 0
}

func (n *night) needsOf(name string) string {
	player, _ := n.desk.Club.Player(name)
	needs := n.desk.Club.Needs(player)
	text := fmt.Sprint(needs.Table)
	for _, other := range needs.Apart {
		text += " " + n.desk.Club.Name(other)
	}
	return text
}

func TestNeedsFollowARenameAndAMerge(t *testing.T) {
	n := newNight(t, settings.Plan{}, "Ann", "Bo")
	n.do(league.AddPlayers{Names: []string{"Anne", "Cy"}}.Decide(n.desk))
	n.needsTable("Anne", 3)
	n.keepApart("Anne", "Bo", "Ann")
	n.do(league.Rename{Player: "Bo", Name: "Bob"}.Decide(n.desk))
	n.do(league.Merge{Player: "Anne", Into: "Ann"}.Decide(n.desk))
	want(t, n.needsOf("Ann")+", "+n.needsOf("Bob"), "3 Bob, 0 Ann")
	want(t, n.start().unmet(), "Ann needs table 3, and is at table 1: there is no table 3. Ann and Bob are to be kept apart, and are both at table 1.")

	n.do(league.Unmerge{Player: "Anne"}.Decide(n.desk))
	want(t, n.needsOf("Ann")+", "+n.needsOf("Anne")+n.unmet(), "0 Anne, 3 Bob Ann")

	n.needsTable("Ann", 2)
	n.do(league.Merge{Player: "Anne", Into: "Ann"}.Decide(n.desk))
	want(t, n.warnings[len(n.warnings)-1], "Anne needs table 3, and Ann needs table 2, which is the one that holds.")
	n.do(league.SetPlayer{Player: "Ann", NeedsPlan: league.NeedsPlan{Table: new(0), NotApart: []string{"Bob"}}}.Decide(n.desk))
	want(t, n.needsOf("Ann")+", "+n.needsOf("Bob"), "0, 0")
}

func TestNeedsThatMakeNoSenseAreRefused(t *testing.T) {
	n := newNight(t, settings.Plan{}, samples(52)...)
	for words, plan := range map[string]league.NeedsPlan{
		"has a table -1": {Table: new(-1)}, "has a table 10001": {Table: new(10_001)}, "from themselves": {Apart: []string{"P1"}},
		"named both": {Apart: []string{"P2"}, NotApart: []string{"P2"}}, "Zed": {Apart: []string{"Zed"}}, "50 players at most": {Apart: samples(52)[1:]},
	} {
		refused(t, words)(league.SetPlayer{Player: "P1", NeedsPlan: plan}.Decide(n.desk))
	}
}

func TestANeedSetBetweenRoundsHoldsInTheNext(t *testing.T) {
	for _, pairing := range []string{"social", "swiss", "random"} {
		n := newNight(t, rounds(4, settings.RoundsPlan{Pairing: pairing, Rounds: new(5)}), samples(16)...).start()
		n.needsTable("P1", 3)
		n.keepApart("P2", "P3", "P4", "P5", "P6")
		for range 4 {
			n.playRound()
			want(t, fmt.Sprint(pairing, n.tableOf("P1"), n.unmet()), pairing+"3")
		}
	}
}

func TestTeamsAreSpreadAndNotSideBySideWithALatecomerToo(t *testing.T) {
	for _, pairing := range []string{"social", "swiss", "random"} {
		n := newNight(t, rounds(4, settings.RoundsPlan{Pairing: pairing, Rounds: new(4)}))
		join := func(team string, players ...string) {
			n.do(n.Register(n.desk, tournament.Arrivals{Players: players, New: true, Team: team}))
		}
		join("Reds", "R1", "R2", "R3", "R4", "R5", "R6")
		join("Blues", "B1", "B2", "B3", "B4", "B5")
		n.start()
		join("Blues", "B6")
		for range 3 {
			n.playRound()
			for _, table := range n.tables() {
				colours := ""
				for _, name := range n.names(table) {
					colours += name[:1]
				}
				if colours != "RBRB" && colours != "BRBR" {
					t.Errorf("%s: round %d has a table of %s", pairing, n.Round(), colours)
				}
			}
		}
	}
}

func TestAKnockoutMeetsNeedsUntilItsFinal(t *testing.T) {
	plan := settings.Plan{Format: "knockout", Cards: "real", TableSize: new(4)}
	plan.Draw = "ranked"
	n := newNight(t, plan, samples(8)...)
	n.needsTable("P1", 2)
	n.keepApart("P2", "P3")
	want(t, fmt.Sprint(n.start().tableOf("P1"), n.tableOf("P2"), n.tableOf("P3"), n.tableOf("P4")), "2 1 2 1")
	n.playRound(samples(8)...)
	want(t, n.unmet(), "P1 needs table 2, and is at table 1: there is no table 2. P2 and P3 are to be kept apart, and are both at table 1.")
}

func TestANeededTableBreaksLastAndIsTheFinalTable(t *testing.T) {
	n := newNight(t, freezeout("real", 4, settings.FreezeoutPlan{}), samples(16)...)
	n.needsTable("P1", 4)
	n.needsTable("P2", 3)
	n.start()
	for _, name := range samples(16)[4:] {
		want(t, fmt.Sprint(n.tableOf("P1"), n.tableOf("P2")), "4 3")
		n.bust(name)
	}
	want(t, n.sizes()+" "+n.unmet(), "3:4 P1 needs table 4, and is at table 3: there is no table 4.")
}

func TestALatecomerIsGivenTheFullTableThatTheyNeed(t *testing.T) {
	n := newNight(t, freezeout("real", 4, settings.FreezeoutPlan{}), samples(7)...).start()
	n.do(league.AddPlayers{Names: []string{"Late"}}.Decide(n.desk))
	n.needsTable("Late", 1)
	n.register("Late")
	want(t, fmt.Sprint(n.sizes(), " ", n.tableOf("Late")), "1:4 2:4 1")
}

func TestALatecomerWaitsForAnExchangeSoonerThanSitWithAFoe(t *testing.T) {
	n := newNight(t, freezeout("dealt", 4, settings.FreezeoutPlan{}), samples(7)...).start()
	for table := range 2 {
		hand, _ := n.Hand(n.desk, table+1)
		n.do(n.Move(hand, hand.Timeout('A', n.BotDice(n.desk, hand))))
	}
	foe := n.firstAt(2)
	n.do(league.AddPlayers{Names: []string{"Late"}}.Decide(n.desk))
	n.keepApart("Late", foe)
	n.register("Late") // at table 2, which has the only seat
	n.playHand(2)
	refused(t, "waits for a player")(n.Hand(n.desk, 2))
	n.playHand(1)
	want(t, n.tableOf("Late") != n.tableOf(foe), true)
	want(t, n.unmet(), "")
}

func TestTheDirectorsOwnMoveAgainstANeedStands(t *testing.T) {
	n := newNight(t, freezeout("real", 4, settings.FreezeoutPlan{}), samples(7)...)
	n.needsTable("P1", 1)
	n.needsTable("P2", 2)
	n.keepApart("P1", "P2")
	other := slices.DeleteFunc(n.start().names(n.tables()[1]), func(name string) bool { return name == "P2" })[0]
	n.do(n.decide(tournament.Swap{Players: [2]string{"P1", other}}))
	want(t, n.unmet(), "P1 needs table 1, and is at table 2. P1 and P2 are to be kept apart, and are both at table 2.")
}

// Until two tables are left, there is always a way to part three pairs, and one table that need not break.
func TestADealtFreezeoutDealsNoHandAgainstANeed(t *testing.T) {
	pairs := [][2]string{{"P1", "P2"}, {"P3", "P4"}, {"P5", "P6"}}
	for seed := range 30 {
		plan := freezeout("dealt", 3+seed%3, settings.FreezeoutPlan{Coins: new(6), LateUntil: new(50)})
		n := found(t, tournament.Founding{Game: "deadfall", Seed: fmt.Sprint(seed)}, plan, samples(17)[2:]...)
		n.do(league.AddPlayers{Names: []string{"P1", "P2"}}.Decide(n.desk))
		n.needsTable("P1", 2)
		for _, pair := range pairs {
			n.keepApart(pair[0], pair[1])
		}
		n.start()
		for hands := 0; len(n.OpenTables()) > 1; hands++ {
			if hands < 2 {
				n.register(samples(2)[1-hands])
			}
			playing := slices.DeleteFunc(n.OpenTables(), func(table int) bool {
				_, err := n.Hand(n.desk, table)
				return err != nil
			})
			before := len(n.log)
			n.wait(time.Minute)
			n.playHand(playing[hands%len(playing)])
			for _, e := range n.log[before:] {
				started, _ := e.Fact.(events.HandStarted)
				dealtTo := func(name string) bool {
					return slices.ContainsFunc(started.Seats, func(s events.Sitter) bool { return s.Name == name })
				}
				together := slices.ContainsFunc(pairs, func(p [2]string) bool { return dealtTo(p[0]) && dealtTo(p[1]) })
				if together && len(n.OpenTables()) > 1 || dealtTo("P1") && e.Hand.Table != 2 {
					t.Fatalf("seed %d: %s is dealt to %v", seed, e.Hand, started.Seats)
				}
			}
		}
	}
}

func TestTwoWhoNoLongerShareAFixedTableStopMeeting(t *testing.T) {
	n := newNight(t, rounds(4, settings.RoundsPlan{Rounds: new(4)}), samples(24)...)
	n.needsTable("P1", 1)
	n.needsTable("P2", 1)
	n.start().needsTable("P2", 0)
	for range 3 {
		n.playRound()
	}
	want(t, n.mostMeetings(), 1)
}

func TestAFixedTableSetAfterTheStartKeepsAPlanWithNoRepeats(t *testing.T) {
	n := newNight(t, rounds(4, settings.RoundsPlan{Rounds: new(6)}), samples(24)...).start()
	n.needsTable("P1", 5)
	for range 5 {
		n.playRound()
		want(t, n.tableOf("P1"), 5)
	}
	want(t, n.mostMeetings(), 1)
}

// canPart tries every way to fill some tables' seats, for one in which everyone has any table that they need and no pair shares one.
func canPart(players []string, free map[int]int, fixed map[string]int, pairs [][2]string, at map[string]int) bool {
	if len(players) == 0 {
		return true
	}
	player := players[0]
	for table, seats := range free {
		_, open := free[fixed[player]]
		foe := func(p [2]string) bool {
			return p[0] == player && at[p[1]] == table || p[1] == player && at[p[0]] == table
		}
		if seats == 0 || open && table != fixed[player] || slices.ContainsFunc(pairs, foe) {
			continue
		}
		free[table], at[player] = seats-1, table
		found := canPart(players[1:], free, fixed, pairs, at)
		free[table], at[player] = seats, 0
		if found {
			return true
		}
	}
	return false
}

func TestARealCardFreezeoutLeavesNoNeedUnmetThatCouldBeMet(t *testing.T) {
	for seed := range 200 {
		dice := engine.NewDice(events.Seed{byte(seed)})
		everyone := samples(7 + dice.Below(6))
		plan := freezeout("real", 3+dice.Below(2), settings.FreezeoutPlan{})
		n := found(t, tournament.Founding{Game: "deadfall", Seed: fmt.Sprint(seed)}, plan, everyone[2:]...)
		n.do(league.AddPlayers{Names: everyone[:2]}.Decide(n.desk))
		late := slices.Clone(everyone[:2])
		engine.Shuffle(dice, everyone)
		fixed := map[string]int{everyone[0]: 1 + dice.Below(2), everyone[dice.Below(7)]: 1 + dice.Below(2)}
		for name, table := range fixed {
			n.needsTable(name, table)
		}
		pairs := [][2]string{{everyone[0], everyone[1]}, {everyone[2], everyone[3]}, {everyone[4], everyone[dice.Below(4)]}}
		for _, pair := range pairs {
			n.keepApart(pair[0], pair[1])
		}
		for n.start(); len(n.tables()) > 1; {
			var seated []string
			free := map[int]int{}
			for _, table := range n.tables() {
				seated, free[table.Number] = append(seated, n.names(table)...), len(table.Seats)
			}
			avoidable := func(unmet string) bool { return !strings.Contains(unmet, "there is no table") }
			if slices.ContainsFunc(n.UnmetNeeds(n.desk.Club), avoidable) && canPart(seated, free, fixed, pairs, map[string]int{}) {
				t.Errorf("seed %d: %s %s %v %v", seed, n.unmet(), n.groups(), fixed, pairs)
				break
			}
			if len(late) > 0 && dice.Below(2) == 0 {
				n.register(late[0])
				late = late[1:]
			} else {
				n.bust(engine.Pick(dice, seated))
			}
		}
	}
}
