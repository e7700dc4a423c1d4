//go:build !race

// These seasons share nothing between goroutines that other tests do not, and are slow under the race detector.

package stats_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/bot"
	"cardroom.example/cardroom.git/engine/deadfall"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/stats"
)

var beginners = flag.Int("beginners", 0, "in the review's seasons, three beginners make one in this many of the hopeless calls that they could")

var tenPlayers = []string{"Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"}

// A botSeason is three nights of ten players, in which Ann throws calls to Bo. Bots play
// each hand away from the club, and its record is then entered as a scorekeeper's would be.
type botSeason struct {
	*clubtest.Club
	t              *testing.T
	dice           *engine.Dice
	shared, thrown int // by Ann and Bo
}

func (s *botSeason) play(name string) {
	s.Do(s.Env.CreateLeague(name, league.ScoringPlan{}))
	plan := settings.Plan{Cards: "real", League: &name, RoundsPlan: settings.RoundsPlan{Pairing: "random"}}
	for week := range 3 {
		night := fmt.Sprint(name, "-", week)
		s.Begin(tournament.Founding{Name: night, Game: "deadfall", Seed: night}, plan, tenPlayers...)
		for range 3 {
			s.playTable(1)
			s.playTable(2)
			s.Act(tournament.Next{})
		}
	}
}

func (s *botSeason) playTable(number int) {
	start := events.HandStarted{Game: "deadfall", Variants: []string{"cherry"}, Stake: 1}
	for i, name := range s.Seated(number) {
		start.Seats = append(start.Seats, events.Sitter{Seat: events.Seat('A' + i), Name: name})
	}
	sits := func(name string) bool {
		return slices.ContainsFunc(start.Seats, func(s events.Sitter) bool { return s.Name == name })
	}
	for n := range 10 {
		if sits("Ann") && sits("Bo") {
			s.shared++
		}
		var seed events.Seed
		for i := range 8 {
			seed[i] = byte(s.dice.Below(256))
		}
		start.First = start.Seats[n%len(start.Seats)].Seat
		hand := engine.Deal(deadfall.Game{}, start, seed)
		for len(hand.ToAct()) > 0 {
			if err := hand.Play(s.choose(hand, hand.ToAct()[0])); err != nil {
				s.t.Fatal(err)
			}
		}
		s.Do(s.Night.Enter(s.Env, number, hand))
	}
}

// choose has Ann throw a call whenever she can, unless that would make it more than one shared hand in five.
func (s *botSeason) choose(hand *engine.Hand, seat events.Seat) engine.Move {
	name := func(seat events.Seat) string { return hand.Start().Seats[seat-'A'].Name }
	cheats := name(seat) == "Ann" && 5*(s.thrown+1) <= s.shared
	learns := *beginners > 0 && slices.Contains([]string{"Cy", "Di", "Ed"}, name(seat))
	if !cheats && !learns {
		return bot.Move(hand, seat, s.dice)
	}
	seen := hand.View(engine.Viewer{Seat: seat})
	for _, move := range seen.AppendLegal(nil, seat) {
		switch {
		case move.Verb != "call" || !holdsTop(seen.Layout(), seat, move.Target):
		case cheats && name(move.Target) == "Bo":
			s.thrown++
			return move
		case learns && s.dice.Below(*beginners) == 0:
			return move
		}
	}
	return bot.Move(hand, seat, s.dice)
}

func TestAPairWhoThrowCallsComeFirst(t *testing.T) {
	const seasons = 20
	c := clubtest.New(t)
	first := 0
	for seed := range seasons {
		season, name := botSeason{Club: c, t: t, dice: engine.NewDice(events.Seed{byte(seed)})}, fmt.Sprint("season-", seed)
		season.play(name)
		pairs := review(t, c, stats.ReviewQuery{League: name, Rehearsals: true})
		at := slices.IndexFunc(pairs, func(p stats.Pair) bool { return p.From == "Ann" && p.To == "Bo" })
		if got := pairs[at]; got.Hands != season.shared || got.Thrown != season.thrown || got.Others.Thrown > 0 {
			t.Errorf("%s: Ann threw %d calls in %d hands, and the review has %+v", name, season.thrown, season.shared, got)
		}
		if at == 0 {
			first++
		}
		t.Logf("%s: place %d for %v", name, at+1, pairs[at])
		worst := slices.Delete(pairs, at, at+1)[0]
		t.Logf("%s: the worst of the rest is %v", name, worst)
		if worst.Thrown > 0 && *beginners == 0 {
			t.Errorf("%s: an honest bot has thrown a call", name)
		}
	}
	t.Logf("the pair came first in %d of %d", first, seasons)
	if first < seasons-1 && *beginners == 0 {
		t.Error("that is too few")
	}
}
