package main

import (
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

type seatedTable struct {
	Table int
	Seats []struct{ Seat, Player string }
}

// total types a table's totals, which must be opened already, and reads them back.
func (p tab) total(table seatedTable, scores ...int) tab {
	p.t.Helper()
	for i, score := range scores {
		seat := table.Seats[i]
		p.fill("^"+seat.Player+"$", strconv.Itoa(max(score, -score)))
		// The sign is tapped only if it is wrong. A count of coins has none.
		wrongSign, label := fmt.Sprintf(".sign[aria-pressed=%t]", score >= 0), "^"+seat.Player+" lost"
		p.until("the right sign for "+seat.Player, func() bool {
			p.tapped(wrongSign, label)
			return evaluate[bool](p, "!"+find(wrongSign, label))
		})
	}
	return p
}

func rowOf(table int) string { return fmt.Sprintf(`li[aria-label="Table %d"]`, table) }

func (p tab) atTable(number int, pattern string) tab {
	p.t.Helper()
	p.until(pattern, func() bool { return p.tapped(rowOf(number)+" button", pattern) })
	return p
}

func TestARealCardNightIsRunFromTheDeskAlone(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	desk := b.laptop(s.Desk).tap("Start a club", "Create a tournament").fill("^Name", "week-1").fill("^League", "A new one").fill("league’s name", "Winter")
	desk.fill("^Rounds", "2").fill("^Most at", "4").shot("desk-create").tap("^Create$").says("Arrivals: 0")
	for i, name := range append(samples[:8:8], hostile("Zed")) {
		desk.fill("^Name", name).tap("Add as a member").says(fmt.Sprint("Arrivals: ", i+1))
		desk.until("the name to be cleared", func() bool { return evaluate[bool](desk, find("input", "^Name")+".value === ''") })
	}
	desk.tap("^" + hostile("Zed")[:3]).says("Arrivals: 8").shot("desk-arrivals").tap("^Start$").says("Round 1 of 2")

	// The terminal only looks on.
	seating := func() []seatedTable { return read[[]seatedTable](f, "tournament seating week-1") }
	first := seating()
	desk.atTable(1, "Enter result").total(first[0], 12, -9, -3, 1).says("Off by +1").total(first[0], 12, -9, -3, 0).shot("desk-result").tap("Read back", "^Send").settled()
	desk.says("1 table open").shot("desk").tap("^Undo").says("This takes back the result of table 1 in round 1").tap("Take it back").says("2 tables open")
	for round := range 2 {
		for _, table := range seating() {
			desk.atTable(table.Table, "Enter result").total(table, 12, -9, -3, 0).tap("Read back", "^Send").settled()
		}
		if round == 0 {
			desk.tap("Next round").says("Round 2 of 2")
		}
	}
	desk.tap("^Round 1 of 2$").until("the first round", func() bool {
		return strings.Contains(evaluate[string](desk, "document.querySelector('.sitters')?.innerText ?? ''"), first[0].Seats[3].Player)
	})
	if printed := get(t, evaluate[string](desk, find("a", "Print seating")+".href")); !strings.Contains(strings.ToLower(printed), "round 1") {
		t.Errorf("with round 1 selected, the desk prints:\n%s", printed)
	}

	// A preview that is cancelled keeps what was typed.
	desk.atTable(1, "Correct").fill("^Reason", "misread").total(first[0], -9, 12, -3, 0).tap("Read back", "See what changes").says("→").shot("desk-correction")
	desk.tap("Go back", "See what changes").says("misread", "from 12 to -9").tap("Correct it").settled()
	desk.tap("^Finish$").says("its places count").tap("^Finish$").says("Finished", "receipt ")

	if standings := f.run("tournament standings week-1"); !strings.Contains(standings, first[0].Seats[0].Player+" from 12 to -9") {
		t.Error(standings)
	}
	desk.tap("^Export$").says("Winter")
	saved := get(t, evaluate[string](desk, "[...document.querySelectorAll('dialog a')].findLast(a => a.text == 'CSV').href"))
	if want := f.run("league standings Winter --format csv"); saved != want {
		t.Errorf("the desk exports:\n%s\nand the terminal:\n%s", saved, want)
	}
	b.laptop(s.Desk+"/slips?tournament=week-1").says("Table 2", "Ann", "Keep your screen from locking").shot("slips")
}

func TestAScorekeeperRecordsATableThroughALostConnection(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create week-1 --game deadfall --cards real --table-size 3")
	f.run("tournament register week-1 --new Ann Bo Cy")
	f.run("tournament start week-1")
	table := read[[]seatedTable](f, "tournament seating week-1")[0]
	sheet := b.keeper(f.links("week-1")[""], table).keys("@A @B 5 Nobody").sent().way("Totals").says("They balance").total(table, 6, -5).shot("sheet-totals")

	s.kill()
	sheet.says("Out of touch").tap("Read back", "^Send").says("was not sent")
	f.serve(s.address())
	check(t, chromedp.Do(sheet.ctx, chromedp.Reload()))
	sheet.says("They balance").tap("Read back", "^Send", "Go ahead").says("result is in")
	sheet.tap("Undo").says("the result of table 1").tap("Take it back").says("They balance")
}

func TestAFreezeoutIsRunOnTheProjector(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	wall := b.wall(s.URL + "/display").says("Tonight’s seating")
	f.run("tournament create Cup --game deadfall --format freezeout --cards real --levels 1,2,break:10m,3,5 --buy-in 10 --payout 50,30,20 --entries 2")
	names := make([]string, len(samples))
	for i, name := range samples {
		names[i] = name + " Sample"
	}
	f.run("tournament register Cup --new", names...)
	wall.says("23 ENTERED")
	desk := b.laptop(s.Desk).tap("Start paused")
	wall.says("Paused", "Ann Sample").shot("display-paused")
	desk.tap("^Resume", "^Bo Sample$", "^Out$").says("has no coins left").tap("^Out$").settled()
	wall.says("22 of 23", "Bo Sample is out", "1st 115.00").shot("display-freezeout")
	desk.says("22 of 23").shot("desk-freezeout").tap("^Bo Sample$", "Enter again")
	wall.says("23 of 23", "1st 120.00")

	desk.tap("Next level").says("Level 2")
	f.run("tournament clock Cup set 1s") // after which nothing is logged
	wall.says("Play goes on at a stake of 3").shot("display-break")

	desk.tap("^Bo Sample$", "^Out$", "^Others went out", "^Cy Sample", "^Out$").says("· 21 of 23")
	if places := read[[]standing](f, "tournament standings Cup"); places[21].Place != 22 || places[22].Place != 22 {
		t.Errorf("after a tie, the places are %v", places)
	}
	f.run("tournament bust Cup", names[3:21]...)
	desk.says("· 3 of 23").tap("Finish now").fill("^1st", "Wes").fill("^2nd", "Ann").tap("^Finish$").settled()
	if places := read[[]standing](f, "tournament standings Cup"); places[0].Player != "Wes Sample" || places[1].Player != "Ann Sample" {
		t.Errorf("the places are %v", places)
	}
	wall.says("wins 120.00", "Receipt").shot("display-finished")
}

func get(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	check(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	check(t, err)
	return string(body)
}
