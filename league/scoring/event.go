package scoring

import (
	"cmp"
	"slices"
)

// sharing counts the players in each place.
func (e Event) sharing() map[int]int {
	sharing := make(map[int]int, len(e.Finishes))
	for _, finish := range e.Finishes {
		sharing[finish.Place]++
	}
	return sharing
}

// size is n: how many played, as far as anything in the event shows.
func (e Event) size() int {
	n := max(e.Entrants, len(e.Finishes))
	for place, players := range e.sharing() {
		n = max(n, place+players-1)
	}
	return n
}

// weight is what the event's points are multiplied by.
func (e Event) weight() float64 { return *cmp.Or(e.Weight, new(1.0)) }

// terms returns what the points for a finish depend on, in a field of n.
func (e Event) terms(finish Finish, n int) terms {
	paid := e.BuyIn*float64(max(finish.Entries, 1)) + finish.Extras
	return terms{N: float64(n), R: float64(finish.Place), B: e.BuyIn, E: paid, K: finish.Knockouts}
}

// placed returns an event with the places that the season gives points for.
func (s Season) placed(event Event) Event {
	event.Entrants = event.size()
	var guests []int // the places of those whom the members move up past
	kept := make([]Finish, 0, len(event.Finishes))
	for _, finish := range event.Finishes {
		switch {
		case finish.Guest && !s.CountGuests:
			event.Entrants--
			if finish.Place > 0 {
				guests = append(guests, finish.Place)
			}
		case !finish.Disqualified:
			kept = append(kept, finish)
		}
	}
	slices.Sort(guests)
	for i := range kept {
		ahead, _ := slices.BinarySearch(guests, kept[i].Place)
		kept[i].Place -= ahead
	}
	event.Finishes = kept
	return event
}

// award returns the points for each of an event's finishes.
func (r Rule) award(event Event) ([]float64, error) {
	sharing, n := event.sharing(), event.size()
	points := make([]float64, len(event.Finishes))
	known := make(map[terms]float64, len(sharing))
	for i, finish := range event.Finishes {
		t := event.terms(finish, n)
		if _, done := known[t]; !done && finish.Place > 0 && finish.Points == nil {
			var err error
			if known[t], err = r.shared(t, sharing[finish.Place]); err != nil {
				return nil, err
			}
		}
		points[i] = *cmp.Or(finish.Points, new(known[t]))
	}
	return points, nil
}
