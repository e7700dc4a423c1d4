package engine_test

import (
	"fmt"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/bot"
	"cardroom.example/cardroom.git/engine/deadfall"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
)

var threeSamples = events.HandStarted{
	Game: "deadfall", Stake: 1, First: 'A',
	Seats: []events.Sitter{{Seat: 'A', Name: "Ann"}, {Seat: 'B', Name: "Bo"}, {Seat: 'C', Name: "Cy"}},
}

// Bots play a dealt hand to its end, and it is told as a spectator saw it.
func Example() {
	hand := engine.Deal(deadfall.Game{}, threeSamples, events.Seed{})
	dice := engine.NewDice(events.Seed{1})
	for len(hand.ToAct()) > 0 {
		if err := hand.Play(bot.Move(hand, hand.ToAct()[0], dice)); err != nil {
			panic(err)
		}
	}
	steps := hand.Replay(engine.Viewer{})
	last := steps[len(steps)-1]
	fmt.Println(last.Seat, last.Did)
	for _, note := range last.Told {
		if note.About != engine.AboutOdds {
			fmt.Println(note.Parts)
		}
	}
	// Output:
	// A calls Cy's 2
	// Ann 6 8 9 10 · Bo 6 7 8 10 · Cy 5 6 7 8
	// Nobody holds a 2, so the call is right (D8).
	// Ann takes 3 in antes and 2 from Cy (D9).
}

// A refusal names the rule, and says what may be done instead.
func ExampleHand_Play() {
	hand := engine.Deal(deadfall.Game{}, threeSamples, events.Seed{})
	move, err := notation.ParseMove(hand.Game().Rules(), "A door 5", nil)
	if err != nil {
		panic(err)
	}
	fmt.Println(hand.Play(move))
	// Output:
	// refused (D4): Ann holds no 5.
	// Ann, Bo and Cy may pick a door card.
}

// A view holds no card that its viewer may not see.
func ExampleHand_View() {
	hand := engine.Deal(deadfall.Game{}, threeSamples, events.Seed{})
	view := hand.View(engine.Viewer{Seat: 'B'})
	for _, place := range view.Layout().Places {
		fmt.Println(place.Seat, place.Hand)
	}
	fmt.Println(view.AppendLegal(nil, 'B'))
	// Output:
	// A ? ? ? ? ? ?
	// B 6 7 8 10 10 10
	// C ? ? ? ? ? ?
	// [B door 6 B door 7 B door 8 B door 10]
}
