package scoring_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/scoring"
)

func rule(tb testing.TB, text string) scoring.Rule {
	tb.Helper()
	parsed, err := scoring.Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return parsed
}

func inOrder(players ...events.PlayerID) (event scoring.Event) {
	for i, player := range players {
		event.Finishes = append(event.Finishes, scoring.Finish{Player: player, Place: i + 1})
	}
	return event
}

func TestToBeat(t *testing.T) {
	nights := func(n int) []scoring.Event { return make([]scoring.Event, n) }
	withFinal := []scoring.Event{{}, {}, {AlwaysCounts: true}}
	for name, c := range map[string]struct {
		season scoring.Season
		points []float64 // in the first few events
		want   *float64
	}{
		"every result counts":        {scoring.Season{Events: nights(2)}, []float64{10, 6}, nil},
		"room among the best":        {scoring.Season{Best: 3, Events: nights(4)}, []float64{10, 6}, new(0.0)},
		"the worst of the best":      {scoring.Season{Best: 2, Events: nights(3)}, []float64{4, 10, 6}, new(6.0)},
		"a loss among the best":      {scoring.Season{Best: 2, Events: nights(2)}, []float64{-3, 10}, new(-3.0)},
		"a final takes no room":      {scoring.Season{Best: 2, Events: withFinal}, []float64{4, 6, 20}, new(4.0)},
		"the dropped would be back":  {scoring.Season{Drop: 1, Events: nights(3)}, []float64{10, 4, 6}, new(4.0)},
		"the better of two dropped":  {scoring.Season{Drop: 2, Events: nights(3)}, []float64{10, 4, 6}, new(6.0)},
		"a missed night is a zero":   {scoring.Season{Drop: 1, Events: nights(3)}, []float64{10, 6}, new(0.0)},
		"one result always counts":   {scoring.Season{Drop: 3, Events: nights(2)}, []float64{4, 6}, new(6.0)},
		"a final is not for missing": {scoring.Season{Drop: 1, Events: withFinal}, []float64{4, 6}, new(4.0)},
		"no night yet":               {scoring.Season{Drop: 1}, nil, new(0.0)},
	} {
		var results []scoring.Result
		for i, points := range c.points {
			results = append(results, scoring.Result{Event: i, Points: points})
		}
		if diff := cmp.Diff(c.want, c.season.ToBeat(results)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

// seededRules give many ties, and some do not fall with place.
var seededRules = []string{
	"10,6,4", "sqrt", "linear", "neau", "pokerstars", "3,3,2,2,1,1", "1,1", "2,9,0,9,-4,5", "r", "abs(r-3)*2 - e", "r == n ? 8 : n - r",
}

// seededSeason has eight members and two guests. One of its events is tonight's, a field of six whose first few places are open.
func seededSeason(t *testing.T, seed uint64) (s scoring.Season, tonight, open int) {
	t.Helper()
	dice := rand.New(rand.NewPCG(seed, 0))
	s = scoring.Season{
		Rule: rule(t, seededRules[dice.IntN(len(seededRules))]), CountGuests: dice.IntN(2) == 0, Attendance: float64(dice.IntN(3) / 2),
		Adjustments: map[events.PlayerID]float64{events.PlayerID(1 + dice.IntN(8)): float64(dice.IntN(25) - 5)},
		MinEvents:   dice.IntN(3), Closed: dice.IntN(8) == 0,
	}
	switch dice.IntN(3) {
	case 1:
		s.Best = 1 + dice.IntN(3)
	case 2:
		s.Drop = 1 + dice.IntN(2)
	}
	s.Events = make([]scoring.Event, 1+dice.IntN(4))
	for i := range s.Events {
		event := &s.Events[i]
		event.BuyIn, event.AlwaysCounts = 2, dice.IntN(6) == 0
		event.Weight = []*float64{nil, nil, nil, new(2.0), new(0.5), new(0.0)}[dice.IntN(6)]
		for place, player := range dice.Perm(10)[:6] {
			event.Finishes = append(event.Finishes, scoring.Finish{Player: events.PlayerID(player + 1), Place: place + 1, Entries: 1 + dice.IntN(4)/3, Guest: player >= 8})
		}
	}
	tonight, open = max(len(s.Events)-1-dice.IntN(4)/3, 0), 6-max(dice.IntN(8)-3, 0)
	switch last := &s.Events[tonight].Finishes[5]; {
	case open < 5 && dice.IntN(3) == 0:
		last.Place = 5 // They went out together.
	case open < 6 && dice.IntN(3) == 0:
		last.Place, last.Disqualified = 0, true
	}
	return s, tonight, open
}

// eachOrder gives the open places to their holders in every way that it can.
func eachOrder(open []scoring.Finish, try func()) {
	if len(open) == 0 {
		try()
	}
	for i := range open {
		open[0].Place, open[i].Place = open[i].Place, open[0].Place
		eachOrder(open[1:], try)
		open[0].Place, open[i].Place = open[i].Place, open[0].Place
	}
}

// topWithByTrial makes the whole table for every order.
func topWithByTrial(t *testing.T, s scoring.Season, tonight, open int) map[events.PlayerID]int {
	t.Helper()
	field, top := s.Events[tonight].Finishes[:open], map[events.PlayerID]int{}
	for _, finish := range field {
		top[finish.Player] = open
	}
	eachOrder(field, func() {
		rows, err := s.Standings()
		if err != nil {
			t.Fatal(err)
		}
		for _, finish := range field {
			if rows[0].Player != finish.Player || rows[1].Place == 1 {
				top[finish.Player] = min(top[finish.Player], finish.Place-1)
			}
		}
	})
	return top
}

func TestTopWithAgreesWithTryingEveryOrder(t *testing.T) {
	t.Parallel()
	found := map[int]int{}
	for seed := range uint64(400) {
		s, tonight, open := seededSeason(t, seed)
		got, err := s.TopWith(tonight, open)
		if err != nil {
			t.Fatal(err)
		}
		want := topWithByTrial(t, s, tonight, open)
		hasNone := cmpopts.IgnoreMapEntries(func(_ events.PlayerID, place int) bool { return place == 0 })
		if diff := cmp.Diff(want, got, hasNone); diff != "" {
			t.Fatalf("seed %d, with %d places open in event %d of %+v:\n%s", seed, open, tonight, s, diff)
		}
		for _, place := range got {
			found[place]++
		}
	}
	for place := 1; place <= 6; place++ {
		if found[place] == 0 {
			t.Errorf("in no season did anyone need place %d: %v", place, found)
		}
	}
}

func TestAFormulaThatGoesByKnockoutsPromisesNothing(t *testing.T) {
	s := scoring.Season{Rule: rule(t, "10/r + k"), Events: []scoring.Event{inOrder(1, 2)}}
	if top, err := s.TopWith(0, 2); len(top) > 0 || err != nil {
		t.Errorf("got %v, %v", top, err)
	}
}

// BenchmarkTopWith has a field of 3,000 after 20 nights of 300. Its leader is so far ahead that every place must be looked at.
func BenchmarkTopWith(b *testing.B) {
	dice := rand.New(rand.NewPCG(1, 0))
	s := scoring.Season{Rule: rule(b, "10*sqrt(n/r)"), Best: 10, Adjustments: map[events.PlayerID]float64{1: 5000}}
	for _, size := range append(slices.Repeat([]int{300}, 20), 3000) {
		var players []events.PlayerID
		for _, player := range dice.Perm(size) {
			players = append(players, events.PlayerID(player+1))
		}
		s.Events = append(s.Events, inOrder(players...))
	}
	for b.Loop() {
		if top, err := s.TopWith(20, 3000); err != nil || fmt.Sprint(top) != "map[1:3000]" {
			b.Fatal(top, err)
		}
	}
}
