package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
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
	if heading := page.top("th.who"); was != "60,300,1500" || heading < 0 || heading > 120 {
		t.Errorf("scrolled to %s, the headings are at %v", was, heading)
	}
	f.run("league adjust season --reason late", names[20]+"=-100")
	if now := evaluate[string](page.says("is adjusted by -100").shot("standings-long"), place); now != was {
		t.Errorf("an update took it from %s to %s", was, now)
	}
	page.tap("^"+names[20]).says("dropped", "Adjustment\nby the director\n−100", "Points\n−21").shot("standings-season").tap("Close")

	// On paper, which is A4 on its side less its margins, nothing has to be shrunk to fit.
	page.onPaper().resized(1016, 688).says("week-40").shot("standings-printed")
	if evaluate[bool](page, "[...document.querySelectorAll('td, th')].some(e => e.checkVisibility() && parseFloat(getComputedStyle(e).fontSize) < 10)") {
		t.Error("it is printed in less than 7.5 points")
	}
}

func TestALongTableShowsItsHeadAndThenTheRest(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.longSeason("season", 2, sampleNames(502))
	const rows = "document.querySelectorAll('.wide tbody tr').length"

	page := b.phone(s.URL + "/standings?league=season").says("Show the other 2 rows")
	if shown := evaluate[int](page, rows); shown != 500 {
		t.Errorf("the head of the table has %d rows", shown)
	}
	page.tap("^Show the other").stopsSaying("Show the other").says("last changed")
	if shown := evaluate[int](page, rows); shown != 502 {
		t.Errorf("the whole table has %d rows", shown)
	}
}
