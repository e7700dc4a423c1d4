package engine_test

import (
	"fmt"
	"testing"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/deadfall"
	"cardroom.example/cardroom.git/engine/trick"
	"cardroom.example/cardroom.git/events"
)

// These values come from a separate program that follows docs/events.md. If
// they change, stored hands can no longer be checked.
func TestTheShuffleNeverChanges(t *testing.T) {
	var zero events.Seed
	dice := engine.NewDice(zero)
	for want, got := range map[string]any{
		"[0 0 52 29 908]": []int{dice.Below(1), dice.Below(2), dice.Below(256), dice.Below(257), dice.Below(10000)},
		"[4 6 8 9 10 10 6 7 8 10 10 10 2 5 6 7 8 8]":                      engine.Hands(deadfall.Game{}, 3, zero),
		"[2C 2H 3H 5S 6C 7C 9S QS KC AC 3S 4D 6D 7H 8S 9D 10D 10S QD AS]": engine.Hands(trick.Game{}, 2, zero),
	} {
		if fmt.Sprint(got) != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestEveryOrderIsAsLikely(t *testing.T) {
	const shuffles = 60_000
	dice := engine.NewDice(events.Seed{1})
	seen := map[[3]int]int{}
	for range shuffles {
		order := [3]int{1, 2, 3}
		engine.Shuffle(dice, order[:])
		seen[order]++
	}
	for order, n := range seen {
		if n < 9_600 || n > 10_400 { // four standard deviations
			t.Errorf("%v came up %d times in %d", order, n, shuffles)
		}
	}
}
