package engine_test

import (
	"testing"

	"cardroom.example/cardroom.git/engine"
)

func TestHowOften(t *testing.T) {
	for chance, want := range map[float64]string{
		0.0004: "1 time in 2500", 0.04: "1 time in 25", 0.318: "1 time in 3", 0.4: "4 times in 10", 0.52: "1 time in 2",
		0.88: "9 times in 10", 0.96: "24 times in 25", 1: "10 times in 10",
	} {
		if got := engine.HowOften(chance); got != want {
			t.Errorf("%v is %q", chance, got)
		}
	}
}
