package notation

import (
	"fmt"
	"strings"

	"cardroom.example/cardroom.git/engine"
)

// Write returns the record of a hand, with every card in it. Each note must be
// one line.
func Write(hand *engine.Hand, notes ...string) string {
	var b strings.Builder
	start := hand.Start()
	fmt.Fprintln(&b, "game", start.Game)
	for _, note := range notes {
		fmt.Fprintln(&b, "note", note)
	}
	if len(start.Variants) > 0 {
		fmt.Fprintln(&b, "variants", strings.Join(start.Variants, " "))
	}
	if start.Stake > 1 {
		fmt.Fprintln(&b, "stake", start.Stake)
	}
	var coins strings.Builder
	for _, sitter := range start.Seats {
		fmt.Fprintln(&b, strings.TrimSpace("seat "+sitter.Seat.String()+" "+formatName(sitter.Name)))
		if sitter.Coins > 0 {
			fmt.Fprint(&coins, " ", sitter.Coins)
		}
	}
	if coins.Len() > 0 {
		fmt.Fprintln(&b, "coins"+coins.String())
	}
	if start.First != start.Seats[0].Seat {
		fmt.Fprintln(&b, "first", start.First)
	}
	for _, move := range hand.Moves() {
		fmt.Fprintln(&b, move)
	}
	return b.String()
}
