package tournament_test

import (
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
)

func TestAtATableTheStartOfANameIsEnough(t *testing.T) {
	table := []events.Sitter{
		{Seat: 'A', Name: "Jo"}, {Seat: 'B', Name: "Joanna Ng"}, {Seat: 'C', Name: "Élodie"},
		{Seat: 'D', Name: "Rene"}, {Seat: 'E', Name: "René"}, {Seat: 'F', Name: "Zoë"}, {Seat: 'G', Name: "Zoella"},
	}
	for typed, seat := range map[string]events.Seat{"jo": 'A', "joa": 'B', "el": 'C', "e": 'E', "rene": 'D', "RENÉ": 'E', "zoe": 'F'} {
		if got, err := tournament.FindSitter(table, typed, phrase.Alike("here")); got != seat {
			t.Errorf("%q finds %s, %v", typed, got, err)
		}
	}
	for typed, words := range map[string]string{
		"ren": "could be Rene or René", "Elodei": "Did you mean Élodie?", "Ng": "Did you mean Joanna Ng?",
		"z": "single letter is always a seat", "Bartholomew": "The players here are Jo, ", "": "Nobody here",
	} {
		refused(t, words)(tournament.FindSitter(table, typed, phrase.Alike("here")))
	}
}
