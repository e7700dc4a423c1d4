package seating_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/internal/seating"
)

type shape struct{ players, size, rounds int }

// withoutRepeats can all be played with no pair meeting twice.
var withoutRepeats = []shape{
	{15, 3, 7}, {16, 4, 5}, {20, 4, 5}, {25, 5, 6}, {49, 7, 5}, {24, 4, 6}, {28, 4, 7}, {30, 5, 5},
	{9, 3, 4}, {27, 3, 9}, {32, 4, 9}, {64, 8, 9}, {23, 5, 4}, {12, 2, 11}, {11, 2, 11}, {9999, 8, 20},
}

func dice(seed int) *engine.Dice { return engine.NewDice(events.Seed{byte(seed)}) }

// field returns players who stand in the order of their IDs.
func field(players, size int, past ...[]events.PlayerID) seating.Field {
	f := seating.Field{Size: size, Past: past}
	for i := range players {
		f.Players = append(f.Players, seating.Player{ID: events.PlayerID(i + 1), Place: i + 1})
	}
	return f
}

func tablesOf(tb testing.TB, f seating.Field, lineups ...events.Lineup) [][]events.PlayerID {
	tb.Helper()
	tables := slices.Clone(f.Past)
	for _, lineup := range lineups {
		seated := slices.Concat(lineup.Tables...)
		if lineup.Bye != 0 {
			seated = append(seated, lineup.Bye)
		}
		if slices.Sort(seated); len(seated) != len(f.Players) || len(slices.Compact(seated)) != len(f.Players) {
			tb.Fatalf("not everyone has one seat: %v", lineup)
		}
		tables = append(tables, lineup.Tables...)
	}
	return tables
}

// meetings returns how many are repeats, and the most that any pair has.
func meetings(tables [][]events.PlayerID) (repeats, most int) {
	met := map[[2]events.PlayerID]int{}
	for _, table := range tables {
		for i, a := range table {
			for _, b := range table[:i] {
				pair := [2]events.PlayerID{min(a, b), max(a, b)}
				repeats += min(met[pair], 1)
				met[pair]++
				most = max(most, met[pair])
			}
		}
	}
	return repeats, most
}

func TestSocialFindsTheKnownDesigns(t *testing.T) {
	for _, s := range withoutRepeats {
		for seed := range 5 - s.players/2500 {
			f := field(s.players, s.size)
			if repeats, _ := meetings(tablesOf(t, f, seating.Social(f, s.rounds, dice(seed))...)); repeats > 0 {
				t.Errorf("%+v, seed %d: %d repeats", s, seed, repeats)
			}
		}
	}
}

func TestSocialTakesMoreRepeatsToSpareAPairAThirdMeeting(t *testing.T) {
	for seed := range 10 {
		f := field(8, 4)
		if repeats, most := meetings(tablesOf(t, f, seating.Social(f, 3, dice(seed))...)); repeats != 12 || most != 2 {
			t.Errorf("seed %d: %d repeats, and a pair meets %d times", seed, repeats, most)
		}
	}
}

func TestSocialPlansAroundThePast(t *testing.T) {
	for seed := range 10 {
		before := field(20, 4)
		f := field(22, 4, seating.Random(before, dice(seed)).Tables...)
		if repeats, _ := meetings(tablesOf(t, f, seating.Social(f, 3, dice(seed))...)); repeats > 0 {
			t.Errorf("seed %d: %d repeats", seed, repeats)
		}
	}
}

func TestEveryPairingGivesTheByeToTheSamePlayer(t *testing.T) {
	f := field(7, 2)
	f.Players[6].Byes = 1
	for _, lineup := range []events.Lineup{seating.Random(f, dice(1)), seating.Swiss(f, dice(1)), seating.Social(f, 3, dice(1))[0]} {
		if lineup.Bye != 6 {
			t.Errorf("the bye goes to %d", lineup.Bye)
		}
	}
}

func TestSwissFollowsTheStandingsAndSharesShortTables(t *testing.T) {
	f := field(11, 4)
	if got := fmt.Sprint(seating.Swiss(f, dice(1)).Tables); got != "[[1 2 3 4] [5 6 7 8] [9 10 11]]" {
		t.Errorf("got %s", got)
	}
	f.Players[10].ShortTables = 1
	if got := fmt.Sprint(seating.Swiss(f, dice(1)).Tables); got != "[[1 2 3 4] [5 6 7] [8 9 10 11]]" {
		t.Errorf("got %s", got)
	}
}

// spread sums the squared distances in the standings between players who share a table.
func spread(tables [][]events.PlayerID) (sum int) {
	for _, table := range tables {
		for i, a := range table {
			for _, b := range table[:i] {
				sum += int((a - b) * (a - b))
			}
		}
	}
	return sum
}

// everyRound visits each way to seat the rest at full tables, after those so far.
func everyRound(rest []events.PlayerID, size int, tables [][]events.PlayerID, visit func([][]events.PlayerID)) {
	last := len(tables) - 1
	switch {
	case len(rest) == 0:
		visit(tables)
	case last < 0 || len(tables[last]) == size:
		everyRound(rest[1:], size, append(slices.Clip(tables), rest[:1:1]), visit)
	default:
		for i, player := range rest {
			if player > slices.Max(tables[last]) {
				grown := slices.Clone(tables)
				grown[last] = append(slices.Clip(grown[last]), player)
				everyRound(slices.Delete(slices.Clone(rest), i, i+1), size, grown, visit)
			}
		}
	}
}

func TestSwissIsAsGoodAsTryingEveryRound(t *testing.T) {
	for _, s := range []shape{{10, 2, 6}, {9, 3, 2}, {8, 4, 2}, {12, 4, 1}} {
		for seed := range 8 {
			f := field(s.players, s.size)
			for round := range s.rounds {
				f.Past = append(f.Past, seating.Random(f, dice(seed*10+round)).Tables...)
			}
			cost := func(tables [][]events.PlayerID) []int {
				repeats, _ := meetings(slices.Concat(f.Past, tables))
				return []int{repeats, spread(tables)}
			}
			swiss := seating.Swiss(f, dice(seed)).Tables
			got := cost(swiss)
			everyRound(slices.Sorted(slices.Values(slices.Concat(swiss...))), s.size, nil, func(tables [][]events.PlayerID) {
				if better := cost(tables); slices.Compare(better, got) < 0 {
					t.Fatalf("%+v, seed %d: %v has repeats and spread %v, where %v has %v", s, seed, swiss, got, tables, better)
				}
			})
		}
	}
}

// bench reports a pairing's time as a multiple of drawing the same rounds at random.
func bench(b *testing.B, f seating.Field, rounds int, pair func(*engine.Dice) []events.Lineup) {
	b.Helper()
	const draws = 20
	began := time.Now()
	for seed := range draws * rounds {
		seating.Random(f, dice(seed))
	}
	baseline := time.Since(began) / draws
	var lineups []events.Lineup
	for seed := 0; b.Loop(); seed++ {
		lineups = pair(dice(seed))
	}
	before, _ := meetings(f.Past)
	after, _ := meetings(tablesOf(b, f, lineups...))
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(baseline), "×random")
	b.ReportMetric(float64(after-before), "repeats")
}

func BenchmarkSocial(b *testing.B) {
	for _, s := range append(withoutRepeats[:8:8], shape{23, 5, 3}, shape{10_000, 5, 3}, shape{10_000, 8, 100}) {
		b.Run(fmt.Sprintf("%d,%d,%d", s.players, s.size, s.rounds), func(b *testing.B) {
			f := field(s.players, s.size)
			bench(b, f, s.rounds, func(d *engine.Dice) []events.Lineup { return seating.Social(f, s.rounds, d) })
		})
	}
}

// BenchmarkLateRound seats 10,000 after nine rounds that kept neighbours
// together, which is the hardest past for Swiss.
func BenchmarkLateRound(b *testing.B) {
	f := field(10_000, 8)
	for round := range 9 {
		f.Past = append(f.Past, seating.Swiss(f, dice(round)).Tables...)
	}
	b.Run("swiss", func(b *testing.B) {
		bench(b, f, 1, func(d *engine.Dice) []events.Lineup { return []events.Lineup{seating.Swiss(f, d)} })
	})
	b.Run("social", func(b *testing.B) {
		bench(b, f, 90, func(d *engine.Dice) []events.Lineup { return seating.Social(f, 90, d) })
	})
}
