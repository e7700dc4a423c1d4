package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestAReplayKeepsItsButtonsStillAndOpensOnWhatCounts(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create cup --game deadfall --rounds 1 --hands 1 --table-size 8 --seed 7")
	f.run("tournament register cup --new", wordyNames(8)...)
	f.run("tournament autoplay cup")
	page := b.phone(s.URL+"/replay?id=cup/r1t1h1").says("cup, table 1, hand 1", "and is wrong", "still held a 2").shot("replay-long")
	const transport = ".dock > .buttons"
	buttons := page.top(transport)
	caption := func() string { return evaluate[string](page, "document.querySelector('.caption').innerText") }
	for range 3 {
		was := caption()
		page.tap("Back").until("the step before", func() bool { return caption() != was })
		if top := page.top(".caption"); top < 0 || top > buttons || page.top(transport) != buttons {
			t.Errorf("the buttons were at %v and are at %v, and the caption is at %v", buttons, page.top(transport), top)
		}
	}
	page.seatsShowingCards(0).tap("^Menu$", "^See it as Maximiliana").says("saw it").seatsShowingCards(1)
	b.laptop(s.Desk + "/replay?id=cup/r1t1h1").tap("^Put it on the wall")
	b.wall(s.URL + "/display").says("and is wrong").unclipped("wall-exhibit-long")
	page.resized(1366, 768).tap("^Menu$", "^See every card").seatsShowingCards(8).shot("replay-long-laptop")
	page.tap("^Menu$", "^See only what the table saw").seatsShowingCards(0)

	f.disputedCall()
	f.run("dispute rule real/d1 correct --reason misread", f.callOnATwo(2))
	page = b.phone(s.URL+"/replay?id=real/r1t1h1").says("Corrected by the director", "Bo disputed", "and is wrong")
	page.doesNotSay("and is right").shot("replay-corrected")
	if marked := evaluate[[]string](page, "[...document.querySelectorAll('.card.changed')].map(e => e.ariaLabel)"); fmt.Sprint(marked) != "[2, corrected]" {
		t.Errorf("the cards that are marked as corrected are %q", marked)
	}
	page.tap("^As first recorded").says("It no longer counts", "and is right")
}

func TestTheDirectorPutsAHandOnTheWallAndRulesFromItsReplay(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create cup --game trick --rounds 1 --hands 1 --shot-clock off --challenge-clock off --seed 7")
	f.run("tournament register cup --new Ann Bo Cy Di")
	f.run("tournament autoplay cup --moves 30")
	f.run("dispute open cup/r1t1h1 --by Bo --at 9 --claim", "Out of turn.")
	wall := b.wall(s.URL + "/display").says("TABLE AND SEAT")

	page := b.laptop(s.Desk+"/replay?id=cup/r1t1h1").says("Waiting for the ruling", "Bo disputed move 9: “Out of turn.”").shot("replay-trick")
	page.tap("^Menu$", "^Reveal every card").fill("^Reason", "To settle it.").tap("^Reveal$").seatsShowingCards(4)
	page.tap("^Put it on the wall")
	wall.says("cup, table 1, hand 1", "move 9 of", "Out of turn.").seatsShowingCards(0).unclipped("wall-exhibit")
	page.tap("^Next")
	wall.says("move 10 of")

	page.tap("^Rule…").fill("^Reason", "It was in turn.").tap("^See what changes").tap("^Make the ruling$").says("Let stand by the director")
	wall.says("It was in turn.")
	page.tap("^Take it off the wall")
	wall.says("TABLE AND SEAT")

	b.phone(s.URL+"/replay?id=cup/r1t1h1").says("Let stand").doesNotSay("on the wall", "Rule again").shot("replay-trick-phone")
}

func TestAHandIsCorrectedInItsRowOfTheSheetOrInItsRecord(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.disputedCall()
	f.run("table move real 1", "A call B 6")
	f.run("table move real 1", "held none")
	f.run("dispute open real/r1t1h2 --by B --private --claim", "C had a 6.")

	p := b.laptop(s.Desk + "/replay?id=real/r1t1h2").says("and is right").doesNotSay("C had a 6.")
	p.tap("^Rule…").says("“C had a 6.” (private)").fill("^Ruling", "Correct its record")
	p.fill("^Reason", "All agree.").fill("^Held by", " ").tap("^See what changes").says("The hand has nothing under “Held by”")
	p.fill("^Held by", "C").shot("correct-summary").tap("^See what changes", "^Make the ruling").says("Corrected by the director", "and is wrong")

	p.goTo(s.Desk+"/replay?id=real/r1t1h1").says("and is right").tap("^Rule…").fill("^Ruling", "Correct its record").says("Players go by their seats")
	record := evaluate[string](p.shot("correct-record"), "document.querySelector('.record').value")
	p.fill("really played", strings.Replace(record, "C show 5", "C show 2", 1)).fill("^Reason", "Misread.")
	p.tap("^See what changes", "^Make the ruling").says("Corrected by the director", "and is wrong").tap("^Put it on the wall")

	// The next round needs the wall for its seats.
	wall := b.wall(s.URL + "/display").says("real, table 1, hand 1")
	f.run("table result real 1 A=1 B=-1 C=0")
	p.goTo(s.Desk).says("The wall is showing").tap("^Next round$")
	wall.says("Round 2 of 3", "TABLE AND SEAT")

	f.run("tournament create tricks --game trick --cards real")
	f.run("tournament register tricks Ann Bo Cy")
	f.run("tournament start tricks")
	for _, score := range []string{"A scored 60", "B scored 50", "C scored 40"} {
		f.run("table move tricks 1", score)
	}
	f.run("dispute open tricks/r1t1h1 --by C --claim", "It was 45.")
	p.goTo(s.Desk+"/replay?id=tricks/r1t1h1").tap("^Rule…").fill("^Ruling", "Correct its record").fill(`\(C\)$`, "45").fill("^Reason", "Recounted.")
	p.tap("^See what changes", "^Make the ruling").says("Corrected by the director")
	f.wantScores("tricks", 60, 50, 45)
}

// seatsShowingCards waits until the cards in so many seats' hands can be read.
func (p tab) seatsShowingCards(want int) tab {
	p.t.Helper()
	const showing = "[...document.querySelectorAll('.held')].filter(e => e.querySelector('.card:not(.back)')).length"
	p.until(fmt.Sprint(want, " seats to show their cards"), func() bool { return p.has(".held") && evaluate[int](p, showing) == want })
	return p
}

// disputedCall makes a night called "real", whose first hand is disputed.
func (f folder) disputedCall() {
	f.t.Helper()
	f.run("tournament create real --game deadfall --cards real")
	f.run("tournament register real --new Ann Bo Cy")
	f.run("tournament start real")
	f.run("hand import real 1", f.callOnATwo(5))
	f.run("dispute open real/r1t1h1 --by Bo --claim misread")
}

// callOnATwo returns the file of a hand in which A calls B's 2. The call is wrong only if C holds one.
func (f folder) callOnATwo(cHolds int) string {
	const record = "game deadfall\nvariants cherry\nseat A\nseat B\nseat C\nA door 1\nB door 2\nC door 9\nA call B\n" +
		"A show 5 6 7 8 9\nB show 5 6 7 8 9\nC show %d 6 7 8 9\n"
	return f.file(fmt.Sprintf(record, cHolds))
}
