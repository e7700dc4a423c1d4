package tournament_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func cup(cards string, size int) settings.Plan {
	plan := settings.Plan{Format: "knockout", Cards: cards, TableSize: &size}
	plan.Draw, plan.Hands = "ranked", new(1)
	return plan
}

// draw writes who sits at each table, by their first ranking, and then who has a bye.
func (n *night) draw() string {
	tables, byes, _ := n.Seating(n.Round())
	var written []string
	for _, table := range tables {
		var players []events.PlayerID
		for _, seat := range table.Seats {
			players = append(players, seat.Player)
		}
		slices.Sort(players)
		written = append(written, fmt.Sprint(players))
	}
	if len(byes) > 0 {
		written = append(written, fmt.Sprint("bye ", byes))
	}
	return strings.Join(written, " ")
}

func (n *night) finishers() string {
	var rows []string
	for _, s := range n.Standings() {
		rows = append(rows, fmt.Sprint(s.Place, " ", n.desk.Club.Name(s.Player)))
	}
	return strings.Join(rows, ", ")
}

// fates writes those at table 1 of the round being played, by their first ranking.
func (n *night) fates() string {
	seats := n.tables()[0].Seats
	slices.SortFunc(seats, func(a, b tournament.Seat) int { return int(a.Player - b.Player) })
	var fates []string
	for _, seat := range seats {
		fates = append(fates, cmp.Or(string(seat.Fate), "playing"))
	}
	return strings.Join(fates, " ")
}

func named(pairs ...any) (totals []tournament.Total) {
	for i := 0; i < len(pairs); i += 2 {
		totals = append(totals, tournament.Total{Who: pairs[i].(string), Number: pairs[i+1].(int)})
	}
	return totals
}

// score records a hand at a real-card table as if it had ended with those scores.
func (n *night) score(number int, pairs ...any) events.HandID {
	n.t.Helper()
	hand, err := n.Hand(n.desk, number)
	if err != nil {
		n.t.Fatal(err)
	}
	ended := events.HandEnded{Scores: map[events.Seat]int{}, Winners: []events.Seat{'A'}}
	for _, total := range named(pairs...) {
		seat, _ := n.FindSeat(n.desk.Club, number, total.Who)
		ended.Scores[seat] = total.Number
	}
	n.do([]events.Event{{Tournament: n.ID, Hand: hand.ID, Fact: hand.Start()}, {Tournament: n.ID, Hand: hand.ID, Fact: ended}}, nil)
	return hand.ID
}

func (n *night) hear(hand events.HandID, ruling events.Ruling, pairs ...any) {
	n.t.Helper()
	n.do(n.OpenDispute(n.desk, tournament.Complaint{Hand: hand, By: "A", Claim: "sample"}))
	n.do(n.Rule(n.desk, len(n.Disputes), tournament.Ruling{Ruling: ruling, Reason: "sample", Amounts: amountsOf(named(pairs...))}))
}

func TestAKnockoutIsSeatedByASnake(t *testing.T) {
	for _, c := range []struct {
		players, size int
		want          string
	}{
		{8, 4, "[1 4 5 8] [2 3 6 7]"},
		{7, 3, "[1 6 7] [2 5] [3 4]"},
		{8, 2, "[1 8] [2 7] [3 6] [4 5]"},
		{6, 2, "[3 6] [4 5] bye [1 2]"},
		{3, 2, "[2 3] bye [1]"},
		{4, 5, "[1 2 3 4]"},
	} {
		want(t, newNight(t, cup("real", c.size), samples(c.players)...).start().draw(), c.want)
	}
}

func TestThoseWhoGoOutTogetherShareAPlace(t *testing.T) {
	n := newNight(t, cup("real", 2), samples(8)...).start()
	n.playRound("P8", "P2", "P3", "P4")
	want(t, n.draw(), "[2 8] [3 4]") // down the first ranking again, and not by a fixed bracket
	refused(t, "nobody enters after the start")(n.Register(n.desk, tournament.Arrivals{Players: []string{"P1"}}))
	n.playRound("P8", "P3")
	n.playRound("P8")
	want(t, n.finishers(), "1 P8, 2 P3, 3 P2, 3 P4, 5 P1, 5 P5, 5 P6, 5 P7")
}

func TestKnockoutsOfEverySizeEndWithOneWinner(t *testing.T) {
	for _, game := range games.All() {
		for size := game.Rules().MinSeats; size <= game.Rules().MaxSeats; size++ {
			t.Run(fmt.Sprint(game.Rules().Name, " at tables of ", size), func(t *testing.T) {
				t.Parallel()
				for players := 2; players <= 70; players++ {
					plan := cup("dealt", size)
					plan.Draw, plan.Advance = "random", new(1+players%size)
					n := found(t, tournament.Founding{Game: game.Rules().Name, Seed: fmt.Sprint(players)}, plan, samples(players)...).start()
					n.playAtRandom()
					if standings := n.Standings(); standings[0].Place != 1 || standings[1].Place != 2 || !n.InFinal() {
						t.Fatalf("%d players finish %s", players, n.finishers())
					}
				}
			})
		}
	}
}

func (n *night) playAtRandom() {
	dice := engine.NewDice(events.Seed{byte(len(n.log))})
	for n.State == tournament.Running {
		number, playing := n.NextToPlay()
		if !playing {
			n.do(n.decide(tournament.Next{}))
			continue
		}
		hand, err := n.Hand(n.desk, number)
		for err == nil && len(hand.ToAct()) > 0 {
			n.do(n.Move(hand, hand.Timeout(hand.ToAct()[0], dice)))
		}
		n.do(nil, err)
	}
}

func TestAPlayOffPutsOnlyTheTiedInOrder(t *testing.T) {
	n := newNight(t, cup("real", 5), samples(10)...).start()
	want(t, n.draw(), "[1 4 5 8 9] [2 3 6 7 10]")
	n.score(1, "P1", 9, "P4", 0, "P5", 0, "P8", 0, "P9", -9)
	want(t, n.fates(), "through tied tied tied out")
	n.score(1, "P1", -50, "P4", 1, "P5", 1, "P8", -2, "P9", 50)
	want(t, n.fates(), "through tied tied out out")
	refused(t, "are tied for the last place that goes through")(n.Result(n.desk, 1, 1, named("P1", 0, "P4", 3, "P5", 3, "P8", 4, "P9", -10), false))
	n.do(n.Result(n.desk, 1, 1, named("P1", -40, "P4", 3, "P5", 4, "P8", 30, "P9", 3), false))
	want(t, n.fates(), "through out through out out")

	refused(t, "the whole table plays one more hand")(n.Result(n.desk, 1, 2, named("P2", 4, "P3", 0, "P6", 0, "P7", -2, "P10", -2), false))
	n.do(n.Result(n.desk, 1, 2, named("P2", 3, "P3", 3, "P6", -2, "P7", -2, "P10", -2), false)) // no tie is across the cut
	n.do(n.decide(tournament.Next{}))

	n.score(1, "P1", -2, "P2", 2, "P3", -2, "P5", 2)
	n.score(1, "P1", 20, "P2", -11, "P3", 0, "P5", -9)
	n.do(n.decide(tournament.Next{}))
	want(t, n.finishers()[:22], "1 P5, 2 P2, 3 P1, 3 P3")
}

func TestARulingCountsInFullOnlyInTheCurrentRound(t *testing.T) {
	n := newNight(t, cup("real", 2), samples(4)...).start()
	first := n.score(1, "P1", 3, "P4", -3)
	n.hear(first, events.Adjust, "P1", -6, "P4", 6)
	want(t, n.fates(), "out through")
	n.hear(first, events.Adjust, "P1", 3, "P4", -3)
	want(t, n.fates(), "tied tied")
	n.do(n.decide(tournament.Adjust{Amounts: []league.Amount{{Who: "P1", Number: 100}}, Reason: "sample"}))
	want(t, n.fates(), "through out")

	n.giveTotals("P2")
	n.do(n.Correct(n.desk, 1, 2, named("P2", 0, "P3", 0), false, "sample"))
	refused(t, "table 2 is still open")(n.decide(tournament.Next{}))
	n.score(2, "P2", -1, "P3", 1)
	n.do(n.decide(tournament.Next{}))
	want(t, n.draw(), "[1 3]")

	n.warnings = nil
	n.do(n.Correct(n.desk, 1, 2, named("P2", 9, "P3", -9), false, "sample"))
	want(t, fmt.Sprint(n.draw(), n.warnings), "[1 3][Round 1 is over, so this changes its scores, and no seat and no place.]")
	n.playRound("P1")
	n.do(n.Correct(n.desk, 2, 1, named("P1", -1, "P3", 1), false, "sample"))
	want(t, n.finishers(), "1 P3, 2 P1, 3 P2, 3 P4")
	n.do(n.Correct(n.desk, 2, 1, named("P1", 0, "P3", 0), false, "sample"))
	want(t, fmt.Sprint(n.State, " ", n.finishers()), "finished 1 P1, 1 P3, 3 P2, 3 P4")
}

func TestDropsFromAKnockout(t *testing.T) {
	n := newNight(t, cup("real", 2), samples(8)...).start()
	n.do(n.decide(tournament.Drop{Player: "P8"})) // a no-show, so P1 is alone
	n.giveTotals("P2", "P3", "P4")
	n.do(n.decide(tournament.Drop{Player: "P2"})) // who had won
	n.do(n.decide(tournament.Next{}))
	want(t, n.draw(), "[1 7] [3 4]")
	n.do(n.decide(tournament.Drop{Player: "P7"}))
	want(t, n.fates(), "through out")
	n.do(n.decide(tournament.Drop{Player: "P3"}))
	n.do(n.decide(tournament.Drop{Player: "P4"}))
	want(t, fmt.Sprint(n.State, " ", n.finishers()), "finished 1 P1, 2 P3, 2 P4, 2 P7, 5 P2, 5 P5, 5 P6")
}

func TestAtAnEarlyFinishThoseStillInShareFirst(t *testing.T) {
	plan := cup("real", 2)
	plan.BuyIn, plan.Payout = new(events.Hundredths(1200)), []string{"75", "25"}
	n := newNight(t, plan, samples(4)...).start()
	n.score(1, "P1", -1, "P4", 1)
	refused(t, "share first place")(n.decide(tournament.Finish{Order: []string{"P2"}}))
	n.do(n.decide(tournament.Finish{}))
	want(t, fmt.Sprint(n.finishers(), " ", n.Standings()[2].Prize), "1 P2, 1 P3, 1 P4, 4 P1 16")
}

func TestEachFormatRefusesTheSettingsOfOthers(t *testing.T) {
	deadfall, _ := games.All().Find("deadfall")
	formats := tournament.Formats(deadfall.Rules())
	values := map[settings.Type]any{settings.Number: 3, settings.Money: 0, settings.Time: "5m", settings.Levels: []string{"1"}}
	for _, format := range formats {
		for _, owner := range formats {
			for _, setting := range owner.Settings {
				value := values[setting.Type]
				if setting.Choices != nil {
					value = setting.Choices[0].Value
				}
				var plan settings.Plan
				request, _ := json.Marshal(map[string]any{"format": format.Name, setting.Key: value})
				if err := json.Unmarshal(request, &plan); err != nil {
					t.Fatal(err)
				}
				_, err := tournament.Create(newNight(t, settings.Plan{}).desk, tournament.Founding{Name: "other", Game: "deadfall"}, plan)
				if own := slices.ContainsFunc(format.Settings, func(s settings.Setting) bool { return s.Key == setting.Key }); own != (err == nil) {
					t.Errorf("%s: %v", request, err)
				}
			}
		}
	}
}

func TestAnUnknownFormatIsRefused(t *testing.T) {
	n := newNight(t, settings.Plan{}, "Ann", "Bo")
	refused(t, `cannot be "ladder"`)(n.Change(n.desk, settings.Plan{Format: "ladder"}))
	stored := n.Settings
	stored.Format = "ladder"
	n.do([]events.Event{{Tournament: n.ID, Fact: events.TournamentChanged{Settings: stored}}}, nil)
	refused(t, "Upgrade Cardroom")(n.decide(tournament.Start{}))
	refused(t, "Upgrade Cardroom")(n.Change(n.desk, settings.Plan{Date: "2027-01-08"}))
}
