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
}

// An Event is the places in one of a season's tournaments.
type Event struct {
	Entrants int // if there were more than the finishes show
	BuyIn    float64
	Finishes []Finish
	// Then is the part of the season's Adjustments that was made after this event
	// and before the next. No earlier table counts it.
	Then map[events.PlayerID]float64
}

// A Finish is where one player came. Its Place is 0 if they did not finish.
type Finish struct {
	Player  events.PlayerID
	Place   int
	Entries int      // if more than one
	Points  *float64 // if they count as given, whatever the rule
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

	places []int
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

// Standings ranks everyone who has a result or an adjustment.
func (s Season) Standings() ([]Standing, error) {
	results := map[events.PlayerID][]Result{}
	for player := range s.Adjustments {
		results[player] = nil
	}
	for i, event := range s.Events {
		points, err := s.Rule.award(event)
		if err != nil {
			return nil, err
		}
		for j, finish := range event.Finishes {
			results[finish.Player] = append(results[finish.Player], Result{Event: i, Place: finish.Place, Points: points[j]})
		}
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

// Race returns a player's total after each event.
func (s Season) Race(of Standing) []float64 {
	totals := make([]float64, len(s.Events))
	for held := range totals {
		totals[held] = s.total(of.Player, of.Results, held+1).Points
	}
	return totals
}

// award returns the points for each of an event's finishes.
func (r Rule) award(event Event) ([]float64, error) {
	sharing, n := map[int]int{}, max(event.Entrants, len(event.Finishes))
	for _, finish := range event.Finishes {
		sharing[finish.Place]++
		n = max(n, finish.Place+sharing[finish.Place]-1)
	}
	points, known := make([]float64, len(event.Finishes)), map[terms]float64{}
	for i, finish := range event.Finishes {
		t := terms{float64(n), float64(finish.Place), event.BuyIn, event.BuyIn * float64(max(finish.Entries, 1))}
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

// total returns a player's standing, but for its place, once that many events had been held.
func (s Season) total(player events.PlayerID, results []Result, held int) Standing {
	standing := Standing{Player: player, Adjustment: s.Adjustments[player], places: []int{math.MaxInt}}
	standing.Results = slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.Event >= held })
	best := make([]*Result, len(standing.Results))
	for i := range best {
		if best[i] = &standing.Results[i]; best[i].Place > 0 {
			standing.places = append(standing.places, best[i].Place)
		}
	}
	// The places end with one worse than any, so a longer list of the same is the better.
	slices.Sort(standing.places)
	slices.SortStableFunc(best, func(a, b *Result) int { return cmp.Compare(b.Points, a.Points) })

	counted, missed := len(best), 0
	switch {
	case s.Best > 0:
		counted = s.Best
	case s.Drop > 0:
		counted, missed = max(held-s.Drop, 1), held-len(best)
	}
	for i, result := range best {
		if result.Points < 0 { // a missed event is a zero, which beats this
			i += missed
		}
		if result.Dropped = i >= counted; !result.Dropped {
			standing.Points += result.Points
		}
	}
	for _, later := range s.Events[held:] {
		standing.Adjustment -= later.Then[player]
	}
	standing.Points += standing.Adjustment
	return standing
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
