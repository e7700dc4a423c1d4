package api

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/stats"
)

// figures gives a pair's as "hands, coins/coin_hands, thrown/calls", and then the same for the others.
func (h hall) figures(of ReviewOf, from, to string) string {
	h.t.Helper()
	write := func(l stats.Losses) string {
		return fmt.Sprintf("%d, %d/%d, %d/%d", l.Hands, l.Coins, l.CoinHands, l.Thrown, l.Calls)
	}
	for _, pair := range look(h, Review, of) {
		if pair.From == from && pair.To == to {
			return write(pair.Losses) + "; " + write(pair.Others)
		}
	}
	return "none"
}

// wantFigures checks that a pair has the same figures, whoever is named.
func (h hall) wantFigures(when, from, to, want string) {
	h.t.Helper()
	for _, of := range []ReviewOf{{}, {Player: from}, {Player: to}, {Player: to, Other: from}} {
		if got := h.figures(of, from, to); got != want {
			h.t.Errorf("%s, %+v has %s for %s to %s, want %s", when, of, got, from, to, want)
		}
	}
}

func (h hall) ruleOn(hand int, rule club.Rule) {
	h.t.Helper()
	id := events.HandID{Tournament: night.Tournament, Round: 1, Table: 1, Number: hand}
	act(h, OpenDispute, club.OpenDispute{OfHand: club.OfHand{Hand: id}, Claim: "sample"})
	rule.In, rule.Dispute, rule.Reason = night, len(look(h, Disputes, None{})), "sample"
	act(h, Rule, rule)
}

func TestTheReviewCountsHandsAsTheyStand(t *testing.T) {
	h := emptyHall(t, time.Now)
	h.open(room.Options{})
	h.want(http.StatusOK, h.desk, "POST league/create", `{"name":"season"}`)
	h.want(http.StatusOK, h.desk, "POST league/create", `{"name":"other"}`)
	h.begin(tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real", League: new("season")}, "Ann", "Bo", "Cy")
	seats := h.table().Seats
	a, b, c := seats[0].Player, seats[1].Player, seats[2].Player
	act(h, ImportHands, club.ImportHands{In: night, Table: 1, Summaries: [][]string{
		{"C call B 6", "held C"},    // thrown: C pays the ante and 6, and has a Cherry back
		{"C call B 5", "held A"},    // just wrong: A's Cherry makes up for the ante
		{"A call C 4", "held none"}, // right
		{"C call B 9", "held B C"},  // thrown, with no Cherry
	}})
	h.wantFigures("as played", c, b, "4, 22/4, 2/3; 4, 5/4, 0/0")
	h.wantFigures("as played", a, b, "4, 2/4, 0/0; 4, 0/4, 0/1")
	h.wantFigures("as played", b, c, "4, 0/4, 0/0; 4, 1/4, 0/0")

	var order []string
	for _, pair := range look(h, Review, ReviewOf{Top: 4}) {
		order = append(order, pair.From+pair.To)
	}
	if want := []string{c + b, c + a, a + b, b + a}; !slices.Equal(order, want) {
		t.Errorf("the order is %v, want %v", order, want)
	}
	for of, want := range map[ReviewOf]int{{}: 6, {Player: a}: 4, {Player: a, Other: b}: 2, {League: "season"}: 6, {League: "other"}: 0} {
		if got := look(h, Review, of); len(got) != want || got == nil {
			t.Errorf("%+v has %v, want %d pairs", of, got, want)
		}
	}
	for query, status := range map[string]int{"player=Zed": 404, "league=none": 404, "player=Ann&other=ann": 400, "top=-1": 400} {
		h.want(status, h.desk, "GET player/review?"+query, "")
	}

	h.ruleOn(1, club.Rule{Ruling: events.Adjust, Amounts: []league.Amount{{Who: c, Number: 600}, {Who: b, Number: -600}}})
	h.wantFigures("after an adjustment", c, b, "4, 22/4, 2/3; 4, 5/4, 0/0")
	h.ruleOn(4, club.Rule{Ruling: events.Void})
	h.wantFigures("after a void", c, b, "3, 12/3, 1/2; 3, 5/3, 0/0")
	corrected := strings.Replace(h.summaryAtTable1(), "C call B 6\nheld A", "C call B 8\nheld C", 1)
	h.ruleOn(2, club.Rule{Ruling: events.Correct, File: []byte(corrected)})
	h.wantFigures("after a correction", c, b, "3, 14/3, 2/2; 3, 5/3, 0/0")

	act(h, OpenDispute, club.OpenDispute{OfHand: club.OfHand{Hand: look(h, Hands, HandsOf{})[2].ID}, Claim: "sample"})
	var shared []string
	for _, hand := range look(h, Review, ReviewOf{Player: b, Other: c})[0].Shared {
		shared = append(shared, fmt.Sprint(hand.ID, " ", hand.Coins, hand.Thrown, hand.Disputed))
	}
	if diff := cmp.Diff([]string{"night/r1t1h1 6 1 false", "night/r1t1h2 8 1 false", "night/r1t1h3 0 0 true"}, shared); diff != "" {
		t.Error(diff)
	}

	act(h, AddPlayers, league.AddPlayers{Names: []string{"Di", "Ed"}})
	act(h, Replace, tournament.Replace{In: night, Wrong: c, Right: "Di", Reason: "sample"})
	h.wantFigures("after a replacement", "Di", b, "3, 14/3, 2/2; 3, 5/3, 0/0")
	h.wantFigures("after a replacement", c, b, "none")
	act(h, Merge, league.Merge{Player: "Di", Into: "Ed"})
	h.wantFigures("after a merge", "Ed", b, "3, 14/3, 2/2; 3, 5/3, 0/0")
	act(h, Cancel, tournament.Cancel{In: night, Reason: "sample"})
	h.wantFigures("once it is cancelled", "Ed", b, "none")
}

func TestTheReviewLeavesOutWhatAPlayerDidNotDo(t *testing.T) {
	h := newHall(t, tournament.Founding{Game: "deadfall", Seed: "1"}, settings.Plan{RoundsPlan: settings.RoundsPlan{Hands: new(50)}}, "Ann", "Bo")
	links := map[string]string{"Ann": h.link("Ann", 0), "Bo": h.link("Bo", 0)}
	h.phone(links["Ann"]) // so that a move for her at the desk is the director's
	ann := func() (all stats.Losses) {
		for _, pair := range look(h, Review, ReviewOf{Rehearsals: true}) {
			if pair.From == "Ann" {
				return pair.Losses
			}
		}
		return all
	}
	// step makes the next move, unless it would be Ann's and she could throw a call.
	step := func(timeout bool) (throw string) {
		table := h.table()
		seat := table.ToAct[0]
		player := table.Seats[seat-'A'].Player
		seen := h.phone(links[player]).Table
		call := slices.IndexFunc(seen.Legal, func(move string) bool { return strings.Contains(move, "call") })
		switch {
		case player == "Ann" && timeout:
			_, err := h.Submit(t.Context(), club.Request{Command: club.StandIn{In: night, Seat: seat, Prompt: seen.PromptID}})
			must(t, err)
		case player == "Ann" && call >= 0 && holdsTop(seen.Layout, seat, 'A'+'B'-seat):
			return seen.Legal[call]
		default:
			_, err := h.tap(links[player], "", seen.Legal[0], seen.PromptID)
			must(t, err)
		}
		return ""
	}
	throwBy := func(link string) (added stats.Losses) {
		throw := step(false)
		for throw == "" {
			throw = step(false)
		}
		before := ann()
		_, err := h.tap(link, "", throw, h.table().PromptID)
		must(t, err)
		return since(before, ann())
	}

	step(false)
	step(false)
	if pairs := look(h, Review, ReviewOf{Rehearsals: true}); len(pairs) > 0 {
		t.Errorf("a hand in play is reviewed: %+v", pairs)
	}
	for h.count("hand.ended") == 0 {
		step(true)
	}
	if got := ann(); got != (stats.Losses{Hands: 1}) {
		t.Errorf("a hand of timeouts adds %+v", got)
	}
	if got := throwBy(h.desk); got != (stats.Losses{Hands: 1}) {
		t.Errorf("the director's call adds %+v", got)
	}
	if got := throwBy(links["Ann"]); got.Coins == 0 || got != (stats.Losses{Hands: 1, Coins: got.Coins, CoinHands: 1, Thrown: 1, Calls: 1}) {
		t.Errorf("her own call adds %+v", got)
	}
	if pairs := look(h, Review, ReviewOf{}); len(pairs) > 0 {
		t.Errorf("a rehearsal is reviewed unasked: %+v", pairs)
	}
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
	h := trick(t, settings.Plan{RoundsPlan: settings.RoundsPlan{Hands: new(2), Rounds: new(1)}})
	act(h, Autoplay, club.Autoplay{In: night, Moves: club.MaxAutoplay})
	if got := h.figures(ReviewOf{Rehearsals: true}, "Ann", "Bo"); got != "2, 0/0, 0/0; 2, 0/0, 0/0" {
		t.Errorf("got %s", got)
	}
}
