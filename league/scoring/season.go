package scoring

import (
	"cmp"
	"math"
	"slices"

	"cardroom.example/cardroom.git/events"
)

// level is how near two totals must be to count as equal. Sums of square roots
// that are the same on paper can differ in their last bits.
const level = 1e-9

// A Season is all that a league's table depends on.
type Season struct {
	Rule        Rule
	Best, Drop  int     // at most one is set
	Events      []Event // oldest first
	Adjustments map[events.PlayerID]float64

	CountGuests bool    // their places are not closed up
	Attendance  float64 // for each event played
	MinEvents   int     // that a player needs to qualify
	Closed      bool    // so that those who have not qualified rank last
}

// An Event is the places in one of a season's tournaments.
type Event struct {
	Entrants int // if there were more than the finishes show
	BuyIn    float64
	Finishes []Finish
	// Then is the part of the season's Adjustments that was made after this event
	// and before the next. No earlier table counts it.
	Then map[events.PlayerID]float64

	Weight       *float64 // that its points are multiplied by, if any
	AlwaysCounts bool     // Best and Drop go as if it had not been held
}

// A Finish is where one player came. Its Place is 0 if they did not finish.
type Finish struct {
	Player  events.PlayerID
	Place   int
	Entries int      // if more than one
	Points  *float64 // if they count as given, whatever the rule

	Extras    float64 // spent on rebuys and add-ons
	Knockouts float64

	// Neither of these gets a result.
	Guest        bool
	Disqualified bool // and those below have been moved up already
}

// A Standing is one row of a league's table.
type Standing struct {
	Place      int
	Was        int // just before the last event, or 0 if they were not in the table
	Player     events.PlayerID
	Points     float64
	Adjustment float64
	Results    []Result // oldest first
	TieBreak   TieBreak // that parts them from a neighbour on the same points

	Attendance float64
	Needs      int // how many more events, to qualify

	places      []int
	unqualified bool // for good
}

// A Result is what a player got from one event.
type Result struct {
	Event   int // its index in the season
	Place   int
	Points  float64
	Dropped bool
}

// A TieBreak is what decides between players on the same points.
type TieBreak string

// The tie-breaks, in order.
const (
	Countback   TieBreak = "countback"
	LatestEvent TieBreak = "latest event"
)

// results returns those of everyone who has a result or an adjustment.
func (s Season) results() (map[events.PlayerID][]Result, error) {
	results := map[events.PlayerID][]Result{}
	for player := range s.Adjustments {
		results[player] = nil
	}
	for i, event := range s.Events {
		event = s.placed(event)
		points, err := s.Rule.award(event)
		if err != nil {
			return nil, err
		}
		for j, finish := range event.Finishes {
			if !finish.Guest {
				results[finish.Player] = append(results[finish.Player], Result{Event: i, Place: finish.Place, Points: points[j] * event.weight()})
			}
		}
	}
	return results, nil
}

// Standings ranks everyone who has a result or an adjustment.
func (s Season) Standings() ([]Standing, error) {
	results, err := s.results()
	if err != nil {
		return nil, err
	}
	was := map[events.PlayerID]int{}
	for _, standing := range s.rank(results, max(len(s.Events)-1, 0)) {
		was[standing.Player] = standing.Place
	}
	standings := s.rank(results, len(s.Events))
	for i := range standings {
		standings[i].Was = was[standings[i].Player]
	}
	return standings, nil
}

// Race returns a player's total after each event. It works back from the last, so that the results are sorted only once.
func (s Season) Race(of Standing) []float64 {
	ordered := s.inCountingOrder(slices.Clone(of.Results))
	adjustment := s.Adjustments[of.Player]
	totals := make([]float64, len(s.Events))
	for last := len(s.Events) - 1; last >= 0; last-- {
		totals[last] = s.score(ordered, adjustment, last+1).Points
		ordered = slices.DeleteFunc(ordered, func(r *Result) bool { return r.Event == last })
		adjustment -= s.Events[last].Then[of.Player]
	}
	return totals
}

// total returns a player's standing, but for its place, once that many events had been held.
func (s Season) total(player events.PlayerID, results []Result, held int) Standing {
	results = slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.Event >= held })
	adjustment := s.Adjustments[player]
	for _, later := range s.Events[held:] {
		adjustment -= later.Then[player]
	}
	standing := s.score(s.inCountingOrder(results), adjustment, held)
	standing.Player, standing.Results = player, results
	// The places end with one worse than any, so a longer list of the same is the better.
	standing.places = append(make([]int, 0, len(results)+1), math.MaxInt)
	for _, result := range results {
		if result.Place > 0 {
			standing.places = append(standing.places, result.Place)
		}
	}
	slices.Sort(standing.places)
	return standing
}

// score works out a player's points from their results, in counting order, once that many events had been held.
func (s Season) score(ordered []*Result, adjustment float64, held int) Standing {
	standing := Standing{Adjustment: adjustment}
	played := len(ordered)
	standing.Attendance = s.Attendance * float64(played)
	standing.Needs = max(s.MinEvents-played, 0)
	standing.unqualified = s.Closed && held == len(s.Events) && standing.Needs > 0
	standing.Points = s.count(ordered, held) + standing.Adjustment + standing.Attendance
	return standing
}

// inCountingOrder lists the results that always count, and then the rest with the best first.
func (s Season) inCountingOrder(results []Result) []*Result {
	var always, best []*Result
	for i, result := range results {
		if s.Events[result.Event].AlwaysCounts {
			always = append(always, &results[i])
		} else {
			best = append(best, &results[i])
		}
	}
	slices.SortStableFunc(best, func(a, b *Result) int { return cmp.Compare(b.Points, a.Points) })
	return append(always, best...)
}

// count marks the results that are dropped, and adds up the rest. It is given them in counting order.
func (s Season) count(ordered []*Result, held int) (points float64) {
	best := ordered
	for len(best) > 0 && s.Events[best[0].Event].AlwaysCounts {
		points += best[0].Points
		best = best[1:]
	}

	counted, missed := len(best), 0
	switch {
	case s.Best > 0:
		counted = s.Best
	case s.Drop > 0:
		droppable := s.droppable(held)
		counted, missed = max(droppable-s.Drop, 1), droppable-len(best)
	}
	for i, result := range best {
		if result.Points < 0 { // a missed event is a zero, which beats this
			i += missed
		}
		result.Dropped = i >= counted
		if !result.Dropped {
			points += result.Points
		}
	}
	return points
}

// droppable counts those of the first few events that Drop applies to.
func (s Season) droppable(held int) (n int) {
	for _, event := range s.Events[:held] {
		if !event.AlwaysCounts {
			n++
		}
	}
	return n
}

func (s Season) rank(results map[events.PlayerID][]Result, held int) []Standing {
	var standings []Standing
	for player, all := range results {
		standing := s.total(player, all, held)
		if held == len(s.Events) || len(standing.Results) > 0 || math.Abs(standing.Adjustment) > level {
			standings = append(standings, standing)
		}
	}
	slices.SortFunc(standings, func(a, b Standing) int {
		order, _ := compare(a, b)
		return cmp.Or(order, cmp.Compare(a.Player, b.Player))
	})
	for i := range standings {
		this := &standings[i]
		if this.Place = i + 1; i == 0 {
			continue
		}
		above := &standings[i-1]
		order, by := compare(*above, *this)
		if this.TieBreak, above.TieBreak = by, cmp.Or(above.TieBreak, by); order == 0 {
			this.Place = above.Place
		}
	}
	return standings
}

// compare puts the better standing first, and says if it took a tie-break. Countback
// favours the most first places, then seconds, and so on.
func compare(a, b Standing) (int, TieBreak) {
	switch {
	case a.unqualified && !b.unqualified:
		return 1, ""
	case b.unqualified && !a.unqualified:
		return -1, ""
	}
	if math.Abs(a.Points-b.Points) > level {
		return cmp.Compare(b.Points, a.Points), ""
	}
	if order := slices.Compare(a.places, b.places); order != 0 {
		return order, Countback
	}
	if order := latest(a.Results, b.Results); order != 0 {
		return order, LatestEvent
	}
	return 0, ""
}

// latest favours the better place in the last event where two differ. Not to
// finish is worse than any place, and to be absent is worst.
func latest(a, b []Result) int {
	place := func(r Result) int { return cmp.Or(r.Place, math.MaxInt) }
	for i, j := len(a)-1, len(b)-1; i >= 0 && j >= 0; i, j = i-1, j-1 {
		if order := cmp.Or(cmp.Compare(b[j].Event, a[i].Event), cmp.Compare(place(a[i]), place(b[j]))); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(b), len(a))
}
