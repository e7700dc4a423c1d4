package wording

import (
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
)

// formulas spells out the presets whose names say nothing.
var formulas = map[string]string{"sqrt": "10 × √(players ÷ place)", "linear": "players − place + 1"}

// Scoring says how a league is scored: "9,6,4, counting each player's best 8".
func Scoring(s events.Scoring, terms events.Terms) remedy.Text {
	rule := remedy.Say("%s", points(s.Points))
	switch {
	case s.Best > 0:
		rule = remedy.Say("%s, counting each player's best %d", rule, s.Best)
	case s.Drop > 0:
		rule = remedy.Say("%s, dropping each player's worst %d", rule, s.Drop)
	}
	if terms.Attendance != 0 {
		rule = remedy.Say("%s, and %s for each {event|night} played", rule, terms.Attendance)
	}
	return rule
}

func points(rule string) phrase.Worded {
	if formula, isPreset := formulas[rule]; isPreset {
		return phrase.Either(rule+" ("+formula+")", formula)
	}
	return phrase.Either(rule, strings.ReplaceAll(rule, "sqrt", "√"))
}
