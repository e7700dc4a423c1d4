package stats_test

import (
	"fmt"
	"slices"
	"testing"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/stats"
)

func review(t *testing.T, c *clubtest.Club, query stats.ReviewQuery) []stats.Pair {
	t.Helper()
	pairs, err := stats.Review(t.Context(), c.DB, query)
	if err != nil {
		t.Fatal(err)
	}
	return pairs
}

// pairOf returns the zero Pair if the two have not met.
func pairOf(pairs []stats.Pair, from, to string) stats.Pair {
	for _, pair := range pairs {
		if pair.From == from && pair.To == to {
			return pair
		}
	}
	return stats.Pair{}
}

// figures writes a pair as "hands, coins/coin_hands, thrown/calls", and then the same for the others.
func figures(pair stats.Pair) string {
	if pair.From == "" {
		return "none"
	}
	write := func(l stats.Losses) string {
		return fmt.Sprintf("%d, %d/%d, %d/%d", l.Hands, l.Coins, l.CoinHands, l.Thrown, l.Calls)
	}
	return write(pair.Losses) + "; " + write(pair.Others)
}

func TestTheReviewCountsHandsAsTheyStand(t *testing.T) {
	club := clubtest.New(t)
	club.Do(club.Env.CreateLeague("season", league.ScoringPlan{}))
	club.Do(club.Env.CreateLeague("other", league.ScoringPlan{}))
	club.Begin(tournament.Founding{Name: "night", Game: "deadfall"}, settings.Plan{Cards: "real", League: new("season")}, "Ann", "Bo", "Cy")
	// A pair has the same figures, whoever is named.
	wantFigures := func(when, from, to, wanted string) {
		t.Helper()
		for _, query := range []stats.ReviewQuery{{}, {Player: from}, {Player: to}, {Player: to, Other: from}} {
			want(t, fmt.Sprintf("%s, %+v", when, query), figures(pairOf(review(t, club, query), from, to)), wanted)
		}
	}
	seated := club.Seated(1)
	a, b, c := seated[0], seated[1], seated[2]
	club.Enter("summary, C call B 6, held C")    // thrown: C pays the ante and 6, and has a Cherry back
	club.Enter("summary, C call B 5, held A")    // just wrong: A's Cherry makes up for the ante
	club.Enter("summary, A call C 4, held none") // right
	club.Enter("summary, C call B 9, held B C")  // thrown, with no Cherry
	wantFigures("as played", c, b, "4, 22/4, 2/3; 4, 5/4, 0/0")
	wantFigures("as played", a, b, "4, 2/4, 0/0; 4, 0/4, 0/1")
	wantFigures("as played", b, c, "4, 0/4, 0/0; 4, 1/4, 0/0")

	var order []string
	for _, pair := range review(t, club, stats.ReviewQuery{})[:4] {
		order = append(order, pair.From+pair.To)
	}
	want(t, "the order", order, []string{c + b, c + a, a + b, b + a})
	want(t, "the pairs in its league", len(review(t, club, stats.ReviewQuery{League: "season"})), 6)
	want(t, "the pairs in another", len(review(t, club, stats.ReviewQuery{League: "other"})), 0)

	club.RuleOn(1, tournament.Ruling{Ruling: events.Adjust, Amounts: []league.Amount{{Who: c, Number: 600}, {Who: b, Number: -600}}})
	wantFigures("after an adjustment", c, b, "4, 22/4, 2/3; 4, 5/4, 0/0")
	club.RuleOn(4, tournament.Ruling{Ruling: events.Void})
	wantFigures("after a void", c, b, "3, 12/3, 1/2; 3, 5/3, 0/0")
	club.RuleOn(2, tournament.Ruling{Ruling: events.Correct, Record: club.Record("summary, C call B 8, held C")})
	wantFigures("after a correction", c, b, "3, 14/3, 2/2; 3, 5/3, 0/0")

	club.Dispute(tournament.Complaint{Hand: club.HandID(3)})
	var shared []string
	for _, hand := range review(t, club, stats.ReviewQuery{Player: b, Other: c})[0].Shared {
		shared = append(shared, fmt.Sprint(hand.ID, " ", hand.Coins, hand.Thrown, hand.Disputed))
	}
	want(t, "the shared hands", shared, []string{"night/r1t1h1 6 1 false", "night/r1t1h2 8 1 false", "night/r1t1h3 0 0 true"})

	club.Manage(league.AddPlayers{Names: []string{"Di", "Ed"}})
	club.Act(tournament.Replace{Wrong: c, Right: "Di", Reason: "sample"})
	wantFigures("after a replacement", "Di", b, "3, 14/3, 2/2; 3, 5/3, 0/0")
	wantFigures("after a replacement", c, b, "none")
	club.Manage(league.Merge{Player: "Di", Into: "Ed"})
	wantFigures("after a merge", "Ed", b, "3, 14/3, 2/2; 3, 5/3, 0/0")
	club.Act(tournament.Cancel{Reason: "sample"})
	wantFigures("once it is cancelled", "Ed", b, "none")
}

func TestTheReviewLeavesOutWhatAPlayerDidNotDo(t *testing.T) {
	c := clubtest.New(t)
	plan := settings.Plan{RoundsPlan: settings.RoundsPlan{Hands: new(50)}}
	c.Begin(tournament.Founding{Name: "night", Game: "deadfall", Seed: "1"}, plan, "Ann", "Bo")
	seat := events.Seat('A' + slices.Index(c.Seated(1), "Ann"))
	all := stats.ReviewQuery{Rehearsals: true}
	ann := func() stats.Losses { return pairOf(review(t, c, all), "Ann", "Bo").Losses }
	play := func(by events.Actor, move engine.Move) {
		c.By = by
		c.Do(c.Night.Move(c.Hand(1), move))
	}
	firstMove := func() engine.Move {
		hand := c.Hand(1)
		next := hand.ToAct()[0]
		return hand.View(engine.Viewer{Seat: next}).AppendLegal(nil, next)[0]
	}
	// throwBy plays on until Ann can throw a call, and returns what it adds to her losses.
	throwBy := func(by events.Actor) stats.Losses {
		for {
			seen := c.Hand(1).View(engine.Viewer{Seat: seat})
			for _, move := range seen.AppendLegal(nil, seat) {
				if move.Verb == "call" && holdsTop(seen.Layout(), seat, move.Target) {
					before := ann()
					play(by, move)
					return since(before, ann())
				}
			}
			play(events.ByPlayer, firstMove())
		}
	}

	play(events.ByPlayer, firstMove())
	play(events.ByPlayer, firstMove())
	want(t, "the pairs while the first hand is in play", len(review(t, c, all)), 0)
	for c.Hand(1).ID.Number == 1 {
		if move := firstMove(); move.Seat == seat {
			play(events.ByTimeout, move)
		} else {
			play(events.ByPlayer, move)
		}
	}
	want(t, "what a hand of timeouts adds", ann(), stats.Losses{Hands: 1})
	want(t, "what the director's call adds", throwBy(events.ByDirector), stats.Losses{Hands: 1})
	if got := throwBy(events.ByPlayer); got.Coins == 0 || got != (stats.Losses{Hands: 1, Coins: got.Coins, CoinHands: 1, Thrown: 1, Calls: 1}) {
		t.Errorf("her own call adds %+v", got)
	}
	want(t, "the pairs, without rehearsals", len(review(t, c, stats.ReviewQuery{})), 0)
}

// holdsTop reports whether a seat can see that it holds the rank of another's top card.
func holdsTop(layout engine.Layout, seat, target events.Seat) bool {
	pile := layout.Places[target-'A'].Stacks[0].Cards
	return layout.Places[seat-'A'].Hand.Count(pile[len(pile)-1].Rank()) > 0
}

func since(then, now stats.Losses) stats.Losses {
	return stats.Losses{
		Hands: now.Hands - then.Hands, Coins: now.Coins - then.Coins, CoinHands: now.CoinHands - then.CoinHands,
		Thrown: now.Thrown - then.Thrown, Calls: now.Calls - then.Calls,
	}
}

func TestTheReviewOfAGameWithoutCoinsCountsOnlyHands(t *testing.T) {
	c := clubtest.New(t)
	c.Begin(tournament.Founding{Name: "night", Game: "trick", Seed: "7"}, settings.Plan{RoundsPlan: realCards.RoundsPlan}, "Ann", "Bo", "Cy")
	c.PlayOut()
	pairs := review(t, c, stats.ReviewQuery{Rehearsals: true})
	want(t, "the figures", figures(pairOf(pairs, "Ann", "Bo")), "2, 0/0, 0/0; 2, 0/0, 0/0")
}
