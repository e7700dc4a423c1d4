// Package seating decides who sits with whom in a round. It is pure, and knows
// nothing of cards or scores beyond each player's place.
//
// Every search is bounded by a count of steps and never by time, so that the
// same dice give the same tables on any machine.
package seating

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
)

// A Field is two players or more, to be seated at tables of up to Size.
type Field struct {
	Players []Player
	Size    int
	Past    [][]events.PlayerID // the tables of earlier rounds
	Needs   Needs
}

// A Player is someone to be seated, and what earlier rounds gave them.
type Player struct {
	ID          events.PlayerID
	Place       int
	Byes        int
	ShortTables int
}

// Random draws a round's tables.
func Random(field Field, dice *engine.Dice) events.Lineup {
	players, bye := field.draw(dice)
	sizes := tableSizes(len(players), field.Size)

	// The long tables go to those who have sat at most short ones. Each group
	// is then drawn again, or the same players would keep meeting.
	slices.SortStableFunc(players, func(a, b Player) int { return cmp.Compare(b.ShortTables, a.ShortTables) })
	long := longSeats(sizes)
	engine.Shuffle(dice, players[:long])
	engine.Shuffle(dice, players[long:])
	tables, _ := field.Needs.Meet(seat(players, inOrder(len(players)), sizes))
	return events.Lineup{Tables: tables, Bye: bye}
}

// Bye returns who would sit alone, or 0: the lowest placed of those who have had
// fewest byes. Given the same dice, every pairing picks the same player.
func Bye(field Field, dice *engine.Dice) events.PlayerID {
	_, bye := field.draw(dice)
	return bye
}

// draw returns those who get a seat, in a random order, and who gets the bye.
func (f Field) draw(dice *engine.Dice) ([]Player, events.PlayerID) {
	players := slices.Clone(f.Players)
	engine.Shuffle(dice, players)
	if f.Size > 2 || len(players)%2 == 0 {
		return players, 0
	}
	inLine := slices.SortedStableFunc(slices.Values(players), func(a, b Player) int {
		return cmp.Or(cmp.Compare(a.Byes, b.Byes), cmp.Compare(b.Place, a.Place))
	})
	bye := inLine[f.firstToSpare(inLine)].ID
	return slices.DeleteFunc(players, func(p Player) bool { return p.ID == bye }), bye
}

// byesTried is how far down the line a bye may go, so as to keep a pair apart.
const byesTried = 16

// firstToSpare returns the first in line for a bye without whom the fewest who are kept apart must meet.
func (f Field) firstToSpare(inLine []Player) (first int) {
	sizes, fewest := tableSizes(len(inLine)-1, f.Size), len(inLine)
	for i := 0; i < min(len(inLine), byesTried) && fewest > 0; i++ {
		rest := slices.Concat(inLine[:i], inLine[i+1:])
		of, tables := Needs{Table: f.Needs.Table, Apart: f.Needs.Apart}.of(rest, sizes), split(inOrder(len(rest)), sizes)
		if of == nil {
			return i
		}
		of.settle(tables)
		if clashes := of.allClashes(tables); clashes < fewest {
			first, fewest = i, clashes
		}
	}
	return first
}

// tableSizes returns as few tables as hold everyone, differing by one at most,
// the longest first.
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

// An order is one round: the index of the player in each seat, table by table.
type order = []int

func inOrder(n int) order {
	o := make(order, n)
	for i := range o {
		o[i] = i
	}
	return o
}

func seat(players []Player, o order, sizes []int) [][]events.PlayerID {
	tables := make([][]events.PlayerID, len(sizes))
	for t, n := range sizes {
		for _, i := range o[:n] {
			tables[t] = append(tables[t], players[i].ID)
		}
		o = o[n:]
	}
	return tables
}

func indexOf(players []Player) map[events.PlayerID]int {
	index := make(map[events.PlayerID]int, len(players))
	for i, p := range players {
		index[p.ID] = i
	}
	return index
}

// indexed returns the past tables with each player as an index, less those who have gone.
func indexed(players []Player, past [][]events.PlayerID) [][]int {
	index, tables := indexOf(players), make([][]int, len(past))
	for t, table := range past {
		for _, id := range table {
			if i, here := index[id]; here {
				tables[t] = append(tables[t], i)
			}
		}
	}
	return tables
}
