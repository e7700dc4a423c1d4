package main

import (
	"slices"
	"strings"
	"testing"
)

// namesNoCommand checks that a page has nothing on it that is meant for a terminal.
func (p tab) namesNoCommand() tab {
	p.t.Helper()
	if text := p.text(); strings.Contains(text, "`") || strings.Contains(text, " --") {
		p.t.Errorf("the page says:\n%s", text)
	}
	return p
}

func TestTheDirectorsPageOffersTheSettingThatLiftsARefusal(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("league create Winter")
	f.run("tournament create Cup --game deadfall --format freezeout --cards real")
	f.run("tournament register Cup --new Ann Bo Cy Di")
	f.run("tournament start Cup")
	f.run("tournament bust Cup Bo")
	desk := b.laptop(s.Desk).says("3 of 4").tap("^Bo$").says("Not out after all")
	if strings.Contains(desk.text(), "Enter again") {
		t.Error("Bo has had the one entry that is allowed, and is offered another")
	}

	// The limit is lowered while the page is offering an entry.
	f.run("tournament set Cup --entries 2 --league Winter")
	desk.says("Winter").tap("^Close$", "^Bo$").says("Enter again")
	f.run("tournament set Cup --entries 1")
	desk.tap("^Enter again$").says("To allow another, raise the limit.").namesNoCommand().shot("desk-remedy")
	desk.tap("^Allow 2 entries each$").stopsSaying("raise the limit")
	desk.seek("Bo").tap("^Enter again: Bo$").says("4 of 4")

	// A form that is refused keeps what was typed, and has no button for a field that is in it.
	desk.tap("^More$", "^Settings").fill("^Entries each", "101").tap("^Save$").says("Entries cannot be 101. Choose from 1 to 100.").namesNoCommand()
	desk.fill("^Entries each", "3").tap("^Save$").settled()
}

func TestTheDirectorsPageSendsARefusedRequestAgainAndFollowsAWarning(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create week-1 --game deadfall --cards real --table-size 4")
	f.run("tournament register week-1 --new Ann Bo Cy Di Ed Flo Gus")
	f.run("tournament start week-1")
	seating := func() []seatedTable { return read[[]seatedTable](f, "tournament seating week-1") }

	desk := b.laptop(s.Desk).seek("Hal").tap("^Add as a member$").says("You can seat them now").namesNoCommand().shot("desk-warning")
	desk.tap("^Go ahead, and seat them now$").fill("^Table", "Table 2").tap("^Confirm$").settled()
	tables := seating()
	if seats := tables[1].Seats; seats[len(seats)-1].Player != "Hal" {
		t.Fatalf("table 2 seats %v", seats)
	}

	// Someone else enters the table's result while the director is typing it.
	desk.atTable(1, "Enter result").total(tables[0], 12, -9, -3, 0)
	f.run("table result week-1 1 A=0 B=0 C=1 D=-1")
	desk.tap("^Send$").says("has its result for round 1 already").namesNoCommand()
	desk.tap("^Send these as a correction$", "^Go back$", "^Send$", "^Send these as a correction$").fill("^Reason", "misheard").tap("^Confirm$").settled()
	type scored struct {
		Player string
		Score  int
	}
	if rows := read[[]scored](f, "tournament standings week-1"); !slices.Contains(rows, scored{tables[0].Seats[0].Player, 12}) {
		t.Errorf("the standings are %v", rows)
	}
}

func TestARefusalsWayOutGoesOnceItsFormHasBeenChanged(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("league create Winter")
	f.run("tournament create real --game deadfall --league Winter")
	const wayOut = "Leave it out of the season"
	p := b.laptop(s.Desk).tap("^More$", "^New night", "or a rehearsal").fill("^Seed", "7").tap("^Create$").says(wayOut)
	p.fill("^Rounds", "7").until("the button to go", func() bool { return evaluate[bool](p, "!"+find("button", wayOut)) })
	p.says("holds real nights").tap("^Create$", "^"+wayOut).says("Week 2", "7 rounds")
}

func TestSeatThemNowIsForThatLatecomerAndATableThatCanTakeThem(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create week-1 --game deadfall --cards real --table-size 4")
	f.run("tournament register week-1 --new Ann Bo Cy Di Ed Flo")
	f.run("tournament start week-1")
	f.run("table result week-1 1 A=2 B=-1 C=-1")
	f.run("tournament register week-1 --new Abe") // who waits for the next round

	b.laptop(s.Desk).seek("Hal").tap("^Add as a member$", "^Go ahead, and seat them now$", "^Confirm$").settled()
	if seats := read[[]seatedTable](f, "tournament seating week-1")[1].Seats; seats[len(seats)-1].Player != "Hal" {
		t.Errorf("table 2 seats %v", seats)
	}
}
