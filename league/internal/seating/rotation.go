package seating

import "slices"

// A rotation moves each player one step around their circle, and leaves those
// past the last whole circle where they are. Turning a base round again and
// again gives as many rounds as a circle is long. Those have no repeat if no
// pair in the base rounds turns into another, and a search for a few base rounds
// is far smaller than one for all.
type rotation struct {
	players, length, circles int
}

func (r rotation) turn(player, steps int) int {
	if player >= r.length*r.circles {
		return player
	}
	return player - player%r.length + (player+steps)%r.length
}

// rotations lists those that could give that many rounds with no repeat.
func rotations(sizes []int, rounds int) []rotation {
	size, players := sizes[0], sizes[0]*len(sizes)
	var all []rotation
	for length := (players - 1) / (size - 1); length >= 2; length-- {
		bases := (rounds + length - 1) / length
		for circles := players / length; circles > 0 && players-circles*length <= min(len(sizes), size); circles-- {
			// One who stays put meets a whole circle for each player at their table.
			enough := circles*length == players || bases*(size-1) <= circles
			if enough && bases*length*(size-1) < players {
				all = append(all, rotation{players, length, circles})
			}
		}
	}
	return all
}

// bases returns a plan of random base rounds, in which pairs that turn into one
// another are counted as the same.
func (r rotation) bases(s *search, sizes []int, rounds int) *plan {
	bases := make([]order, (rounds+r.length-1)/r.length)
	for i := range bases {
		bases[i] = s.rand.Perm(r.players)
	}
	p := newPlan(r.players, sizes, bases)
	same := make([]int, r.players*r.players)
	for a := range r.players {
		for b := range a {
			first := triangle(a, b)
			for steps := 1; steps < r.length; steps++ {
				turned := triangle(r.turn(a, steps), r.turn(b, steps))
				if first = min(first, turned); turned == triangle(a, b) {
					p.met[turned] = 1 // it comes round to itself, so even once is a repeat
				}
			}
			same[a*r.players+b], same[b*r.players+a] = first, first
		}
	}
	s.steps -= r.players * r.players * r.length / 8
	p.pair = func(a, b int) int { return same[a*r.players+b] }
	for met := 1; met < len(p.price); met++ {
		p.price[met] = 1
	}
	p.tally(+1)
	return p
}

// unfold returns every turn of every base round.
func (r rotation) unfold(bases []order) []order {
	var rounds []order
	for _, base := range bases {
		for steps := range r.length {
			round := slices.Clone(base)
			for seat, player := range round {
				round[seat] = r.turn(player, steps)
			}
			rounds = append(rounds, round)
		}
	}
	return rounds
}

// rotate looks for at least that many rounds with no repeat, at full tables.
func (s *search) rotate(sizes []int, rounds int) []order {
	all := rotations(sizes, rounds)
	for patience := 50; len(all) > 0 && s.steps > 0; patience += patience / 4 {
		for _, r := range all {
			p := r.bases(s, sizes, rounds)
			if s.tabu(p, 0, patience); p.cost == 0 {
				return r.unfold(p.rounds)
			}
		}
	}
	return nil
}
