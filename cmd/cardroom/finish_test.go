package main

import (
	"strings"
	"testing"
)

func TestTheDirectorsPageSaysWhatAFinishRestsOn(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add Ann Bo Cy Di Ed")
	f.run("tournament create week --game deadfall --cards real --rounds 1 --final 2 --buy-in 10 --date 2026-03-02")
	f.run("tournament register week Ann Bo Cy Di")
	f.run("tournament start week")
	f.run("tournament register week Ed")
	f.run("table result week 1 Ann=6 Bo=2 Cy=-2 Di=-6")
	f.run("tournament next week")
	f.run("table result week 1 Ann=6 Bo=-2 Cy=2 Di=-6 --round 1 --correct --reason misread")

	desk := b.laptop(s.Desk).says("Cy should be in the final, in place of Bo").shot("desk-misseated")
	desk.tap("^Seat it again").stopsSaying("should be in the final")
	f.run("table result week 1 Ann=-4 Cy=4")
	f.run("dispute open week --claim draughty")
	desk.tap("^Finish$").says("This ends the night", "Ed had no seat", "is still").shot("desk-before-the-finish")
	desk.tap("^Finish$").shows("1", "Cy", "8", "2", "5.33", "4", "40.00").says("No-shows").shot("desk-no-shows")
	desk.tap("^Di$", "^Never played").fill("^Reason", "ticked by mistake").tap("^See what changes").says("4 → –", "40.00 → 30.00").shot("desk-never-played")
	desk.tap("^Make them a no-show").settled()
	desk.shows("1", "Cy amended", "8", "2", "5.33", "4", "30.00").tap("^Di$").says("Di did play").tap("^See what changes", "^Give it back").settled()
	desk.shows("4", "Di")

	// The coins were counted a level ago.
	f.run("tournament create cup --game deadfall --format freezeout --cards real --date 2026-01-05")
	f.run("tournament register cup Ann Bo")
	f.run("tournament start cup")
	f.run("table result cup 1 Ann=70 Bo=30 --coins")
	f.run("tournament clock cup next")
	desk = b.laptop(s.Desk+"?tournament=cup").says("LEVEL 2").tap("^More$", "^Finish now").says("Count the coins again, or give the order")
	desk.shows("Ann", "70").says("⚠ Level 1").shot("desk-old-count").tap("^Count table 1").says("Table 1").tap("^Close$")
	desk.tap("^More$", "^Finish now").fill("^1st", "Bo").tap("^Finish$").shows("1", "Bo")

	// A table that the finish overtook has no result.
	f.run("tournament create short --game deadfall --cards real --rounds 2 --date 2026-02-02")
	f.run("tournament register short Ann Bo")
	f.run("tournament start short")
	f.run("table result short 1 Ann=1 Bo=-1")
	f.run("tournament next short")
	f.run("tournament finish short")
	desk = b.laptop(s.Desk+"?tournament=short").says("no result", "The night ended first").shot("desk-no-result")

	nights := desk.tap("^Nights$").says("3 nights").text()
	if week, short, cup := strings.Index(nights, "Mar 2026"), strings.Index(nights, "Feb 2026"), strings.Index(nights, "Jan 2026"); week > short || short > cup {
		t.Errorf("the past nights are not in order of date:\n%s", nights)
	}
}
