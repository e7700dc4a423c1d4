package seating

import (
	"math/bits"

	"cardroom.example/cardroom.git/events"
)

// Snake seats a ranking at as few tables as hold it, going along them and then back,
// so that the best are kept apart: at two tables, 1, 4, 5 and 8 sit at the first.
// At tables of 2 the best have byes, so that the next round is a power of two.
func Snake(ranking []events.PlayerID, size int) (tables [][]events.PlayerID, byes []events.PlayerID) {
	if size == 2 {
		full := 1 << bits.Len(uint(len(ranking)-1))
		byes, ranking = ranking[:full-len(ranking)], ranking[full-len(ranking):]
	}
	tables = make([][]events.PlayerID, (len(ranking)+size-1)/size)
	for i, player := range ranking {
		at := i % len(tables)
		if goingBack := i/len(tables)%2 == 1; goingBack {
			at = len(tables) - 1 - at
		}
		tables[at] = append(tables[at], player)
	}
	return tables, byes
}
