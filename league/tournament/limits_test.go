package tournament_test

import (
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func trickNight(t *testing.T, cards string, hands int) *night {
	t.Helper()
	return found(t, tournament.Founding{Game: "trick", Seed: "1"}, settings.Plan{Cards: cards, RoundsPlan: settings.RoundsPlan{Hands: &hands}}, samples(2)...).start()
}

func totalsOf(a, b int) []tournament.Total {
	return []tournament.Total{{Who: "A", Number: a}, {Who: "B", Number: b}}
}

func TestATotalThatNoPlayCouldReachIsRefused(t *testing.T) {
	n := trickNight(t, "real", 2)
	n.do(n.Change(n.desk, settings.Plan{RoundsPlan: settings.RoundsPlan{Hands: new(9)}})) // for the rounds to come
	refused(t, "in 2 hands of Trick with 2 players a score is from 0 to 456")(n.Result(n.desk, 1, 1, totalsOf(457, 0), false))
	refused(t, "never below 0")(n.Result(n.desk, 1, 1, totalsOf(40, -1), false))
	n.do(n.Result(n.desk, 1, 1, totalsOf(456, 0), false))
	refused(t, "from 0 to 456")(n.Correct(n.desk, 1, 1, totalsOf(456, 99999), false, "misread"))
}

func TestAStoredTotalStandsThoughNoPlayCouldReachIt(t *testing.T) {
	n := trickNight(t, "real", 1)
	n.do([]events.Event{
		{Tournament: n.ID, Fact: events.TableTotalled{Round: 1, Table: 1, Scores: map[events.Seat]int{'A': 99999, 'B': 3}}},
		{Tournament: n.ID, Fact: events.TableClosed{Round: 1, Table: 1}},
	}, nil)
	n.do(n.Correct(n.desk, 1, 1, totalsOf(99999, 30), false, "misread"))
	want(t, n.Standings()[0].Score, 99999)
	want(t, n.Standings()[1].Score, 30)
	refused(t, "from 0 to 228")(n.Correct(n.desk, 1, 1, totalsOf(9999, 30), false, "misread"))
}

func TestARulingCannotMakeAHandWorthMoreThanAnyIs(t *testing.T) {
	n := trickNight(t, "dealt", 2)
	hand := n.playHand(1)
	played, _ := hand.Result()
	dispute := n.dispute(hand)
	to := func(score int) tournament.Ruling {
		return tournament.Ruling{Ruling: events.Adjust, Reason: "a slip", Amounts: amountsOf(totalsOf(score-played.Scores['A'], 0))}
	}
	refused(t, "worth at most 278")(n.Rule(n.desk, dispute, to(279)))
	refused(t, "worth at most 278")(n.Rule(n.desk, dispute, to(-279)))
	n.do(n.Rule(n.desk, dispute, to(-10)))
	n.do(n.Rule(n.desk, dispute, to(278)))
	want(t, n.tables()[0].Seats[0].Score, 278)
}
