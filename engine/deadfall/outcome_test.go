package deadfall_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events/card"
)

func TestAnOutcomeSaysWhatDecidedItAndWhoPaysWhom(t *testing.T) {
	hand := read(t, "variants cherry, A door 4, B door 2, C door 7, B play 6, C call B, A show 6 6 9 9 10, B show 5 8 10 10, C show 3 7 9 10 10")
	six := card.Of(6, card.NoSuit)
	want := &engine.Outcome{
		Scores: []engine.Score{{Seat: 'B', Place: 1, Score: 7}, {Seat: 'A', Place: 2}, {Seat: 'C', Place: 3, Score: -7}},
		Verdict: &engine.Verdict{
			Caller: 'C', Called: 'B', Card: six, Rule: "D8",
			Deciding: []engine.Holding{{Seat: 'A', Cards: card.Pile{six, six}}},
		},
		Payments: []engine.Payment{
			{From: 'A', Coins: 1, For: "an ante", Rule: "D3"},
			{From: 'B', Coins: 1, For: "an ante", Rule: "D3"},
			{From: 'C', Coins: 1, For: "an ante", Rule: "D3"},
			{To: 'B', Coins: 3, For: "the antes", Rule: "D9"},
			{From: 'C', To: 'B', Coins: 6, For: "a wrong call", Rule: "D9"},
			{From: 'B', To: 'A', Coins: 1, For: "a Cherry", Rule: "D12"},
		},
	}
	if diff := cmp.Diff(want, hand.Outcome(engine.Viewer{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAVerdictHasOnlyWhatWasRecorded(t *testing.T) {
	six := card.Of(6, card.NoSuit)
	for record, want := range map[string]*engine.Verdict{
		"summary, C call B 6, held none":                      {Caller: 'C', Called: 'B', Card: six, Right: true, Rule: "D8"},
		"variants cold-call, summary, C cold-call B wrong 20": {Caller: 'C', Called: 'B', Rule: "D13"},
		"summary, C call B 6, held A": {
			Caller: 'C', Called: 'B', Card: six, Rule: "D8", Deciding: []engine.Holding{{Seat: 'A', Cards: card.Pile{six}}},
		},
	} {
		if diff := cmp.Diff(want, read(t, record).Outcome(engine.Viewer{}).Verdict); diff != "" {
			t.Errorf("%s (-want +got):\n%s", record, diff)
		}
	}
}
