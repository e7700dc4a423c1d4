package export

import (
	"math"
	"slices"

	"cardroom.example/cardroom.git/events/phrase"
)

// decimals returns how many places a column needs: none if all its values are
// whole, and otherwise enough to tell apart any neighbours that differ.
func decimals[Row any](rows []Row, value func(Row) float64) int { return decimalsFrom(2, rows, value) }

func decimalsFrom[Row any](usual int, rows []Row, value func(Row) float64) int {
	const most, level = 9, 1e-9
	if !slices.ContainsFunc(rows, func(r Row) bool { return value(r) != math.Trunc(value(r)) }) {
		return 0
	}
	places := usual
	for i := 1; i < len(rows); i++ {
		a, b := value(rows[i-1]), value(rows[i])
		for places < most && math.Abs(a-b) > level && phrase.Fixed(a, places) == phrase.Fixed(b, places) {
			places++
		}
	}
	return places
}
