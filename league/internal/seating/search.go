package seating

import (
	"math"
	"math/rand/v2"

	"cardroom.example/cardroom.git/engine"
)

// A search lowers the cost of plans, for as long as its steps last. A step is
// about one pair of players looked at.
type search struct {
	rand  *rand.Rand
	steps int
}

// Dice are for draws that people may want to check. A search makes millions that nobody will.
func newSearch(dice *engine.Dice) *search {
	return &search{rand: rand.New(rand.NewPCG(uint64(dice.Below(math.MaxInt32)), uint64(dice.Below(math.MaxInt32))))}
}

// mayTry reports whether two seats can be swapped with no need the worse for it.
func (s *search) mayTry(p *plan, r, a, b int) bool {
	if !p.canSwap(r, a, b) {
		return false
	}
	if p.needs == nil || p.strainIfSwapped(p.rounds[r], a, b) <= 0 {
		return true
	}
	s.steps -= p.sizes[0]
	return false
}

func (s *search) try(p *plan, round order, a, b int) int64 {
	s.steps -= p.sizes[0]
	return p.costIfSwapped(round, a, b)
}

// descend makes swaps that lower the cost until none does. It tries the nearest
// seats first, so its work grows with the trouble and not with the field. With
// everyone, it also tries the seats that are in no trouble.
func (s *search) descend(p *plan, everyone bool) {
	for before := int64(math.MaxInt64); p.cost < before && s.steps > 0; {
		before = p.cost
		for r, round := range p.rounds {
			for a := 0; a < len(round) && s.steps > 0; a++ {
				if troubled := p.troubled(round, a); troubled || everyone {
					s.improve(p, r, a, troubled)
				}
			}
		}
	}
}

// improve makes the best swap for one seat among those near it. For a troubled
// seat it looks further, until it finds any that helps.
func (s *search) improve(p *plan, r, a int, troubled bool) {
	round, near := p.rounds[r], 3*p.sizes[0]
	best, least := -1, p.cost
	for away := 1; away < len(round) && (away <= near || troubled && best < 0); away++ {
		for _, b := range [...]int{a - away, a + away} {
			if b < 0 || b >= len(round) || !s.mayTry(p, r, a, b) {
				continue
			}
			if cost := s.try(p, round, a, b); cost < least {
				best, least = b, cost
			}
		}
	}
	if best >= 0 {
		p.swap(round, a, best)
	}
}

const (
	// maxTabuSeats is the largest plan that tabu takes on. A larger one has so
	// much room that descend seldom leaves anything to mend.
	maxTabuSeats = 4000
	seatsTried   = 8 // for each move
	minBar       = 3 // moves for which a swap may not be undone, and up to three times that
)

type place struct{ round, seat int }

// tabu makes the best swap it can find, even one that costs more, and for a while
// forbids putting either player back. So it climbs out of where descend sticks.
// It stops at the cost enough, or after that many moves that set no record, and
// leaves the cheapest plan that it saw.
func (s *search) tabu(p *plan, enough int64, patience int) {
	seats := len(p.table)
	if seats*len(p.rounds) > maxTabuSeats {
		return
	}
	barredUntil := make([]int32, len(p.rounds)*seats*seats) // by round, player and table
	barred := func(r, player, seat int) *int32 { return &barredUntil[(r*seats+player)*seats+p.table[seat].from] }

	best, least := copyOf(p.rounds), p.cost
	var candidates []place
	for move, lastRecord := int32(1), int32(0); least > enough && int(move-lastRecord) < patience && s.steps > 0; move++ {
		var from place
		to, lowest, ties := -1, int64(math.MaxInt64), 0
		candidates = s.candidates(p, candidates[:0])
		for _, c := range candidates {
			round := p.rounds[c.round]
			for b := range seats {
				if !s.mayTry(p, c.round, c.seat, b) {
					continue
				}
				cost := s.try(p, round, c.seat, b)
				if cost >= least && (*barred(c.round, round[c.seat], b) > move || *barred(c.round, round[b], c.seat) > move) {
					continue
				}
				if cost < lowest {
					lowest, ties = cost, 0
				}
				if cost == lowest {
					if ties++; s.rand.IntN(ties) == 0 {
						from, to = c, b
					}
				}
			}
		}
		if to < 0 {
			continue
		}
		round, until := p.rounds[from.round], move+int32(minBar+s.rand.IntN(2*minBar))
		*barred(from.round, round[from.seat], from.seat), *barred(from.round, round[to], to) = until, until
		if p.swap(round, from.seat, to); p.cost < least {
			best, least, lastRecord = copyOf(p.rounds), p.cost, move
		}
	}
	p.restore(best)
}

// candidates returns a few troubled seats, at random. In a ranked plan with no
// trouble left, any seat may yet come closer to the standings.
func (s *search) candidates(p *plan, found []place) []place {
	for r, round := range p.rounds {
		for seat := range round {
			if p.troubled(round, seat) || p.ranked && s.rand.IntN(len(round)) < seatsTried/2 {
				found = append(found, place{r, seat})
			}
		}
	}
	s.steps -= len(p.rounds) * len(p.table)
	s.rand.Shuffle(len(found), func(i, j int) { found[i], found[j] = found[j], found[i] })
	return found[:min(len(found), seatsTried)]
}
