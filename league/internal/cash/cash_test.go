package cash

import (
	"slices"
	"testing"

	"cardroom.example/cardroom.git/events"
)

func TestAnAutomaticPayoutGoesByTheEntries(t *testing.T) {
	auto := events.Settings{BuyIn: 1_00, Cash: events.CashSettings{AutoPayout: true}}
	for entries, places := range map[int]int{2: 1, 5: 1, 6: 2, 10: 2, 11: 3, 20: 3, 21: 4, 35: 4, 36: 5, 9000: 5} {
		if payout := Payout(auto, entries); len(payout) != places || Sum(payout) != 100_00 {
			t.Errorf("%d entries are paid %v", entries, payout)
		}
	}
	want := []events.Hundredths{36_00, 25_00, 17_00, 12_00, 10_00}
	if got := Prizes(auto, Purchases{BuyIns: 100}, 100); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheFirstPrizeTakesWhatRoundingLeaves(t *testing.T) {
	s := events.Settings{BuyIn: 7_50, Payout: []events.Hundredths{50_00, 30_00, 20_00}, Cash: events.CashSettings{RoundTo: 5_00}}
	for entries, want := range map[int][]events.Hundredths{
		11: {47_50, 20_00, 15_00},
		3:  {17_50, 5_00, 0},
		2:  {10_00, 5_00}, // two places share it as 50 to 30
	} {
		if got := Prizes(s, Purchases{BuyIns: entries}, entries); !slices.Equal(got, want) {
			t.Errorf("%d entries win %v, want %v", entries, got, want)
		}
	}
}
