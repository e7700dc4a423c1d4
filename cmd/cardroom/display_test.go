package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// wordyNames differ only at their ends, and the first is as long as a name can be.
func wordyNames(players int) []string {
	names := make([]string, players)
	for i := range names {
		names[i] = fmt.Sprintf("Maximiliana Sample-Featherstonehaugh %02d", i+1)
	}
	names[0] = strings.Repeat("Samplename", 10)
	return names
}

func (p tab) unclipped(name string) tab {
	p.t.Helper()
	return p.shot(name).withinItsPanels(name)
}

// withinItsPanels fails if any of the wall's text is off the screen, or outside its panel or its row.
func (p tab) withinItsPanels(name string) tab {
	p.t.Helper()
	cut := evaluate[[]string](p, `(() => {
		const cut = [], texts = document.createTreeWalker(document.querySelector('.display'), NodeFilter.SHOW_TEXT);
		while (texts.nextNode()) {
			const text = texts.currentNode, range = new Range();
			range.selectNodeContents(text);
			const at = range.getBoundingClientRect(), slack = 2 + at.height / 4 / range.getClientRects().length;
			for (const selector of ['.row', '.page', '.panel', '.display']) {
				const box = text.parentElement.closest(selector)?.getBoundingClientRect();
				if (box && text.data && (at.left < box.left - 1 || at.right > box.right + 1 || at.top < box.top - slack || at.bottom > box.bottom + slack)) cut.push(text.data);
			}
		}
		return cut;
	})()`)
	if len(cut) > 0 {
		p.t.Errorf("in %s, these are cut: %q", name, cut)
	}
	return p
}

// later puts the page's own clock on, and has it drawn again.
func (p tab) later(seconds int) tab {
	evaluate[bool](p, fmt.Sprintf("(now => (Date.now = () => now() + %d * 1000, dispatchEvent(new Event('resize'))))(Date.now)", seconds))
	return p
}

// pagesThrough turns the wall's pages until it has shown every name, none of them cut or too small to read.
func (p tab) pagesThrough(name string, names []string) tab {
	p.t.Helper()
	unseen := slices.Clone(names)
	p.shot(name)
	p.until("every name to have been shown", func() bool {
		text := p.withinItsPanels(name).text()
		if size := evaluate[float64](p, "Math.min(...[...document.querySelectorAll('.row')].map(e => parseFloat(getComputedStyle(e).fontSize)))"); size < 20 {
			p.t.Fatalf("in %s, a name is %.0f pixels high", name, size)
		}
		unseen = slices.DeleteFunc(unseen, func(name string) bool { return strings.Contains(text, name) })
		p.later(8)
		return len(unseen) == 0
	})
	return p
}

// turnsTo turns the wall's pages until one has some text, where a room would wait eight seconds for each.
func (p tab) turnsTo(text string) tab {
	p.t.Helper()
	p.until("a page with "+text, func() bool { return strings.Contains(p.later(8).text(), text) })
	return p
}

// tellsTogether waits for one piece of news that gives each of some players a seat, large enough to read.
func (p tab) tellsTogether(lead string, names []string) tab {
	p.t.Helper()
	p.until(lead+" with all its moves", func() bool {
		story := evaluate[string](p, "(e => e && parseFloat(getComputedStyle(e).fontSize) >= 20 ? e.innerText : '')(document.querySelector('.story'))")
		moves, told := strings.CutPrefix(story, lead)
		return told && !slices.ContainsFunc(names, func(name string) bool { return !strings.Contains(moves, name) })
	})
	return p
}

func (p tab) resized(width, height int64) tab {
	p.t.Helper()
	check(p.t, chromedp.Do(p.ctx, chromedp.EmulateViewport(width, height)))
	return p.later(0)
}

func TestTheWallShowsEveryNameAndAllOfTheNews(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	names := wordyNames(60)
	f.run("tournament create Cup --game deadfall --format freezeout --cards real --table-size 6 --entries 2 --buy-in 10 --payout 50,30,20 --seed 7")
	f.run("tournament register Cup --new", names...)
	wall := b.wall(s.URL+"/display").says("60 ENTERED").pagesThrough("display-long-entrants", names)
	f.run("tournament start Cup")
	wall.says("60 of 60").pagesThrough("display-long-seats", names)

	f.run("tournament bust Cup", names[1])
	wall.says(names[1] + " is out.")
	f.run("tournament register Cup", names[1])
	wall.says(names[1] + " sits at").stopsSaying("is out")
	f.run("tournament adjust Cup --reason", strings.Repeat("a long reason ", 35)+"that ends here", names[2]+"=-1")
	wall.turnsTo("that ends here").unclipped("display-long-news").later(130).stopsSaying("that ends here")

	f.run("tournament bust Cup", names[7:]...)
	wall.says("7 of 60").later(130)
	f.run("tournament bust Cup", names[6])
	wall.tellsTogether("The final table is drawn.", names[:6]).unclipped("display-long-final")
	wall.resized(1024, 768).unclipped("display-long-1024").resized(360, 640).unclipped("display-long-360").resized(1920, 1080)
	f.run("tournament undo Cup")
	wall.tellsTogether("Undone: "+names[6]+" going out.", names[:7]).stopsSaying("The final table").unclipped("display-long-undo")
}

func TestTheWallFollowsRoundsAndABracket(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	l := newLine(t, s.URL)
	f.run("tournament create night --game deadfall --cards real --rounds 1 --final 2 --table-size 4 --round-time 20m")
	f.run("tournament register night --new Ann Bo Cy Di")
	f.run("tournament start night")
	wall := b.wall(l.link(s.URL + "/display")).says("Round 1 of 1")
	if !evaluate[bool](wall, `(() => {
		let asked;
		navigator.wakeLock.request = async kind => asked = kind;
		document.dispatchEvent(new Event('visibilitychange'));
		return asked === 'screen';
	})()`) {
		t.Error("the screen is not kept awake")
	}
	// Hours of silence cannot be waited for, so the page is told that this pause is for want of play.
	evaluate[bool](wall, `(parse => JSON.parse = text => parse(text.replace('"paused":true', '$&,"idle":true')))(JSON.parse), true`)
	f.run("tournament clock night pause")
	wall.says("Paused", "The clock is idle").unclipped("display-idle")
	f.run("tournament clock night resume")
	f.run("tournament clock night set 1s")
	wall.says("Time is up").unclipped("display-time-up")
	l.cut()
	wall.says("Out of touch")
	f.run("table result night 1 Ann=9 Bo=3 Cy=-4 Di=-8")
	l.mend()
	wall.says("Every table has finished").stopsSaying("Time is up")
	f.run("tournament next night")
	f.run("table result night 1 Ann=-7 Bo=7")
	f.run("tournament finish night")
	wall.says("Ann\n\n2\n\nBo\n\n1\n\nCy\n\n3", "AND THEN", "4\nDi").unclipped("display-final")

	f.run("tournament create small --game deadfall --format knockout --cards real --table-size 2 --seed 7")
	f.run("tournament register small Ann Bo Cy Di")
	f.run("tournament start small")
	wall.says("ROUND 1", "Table 2").pagesThrough("display-bracket-4", []string{"Ann", "Bo", "Cy", "Di"})
	f.run("tournament cancel small --reason over")

	names := wordyNames(70)
	f.run("tournament create large --game deadfall --format knockout --table-size 4 --hands 1 --shot-clock off --seed 7")
	f.run("tournament register large --new", names...)
	f.run("tournament start large")
	wall.says("large", "ROUND 1").pagesThrough("display-bracket-70", names)
	for range 40 {
		if read[struct{ Round int }](f, "tournament autoplay large --moves 100").Round >= 4 {
			break
		}
	}
	wall.says("EARLIER ROUNDS", "ROUND 4", "✓").unclipped("display-bracket-news").stopsSaying("Out in round 2").later(130).pagesThrough("display-bracket-later", names)
	f.run("tournament autoplay large")
	wall.says("AND THEN").unclipped("display-bracket-finished")
}

func TestTheWallSaysEachThingOnceAndShowsOnlyACodeThatLeadsSomewhere(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create Cup --game deadfall --format freezeout --cards real --table-size 3 --buy-in 10 --add-on 5 --levels 1,break:10m,2 --late-until 1")
	f.run("tournament register Cup --new Ann Bo Cy Di Ed Flo Gus")
	wall := b.wall(s.URL + "/display").says("7 ENTERED")
	if wall.has("img") {
		t.Error("the wall has a code that no phone can follow")
	}
	f.run("tournament start Cup")
	for _, count := range []string{"1 A=60 B=50 C=40", "2 A=55 B=45", "3 A=70 B=30"} {
		f.run("table result --coins Cup " + count)
	}
	f.run("tournament clock Cup next")
	for _, player := range []string{"Ann", "Bo", "Cy", "Di", "Ed"} {
		f.run("tournament add-on Cup", player)
	}
	f.run("tournament clock Cup next")
	wall.says("LEVEL 2").says("Ann, Bo, Cy, Di and Ed take the add-on", "STANDINGS")
	if times := strings.Count(wall.text(), "add-on"); times != 1 {
		t.Errorf("five add-ons are told %d times:\n%s", times, wall.text())
	}
	f.run("tournament adjust Cup Flo=-1 --reason", strings.Repeat("a long reason ", 12))
	wall.says("NEWS", "a long reason", "STANDINGS").unclipped("wall-news-and-standings")

	s.kill()
	b.wall(serveToPhones(t, f).URL + "/display").says("Seats and standings").unclipped("wall-code")
}
