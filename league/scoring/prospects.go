package scoring

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
)

// This file says what a player needs from an event that is still to be decided.

// ToBeat returns the points that a player's next result must pass to count, or nil if every result counts.
// It is 0 for a player who still has room for one.
func (s Season) ToBeat(results []Result) *float64 {
	var points []float64
	for _, result := range results {
		if !s.Events[result.Event].AlwaysCounts {
			points = append(points, result.Points)
		}
	}
	var counted int
	switch {
	case s.Best > 0:
		counted = s.Best
	case s.Drop > 0:
		held := s.droppable(len(s.Events))
		counted = max(held+1-s.Drop, 1)
		points = append(points, make([]float64, max(held-len(points), 0))...) // a missed event is a zero
	default:
		return nil
	}
	if len(points) < counted {
		return new(0.0)
	}
	slices.Sort(points)
	return &points[len(points)-counted]
}

// An outcome is where a player's season would stand with one place in the event that is being played.
type outcome struct {
	Standing
	place int // or 0 if their result cannot change
}

// A contender is a member who could still take any of the open places.
type contender struct {
	player  events.PlayerID
	results []Result
	*scale
}

// A scale is what each of the open places is worth to players who have paid the same.
type scale struct {
	points []float64 // from first place on
	// A rival's best outcome is at one of these places, even when any one place is taken.
	threats []int
}

// TopWith returns, for each player who has one, the lowest place in an event that is sure to leave them
// alone at the top, as every better place is. The event's first places, up to open, are still to be decided:
// those who hold them may finish in any order, with no place shared. Every other place stays as it is.
//
// It tries no orders. A player's season depends on their own place alone, so a place is safe
// if it beats the best that any one rival could do with another.
func (s Season) TopWith(at, open int) (map[events.PlayerID]int, error) {
	if CountsKnockouts(s.Rule.text) {
		return nil, nil
	}
	results, err := s.results()
	if err != nil {
		return nil, err
	}
	contenders, err := s.contenders(at, open, results)
	if err != nil {
		return nil, err
	}

	var rivals []outcome
	for _, c := range contenders {
		delete(results, c.player)
		for _, place := range c.threats {
			rivals = append(rivals, s.outcome(c, at, place))
		}
	}
	for player, settled := range results {
		rivals = append(rivals, outcome{Standing: s.total(player, settled, len(s.Events))})
	}
	slices.SortFunc(rivals, compareOutcomes)

	top := map[events.PlayerID]int{}
	for _, c := range contenders {
		safe := 0
		for safe < len(c.points) && s.outcome(c, at, safe+1).beats(rivals) {
			safe++
		}
		if safe == len(c.points) { // so it does not matter how many guests finish above them
			safe = open
		}
		if safe > 0 {
			top[c.player] = safe
		}
	}
	return top, nil
}

// contenders returns the members who hold an event's open places.
func (s Season) contenders(at, open int, results map[events.PlayerID][]Result) ([]contender, error) {
	event := s.Events[at]
	members := slices.DeleteFunc(slices.Clone(event.Finishes), func(f Finish) bool {
		return f.Guest || f.Disqualified || f.Place > open
	})
	places := len(members)
	if s.CountGuests {
		places = open
	}
	n := s.placed(event).size()

	contenders := make([]contender, len(members))
	scales := map[terms]*scale{}
	for i, finish := range members {
		finish.Place = 0
		t := event.terms(finish, n)
		if scales[t] == nil {
			var err error
			if scales[t], err = s.Rule.scale(t, places, event.weight()); err != nil {
				return nil, err
			}
		}
		contenders[i] = contender{finish.Player, results[finish.Player], scales[t]}
	}
	return contenders, nil
}

// scale works out the points for so many places.
func (r Rule) scale(t terms, places int, weight float64) (*scale, error) {
	s := &scale{points: make([]float64, places)}
	for i := range s.points {
		t.R = float64(i + 1)
		points, err := r.shared(t, 1)
		if err != nil {
			return nil, err
		}
		s.points[i] = points * weight
	}
	// Points need not fall with place. The most points are best if they count, and if they
	// do not, the best place still wins a tie. So the first two of each are all that can matter.
	richest := s.richest(0)
	threats := []int{1, min(2, places), richest, cmp.Or(s.richest(richest), 1)}
	slices.Sort(threats)
	s.threats = slices.Compact(threats)
	return s, nil
}

// richest returns the best of the places that give the most points, leaving one out. It is 0 if there is no other.
func (s *scale) richest(except int) (richest int) {
	for i, points := range s.points {
		place := i + 1
		if place != except && (richest == 0 || points > s.points[richest-1]+level) {
			richest = place
		}
	}
	return richest
}

func (s Season) outcome(c contender, at, place int) outcome {
	results := slices.Clone(c.results)
	tonight := slices.IndexFunc(results, func(r Result) bool { return r.Event == at })
	results[tonight] = Result{Event: at, Place: place, Points: c.points[place-1]}
	return outcome{s.total(c.player, results, len(s.Events)), place}
}

// beats reports whether an outcome is better than all that could happen with it. The rivals come best first.
func (o outcome) beats(rivals []outcome) bool {
	for i := range rivals {
		if rival := &rivals[i]; rival.Player != o.Player && rival.place != o.place {
			return compareOutcomes(o, *rival) < 0
		}
	}
	return true
}

func compareOutcomes(a, b outcome) int {
	order, _ := compare(a.Standing, b.Standing)
	return order
}
