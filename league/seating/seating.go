// Package seating decides who sits with whom in a round. It is pure, and knows
// nothing of cards or scores beyond each player's place.
package seating

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
)

// A Player is someone to be seated, and what earlier rounds gave them.
type Player struct {
	ID          events.PlayerID
	Place       int
	Byes        int
	ShortTables int
}

// A Round is the tables, longest first, each in the order of its seats.
type Round struct {
	Tables [][]events.PlayerID
	Bye    events.PlayerID // 0 if everyone has a seat
}

// Random draws the tables for two players or more.
func Random(field []Player, size int, dice *engine.Dice) Round {
	field = slices.Clone(field)
	engine.Shuffle(dice, field)
	field, bye := giveBye(field, size)
	sizes := tableSizes(len(field), size)

	// The long tables go to those who have sat at most short ones. Each group
	// is then drawn again, or the same players would keep meeting.
	slices.SortStableFunc(field, func(a, b Player) int { return cmp.Compare(b.ShortTables, a.ShortTables) })
	long := longSeats(sizes)
	engine.Shuffle(dice, field[:long])
	engine.Shuffle(dice, field[long:])

	round := Round{Bye: bye}
	for _, n := range sizes {
		table := make([]events.PlayerID, n)
		for i := range table {
			table[i] = field[i].ID
		}
		round.Tables, field = append(round.Tables, table), field[n:]
	}
	return round
}

// giveBye takes out the player who would sit alone: the lowest placed of those
// who have had fewest byes, and of those the first.
func giveBye(field []Player, size int) ([]Player, events.PlayerID) {
	if size > 2 || len(field)%2 == 0 {
		return field, 0
	}
	out := slices.MinFunc(field, func(a, b Player) int {
		return cmp.Or(cmp.Compare(a.Byes, b.Byes), cmp.Compare(b.Place, a.Place))
	}).ID
	return slices.DeleteFunc(field, func(p Player) bool { return p.ID == out }), out
}

// tableSizes returns as few tables as hold everyone, differing by one at most.
func tableSizes(players, size int) []int {
	tables := (players + size - 1) / size
	sizes := slices.Repeat([]int{players / tables}, tables)
	for i := range players % tables {
		sizes[i]++
	}
	return sizes
}

// longSeats counts the seats at the longest tables.
func longSeats(sizes []int) int {
	seats := 0
	for _, n := range sizes {
		if n == sizes[0] {
			seats += n
		}
	}
	return seats
}
