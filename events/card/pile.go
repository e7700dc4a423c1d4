package card

import (
	"slices"
	"strings"
)

// A Pile is any run of cards: a hand, a stack on the table, a deck.
type Pile []Card

// Backs returns n Unknown cards.
func Backs(n int) Pile { return make(Pile, n) }

// Cut takes that much room from the front of a pile, and returns the first n
// cards of it. Many small piles can so share one allocation.
func (p *Pile) Cut(n, room int) Pile {
	cut := (*p)[:n:room]
	*p = (*p)[room:]
	return cut
}

// Has reports whether c is in the pile.
func (p Pile) Has(c Card) bool { return slices.Contains(p, c) }

// Count returns how many cards have that rank.
func (p Pile) Count(rank Rank) int {
	n := 0
	for _, c := range p {
		if c.Rank() == rank {
			n++
		}
	}
	return n
}

// Sorted returns a copy, lowest card first.
func (p Pile) Sorted() Pile {
	sorted := make(Pile, len(p))
	copy(sorted, p)
	slices.Sort(sorted)
	return sorted
}

// Add puts c in its place in a sorted pile.
func (p *Pile) Add(c Card) {
	at, _ := slices.BinarySearch(*p, c)
	*p = slices.Insert(*p, at, c)
}

// Take removes c from a sorted pile. If c is not there, it must have been one
// of the Unknown cards, which sort first, so the first card goes.
func (p *Pile) Take(c Card) {
	if len(*p) > 0 {
		at := max(slices.Index(*p, c), 0)
		*p = append((*p)[:at], (*p)[at+1:]...)
	}
}

func (p Pile) String() string {
	names := make([]string, len(p))
	for i, c := range p {
		names[i] = c.String()
	}
	return strings.Join(names, " ")
}
