package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// longSeason makes a league of so many nights, at each of which everyone played.
func (f folder) longSeason(name string, nights int, names []string) {
	f.t.Helper()
	var results strings.Builder
	results.WriteString("event,player,place\n")
	for night := range nights {
		for i, player := range names {
			fmt.Fprintf(&results, "week-%d,%s,%d\n", night+1, player, (i+night)%len(names)+1)
		}
	}
	file := filepath.Join(f.t.TempDir(), "results.csv")
	check(f.t, os.WriteFile(file, []byte(results.String()), 0o600))
	f.run("league create " + name + " --points linear --best 2")
	f.run("league import "+name, file)
}

// top returns how far down the screen something is.
func (p tab) top(selector string) float64 {
	return evaluate[float64](p, fmt.Sprintf("document.querySelector(%q).getBoundingClientRect().top", selector))
}

func TestThePublicPagesAreReadOnAPhone(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	names := wordyNames(60)
	f.longSeason("season", 40, names)
	for _, night := range []string{"hall", "annexe"} {
		f.run("tournament create " + night + " --game deadfall --cards real --rounds 2 --table-size 3")
	}
	f.run("tournament register hall --new Ann Zoë Cy")
	f.run("tournament register annexe", names[:3]...)
	f.run("tournament start hall")
	f.run("tournament start annexe")

	page := b.phone(s.URL).says("Zoë\nhall\nTable 1", names[0]+"\nannexe\nTable 1").shot("lobby-two")
	page.fill("Find a name", "zoe").stopsSaying(names[0]).says("Zoë")

	f.run("table result hall 1 Ann=5 Zoë=-1 Cy=-4")
	f.run("tournament adjust hall Ann=-1.5 --reason late")
	page.tap("^hall$", "^Ann$").says("Table 1 · score +5\n12", "Adjustment\nby the director\n−1.5", "Points\n10.5").shot("standings-night")

	page = b.phone(s.URL + "/standings?league=season").says("last changed")
	evaluate[bool](page, "document.querySelector('td.who button').focus(), document.querySelector('.wide').scrollTo(300, 1500), scrollTo(0, 60), true")
	const place = "(e => [scrollY, e.scrollLeft, e.scrollTop].join())(document.querySelector('.wide'))"
	was := evaluate[string](page, place)
	if heading := page.top("th.who"); was != "60,300,1500" || heading < 0 || heading > 100 {
		t.Errorf("scrolled to %s, the headings are at %v", was, heading)
	}
	f.run("league adjust season --reason late", names[20]+"=-100")
	if now := evaluate[string](page.says("is adjusted by -100").shot("standings-long"), place); now != was {
		t.Errorf("an update took it from %s to %s", was, now)
	}
	page.tap("^"+names[20]).says("dropped", "Adjustment\nby the director\n−100", "Points\n−21").shot("standings-season").tap("Close")

	// On paper, which is A4 on its side less its margins, nothing has to be shrunk to fit.
	_, err := chromedp.Call(page.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	check(t, err)
	page.resized(1016, 688).says("week-40").shot("standings-printed")
	if evaluate[bool](page, "[...document.querySelectorAll('td, th')].some(e => e.checkVisibility() && parseFloat(getComputedStyle(e).fontSize) < 10)") {
		t.Error("it is printed in less than 7.5 points")
	}
}

func TestAReplayKeepsItsButtonsStillAndOpensOnWhatCounts(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create cup --game deadfall --rounds 1 --hands 1 --table-size 8 --seed 7")
	f.run("tournament register cup --new", wordyNames(8)...)
	f.run("tournament autoplay cup")
	page := b.phone(s.URL + "/replay?id=cup/r1t1h1").says("Receipt").shot("replay-long")
	buttons := page.top(".transport")
	caption := func() string { return evaluate[string](page, "document.querySelector('.caption').innerText") }
	if !strings.Contains(caption(), "so the call is") {
		t.Errorf("the reason is not in %q", caption())
	}
	for range 3 {
		was := caption()
		page.tap("Back").until("the step before", func() bool { return caption() != was })
		if top := page.top(".caption"); top < 0 || top > buttons || page.top(".transport") != buttons {
			t.Errorf("the buttons were at %v and are at %v, and the caption is at %v", buttons, page.top(".transport"), top)
		}
	}
	page.fill("from a seat", "Maximiliana").says("\nholds\n")
	page.resized(1366, 768).tap("Spectator").stopsSaying("\nholds\n").tap("Every card").says("\nholds\n").shot("replay-long-laptop")

	f.run("tournament create real --game deadfall --cards real")
	f.run("tournament register real --new Ann Bo Cy")
	f.run("tournament start real")
	f.run("hand import real 1", callOnATwo(t, 5))
	f.run("dispute open real/r1t1h1 --by Bo --claim misread")
	f.run("dispute rule real/d1 correct --reason misread", callOnATwo(t, 2))
	page = b.phone(s.URL+"/replay?id=real/r1t1h1").says("It now counts as", "the call is wrong").stopsSaying("the call is right").shot("replay-corrected")
	page.tap("As played").says("the call is right")
}

// callOnATwo returns the file of a hand in which A calls B's 2. The call is wrong only if C holds one.
func callOnATwo(t *testing.T, cHolds int) string {
	t.Helper()
	const record = "game deadfall\nvariants cherry\nseat A\nseat B\nseat C\nA door 1\nB door 2\nC door 9\nA call B\n" +
		"A show 5 6 7 8 9\nB show 5 6 7 8 9\nC show %d 6 7 8 9\n"
	file := filepath.Join(t.TempDir(), "hand.txt")
	check(t, os.WriteFile(file, fmt.Appendf(nil, record, cHolds), 0o600))
	return file
}
