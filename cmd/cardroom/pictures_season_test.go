package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// These tests take the pictures on the manual's pages about a season, when they are run with -shots.

// closeUp is glance for a picture of the top dialog alone, without the page behind it.
func (p tab) closeUp(name string) tab {
	p.t.Helper()
	p.glance(name)
	if *shots == "" {
		return p
	}
	// With round corners, the page behind would show in the picture's own.
	evaluate[bool](p, `(dialog => (dialog.id = 'pictured', dialog.style.borderRadius = 0, true))([...document.querySelectorAll('dialog[open]')].at(-1))`)
	picture, err := chromedp.Run(p.ctx, chromedp.Screenshot("#pictured"))
	check(p.t, err)
	check(p.t, os.WriteFile(filepath.Join(*shots, name+".png"), picture, 0o644))
	return p
}

func TestPicturesOfASeasonsRuleAndItsLiveTable(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add", clubMembers...)
	f.playSeason(6)
	desk := b.laptop(s.Desk).tap("^Seasons$").says("Week 6")
	desk.tap("^More$", "^Change the rule").fill("^How many count", "4").says("→").closeUp("season-rule").tap("^Go back$").settled()

	const night = "Week 7"
	f.run("tournament create --game deadfall --cards real --rounds 2 --table-size 4 --league Winter", night)
	f.run("tournament register", append([]string{night}, clubMembers[:8]...)...)
	f.run("tournament start", night)
	for at, totals := range []string{"A=9 B=-4 C=2 D=-7", "A=-5 B=11 C=-2 D=-4"} {
		f.run("table result", append([]string{night, fmt.Sprint(at + 1)}, strings.Fields(totals)...)...)
	}
	f.run("tournament next", night)
	desk.resized(1366, 490)
	desk.tap("^Tonight$").says("Round 2", "The season, if tonight finished now.", "▲").glance("live-table")
}

func TestPicturesOfPlanningAndImporting(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("league create Winter --points 10,6,4,2")
	f.run("tournament create --game deadfall --league Winter --date 2027-01-07 --at 19:30", "Winter 1")
	desk := b.laptop(s.Desk).tap("^Seasons$").says("Its nights")
	desk.tap("^More$", "^Plan its nights").pick("^The first is on", "2027-01-14").fill("^How many nights", "11")
	desk.tap("^See the dates").says("11 nights", "Winter 2").closeUp("season-plan").tap("^Plan them").settled()

	desk.tap("^More$", "^Import results").chooseFile("Player,Week 1,Week 2\nJo,1,1\nAl,2,3\n")
	desk.says("Which of these is right?").closeUp("import")
}

// This is the example of docs/ending-a-season.md.
func TestPicturesOfASeasonsEnd(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add Lou Hal Ann Bo")
	f.run("league create Winter --points 10,6,4,2 --attendance 1")
	f.playFor("week-1", "Lou=6", "Hal=2", "Ann=-2", "Bo=-6")
	f.playFor("Final", "Hal=6", "Ann=2", "Lou=-2", "Bo=-6")
	desk := b.laptop(s.Desk).tap("^Seasons$").says("Left in the pot")
	desk.tap("^More$", "^Close the season…").fill("^Playoff", "Final")
	desk.says("Hal is the champion", "Lou is the table’s leader", "8.00", "4.80", "3.20").closeUp("season-close")
}
