package league_test

import (
	"strings"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

func TestNamesThatAreTheSame(t *testing.T) {
	n := newNight(t, league.Plan{}, "  Zoë   Strauß ")
	for _, typed := range []string{"zoë strauß", "ZOË STRAUSS", "Zoe\u0308 Strauß", "Zoë\u00a0Strauß", "Ｚoë\u200b Strauß"} {
		player, err := n.desk.Club.Player(typed)
		if err != nil || n.desk.Club.Name(player) != "Zoë Strauß" {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func TestACurledApostropheIsTheSameName(t *testing.T) {
	n := newNight(t, league.Plan{}, "O'Sample")
	refused(t, "already has a player")(n.desk.AddPlayers([]string{"O’Sample"}))
}

func TestAccentsCountAndAreWarnedOf(t *testing.T) {
	n := newNight(t, league.Plan{}, "René", "Søren")
	refused(t, "Did you mean René?")(n.desk.Club.Player("Rene"))
	n.register("Rene", "Soren")
	want(t, len(n.Players()), 4)
	want(t, len(n.warnings), 2)
}

func TestANameThatCannotBeShownIsRefused(t *testing.T) {
	n := newNight(t, league.Plan{})
	for name, words := range map[string]string{
		" ": "empty", "\u200b": "empty", "\x1b[2J": "control", "Ann\u202e": "control", "\xff": "control", strings.Repeat("é", 101): "at most 100",
	} {
		refused(t, words)(n.desk.AddPlayers([]string{name}))
	}
}

func TestAtATableTheStartOfANameIsEnough(t *testing.T) {
	table := []events.Sitter{
		{Seat: 'A', Name: "Jo"}, {Seat: 'B', Name: "Joanna Ng"}, {Seat: 'C', Name: "Élodie"},
		{Seat: 'D', Name: "Rene"}, {Seat: 'E', Name: "René"}, {Seat: 'F', Name: "Zoë"}, {Seat: 'G', Name: "Zoella"},
	}
	for typed, seat := range map[string]events.Seat{"jo": 'A', "joa": 'B', "el": 'C', "e": 'E', "rene": 'D', "RENÉ": 'E', "zoe": 'F'} {
		if got, err := league.FindSitter(table, typed, "here"); got != seat {
			t.Errorf("%q finds %s, %v", typed, got, err)
		}
	}
	for typed, words := range map[string]string{
		"ren": "could be Rene or René", "Elodei": "Did you mean Élodie?", "Ng": "Did you mean Joanna Ng?",
		"z": "single letter is always a seat", "Bartholomew": "The players here are Jo, ", "": "Nobody here",
	} {
		refused(t, words)(league.FindSitter(table, typed, "here"))
	}
}
