package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var keptClubs = flag.String("clubs", "", "keep the sweep's clubs in this `folder` between runs, since they take minutes to make")

// A shape is a kind of club that the sweep is run on. Each has the same names, so one list of commands suits them all:
// "Sample 1" and "Sample 2", the open league "season", the table "all" over every league, the finished night "last", and "tonight".
type shape struct {
	name string
	past func(folder) (leagues []string) // makes what came before "last"
}

// shapes has the baseline first.
var shapes = []shape{
	{"one", func(f folder) []string { return playSeasons(f, 1) }},
	{"ten", func(f folder) []string { return playSeasons(f, 10) }},
	{"imported", func(f folder) []string { return importSeasons(f, 20, 100, 30, 300) }},
	{"crowded", func(f folder) []string { return importSeasons(f, 1, 50, 300, 3000) }},
}

const playersANight = 25

// club returns a copy of the shape's club, for the same program as another folder's.
func (s shape) club(b *testing.B, like folder) folder {
	b.Helper()
	f := like.another(b)
	kept := filepath.Join(*keptClubs, s.name)
	if _, err := os.Stat(kept); *keptClubs != "" && err == nil {
		check(b, os.CopyFS(f.dir, os.DirFS(kept)))
		f.run("status") // which rebuilds the read side, if another build made it
		return f
	}
	server := f.serve("127.0.0.1:0") // so that no command has to open the club
	leagues := s.past(f)
	f.run("league create all --of " + strings.Join(leagues, " --of "))
	f.run("tournament create last --league season --game deadfall --rounds 3 --hands 8 --table-size 5 --buy-in 5 --payout 70,30 --seed last")
	f.run("tournament register last --new", sampleNames(playersANight)...)
	f.run("tournament autoplay last")
	f.run("tournament create tonight --like last --shot-clock off --seed tonight")
	f.run("tournament register tonight", sampleNames(playersANight)...)
	f.run("tournament autoplay tonight --moves 200")
	server.kill()
	f.run("status")
	if *keptClubs != "" {
		check(b, os.CopyFS(kept, os.DirFS(f.dir)))
	}
	return f
}

// seasonNames ends with "season".
func seasonNames(seasons int) (names []string) {
	for n := range seasons - 1 {
		names = append(names, fmt.Sprint("season-", n+1))
	}
	return append(names, "season")
}

func weekOf(week int) string {
	return time.Date(1980, 1, 3+7*week, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

// playSeasons has bots play seasons of 40 nights, with every hand recorded. Of each 20 nights, 4 are freezeouts and 4 are of Trick.
// Half of the 30 members stay for good, and four of the rest are new each season.
func playSeasons(f folder, seasons int) []string {
	const nights, regulars, turnover = 40, 15, 4
	members := sampleNames(2*regulars + turnover*(seasons-1))
	f.run("player add", members...)
	dice := rand.New(rand.NewPCG(1, 1))
	leagues := seasonNames(seasons)
	for n, league := range leagues {
		f.run("league create " + league + " --best 30")
		active := slices.Concat(members[:regulars], members[regulars+n*turnover:][:regulars])
		for week := range nights {
			name, kind := fmt.Sprintf("%s-week-%d", league, week+1), "--game deadfall --rounds 3 --hands 8"
			switch {
			case week%5 == 4:
				kind = "--game deadfall --format freezeout"
			case week%4 == 3:
				kind = "--game trick --rounds 3 --hands 8"
			}
			f.run(fmt.Sprintf("tournament create %s --league %s --table-size 5 --date %s --seed %[1]s %[4]s", name, league, weekOf(52*n+week), kind))
			dice.Shuffle(len(active), func(i, j int) { active[i], active[j] = active[j], active[i] })
			f.run("tournament register "+name, active[:playersANight]...)
			f.run("tournament autoplay " + name)
		}
		if league != "season" {
			f.run("league close " + league)
		}
	}
	return leagues
}

// importSeasons brings in the places of some seasons from a spreadsheet. Since rehearsals and real results
// are kept apart, the season that "last" joins has nothing else, and is no part of the table over all of them.
func importSeasons(f folder, seasons, nights, players, members int) (leagues []string) {
	names := sampleNames(members)
	dice := rand.New(rand.NewPCG(2, 2))
	file := filepath.Join(f.t.TempDir(), "results.csv")
	for n := range seasons {
		csv := []byte("Event,Date,Player,Place\n")
		for week := range nights {
			for place, member := range dice.Perm(members)[:players] {
				csv = fmt.Appendf(csv, "Week %d,%s,%s,%d\n", week+1, weekOf(nights*n+week), names[member], place+1)
			}
		}
		check(f.t, os.WriteFile(file, csv, 0o600))
		league := fmt.Sprint("season-", n+1)
		f.run("league create " + league + " --best 30")
		f.run("league import "+league, file)
		if n < seasons-1 {
			f.run("league close " + league)
		}
		leagues = append(leagues, league)
	}
	f.run("league create season")
	return leagues
}
