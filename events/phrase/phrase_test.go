package phrase_test

import (
	"testing"

	"cardroom.example/cardroom.git/events/phrase"
)

func TestDecimal(t *testing.T) {
	for n, want := range map[float64]string{1e6: "1000000", -1e9: "-1000000000", 20.0 / 3: "6.67", 1234.5: "1234.5", -0.001: "0"} {
		if got := phrase.Decimal(n, 2); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := phrase.Decimal(100, 0); got != "100" {
		t.Errorf("got %s, want 100", got)
	}
}

func TestOrdinal(t *testing.T) {
	for n, want := range map[int]string{1: "1st", 2: "2nd", 4: "4th", 11: "11th", 23: "23rd", 30: "30th", 112: "112th"} {
		if got := phrase.Ordinal(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAHalfGoesAwayFromZero(t *testing.T) {
	for n, want := range map[float64]string{7.125: "7.13", -7.125: "-7.13", 1.005: "1.01", 7.1249: "7.12", 7: "7.00", 0: "0.00"} {
		if got := phrase.Fixed(n, 2); got != want {
			t.Errorf("%v gives %s, want %s", n, got, want)
		}
	}
}
