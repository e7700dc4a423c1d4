package api

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func TestEveryScreenIsSentAHandsOutcome(t *testing.T) {
	t.Parallel()
	h := newHall(t, tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real"}, "Ann", "Bo", "Cy")
	for _, line := range []string{"summary", "C call B 6", "held A"} {
		act(h, Move, club.Move{In: night, Table: 1, Move: line})
	}
	outcome := look(h, Replay, HandAs{ID: firstHand}).Outcome
	penalty := engine.Payment{From: 'C', To: 'B', Coins: 6, For: "a wrong call", Rule: "D9"}
	if outcome.Verdict.Right || outcome.Verdict.Deciding[0].Seat != 'A' || !slices.Contains(outcome.Payments, penalty) {
		t.Errorf("the replay ends with %+v, by %+v", outcome, outcome.Verdict)
	}
	if diff := cmp.Diff(outcome, h.sheetOf(h.link("", 1)).Outcome); diff != "" {
		t.Errorf("(-replay +sheet):\n%s", diff)
	}
	if h.phone(h.seat('A')).Showdown != nil {
		t.Error("a phone is sent the showdown of a hand that was played with real cards")
	}

	h = newHall(t, tournament.Founding{Game: "deadfall", Seed: "7"}, settings.Plan{}, "Ann", "Bo", "Cy")
	for h.phone(h.seat('A')).Showdown == nil {
		h.play("")
	}
	if diff := cmp.Diff(look(h, Replay, HandAs{ID: firstHand}).Outcome, h.phone(h.seat('A')).Showdown.Outcome); diff != "" {
		t.Errorf("(-replay +phone):\n%s", diff)
	}
}
