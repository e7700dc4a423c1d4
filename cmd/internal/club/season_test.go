package club

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// This file works a season out as a secretary would on paper, with none of the code that it checks.

type paperRule struct {
	list                  []float64 // or else n − r + 1
	best, drop, minEvents int
	attendance            float64
	countGuests, closed   bool
}

type paperNight struct {
	name, day       string
	places          map[string]int // 0 for not finishing
	weight          float64
	always, removed bool
}

type paperStatus struct {
	who, from string
	guest     bool
}

type paperSeason struct {
	rule     paperRule
	nights   []paperNight
	statuses []paperStatus
	bonuses  map[string]float64
}

type paperRow struct {
	Player       string
	Place, Needs int
	Points       float64

	places map[string]int // by night
}

func (s paperSeason) isGuest(who, day string) (guest bool) {
	for _, status := range s.statuses {
		if status.who == who && status.from <= day {
			guest = status.guest
		}
	}
	return guest
}

// score returns a member's place in one night, and the points for it before any weight.
func (s paperSeason) score(night paperNight, who string) (place int, points float64) {
	place = night.places[who]
	n, sharing := 0, 0
	for other, theirs := range night.places {
		if s.isGuest(other, night.day) && !s.rule.countGuests {
			if theirs != 0 && theirs < night.places[who] {
				place--
			}
			continue
		}
		n++
		if theirs == night.places[who] {
			sharing++
		}
	}
	for r := place; place > 0 && r < place+sharing; r++ {
		if s.rule.list == nil {
			points += float64(n-r+1) / float64(sharing)
		} else if r <= len(s.rule.list) {
			points += s.rule.list[r-1] / float64(sharing)
		}
	}
	return place, points
}

func (s paperSeason) row(who string) paperRow {
	row := paperRow{Player: who, Points: s.bonuses[who], places: map[string]int{}}
	var droppable []float64 // with a zero for each that was missed
	for _, night := range s.nights {
		points := 0.0
		if _, came := night.places[who]; came && !s.isGuest(who, night.day) {
			row.places[night.name], points = s.score(night, who)
			row.Points += s.rule.attendance
		}
		if night.always {
			row.Points += points * night.weight
		} else {
			droppable = append(droppable, points*night.weight)
		}
	}
	keep := len(droppable)
	if s.rule.best > 0 {
		keep = s.rule.best
	} else if s.rule.drop > 0 {
		keep = max(keep-s.rule.drop, 1)
	}
	slices.Sort(droppable)
	for _, points := range droppable[max(len(droppable)-keep, 0):] {
		row.Points += points
	}
	row.Needs = max(s.rule.minEvents-len(row.places), 0)
	return row
}

// merit is what rows are ordered by, the greater first: qualifying, points, countback, and then each night from the last.
func (s paperSeason) merit(row paperRow) []float64 {
	merit := make([]float64, 2+len(paperPlayers))
	if s.rule.closed && row.Needs > 0 {
		merit[0] = -1
	}
	merit[1] = math.Round(row.Points * 1e6)
	for _, night := range slices.Backward(s.nights) {
		place, came := row.places[night.name]
		switch {
		case !came:
			merit = append(merit, -1000)
		case place == 0:
			merit = append(merit, -100)
		default:
			merit[1+place]++
			merit = append(merit, -float64(place))
		}
	}
	return merit
}

var paperPlayers = strings.Fields("Ann Bo Cy Di Ed Flo")

func (s paperSeason) table() (rows []paperRow) {
	s.nights = slices.DeleteFunc(slices.Clone(s.nights), func(n paperNight) bool { return n.removed })
	slices.SortStableFunc(s.nights, func(a, b paperNight) int { return cmp.Compare(a.day, b.day) })
	for _, who := range paperPlayers {
		if row := s.row(who); len(row.places) > 0 || s.bonuses[who] > 0 && !s.isGuest(who, "9999") {
			rows = append(rows, row)
		}
	}
	for i, row := range rows {
		rows[i].Place = 1
		for _, other := range rows {
			if slices.Compare(s.merit(other), s.merit(row)) > 0 {
				rows[i].Place++
			}
		}
	}
	return rows
}

func randomRule(dice *rand.Rand) (paperRule, league.ScoringPlan) {
	rule := paperRule{minEvents: dice.IntN(4), attendance: float64(dice.IntN(3)) / 2, countGuests: dice.IntN(2) == 0}
	plan := league.ScoringPlan{Points: "linear", MinEvents: &rule.minEvents, Attendance: new(events.Hundredths(100 * rule.attendance))}
	if dice.IntN(2) == 0 {
		rule.list, plan.Points = []float64{10, 6, 4, 2}, "10,6,4,2"
	}
	if rule.countGuests {
		plan.Guests = events.CountGuests
	}
	switch dice.IntN(3) {
	case 0:
		rule.best = 1 + dice.IntN(3)
		plan.Best = &rule.best
	case 1:
		rule.drop = 1 + dice.IntN(3)
		plan.Drop = &rule.drop
	}
	return rule, plan
}

func randomDay(dice *rand.Rand) string { return fmt.Sprint("2026-03-", 10+dice.IntN(20)) }

// randomNight has ties, absences and players who do not finish.
func randomNight(dice *rand.Rand, name string) (night paperNight, file []byte) {
	night = paperNight{name: name, day: randomDay(dice), places: map[string]int{}, weight: 1}
	file, place := []byte("Event,Date,Player,Place\n"), 0
	for at, i := range dice.Perm(len(paperPlayers))[:2+dice.IntN(len(paperPlayers)-1)] {
		written := ""
		switch chance := dice.IntN(8); {
		case at > 0 && (place == 0 || at > 1 && chance == 0):
			place, written = 0, "DNF"
		case at == 0 || chance > 2:
			place = at + 1
		}
		night.places[paperPlayers[i]] = place
		file = fmt.Appendf(file, "%s,%s,%s,%s\n", name, night.day, paperPlayers[i], cmp.Or(written, fmt.Sprint(place)))
	}
	return night, file
}

func TestSeededSeasonsAgreeWithAPlainCalculation(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			c, dice := fresh(t, folder.Options{}), rand.New(rand.NewPCG(seed, 1))
			submit(t, c, league.AddPlayers{Names: paperPlayers})
			var statuses []paperStatus
			closed := map[string][]paperRow{}
			for number := range 10 {
				name := fmt.Sprint("season ", number)
				season := playPaperSeason(t, c, dice, name, &statuses)
				wantTable(t, c, name, season.table())
				if dice.IntN(2) == 0 {
					submit(t, c, league.CloseLeague{OfLeague: league.OfLeague{Name: name}})
					season.rule.closed = true
					closed[name] = season.table()
				}

				rule, plan := randomRule(dice)
				submit(t, c, CreateLeague{Name: "over " + name, ScoringPlan: plan, Sources: league.Sources{Of: []string{name}}})
				over := paperSeason{rule: rule, nights: slices.Clone(season.nights), statuses: statuses}
				for i := range over.nights {
					over.nights[i].weight, over.nights[i].always = 1, false
				}
				wantTable(t, c, "over "+name, over.table())
			}
			// Who is a guest has changed since.
			for name, table := range closed {
				wantTable(t, c, name, table)
			}
		})
	}
}

func playPaperSeason(t *testing.T, c *Club, dice *rand.Rand, name string, statuses *[]paperStatus) paperSeason {
	t.Helper()
	rule, plan := randomRule(dice)
	season := paperSeason{rule: rule, bonuses: map[string]float64{}}
	submit(t, c, CreateLeague{Name: name, ScoringPlan: plan})
	for number := range 1 + dice.IntN(6) {
		night, file := randomNight(dice, fmt.Sprint("Week ", number+1))
		submit(t, c, ImportResults{Name: name, File: file})
		night.weight, night.always = []float64{1, 1, 2, 0.5}[dice.IntN(4)], dice.IntN(4) == 0
		night.removed = number > 0 && dice.IntN(6) == 0
		change := league.EventPlan{Weight: &night.weight, AlwaysCounts: &night.always, Remove: night.removed, Reason: "snow"}
		if dice.IntN(4) == 0 {
			night.day = randomDay(dice)
			change.Date = night.day
		}
		submit(t, c, league.SetEvent{OfLeague: league.OfLeague{Name: name}, Event: night.name, EventPlan: change})
		season.nights = append(season.nights, night)
	}
	for range dice.IntN(3) {
		status := paperStatus{who: paperPlayers[dice.IntN(len(paperPlayers))], guest: dice.IntN(2) == 0}
		if dice.IntN(2) == 0 {
			status.from = randomDay(dice)
		}
		submit(t, c, league.SetPlayer{Player: status.who, Guest: &status.guest, From: status.from})
		*statuses = append(*statuses, status)
	}
	for number := range dice.IntN(3) {
		who := paperPlayers[dice.IntN(len(paperPlayers))]
		submit(t, c, league.AdjustLeague{Name: name, Amounts: []league.Amount{{Who: who, Number: 150}}, Reason: "hosted"})
		if dice.IntN(3) == 0 {
			submit(t, c, league.AdjustLeague{Name: name, Withdraw: new(number + 1), Reason: "a slip"})
		} else {
			season.bonuses[who] += 1.5
		}
	}
	season.statuses = slices.Clone(*statuses)
	return season
}

func wantTable(t *testing.T, c *Club, name string, want []paperRow) {
	t.Helper()
	table, err := projections.ReadWith(t.Context(), c.DB, view.LeagueStandingsOf, name)
	check(t, err)
	var got []paperRow
	for _, row := range table.Rows {
		got = append(got, paperRow{Player: row.Player, Place: row.Place, Needs: row.Needs, Points: row.Points})
	}
	byName := cmpopts.SortSlices(func(a, b paperRow) bool { return a.Player < b.Player })
	if diff := gocmp.Diff(want, got, byName, cmpopts.IgnoreUnexported(paperRow{}), cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		t.Fatalf("%s, by %s:\n%s", name, table.League.Rule, diff)
	}
}
