package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

// Dice turn a seed into draws. The method is part of the stored format, since
// anyone must be able to redo an old shuffle: see docs/events.md. That is why
// it rests on SHA-256 alone, and on nothing that a Go release may change.
type Dice struct {
	seed   events.Seed
	blocks uint64
	block  [sha256.Size]byte
	left   int // unread bytes at the end of block
}

// NewDice returns the dice of a seed.
func NewDice(seed events.Seed) *Dice { return &Dice{seed: seed} }

// next returns a byte of SHA-256(seed ‖ 0), SHA-256(seed ‖ 1) and so on.
func (d *Dice) next() byte {
	if d.left == 0 {
		var input [len(d.seed) + 8]byte
		copy(input[:], d.seed[:])
		binary.BigEndian.PutUint64(input[len(d.seed):], d.blocks)
		d.block, d.left = sha256.Sum256(input[:]), len(d.block)
		d.blocks++
	}
	d.left--
	return d.block[len(d.block)-1-d.left]
}

// Below returns a number from 0 to n-1, each as likely as the next. It panics
// if n is less than 1.
func (d *Dice) Below(n int) int {
	if n < 1 {
		panic("engine: a draw needs something to draw from")
	}
	width := bits.Len64(uint64(n - 1))
	for {
		var draw uint64
		for range (width + 7) / 8 {
			draw = draw<<8 | uint64(d.next())
		}
		// Throwing a large draw away, where a remainder would be cheaper,
		// keeps the low numbers from coming up more often.
		if draw &= 1<<width - 1; draw < uint64(n) {
			return int(draw)
		}
	}
}

// Pick returns one of items, which must not be empty.
func Pick[T any](dice *Dice, items []T) T { return items[dice.Below(len(items))] }

// Shuffle puts items in a random order.
func Shuffle[T any](dice *Dice, items []T) { shuffleFirst(dice, items, len(items)) }

// shuffleFirst is Fisher and Yates's shuffle, stopped once n places are settled.
func shuffleFirst[T any](dice *Dice, items []T, n int) {
	for i := range n {
		j := i + dice.Below(len(items)-i)
		items[i], items[j] = items[j], items[i]
	}
}

// Hands returns what a seed deals to each seat, in letter order.
func Hands(game Game, seats int, seed events.Seed) []card.Pile {
	size := game.HandSize(seats)
	deck := slices.Clone(game.Rules().Deck)
	shuffleFirst(NewDice(seed), deck, seats*size)
	hands := make([]card.Pile, seats)
	for i := range hands {
		hands[i] = deck.Cut(size, size)
		slices.Sort(hands[i])
	}
	return hands
}
