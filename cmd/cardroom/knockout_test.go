package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestAKnockoutIsRunToItsWinner(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	desk := b.laptop(s.Desk).tap("Start a club", "^New night").fill("^Name", "Cup").fill("^Format", "Knockout").fill("^Most at", "2").fill("^The draw", "Ranked")
	desk.shot("knockout-create").tap("^Create$").says("0 here")
	f.run("tournament register Cup --new Ann Bo Cy Di Ed Flo")
	desk.says("6 here").tap("^Start$").says("Round 1", "Bye").takesNoLateEntry()
	wall := b.wall(s.URL + "/display")

	seating := func() []seatedTable { return read[[]seatedTable](f, "tournament seating Cup") }
	// The name that comes first wins every table.
	play := func(table seatedTable) {
		score := 5 * strings.Compare(table.Seats[1].Player, table.Seats[0].Player)
		desk.atTable(table.Table, "Enter result").total(table, score, -score).tap("^Send").settled()
	}
	for round := 1; round <= 2; round++ {
		desk.says(fmt.Sprint("Round ", round), "2 of 2 playing")
		for _, table := range seating() {
			play(table)
		}
		desk.says("through").shot("knockout-desk").tap("Next round")
	}
	desk.says("The final", "1 of 1 playing")
	wall.says("THE FINAL").shot("knockout-display")

	// A correction starts from what was played, without the director's bonus.
	play(seating()[0])
	f.run("tournament adjust Cup Ann=2 --reason sporting")
	desk.says("+7").inMenuOf(1, "^Correct").says("They balance").tap("^Close$")
	const through = `[...document.querySelectorAll('.panel.round')].map(round =>
		[...round.querySelectorAll('.through b, .won b')].map(name => name.textContent).sort().join(' ')).join(', ')`
	wall.until("those who went through", func() bool { return evaluate[string](wall, through) == "Cy Di, Ann Bo, Ann" })
	desk.tap("^Finish$").says("its places count").tap("^Finish$").says("Finished", "Receipt ", "won")

	wall.says("Ann\n\n1", "AND THEN").shot("knockout-finished")
	b.phone(s.URL+"/standings?tournament=Cup").says("The bracket", "The final").shot("knockout-standings")
}

func TestTheDirectorsPageEntersTheTopOfASeasonAndShowsAPlayOff(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("league create Winter")
	f.run("tournament create week-1 --game deadfall --cards real --league Winter --table-size 8 --rounds 1")
	f.run("tournament register week-1 --new", samples[:8]...)
	f.run("tournament start week-1")
	f.run("table result week-1 1 Ann=7 Bo=5 Cy=3 Di=1 Ed=-1 Flo=-3 Gus=-5 Hal=-7")
	f.run("tournament next week-1")
	f.run("tournament create Cup --game deadfall --format knockout --cards real --table-size 3 --advance 1 --draw ranked")

	desk := b.laptop(s.Desk+"?tournament=Cup").tap("^Add several", "^Enter the top").fill("^How many", "6").fill("^From", "Winter").tap("Leave some out", "^Bo$").shot("desk-top")
	desk.tap("^Enter them$").says("Entered Ann, Cy, Di, Ed, Flo and Gus.", "6 here").tap("^Start$").says("2 of 2 playing").takesNoLateEntry()
	seating := func() []seatedTable { return read[[]seatedTable](f, "tournament seating Cup") }
	first := seating()
	desk.atTable(1, "Enter result").total(first[0], 2, 2, -4).tap("^Send").says("are tied for the last place that goes through", "Play it off")
	desk.total(first[0], 3, 1, -4).stopsSaying("Play it off").tap("^Remove extra hand 1", "^Send").settled()
	desk.says("1 of 2 playing").wantFates(1, "through", "out", "out")

	// A penalty ties a table that had closed.
	f.run("tournament adjust Cup --reason late", first[0].Seats[0].Player+"=-2")
	desk.says("Play-off: "+first[0].Seats[0].Player+" and "+first[0].Seats[1].Player+" are tied").wantFates(1, "tied", "tied", "out").shot("desk-knockout")
	desk.atTable(1, "Enter result").total(first[0], 2, 4, -6).tap("^Send").settled()
	desk.says("1 of 2 playing").wantFates(1, "out", "through", "out")
}

// playsOff types the scores of an extra hand, for the first seats at a table.
func (p tab) playsOff(table seatedTable, hand int, scores ...int) tab {
	p.t.Helper()
	for i, score := range scores {
		p.fill(fmt.Sprintf("^%s in extra hand %d$", table.Seats[i].Player, hand), fmt.Sprintf("%+d", score))
	}
	return p
}

func TestTiedTotalsAreSentWithTheirExtraHands(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create Cup --game deadfall --format knockout --cards real --table-size 3")
	f.run("tournament register Cup --new", samples[:6]...)
	f.run("tournament start Cup")
	tables := read[[]seatedTable](f, "tournament seating Cup")

	first := tables[0]
	desk := b.laptop(s.Desk).atTable(1, "Enter result").total(first, 2, 2, -4).tap("^Send").says("are tied for the last place that goes through", "Extra hand 1")
	desk.playsOff(first, 1, -1, -1).tap("^Send").says("are still tied", "Extra hand 2")
	desk.playsOff(first, 2, -6, 7).shot("desk-extra-hand").tap("^Send").settled()
	desk.says("1 of 2 playing", "Play-off: "+first.Seats[0].Player+" −1, −6").wantFates(1, "out", "through", "out")

	// A correction starts from the extra hands that were entered.
	desk.inMenuOf(1, "^Correct").fill("^Reason", "misread").playsOff(first, 2, 7, -6).tap("^See what changes", "^Correct it").settled()
	desk.says("Play-off: "+first.Seats[0].Player+" −1, +7").wantFates(1, "through", "out", "out")

	second := tables[1]
	links := read[[]link](f, "tournament links Cup")
	sheet := b.keeper(links[slices.IndexFunc(links, func(l link) bool { return l.Player == "" && l.Table == 2 })].URL, second).tab
	sheet.tap("^Totals").total(second, 0, 0, 0).tap("^Read back", "^Send").says("are tied for the last place that goes through", "Extra hand 1")
	sheet.playsOff(second, 1, -1, -8, 9).shot("sheet-extra-hand").tap("^Read back").says("Extra hand 1:", "+9").tap("^Send")
	desk.says("All finished").wantFates(2, "out", "out", "through")
}

func (p tab) takesNoLateEntry() {
	p.t.Helper()
	if evaluate[bool](p, "!"+find("input", "^Find a player$")) {
		p.t.Error("the page offers a late entry to a knockout")
	}
}

func (p tab) wantFates(table int, want ...string) tab {
	p.t.Helper()
	got := evaluate[[]string](p, "[...document.querySelectorAll('"+rowOf(table)+" .tag')].map(fate => fate.innerText)")
	if !slices.Equal(got, want) {
		p.t.Errorf("the fates at table %d are %v, and not %v", table, got, want)
	}
	return p
}
