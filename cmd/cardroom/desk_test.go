package main

import (
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

type seatedTable struct {
	Table int
	Seats []struct{ Seat, Player string }
}

// total types a table's totals, which must be opened already.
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

func rowOf(table int) string { return fmt.Sprintf(`section[aria-label="Table %d"]`, table) }

func (p tab) atTable(number int, pattern string) tab {
	p.t.Helper()
	p.until(pattern, func() bool { return p.tapped(rowOf(number)+" button", pattern) })
	return p
}

// inMenuOf chooses from a table's menu.
func (p tab) inMenuOf(table int, pattern string) tab {
	p.t.Helper()
	return p.tap(fmt.Sprintf("^More for table %d$", table), pattern)
}

// seek types in the field that finds or adds a player.
func (p tab) seek(name string) tab {
	p.t.Helper()
	return p.fill("^Find (or add )?a player$", name)
}

// press types on the keyboard, wherever the focus is.
func (p tab) press(keys string) tab {
	p.t.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := *events[0], *events[len(events)-1]
		// On a real keyboard the letter comes with its key, so a page that takes the key gets no letter.
		down.Text = events[1].Text
		for _, event := range []input.DispatchKeyEventParams{down, up} {
			_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, event)
			check(p.t, err)
		}
	}
	return p
}

func TestARealCardNightIsRunFromTheDirectorsPageAlone(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	desk := b.laptop(s.Desk).tap("Start a club", "^New night").fill("^Name", "week-1").fill("^Season", "A new one").fill("season’s name", "Winter")
	desk.fill("^Rounds", "2").fill("^Most at", "4").shot("desk-create").tap("^Create$").says("0 here", "Real cards")
	for i, name := range append(samples[:8:8], hostile("Zed")) {
		desk.seek(name).tap("Add as a member").says(fmt.Sprint(i+1, " here"))
		desk.until("the name to be cleared", func() bool { return evaluate[bool](desk, find("input", "^Find")+".value === ''") })
	}
	desk.tap("^"+hostile("Zed")[:3]+".* is here$").says("8 here").shot("desk-arrivals").tap("^Start$").says("Round 1 of 2", "No places are settled yet").doesNotSay("no-show")

	// The terminal only looks on.
	seating := func() []seatedTable { return read[[]seatedTable](f, "tournament seating week-1") }
	first := seating()
	desk.atTable(1, "Enter result").total(first[0], 12, -9, -3, 1).says("Off by +1").total(first[0], 12, -9, -3, 0).shot("desk-result").tap("^Send").settled()
	desk.says("1 of 2 playing").shot("desk").tap("^Undo").says("This takes back the result of table 1 in round 1").tap("Take it back").says("2 of 2 playing")
	for round := range 2 {
		for _, table := range seating() {
			desk.atTable(table.Table, "Enter result").total(table, 12, -9, -3, 0).tap("^Send").settled()
		}
		if round == 0 {
			desk.tap("Next round").says("Round 2 of 2")
		}
	}
	desk.tap("^Round 1 of 2$").until("the first round", func() bool {
		return strings.Contains(desk.row(1), first[0].Seats[3].Player) && strings.Contains(desk.row(1), "+12")
	})
	if printed := get(t, desk.tap("^More$").shot("desk-more").href("Print the seating")); !strings.Contains(strings.ToLower(printed), "round 1") {
		t.Errorf("with round 1 selected, the page prints:\n%s", printed)
	}
	desk.press(kb.Escape).settled()

	// A preview that is cancelled keeps what was typed.
	desk.inMenuOf(1, "^Correct").fill("^Reason", "misread").total(first[0], -9, 12, -3, 0).tap("See what changes").says("→").shot("desk-correction")
	desk.tap("Go back", "See what changes").says("misread", "from 12 to -9").tap("Correct it").settled()
	desk.tap("^Finish$").says("its places count").shot("desk-finishing").tap("^Finish$").says("Finished", "Receipt ").shot("desk-finished")
	if shown := evaluate[string](desk, find("[aria-pressed=true]", "^Round")+".innerText"); shown != "Round 2 of 2" {
		t.Errorf("the night has moved on, and the page still shows %s", shown)
	}

	if standings := f.run("tournament standings week-1"); !strings.Contains(standings, first[0].Seats[0].Player+" from 12 to -9") {
		t.Error(standings)
	}
	desk.tap("^More$", "^Export the standings").says("Only the top").shot("desk-exports")
	saved := get(t, evaluate[string](desk, "[...document.querySelectorAll('dialog a')].findLast(a => a.text == 'CSV').href"))
	if want := f.run("league standings Winter --format csv"); saved != want {
		t.Errorf("the page exports:\n%s\nand the terminal:\n%s", saved, want)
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
	desk := b.laptop(s.Desk).tap("^More$", "^Start with the clock paused")
	wall.says("Paused", "Ann Sample").shot("display-paused")
	desk.tap("^Resume", "^Bo Sample is out$")
	wall.says("22 of 23", "Bo Sample is out", "1st 115.00").shot("display-freezeout")
	desk.says("22 of 23").shot("desk-freezeout").tap("^Bo Sample$", "Enter again")
	wall.says("23 of 23", "1st 120.00")

	desk.tap("^Clock$").shot("desk-clock").tap("^Next level").says("LEVEL 2")
	f.run("tournament clock Cup set 1s") // after which nothing is logged
	wall.says("Play goes on at a stake of 3").shot("display-break")

	desk.tap("^Bo Sample$", "^Out with others", "^Cy Sample").shot("desk-out-together").tap("^Out$").says("· 21 of 23")
	if places := read[[]standing](f, "tournament standings Cup"); places[21].Place != 22 || places[22].Place != 22 {
		t.Errorf("after a tie, the places are %v", places)
	}
	f.run("tournament bust Cup", names[3:21]...)
	desk.says("· 3 of 23").tap("^More$", "^Finish now").fill("^1st", "Wes").fill("^2nd", "Ann").tap("^Finish$").settled()
	if places := read[[]standing](f, "tournament standings Cup"); places[0].Player != "Wes Sample" || places[1].Player != "Ann Sample" {
		t.Errorf("the places are %v", places)
	}
	wall.says("Wes Sample\n120.00", "Receipt").shot("display-finished")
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
