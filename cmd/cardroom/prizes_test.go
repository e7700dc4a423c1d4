package main

import (
	"strings"
	"testing"
)

func TestThePagesGiveNoPlaceOrPrizeBeforeItIsWon(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create Cup --game deadfall --format freezeout --cards real --buy-in 15 --payout 50,30,20")
	f.run("tournament register Cup --new Ann Bo Cy Di")
	f.run("tournament start Cup")
	f.run("tournament bust Cup Di Cy")
	page := b.phone(s.URL+"/standings?tournament=Cup").says("still in", "1st 30.00").shot("standings-uncounted")
	desk := b.laptop(s.Desk).says("2 of 4").shot("desk-uncounted")
	for p, want := range map[tab]string{page: ",,3,4", desk: "3,4"} {
		places := evaluate[string](p, "[...document.querySelectorAll('tbody td:first-child')].map(cell => cell.innerText).join()")
		if text := p.text(); places != want || !strings.Contains(text, "12.00") || strings.Contains(text, "24.00") {
			t.Errorf("the places are %s in:\n%s", places, text)
		}
	}
	page.tap("^Ann$").says("Still in")

	wall := b.wall(s.URL + "/display").says("1st 30.00")
	f.run("tournament finish Cup Ann --deal Ann=25 --deal Bo=23")
	wall.says("Ann\n25.00 by a deal").stopsSaying("30.00").shot("display-deal")
	desk.says("25.00 deal").shot("desk-deal")
}

func TestThePagesListTheCoinsThatAreOwed(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.run("tournament create Cup --game deadfall --format freezeout --seed 1 --shot-clock off")
	f.run("tournament register Cup --new Ann Bo Cy")
	f.run("tournament autoplay Cup --moves 12")
	f.run("dispute open Cup/r1t1h1 --by Ann --claim exposed")
	s := f.serve("127.0.0.1:0")
	desk := b.laptop(s.Desk).tap("^Rule").fill("^Ruling", "Adjust").fill("^Ann", "-4").fill("^Bo", "4").fill("^Reason", "so it was")
	desk.tap("See what changes").says("0 → +4").shot("desk-owed-preview").tap("Make the ruling").settled()
	const owed = "Ann still owes 4 coins to Bo"
	desk.says(owed).shot("desk-owed")
	b.phone(s.URL + "/standings?tournament=Cup").says(owed).shot("standings-owed")
	b.laptop(s.URL + "/replay?id=Cup/r1t1h1").says(owed)
}
