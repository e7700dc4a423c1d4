package tournament_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/engine/bot"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func TestPointsAreExactAndPlayersLevelShareAPlace(t *testing.T) {
	n := newNight(t, settings.Plan{Cards: "real", TableSize: new(8)}, samples(8)...).start()
	n.playRound("P8", "P7")
	want(t, n.table(), "1 P8 12 7, 2 P7 72/7 5, 3 P1 30/7 -2, 3 P2 30/7 -2, 3 P3 30/7 -2, 3 P4 30/7 -2, 3 P5 30/7 -2, 3 P6 30/7 -2")
}

func TestRankByScoreSwapsTheFirstTwoKeys(t *testing.T) {
	for rankBy, leader := range map[string]string{"points": "1 Ann 24 -8", "score": "1 Bo 12 8"} {
		n := newNight(t, settings.Plan{Cards: "real", RoundsPlan: settings.RoundsPlan{RankBy: rankBy}}, "Ann", "Bo").start()
		for _, won := range []int{1, 1, -10} {
			n.do(n.Result(n.desk, n.Round(), 1, []tournament.Total{{Who: "Ann", Number: won}, {Who: "Bo", Number: -won}}, false))
			n.do(n.decide(tournament.Next{}))
		}
		want(t, strings.Split(n.table(), ", ")[0], leader)
	}
}

func TestAByeGoesToTheLowestPlacedOfThoseWhoHaveHadFewest(t *testing.T) {
	n := newNight(t, settings.Plan{Cards: "real", TableSize: new(2), RoundsPlan: settings.RoundsPlan{Rounds: new(5)}}, samples(5)...).start()
	had := map[events.PlayerID]bool{}
	for n.State == tournament.Running {
		_, byes, _ := n.Seating(n.Round())
		if len(byes) != 1 || had[byes[0]] {
			t.Fatalf("round %d gives byes to %v, after %v", n.Round(), byes, had)
		}
		had[byes[0]] = true
		if n.Round() == 1 {
			want(t, strings.Split(n.table(), ", ")[0], "1 "+n.desk.Club.Name(byes[0])+" 6 0")
		}
		n.playRound(samples(5)...)
	}
}

func TestTablesAreAsFewAndAsEvenAsTheyCanBe(t *testing.T) {
	for players := 2; players <= 30; players++ {
		for size := 3; size <= 8; size++ {
			plan := settings.Plan{Cards: "real", TableSize: &size, RoundsPlan: settings.RoundsPlan{Rounds: new(4), Pairing: "random"}}
			t.Run(fmt.Sprintf("%d at tables of %d", players, size), func(t *testing.T) {
				checkTables(t, newNight(t, plan, samples(players)...).start())
			})
		}
	}
}

func checkTables(t *testing.T, n *night) {
	t.Helper()
	players, size := len(n.Players()), n.Settings.TableSize
	short := map[string]int{}
	for n.State == tournament.Running {
		seats, tables := 0, n.tables()
		for _, table := range tables {
			shortBy := len(tables[0].Seats) - len(table.Seats)
			if shortBy < 0 || shortBy > 1 || len(table.Seats) < 2 {
				t.Fatalf("a table of %d beside one of %d", len(table.Seats), len(tables[0].Seats))
			}
			for _, name := range n.names(table) {
				seats, short[name] = seats+1, short[name]+shortBy
			}
		}
		if len(tables) != (players+size-1)/size || seats != players || len(short) != players {
			t.Fatalf("%d tables have %d seats for %d players", len(tables), seats, len(short))
		}
		n.playRound()
	}
	if counts := slices.Collect(maps.Values(short)); slices.Max(counts)-slices.Min(counts) > 1 {
		t.Errorf("short tables are not shared out: %v", short)
	}
}

// playHand has bots finish the hand at a table, and returns it as it ended.
func (n *night) playHand(table int) tournament.Hand {
	n.t.Helper()
	hand, err := n.Hand(n.desk, table)
	for id := hand.ID; err == nil && n.HandSoFar(id) != nil; {
		if hand, err = n.Hand(n.desk, table); err == nil {
			n.do(n.Move(hand, bot.Move(hand.Hand, hand.ToAct()[0], n.BotDice(n.desk, hand))))
		}
	}
	n.do(nil, err)
	return hand
}

func TestTheFirstSeatMovesLeftEachHand(t *testing.T) {
	n := newNight(t, settings.Plan{}, samples(3)...).start()
	var firsts string
	for range 5 {
		firsts += n.playHand(1).Start().First.String()
	}
	want(t, firsts, "ABCAB")
}

func TestUnderBlindStartTheLastWinnerLeads(t *testing.T) { // D11
	drawn := map[events.Seat]bool{}
	for seed := range 20 {
		n := found(t, tournament.Founding{Game: "deadfall", Seed: fmt.Sprint(seed)}, settings.Plan{Variants: []string{"blind-start"}}, samples(3)...).start()
		first := n.playHand(1)
		result, _ := first.Result()
		drawn[first.Start().First] = true
		want(t, n.playHand(1).Start().First, result.Winners[0])
	}
	want(t, len(drawn), 3)
}
