package tournament

import (
	"fmt"
	"strconv"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// This file has the phrases that several refusals and warnings share.

func listNames(env league.Env, entries []*entry) string {
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = env.Club.Name(e.player)
	}
	return phrase.And(phrase.Some(names))
}

// tablesNamed writes "table 2" or "tables 2 and 5".
func tablesNamed(numbers []int) string {
	words := make([]string, len(numbers))
	for i, number := range numbers {
		words[i] = strconv.Itoa(number)
	}
	return phrase.Agree(len(numbers), "table ", "tables ") + phrase.And(phrase.Some(words))
}

// lettered lists sitters as "A (Ann) and B (Bo)".
func lettered(sitters []events.Sitter) string {
	seats := make([]string, len(sitters))
	for i, sitter := range sitters {
		seats[i] = fmt.Sprintf("%s (%s)", sitter.Seat, sitter.Name)
	}
	return phrase.And(seats)
}

func surplus(n int) string {
	if n < 0 {
		return fmt.Sprint(-n, " too few")
	}
	return fmt.Sprint(n, " too many")
}

func namedTwice(name string) error {
	return refusal.New(refusal.Invalid, "%s is named twice.", name).Advise("Name each player once.")
}

// thinkAgain is for a warning, which a terminal shows after the action and a page before it.
var thinkAgain = remedy.Text{Terminal: "undo this", Plain: "go back"}

// asCoinsLeft is for numbers that are what each player has, and not what they won.
var asCoinsLeft = remedy.Give("coins", true).Called("They are the coins left")

var withoutPlayOff = remedy.Omit("play_off").Called("Send the totals alone")
