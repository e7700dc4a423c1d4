package cash

import (
	"cmp"
	"math/big"
	"slices"

	"cardroom.example/cardroom.git/events"
)

// Apportion splits a sum into whole cents that add up to it. The cents left over
// from rounding down go to the largest remainders, and among equals to the first.
func Apportion(total events.Hundredths, weights []events.Hundredths) []events.Hundredths {
	all := big.NewInt(int64(Sum(weights)))
	shares, remainders := make([]events.Hundredths, len(weights)), make([]int64, len(weights))
	byRemainder := make([]int, len(weights))
	for i, weight := range weights {
		share, remainder := big.NewInt(int64(total)), new(big.Int)
		share.Mul(share, big.NewInt(int64(weight))).QuoRem(share, all, remainder)
		shares[i], remainders[i], byRemainder[i] = events.Hundredths(share.Int64()), remainder.Int64(), i
	}
	slices.SortStableFunc(byRemainder, func(a, b int) int { return cmp.Compare(remainders[b], remainders[a]) })
	for _, i := range byRemainder[:min(int(total-Sum(shares)), len(shares))] {
		shares[i]++
	}
	return shares
}

// Share splits a sum in equal parts, with a cent more for each of the first until none is left.
func Share(total events.Hundredths, parts int) []events.Hundredths {
	return Apportion(total, slices.Repeat([]events.Hundredths{1}, parts))
}

// ByPlace returns what each of some players wins, given their places with the best first.
// Those who share a place have those places' prizes in equal parts.
func ByPlace(prizes []events.Hundredths, places []int) []events.Hundredths {
	won := make([]events.Hundredths, len(places))
	for first := 0; first < min(len(places), len(prizes)); {
		next := first + 1
		for next < len(places) && places[next] == places[first] {
			next++
		}
		copy(won[first:], Share(Sum(prizes[first:min(next, len(prizes))]), next-first))
		first = next
	}
	return won
}

// Sum adds up amounts.
func Sum(amounts []events.Hundredths) (total events.Hundredths) {
	for _, amount := range amounts {
		total += amount
	}
	return total
}
