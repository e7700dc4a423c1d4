package seating_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/internal/seating"
)

type (
	id     = events.PlayerID
	tables = [][]id
)

func apart(pairs ...[2]id) map[id][]id {
	both := map[id][]id{}
	for _, p := range pairs {
		if p[0] != p[1] && !slices.Contains(both[p[0]], p[1]) {
			both[p[0]], both[p[1]] = append(both[p[0]], p[1]), append(both[p[1]], p[0])
		}
	}
	return both
}

// breaches counts the players who are not at the table that they need, and the pairs who should be apart.
func breaches(n seating.Needs, round tables) (away, together int) {
	for t, table := range round {
		for i, a := range table {
			if n.Table[a] != 0 && n.Table[a] != t+1 {
				away++
			}
			for _, b := range table[:i] {
				if slices.Contains(n.Apart[a], b) {
					together++
				}
			}
		}
	}
	return away, together
}

// social returns a plan's rounds, numbered as each would be in its turn.
func social(tb testing.TB, f seating.Field, rounds int, dice *engine.Dice) []events.Lineup {
	tb.Helper()
	lineups := seating.Social(f, rounds, dice)
	for r := range lineups {
		var holds bool
		if lineups[r].Tables, holds = f.Needs.Meet(lineups[r].Tables); !holds {
			tb.Fatalf("round %d has to be planned again", r+1)
		}
	}
	return lineups
}

func pairings(f seating.Field, seed int) map[string]events.Lineup {
	return map[string]events.Lineup{
		"random": seating.Random(f, dice(seed)), "swiss": seating.Swiss(f, dice(seed)), "social": seating.Social(f, 2, dice(seed))[0],
	}
}

func wantNoRepeats(t *testing.T, s shape, n seating.Needs, seeds int) {
	t.Helper()
	for seed := range seeds {
		f := field(s.players, s.size)
		f.Needs = n
		lineups := social(t, f, s.rounds, dice(seed))
		if repeats, _ := meetings(tablesOf(t, f, lineups...)); repeats > 0 {
			t.Errorf("%+v, seed %d: %d repeats", s, seed, repeats)
		}
		for _, lineup := range lineups {
			if away, together := breaches(n, lineup.Tables); away+together > 0 {
				t.Errorf("%+v, seed %d: %v", s, seed, lineup.Tables)
			}
		}
	}
}

func TestTwoFixedTablesAndThreePairsCostNoRepeat(t *testing.T) {
	wantNoRepeats(t, shape{24, 4, 4}, seating.Needs{Table: map[id]int{1: 1, 2: 4}, Apart: apart([2]id{3, 4}, [2]id{5, 6}, [2]id{7, 8})}, 200)
	wantNoRepeats(t, shape{24, 4, 4}, seating.Needs{Table: map[id]int{1: 6, 2: 2}, Apart: apart([2]id{1, 3}, [2]id{3, 4}, [2]id{2, 4})}, 200)
}

func TestOneFixedTableCostsNoRepeat(t *testing.T) {
	for _, s := range withoutRepeats[:len(withoutRepeats)-1] {
		wantNoRepeats(t, s, seating.Needs{Table: map[id]int{3: 2}}, 2)
	}
}

func TestThoseWhoShareAFixedTableRepeatOnlyWithEachOther(t *testing.T) {
	f := field(24, 4)
	f.Needs.Table = map[id]int{1: 2, 2: 2}
	for seed := range 10 {
		if repeats, _ := meetings(tablesOf(t, f, social(t, f, 4, dice(seed))...)); repeats != 3 {
			t.Errorf("seed %d: %d repeats", seed, repeats)
		}
	}
}

func TestAMissingOrFullTableGivesTheLowestThatWillDo(t *testing.T) {
	f := field(9, 3)
	f.Needs = seating.Needs{Table: map[id]int{1: 1, 2: 1, 3: 1, 4: 1, 5: 7, 6: 7}, Apart: apart([2]id{4, 6})}
	for name, lineup := range pairings(f, 1) {
		for player, table := range map[id]int{1: 1, 2: 1, 3: 1, 4: 2, 5: 2, 6: 3} {
			if !slices.Contains(lineup.Tables[table-1], player) {
				t.Errorf("%s: %d is not at table %d: %v", name, player, table, lineup.Tables)
			}
		}
	}
}

// everySeating visits each way to seat some players at numbered tables, which differ by one at most.
func everySeating(players []id, count int, visit func(tables)) {
	round, least := make(tables, count), len(players)/count
	var place func(rest []id)
	place = func(rest []id) {
		if len(rest) == 0 {
			if !slices.ContainsFunc(round, func(table []id) bool { return len(table) < least }) {
				visit(round)
			}
			return
		}
		for t := range round {
			if len(round[t])*count < len(players) {
				round[t] = append(round[t], rest[0])
				place(rest[1:])
				round[t] = round[t][:len(round[t])-1]
			}
		}
	}
	place(players)
}

func TestNoBreachCouldHaveBeenAvoided(t *testing.T) {
	unavoidable := 0
	for seed := range 100 {
		d := dice(seed)
		players, size := 4+d.Below(6), 2+d.Below(3)
		if size == 2 { // with no bye
			players -= players % 2
		}
		f, count := field(players, size), (players+size-1)/size
		anyone := func() id { return id(1 + d.Below(players)) }
		var pairs [][2]id
		for range d.Below(2 * players) {
			pairs = append(pairs, [2]id{anyone(), anyone()})
		}
		f.Needs = seating.Needs{Table: map[id]int{}, Apart: apart(pairs...)}
		for range d.Below(3) { // too few to overfill a table
			f.Needs.Table[anyone()] = 1 + d.Below(count)
		}
		f.Past = seating.Random(field(players, size), d).Tables

		fewest := len(pairs)
		everySeating(slices.Concat(f.Past...), count, func(round tables) {
			if away, together := breaches(f.Needs, round); away == 0 {
				fewest = min(fewest, together)
			}
		})
		unavoidable += min(fewest, 1)
		lineups := pairings(f, seed)
		knockout, byes := f.Needs.Snake(slices.Concat(f.Past...), size)
		if len(byes) == 0 {
			lineups["knockout"] = events.Lineup{Tables: knockout}
		}
		for name, lineup := range lineups {
			tablesOf(t, f, lineup)
			if away, together := breaches(f.Needs, lineup.Tables); away > 0 || together != fewest {
				t.Errorf("seed %d, %s: %v has %d away and %d pairs, where %d would do for %+v", seed, name, lineup.Tables, away, together, fewest, f.Needs)
			}
		}
	}
	if unavoidable < 10 || unavoidable > 90 {
		t.Errorf("%d of the fields have no way, which is too one-sided a test", unavoidable)
	}
}

func TestTheByeKeepsAPairApart(t *testing.T) {
	f := field(3, 2)
	f.Needs.Apart = apart([2]id{1, 2})
	for name, lineup := range pairings(f, 1) {
		if lineup.Bye != 2 {
			t.Errorf("%s: the bye goes to %d", name, lineup.Bye)
		}
	}
}

func TestSwissPartsAPairByTheNearestPlaces(t *testing.T) {
	f := field(12, 4)
	f.Needs = seating.Needs{Table: map[id]int{12: 1}, Apart: apart([2]id{1, 4})}
	got := seating.Swiss(f, dice(1)).Tables
	for _, table := range got {
		slices.Sort(table)
	}
	if fmt.Sprint(got) != "[[9 10 11 12] [1 2 3 5] [4 6 7 8]]" {
		t.Errorf("got %v", got)
	}
}

// For every pair in every small bracket, the ranks that change are the nearest two that part them.
func TestAKnockoutMovesAsFewRanksAsItCan(t *testing.T) {
	for size := 2; size <= 4; size++ {
		for players := size + 1; players <= 13; players++ {
			var ranking []id
			for i := range players {
				ranking = append(ranking, id(i+1))
			}
			plain, _ := seating.Snake(ranking, size)
			for _, table := range plain {
				for i, a := range table {
					for _, b := range table[:i] {
						checkNearestExchange(t, ranking, size, seating.Needs{Apart: apart([2]id{a, b})})
					}
				}
			}
		}
	}
}

func checkNearestExchange(t *testing.T, ranking []id, size int, n seating.Needs) {
	t.Helper()
	got := fmt.Sprint(n.Snake(ranking, size))
	var nearest []string
	for away := 1; nearest == nil; away++ {
		for i := range len(ranking) - away {
			changed := slices.Clone(ranking)
			changed[i], changed[i+away] = changed[i+away], changed[i]
			round, byes := seating.Snake(changed, size)
			if _, together := breaches(n, round); together == 0 {
				nearest = append(nearest, fmt.Sprint(round, byes))
			}
		}
	}
	if !slices.Contains(nearest, got) {
		t.Errorf("%v: got %s, want one of %q", n.Apart, got, nearest)
	}
}

func TestAKnockoutMeetsOneFixedTableByNumberingAlone(t *testing.T) {
	got, _ := seating.Needs{Table: map[id]int{2: 1}}.Snake([]id{1, 2, 3, 4, 5, 6, 7, 8}, 4)
	if fmt.Sprint(got) != "[[2 3 6 7] [1 4 5 8]]" {
		t.Errorf("got %v", got)
	}
}

// uneven returns a team that has two more at one table than at another, or "".
func uneven(teams map[id]string, round tables) string {
	for _, team := range slices.Compact(slices.Sorted(maps.Values(teams))) {
		counts := make([]int, len(round))
		for t, table := range round {
			for _, player := range table {
				if teams[player] == team {
					counts[t]++
				}
			}
		}
		if slices.Max(counts)-slices.Min(counts) > 1 {
			return team
		}
	}
	return ""
}

func TestEveryTeamIsSpreadEvenly(t *testing.T) {
	for seed := range 40 {
		d := dice(seed)
		f, teams := field(5+d.Below(30), 3+d.Below(4)), 1+d.Below(6)
		f.Needs = seating.Needs{Team: map[id]string{}, Table: map[id]int{1: 1}}
		for _, p := range f.Players {
			if team := d.Below(teams + 1); team > 0 {
				f.Needs.Team[p.ID] = fmt.Sprint("team ", team)
			}
		}
		f.Past = seating.Random(f, d).Tables
		lineups := append(social(t, f, 2, d), seating.Random(f, d), seating.Swiss(f, d))
		for i, lineup := range lineups {
			if team := uneven(f.Needs.Team, lineup.Tables); team != "" {
				t.Errorf("seed %d, lineup %d: %s of %v is not spread over %v", seed, i, team, f.Needs.Team, lineup.Tables)
			}
		}
	}
}

func TestFourTeamsOfFourMeetEveryOpponentOnce(t *testing.T) {
	n := seating.Needs{Team: map[id]string{}}
	for i := range 16 {
		n.Team[id(i+1)] = fmt.Sprint("team ", i%4)
	}
	wantNoRepeats(t, shape{16, 4, 4}, n, 10)
}

// Every mix of up to three teams, at tables of up to eight, is held to the fewest that arithmetic allows.
func TestTeamMatesSitSideBySideOnlyWhereTheyMust(t *testing.T) {
	for size, mixes := 2, 16; size <= 8; size, mixes = size+1, mixes*4 {
		for mix := range mixes {
			n, table, sizes := seating.Needs{Team: map[id]string{}}, make([]id, size), map[string]int{}
			for i := range table {
				table[i] = id(i + 1)
				if team := mix >> (2 * i) & 3; team > 0 {
					n.Team[table[i]] = "abc"[team-1 : team]
					sizes[n.Team[table[i]]]++
				}
			}
			fewest, got := 0, 0
			for _, mates := range sizes {
				fewest = max(fewest, 2*mates-size) // each of the others parts one pair
			}
			around := n.Around(table, dice(mix))
			for i, player := range around {
				if team := n.Team[player]; team != "" && team == n.Team[around[(i+1)%size]] {
					got++
				}
			}
			if got != fewest || !slices.Equal(slices.Sorted(slices.Values(around)), table) {
				t.Fatalf("%v of %v has %d pairs side by side, want %d", around, n.Team, got, fewest)
			}
		}
	}
}

// BenchmarkNeeds seats 10,000 at tables of 8, of whom 100 need one of the first 20 tables and
// 100 are kept apart in pairs. Each pair are neighbours in the standings, which is hardest for Swiss.
func BenchmarkNeeds(b *testing.B) {
	plain := field(10_000, 8)
	var pairs [][2]id
	needs := seating.Needs{Table: map[id]int{}}
	for i := range 50 {
		at := id(200 * i)
		needs.Table[at+50], needs.Table[at+150] = 1+i%20, 1+(i+10)%20
		pairs = append(pairs, [2]id{at + 1, at + 2})
	}
	needs.Apart = apart(pairs...)
	late := plain
	for round := range 9 {
		late.Past = append(late.Past, seating.Swiss(late, dice(round)).Tables...)
	}
	ranking := slices.Concat(late.Past[:1250]...)
	type pairing func(seating.Field, *engine.Dice) []events.Lineup
	planning := func(rounds int) pairing {
		return func(f seating.Field, d *engine.Dice) []events.Lineup { return seating.Social(f, rounds, d) }
	}
	one := func(pair func(seating.Field, *engine.Dice) events.Lineup) pairing {
		return func(f seating.Field, d *engine.Dice) []events.Lineup { return []events.Lineup{pair(f, d)} }
	}
	knockout := func(f seating.Field, _ *engine.Dice) (l events.Lineup) {
		l.Tables, _ = f.Needs.Snake(ranking, f.Size)
		return l
	}
	for _, c := range []struct {
		name  string
		field seating.Field
		pair  pairing
	}{
		{"random", plain, one(seating.Random)},
		{"knockout", plain, one(knockout)},
		{"swiss-round-1", plain, one(seating.Swiss)},
		{"swiss-round-10", late, one(seating.Swiss)},
		{"social-4-rounds", plain, planning(4)},
		{"social-100-rounds", plain, planning(100)},
	} {
		b.Run(c.name, func(b *testing.B) {
			const draws = 3
			began := time.Now()
			for seed := range draws {
				c.pair(c.field, dice(seed))
			}
			baseline := time.Since(began) / draws
			c.field.Needs = needs
			var lineups []events.Lineup
			for seed := 0; b.Loop(); seed++ {
				lineups = c.pair(c.field, dice(seed))
			}
			away, together := breaches(needs, lineups[0].Tables)
			b.ReportMetric(float64(baseline)/float64(time.Millisecond), "ms-with-none")
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(baseline), "×none")
			b.ReportMetric(float64(away+together), "unmet")
		})
	}
}
