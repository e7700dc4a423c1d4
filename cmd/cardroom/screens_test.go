package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

var screenSizes = [][2]int64{{360, 640}, {1024, 768}, {1920, 1080}}

// sixtyLongNames share their beginnings, so that one which is cut tells nobody apart.
func sixtyLongNames() (names []string) {
	for _, given := range []string{"Maximiliana Wilhelmina", "Bartholomew", "Mohammed Abdurrahman", "Anne-Marguerite", "Oluwadamilare", "Krishnamoorthy"} {
		for family := range strings.SplitSeq("Featherstonehaugh,Featherstone-Whittingham,Wolfeschlegelsteinhausen,van der Westhuizen,"+
			"Fernández de Córdoba,Papadimitrakopoulou,Andrianampoinimerina,Ó Muircheartaigh,Venkatanarasimhan,Montgomery-MacWilliams", ",") {
			names = append(names, given+" "+family)
		}
	}
	return names
}

// fitsEverySize leaves the page at the last size. Nobody scrolls a display that is not on a phone.
func (p tab) fitsEverySize(name string) tab {
	p.t.Helper()
	for _, size := range screenSizes {
		check(p.t, chromedp.Do(p.ctx, chromedp.EmulateViewport(size[0], size[1])))
		evaluate[bool](p, `(window.drawn = false, requestAnimationFrame(() => requestAnimationFrame(() => window.drawn = true)), true)`)
		p.until("the page to be drawn", func() bool {
			return evaluate[bool](p, "window.drawn && !document.getAnimations().some(a => a.playState === 'running' && a.effect.getComputedTiming().endTime < 2000)")
		})
		sized := fmt.Sprintf("long-%s-%d", name, size[0])
		if strings.HasPrefix(name, "display") && size[0] > 360 {
			if cut := p.cutText(true); len(cut) > 0 {
				p.t.Errorf("%s has %d faults, such as: %s", sized, len(cut), cut[0])
			}
		}
		p.glance(sized)
		if size == screenSizes[0] {
			p.audit(sized)
		}
	}
	return p
}

func (p tab) goTo(url string) tab {
	p.t.Helper()
	check(p.t, chromedp.Do(p.ctx, chromedp.Navigate(url)))
	return p
}

func TestEveryScreenFitsSixtyLongNames(t *testing.T) {
	f, names := newFolder(t), sixtyLongNames()
	s := f.serve("127.0.0.1:0")
	p := newBrowser(t).phone("about:blank")
	surname := "Featherstone"
	room := func(tournament, stage string) {
		t.Helper()
		p.goTo(s.URL + "/display?tournament=" + tournament).says(surname).fitsEverySize("display-" + tournament + "-" + stage)
		p.goTo(s.Desk + "?tournament=" + tournament).says(surname).fitsEverySize("desk-" + tournament + "-" + stage)
	}
	standings := func(of, name string) {
		t.Helper()
		p.goTo(s.URL + "/standings?" + of + "=" + name).says(surname).fitsEverySize("standings-" + name)
	}

	f.run("league create Winter")
	f.run("tournament create rounds --game deadfall --cards real --rounds 1 --table-size 6 --league Winter")
	f.run("tournament register rounds --new", names...)
	room("rounds", "arrivals")
	p.tap("^Open the door$").says("The door is open").goTo(s.URL + "/display").says("Scan to join").fitsEverySize("display-door")
	p.goTo(s.URL).fill("^Your name", "Maximiliana Wilhelmina Featherstone").fitsEverySize("door-names").tap("^I’m new").number()
	p.fitsEverySize("door-waiting").goTo(s.Desk).says("Or is it a member?").fitsEverySize("desk-door").tap("^Close the door$").says("Join by phone")
	p.goTo(s.URL).tap("^Start again$").says("Standings")
	f.run("tournament start rounds")
	room("rounds", "seated")
	p.tap("Enter result").fitsEverySize("desk-result")
	p.goTo(s.Desk + "/slips?tournament=rounds").says(surname).fitsEverySize("slips")
	p.goTo(f.links("rounds")[""]).says("Table 1").fitsEverySize("sheet").tap("Every card").says("door card").fitsEverySize("sheet-moves").tap("^Totals").fitsEverySize("sheet-totals")
	p.goTo(f.links("rounds")[names[1]]).tap("at my seat", "^Take up the sheet", "^Your sheet").says("Hand it to").fitsEverySize("sheet-hand-on")
	for _, table := range read[[]seatedTable](f, "tournament seating rounds") {
		var totals []string
		for i, seat := range table.Seats {
			totals = append(totals, fmt.Sprintf("%s=%d", seat.Player, (2*i-5)*table.Table))
		}
		f.run(fmt.Sprint("table result rounds ", table.Table), totals...)
	}
	p.goTo(f.links("rounds")[names[1]]).says("Is this right?").fitsEverySize("phone-check").tap("^Agree$").says("You agreed")
	f.run("tournament finish rounds")
	room("rounds", "finished")
	standings("tournament", "rounds")
	standings("league", "Winter")
	p.tap(surname).fitsEverySize("standings-player")
	p.goTo(s.Desk + "/office").says(surname).fitsEverySize("office-members").tap(surname).says("Top rivals").stopsSaying("0 of 0").fitsEverySize("office-record")
	p.tap("^Ratings$").says(surname).fitsEverySize("office-ratings").tap("^Past nights$").fitsEverySize("office-nights")
	p.tap("^rounds$").says(surname).fitsEverySize("office-night").tap("^Leagues$").says("Change the rule").fitsEverySize("office-league")
	p.tap("^Change the rule").fill("^Points", "One for").says("→").fitsEverySize("office-rule")

	f.run("tournament create freezeout --game deadfall --format freezeout --cards real --buy-in 10 --payout 50,30,20")
	f.run("tournament register freezeout --all")
	f.run("tournament start freezeout")
	room("freezeout", "seated")
	f.run("tournament bust freezeout", names[:12]...) // which breaks tables
	room("freezeout", "moved")
	standings("tournament", "freezeout")

	f.run("tournament create knockout --game trick --format knockout --table-size 4 --hands 1 --seed 7")
	f.run("tournament register knockout --all")
	f.run("tournament start knockout")
	room("knockout", "seated")
	f.run("tournament autoplay knockout")
	room("knockout", "finished")
	standings("tournament", "knockout")

	f.run("tournament create dealt --game deadfall --table-size 8 --hands 1 --rounds 1 --seed 7")
	f.run("tournament register dealt --all")
	p.goTo(f.links("dealt")[names[1]]).says("You are entered").fitsEverySize("phone-entered")
	f.run("tournament start dealt")
	p.says("at my seat").fitsEverySize("phone-seat").tap("at my seat").says("Your turn").fitsEverySize("phone-turn")
	p.goTo(s.URL).says("dealt").fitsEverySize("lobby")
	f.run("tournament autoplay dealt")
	p.goTo(f.links("dealt")[names[1]]).says("My hands").fitsEverySize("phone-showdown").tap("My hands").says("hand 1").fitsEverySize("phone-hands")
	p.goTo(s.URL + "/replay?id=dealt/r1t1h1").says("eceipt").fitsEverySize("replay")
	p.goTo(s.URL + "/rules").says("T11").fitsEverySize("rules")
}

func TestCutTextIsFound(t *testing.T) {
	t.Parallel()
	p := newBrowser(t).phone("about:blank")
	for style, want := range map[string]string{
		"width: 90px": "",
		"width: 90px; height: 20px; overflow-y: auto; overflow-wrap: anywhere":        "",
		"width: 90px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis": "p cuts p",
		"width: 150px; height: 20px; overflow: hidden":                                "p cuts p",
		"width: 90px; overflow: auto; white-space: nowrap":                            "p scrolls sideways",
		"margin-left: 300px":             "html scrolls sideways",
		"position: fixed; bottom: -30px": "the screen cuts p",
	} {
		evaluate[string](p, fmt.Sprintf(`document.body.innerHTML = '<p style="%s">Bartholomew Featherstonehaugh</p>'`, style))
		if got := strings.Join(p.cutText(false), "\n"); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("with %s, found %q, want %q", style, got, want)
		}
	}
}
