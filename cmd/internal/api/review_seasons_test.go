//go:build !race

// These seasons share nothing between goroutines that other tests do not, and are slow under the race detector.

package api

import (
	"flag"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/bot"
	"cardroom.example/cardroom.git/engine/deadfall"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/stats"
)

var beginners = flag.Int("beginners", 0, "in the review's seasons, three beginners make one in this many of the hopeless calls that they could")

// A botSeason is three nights of ten players, in which Ann throws calls to Bo. Bots play
// each hand away from the club, and its record is then entered as a scorekeeper's would be.
type botSeason struct {
	hall
	dice           *engine.Dice
	shared, thrown int // by Ann and Bo
}

func (s *botSeason) play(name string) {
	s.want(http.StatusOK, s.desk, "POST league/create", fmt.Sprintf(`{"name":%q}`, name))
	for week := range 3 {
		in := tournament.In{Tournament: fmt.Sprint(name, "-", week)}
		act(s.hall, CreateTournament, club.CreateTournament{
			Founding: tournament.Founding{Name: in.Tournament, Game: "deadfall", Seed: in.Tournament},
			Plan:     settings.Plan{Cards: "real", League: &name, RoundsPlan: settings.RoundsPlan{Pairing: "random"}},
		})
		act(s.hall, Register, club.Register{In: in, Arrivals: tournament.Arrivals{All: true}})
		act(s.hall, Start, tournament.Start{In: in})
		for round := range 3 {
			if round > 0 {
				act(s.hall, Next, tournament.Next{In: in})
			}
			s.playTable(in, 1)
			s.playTable(in, 2)
		}
		act(s.hall, Finish, tournament.Finish{In: in})
	}
}

func (s *botSeason) playTable(in tournament.In, number int) {
	start := events.HandStarted{Game: "deadfall", Variants: []string{"cherry"}, Stake: 1}
	for _, seat := range look(s.hall, Table, TableOf{RoundOf: RoundOf{Of: Of(in)}, Table: number}).Seats {
		start.Seats = append(start.Seats, events.Sitter{Seat: seat.Seat, Name: seat.Player})
	}
	sits := func(name string) bool {
		return slices.ContainsFunc(start.Seats, func(s events.Sitter) bool { return s.Name == name })
	}
	var file []byte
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
			must(s.t, hand.Play(s.choose(hand, hand.ToAct()[0])))
		}
		file = append(file, notation.Write(hand)...)
	}
	act(s.hall, ImportHands, club.ImportHands{In: in, Table: number, File: file})
}

// choose has Ann throw a call whenever she can, unless that would make it more than one shared hand in five.
func (s *botSeason) choose(hand *engine.Hand, seat events.Seat) engine.Move {
	name := func(seat events.Seat) string { return hand.Start().Seats[seat-'A'].Name }
	cheats := name(seat) == "Ann" && 5*(s.thrown+1) <= s.shared
	learns := *beginners > 0 && slices.Contains([]string{"Cy", "Di", "Ed"}, name(seat))
	if !cheats && !learns {
		return bot.Move(hand, seat, s.dice)
	}
	view := hand.View(engine.Viewer{Seat: seat})
	for _, move := range view.AppendLegal(nil, seat) {
		switch {
		case move.Verb != "call" || !holdsTop(view.Layout(), seat, move.Target):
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
	h := emptyHall(t, time.Now)
	h.open(room.Options{})
	act(h, AddPlayers, league.AddPlayers{Names: []string{"Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"}})
	first := 0
	for seed := range seasons {
		season, name := botSeason{hall: h, dice: engine.NewDice(events.Seed{byte(seed)})}, fmt.Sprint("season-", seed)
		season.play(name)
		pairs := look(h, Review, ReviewOf{League: name, Rehearsals: true})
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
