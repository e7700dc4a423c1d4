package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// These types are what the JSON promises, and not the program's own.
type (
	listedHand struct {
		ID, Receipt  string
		Round, Table int
		Score        map[string]int
		Players      map[string]string
	}
	standing struct {
		Place, Score int
		Player       string
		Points       float64
	}
	shownTable struct {
		Hand  string
		ToAct []string `json:"to_act"`
		Legal []string
	}
)

func TestStandingsCanBeWorkedOutFromTheHands(t *testing.T) {
	for game, hands := range map[string]int{"deadfall": 3 * 5 * 10, "trick": 3 * 6 * 4} {
		t.Run(game, func(t *testing.T) {
			f := newFolder(t)
			f.rehearse("night", 23, "--game "+game)
			f.run("tournament autoplay night")
			played := read[[]listedHand](f, "hand list")
			if len(played) != hands {
				t.Errorf("%d hands were played, want %d", len(played), hands)
			}
			want, got := workOut(played), read[[]standing](f, "tournament standings night")
			if len(got) != 23 {
				t.Fatalf("%d players have a place", len(got))
			}
			for _, g := range got {
				if w := want[g.Player]; g.Place != w.Place || g.Score != w.Score || math.Abs(g.Points-w.Points) > 1e-9 {
					t.Errorf("got %+v, want %+v", g, w)
				}
			}
		})
	}
}

// workOut follows the manual, with none of the program's code.
func workOut(hands []listedHand) map[string]standing {
	tables := map[[2]int]map[string]int{}
	for _, hand := range hands {
		at := [2]int{hand.Round, hand.Table}
		if tables[at] == nil {
			tables[at] = map[string]int{}
		}
		for seat, player := range hand.Players {
			tables[at][player] += hand.Score[seat]
		}
	}
	standings, met := map[string]standing{}, map[string][]string{}
	for _, scores := range tables {
		for player, score := range scores {
			s := standings[player]
			s.Player, s.Score = player, s.Score+score
			for other, theirs := range scores {
				if other != player {
					s.Points += 6 * float64(1+cmp.Compare(score, theirs)) / float64(len(scores)-1)
					met[player] = append(met[player], other)
				}
			}
			standings[player] = s
		}
	}
	key := func(s standing) []float64 {
		strength := 0.0
		for _, other := range met[s.Player] {
			strength += standings[other].Points / float64(len(met[s.Player]))
		}
		return []float64{math.Round(s.Points * 1e6), float64(s.Score), math.Round(strength * 1e6)}
	}
	for player, s := range standings {
		s.Place = 1
		for _, other := range standings {
			if slices.Compare(key(other), key(s)) > 0 {
				s.Place++
			}
		}
		standings[player] = s
	}
	return standings
}

func TestPeopleCanPlayAHandFromWhatTheTableShows(t *testing.T) {
	for _, game := range []string{"deadfall", "trick"} {
		t.Run(game, func(t *testing.T) {
			f := newFolder(t)
			f.run("tournament create night --hands 1 --game " + game)
			f.run("tournament register night --new Ann Bo")
			f.run("tournament start night")
			for turn := 0; ; turn++ {
				public := read[shownTable](f, "table show night 1")
				if len(public.ToAct) == 0 {
					break
				}
				legal := read[shownTable](f, "table show night 1 --as "+public.ToAct[0]).Legal
				f.run("table move night 1", legal[turn*7%len(legal)])
			}
			if hands := read[[]listedHand](f, "hand list"); len(hands) != 1 || hands[0].ID != "night/r1t1h1" {
				t.Errorf("got %+v", hands)
			}
		})
	}
}

func TestARehearsalEndsTheSameHoweverOftenItIsStopped(t *testing.T) {
	f := newFolder(t)
	const flags = "--game trick --rounds 2 --hands 2"
	f.rehearse("whole", 7, flags)
	f.run("tournament autoplay whole")
	f.rehearse("parts", 7, flags)
	for _, moves := range []string{"1", "37", "2", "211", "99", "5000"} {
		f.run("tournament autoplay parts --moves " + moves)
	}
	notes := regexp.MustCompile(`(?m)^note .*$`)
	export := func(name string) string { return notes.ReplaceAllString(f.run("hand export --tournament "+name), "") }
	if export("whole") != export("parts") {
		t.Error("the hands differ")
	}
}

func TestEveryHandOfARehearsalExportsToARecordThatScoresTheSame(t *testing.T) {
	f := newFolder(t)
	games := []string{"--game trick"}
	for _, opening := range []string{"", "blind-start", "red-devil", "blind-start,red-devil", "double-devil"} {
		for _, calls := range []string{"", "cherry", "cold-call", "cherry,cold-call"} {
			games = append(games, "--game deadfall --variants "+cmp.Or(strings.Trim(opening+","+calls, ","), "none"))
		}
	}
	var records strings.Builder
	for i, game := range games {
		name := fmt.Sprint("mix-", i)
		f.rehearse(name, 9, fmt.Sprintf("%s --rounds 1 --hands 4 --table-size %d", game, 2+i%7))
		f.run("tournament autoplay " + name)
		records.WriteString(f.run("hand export --tournament " + name))
	}
	file := filepath.Join(t.TempDir(), "hands.txt")
	if err := os.WriteFile(file, []byte(records.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	played, checked := read[[]listedHand](f, "hand list"), read[[]listedHand](f, "hand check", file)
	if len(played) < 4*len(games) || !slices.EqualFunc(played, checked, func(a, b listedHand) bool { return maps.Equal(a.Score, b.Score) }) {
		t.Errorf("%d hands were played and %d checked, and their scores differ", len(played), len(checked))
	}
}
