package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestAKnockoutIsRunFromTheDeskToItsWinner(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	desk := b.laptop(s.Desk).tap("Create a tournament").fill("^Name", "Cup").fill("^Format", "Knockout").fill("^Most at", "2").fill("^The draw", "Ranked")
	desk.shot("knockout-create").tap("^Create$").says("Arrivals: 0")
	f.run("tournament register Cup --new Ann Bo Cy Di Ed Flo")
	desk.says("Arrivals: 6").tap("^Start$").says("Round 1", "Bye:").stopsSaying("Late entry")
	wall := b.wall(s.URL + "/display")

	seating := func() []seatedTable { return read[[]seatedTable](f, "tournament seating Cup") }
	// The name that comes first wins every table.
	play := func(table seatedTable) {
		score := 5 * strings.Compare(table.Seats[1].Player, table.Seats[0].Player)
		desk.atTable(table.Table, "Enter result").total(table, score, -score).tap("Read back", "^Send").settled()
	}
	for round := 1; round <= 2; round++ {
		desk.says(fmt.Sprint("Round ", round), "2 tables open")
		for _, table := range seating() {
			play(table)
		}
		desk.says("through").shot("knockout-desk").tap("Next round")
	}
	desk.says("The final", "1 table open")
	wall.says("THE FINAL").shot("knockout-display")

	// A correction starts from what was played, without the director's bonus.
	play(seating()[0])
	f.run("tournament adjust Cup Ann=2 --reason sporting")
	desk.says("+7").atTable(1, "Correct").says("They balance").tap("^Close$")
	desk.tap("^Finish$").says("its places count").tap("^Finish$").says("Finished", "receipt ")

	wall.says("FINAL STANDINGS").shot("knockout-finished")
	through := evaluate[string](wall, `[...document.querySelectorAll('.bracket .panel')].map(round =>
		[...round.querySelectorAll('.through b, .won b')].map(name => name.textContent).sort().join(' ')).join(', ')`)
	if want := "Cy Di, Ann Bo, Ann"; through != want {
		t.Errorf("the display has %q going through, want %q", through, want)
	}
	b.phone(s.URL+"/standings?tournament=Cup").says("The bracket", "The final").shot("knockout-standings")

	f.run("tournament create Plate --game deadfall --format knockout")
	b.laptop(s.Desk+"?tournament=Plate").tap("The top of").fill("^How many", "4").tap("^Enter$").says("Arrivals: 4")
}
