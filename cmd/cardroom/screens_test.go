package main

import (
	"fmt"
	"maps"
	"slices"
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

// A longClub is a club of sixty long names, with one tab that visits its pages.
type longClub struct {
	folder
	tour
	*server
	names []string
}

// surname is in some of the names that any page lists.
const surname = "Featherstone"

func newLongClub(t *testing.T) longClub {
	t.Helper()
	f := newFolder(t)
	c := longClub{f, newBrowser(t).phone("about:blank").tour(), serveToPhones(t, f), sixtyLongNames()}
	f.run("player add", c.names...)
	return c
}

// room checks the wall, then the director's page and each dialog of it, and stays there.
func (c longClub) room(night, stage string) {
	c.tab.t.Helper()
	c.goTo(c.URL + "/display?tournament=" + night).says("Deadfall").fitsEverySize("display-" + night + "-" + stage)
	c.goTo(c.Desk + "?tournament=" + night).says(surname).fitsEverySize("director-" + night + "-" + stage)
	c.from()
	c.from("^" + c.names[len(c.names)-1] + "$")
}

func (c longClub) standings(of, name string) {
	c.tab.t.Helper()
	c.goTo(c.URL + "/standings?" + of + "=" + name).says(surname).fitsEverySize("standings-" + name)
}

func TestEveryScreenAndDialogFitsSixtyLongNames(t *testing.T) {
	c := newLongClub(t)
	c.run("league create Winter")
	for _, visit := range []func(longClub){visitRounds, visitTheClub, visitAFreezeout, visitAKnockout, visitADealtNight} {
		visit(c)
	}
	if len(c.seen) < 50 {
		t.Errorf("only these %d dialogs were found: %v", len(c.seen), slices.Sorted(maps.Keys(c.seen)))
	}
}

func visitRounds(c longClub) {
	c.run("tournament create rounds --game deadfall --cards real --rounds 1 --table-size 6 --league Winter")
	c.run("tournament register rounds --all")
	c.room("rounds", "arrivals")
	c.tap("^Open the door$").says("THE DOOR IS OPEN").goTo(c.URL + "/display").says("Scan to join").fitsEverySize("display-door")
	c.goTo(c.URL).fill("^Your name", "Maximiliana Wilhelmina Featherstone").fitsEverySize("door-names").tap("^I’m new").number()
	c.fitsEverySize("door-waiting").goTo(c.Desk).says("is at the door").fitsEverySize("director-door").tap("^Close the door$").says("JOIN BY PHONE")
	c.goTo(c.URL).tap("^Start again$").says("Standings")

	c.run("tournament start rounds")
	c.room("rounds", "seated")
	c.from("^Enter result$")
	links := c.links("rounds")
	c.goTo(c.Desk + "/slips?tournament=rounds").says(surname).fitsEverySize("slips")
	c.goTo(links[""]).says("Table 1").fitsEverySize("sheet").tap("Every card").says("door card").fitsEverySize("sheet-moves")
	c.tap("^Totals").fitsEverySize("sheet-totals")
	c.goTo(links[c.names[1]]).tap("^Keep the score").says("Who called?").fitsEverySize("sheet-own")
	c.from()

	for _, table := range read[[]seatedTable](c.folder, "tournament seating rounds") {
		var totals []string
		for i, seat := range table.Seats {
			totals = append(totals, fmt.Sprintf("%s=%d", seat.Player, (2*i-5)*table.Table))
		}
		c.run(fmt.Sprint("table result rounds ", table.Table), totals...)
	}
	c.goTo(links[c.names[1]]).says("Is this right?").fitsEverySize("phone-check")
	c.from().tap("^Agree$").says("You agreed")
	c.run("tournament finish rounds")
	c.room("rounds", "finished")
	c.standings("tournament", "rounds")
}

func visitTheClub(c longClub) {
	c.run("league adjust Winter --reason late", c.names[0]+"=-1")
	c.standings("league", "Winter")
	c.from(surname)
	c.goTo(c.Desk + "?section=members").says(surname).fitsEverySize("members")
	c.from().tap(surname).says("Top rivals").stopsSaying("0 of 0").fitsEverySize("member")
	c.from().tap("^Members$")
	for _, section := range []string{"Ratings", "Review", "Nights", "Site", "Club", "Seasons"} {
		c.tap("^"+section+"$").until(section+" to be drawn", func() bool { return !c.has("[aria-busy=true]") })
		c.fitsEverySize(strings.ToLower(section))
		c.from()
	}
	c.tap("^More$", "^Change the rule").fill("^Points", "One for").says("→").fitsEverySize("season-rule")
}

func visitAFreezeout(c longClub) {
	c.run("tournament create freezeout --game deadfall --format freezeout --cards real --buy-in 10 --payout 50,30,20 --bounty 2 --add-on 5 --levels 1,break:10m,2 --late-until 1")
	c.run("tournament register freezeout --all")
	c.run("tournament start freezeout")
	c.room("freezeout", "seated")
	c.from("^" + c.names[0] + " is out$")
	c.run("tournament bust freezeout", c.names[:12]...) // which breaks tables
	c.run("tournament clock freezeout next")
	c.run("dispute open freezeout --claim Miscounted. --by", c.names[20])
	c.room("freezeout", "moved")
	c.from("^" + c.names[0] + "$")
	c.standings("tournament", "freezeout")
}

func visitAKnockout(c longClub) {
	c.run("tournament create knockout --game deadfall --format knockout --table-size 4 --hands 1 --seed 7")
	c.run("tournament register knockout --all")
	c.run("tournament start knockout")
	c.room("knockout", "seated")
	c.run("tournament autoplay knockout")
	c.room("knockout", "finished")
	c.standings("tournament", "knockout")
}

func visitADealtNight(c longClub) {
	for _, game := range []string{"deadfall --table-size 8", "trick"} {
		night, _, _ := strings.Cut(game, " ")
		c.run("tournament create " + night + " --hands 1 --rounds 1 --seed 7 --game " + game)
		c.run("tournament register " + night + " --all")
		link := c.links(night)[c.names[1]]
		c.goTo(link).says("You are entered").fitsEverySize("phone-entered")
		c.run("tournament start", night)
		c.says("at my seat").fitsEverySize("phone-seat").tap("at my seat").says("Hide").fitsEverySize("phone-turn-" + night)
		c.from()
		c.from("^Menu$", "^How to play")
		c.goTo(c.URL).says(night).fitsEverySize("lobby")
		c.run("tournament autoplay", night)
		c.goTo(link).says("Why?").fitsEverySize("phone-showdown-" + night)
		c.from(`^Why\?$`)
		c.from("^Dispute$")
		c.tap("^Go on").says("Tonight’s results").fitsEverySize("phone-finish")
		c.from("^Your hands")
		c.goTo(c.Desk + "/replay?id=" + night + "/r1t1h1").says("Receipt").fitsEverySize("replay-" + night)
		c.from()
		c.from("^Receipt$")
	}
	c.goTo(c.URL + "/rules").says("T11").fitsEverySize("rules")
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
