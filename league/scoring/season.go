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

// An Event is the places in one of a season's tournaments.
type Event []Finish

// A Finish is where one player came.
type Finish struct {
	Player events.PlayerID
	Place  int
}

// A Standing is one row of a league's table.
type Standing struct {
	Place   int
	Player  events.PlayerID
	Points  float64
	Results []Result // oldest first
}

// A Result is what a player got from one event.
type Result struct {
	Event  int // its index in the season
	Place  int
	Points float64
}

// Season ranks everyone who played in the events, which are given oldest first.
func Season(rule Rule, season []Event) []Standing {
	var standings []Standing
	row := map[events.PlayerID]int{}
	for i, event := range season {
		points := rule.byPlace(event)
		for _, finish := range event {
			if _, known := row[finish.Player]; !known {
				row[finish.Player] = len(standings)
				standings = append(standings, Standing{Player: finish.Player})
			}
			s := &standings[row[finish.Player]]
			s.Points += points[finish.Place]
			s.Results = append(s.Results, Result{i, finish.Place, points[finish.Place]})
		}
	}
	slices.SortFunc(standings, func(a, b Standing) int { return cmp.Or(compare(a, b), cmp.Compare(a.Player, b.Player)) })
	for i := range standings {
		if standings[i].Place = i + 1; i > 0 && compare(standings[i-1], standings[i]) == 0 {
			standings[i].Place = standings[i-1].Place
		}
	}
	return standings
}

func (r Rule) byPlace(event Event) map[int]float64 {
	sharing := map[int]int{}
	for _, finish := range event {
		sharing[finish.Place]++
	}
	points := make(map[int]float64, len(sharing))
	for place, n := range sharing {
		points[place] = r.points(len(event), place, n)
	}
	return points
}

// compare puts the better standing first.
func compare(a, b Standing) int {
	if math.Abs(a.Points-b.Points) > level {
		return cmp.Compare(b.Points, a.Points)
	}
	return cmp.Or(countback(a, b), latest(a.Results, b.Results))
}

// countback favours the most first places, then seconds, and so on.
func countback(a, b Standing) int { return slices.Compare(a.places(), b.places()) }

// places returns the places best first, and then one worse than any, so that a
// longer list of the same places is the better.
func (s Standing) places() []int {
	places := []int{math.MaxInt}
	for _, result := range s.Results {
		places = append(places, result.Place)
	}
	slices.Sort(places)
	return places
}

// latest favours the better place in the last event where two differ. To be
// absent is worst.
func latest(a, b []Result) int {
	for i, j := len(a)-1, len(b)-1; i >= 0 && j >= 0; i, j = i-1, j-1 {
		if order := cmp.Or(cmp.Compare(b[j].Event, a[i].Event), cmp.Compare(a[i].Place, b[j].Place)); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(b), len(a))
}
