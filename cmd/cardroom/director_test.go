package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// tablesInView is JavaScript for the names of the tables that can be seen whole, in the order in which they are read.
const tablesInView = `[...document.querySelectorAll('.tables > .table')]
	.map(table => ({name: table.ariaLabel, box: table.getBoundingClientRect()}))
	.filter(({box}) => box.top >= 0 && box.right <= innerWidth && box.bottom <= document.querySelector('main').getBoundingClientRect().bottom)
	.filter(({box}) => box.bottom <= innerHeight)
	.sort((a, b) => a.box.top - b.box.top || a.box.left - b.box.left)
	.map(({name}) => name)`

func (p tab) wantFourTablesInView() tab {
	p.t.Helper()
	got := evaluate[[]string](p, tablesInView)
	if len(got) < 4 || !slices.Equal(got[:4], []string{"Table 1", "Table 2", "Table 3", "Table 4"}) {
		p.t.Errorf("the tables in view are %q", got)
	}
	return p
}

func TestFourTablesOfFiveAreInViewAndKeepTheirOrder(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add", append(slices.Clone(samples), "Xia", "Yul")...)
	for name, format := range map[string]string{"cup": "freezeout", "week": "rounds"} {
		f.run("tournament create --game deadfall --cards real --table-size 5 --buy-in 10 --format", format, name)
		f.run("tournament register --all", name)
		f.run("tournament start", name)
		p := b.laptop(s.Desk + "?tournament=" + name).says("Table 5").wantFourTablesInView()

		// Neither a table that has sent its figures nor one that is in trouble leaves its place.
		f.run("table result " + name + " 1 --coins A=60 B=40 C=50 D=50 E=50")
		f.run("dispute open " + name + "/r1t4 --claim miscounted")
		p.says("by the director", "Needs you").wantFourTablesInView().shot("director-" + format)
	}
}

// buttonsAbove is JavaScript for what can be pressed in a night's work, above its tables or its list of names.
// A notice is left out, since it brings its own answers and takes them away with it.
const buttonsAbove = `[...document.querySelectorAll('main :is(button, a)')].filter(button => {
	const below = document.querySelector('.night .panel:not(.stage)').getBoundingClientRect().top;
	return button.checkVisibility() && !button.closest('.notice, aside') && button.getBoundingClientRect().top < below;
})`

func (p tab) leadsWith(label string) tab {
	p.t.Helper()
	const names = ".map(button => button.ariaLabel ?? button.innerText)"
	p.until("one main button, "+label, func() bool {
		return slices.Equal(evaluate[[]string](p, "[...document.querySelectorAll('.primary:enabled')]"+names), []string{label})
	})
	above := evaluate[[]string](p, buttonsAbove+names)
	if others := len(above) - 1; !slices.Contains(above, label) || others > 5 {
		p.t.Errorf("with %s to lead, the buttons above the tables are %q", label, above)
	}
	return p
}

func TestEachStageHasOneMainButtonAndAtMostFiveOthers(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add Ann Bo Cy Di")
	f.run("tournament create week --game deadfall --cards real --table-size 2 --rounds 2 --round-time 30m --buy-in 10")
	f.run("tournament register week --all")
	p := b.laptop(s.Desk).leadsWith("Start").tap("^Start$")
	for _, next := range []string{"Next round", "Finish"} {
		p.leadsWith("Enter a result")
		f.run("table result week 1 A=1 B=-1")
		p.leadsWith("Enter table 2’s result")
		f.run("table result week 2 A=1 B=-1")
		p.leadsWith(next).tap("^" + next + "$")
	}
	p.says("its places count").tap("^Finish$").leadsWith("Send the results…")

	f.run("tournament create cup --game deadfall --cards real --format freezeout --buy-in 10")
	f.run("tournament register cup --all")
	p.goTo(s.Desk + "?tournament=cup").leadsWith("Start").tap("^Start$")
	p.leadsWith("Pause").tap("^Pause$").leadsWith("Resume")
	f.run("tournament bust cup Di Cy Bo")
	p.leadsWith("Send the results…").tap("^Send the results").says("For a group chat").shot("director-report")
}

// backInTheField waits for a dialog to be taken away, and for the keyboard to be ready for the next table.
func (p tab) backInTheField() {
	p.t.Helper()
	p.until("the keyboard to be back in the field", func() bool {
		return evaluate[bool](p, "!document.querySelector('dialog') && document.activeElement.matches('.find input')")
	})
}

func TestTotalsAreTypedAndSentWithKeysAlone(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create week --game deadfall --cards real --table-size 3")
	f.run("tournament register week --new", samples[:6]...)
	f.run("tournament start week")

	p := b.laptop(s.Desk).says("2 of 2 playing").press("/2" + kb.Enter).says("Won or lost")
	p.press("4" + kb.Tab + "-4" + kb.Tab + "0" + kb.Enter).says("1 of 2 playing").backInTheField()
	p.press("1" + kb.Enter).says("Won or lost")
	p.press("-12" + kb.Enter + "9" + kb.Enter + "3" + kb.Enter).says("All finished").backInTheField()

	// A slip of the finger is no newcomer.
	p.press("/3"+kb.Enter).says("There is no table 3.").doesNotSay("New to the club", "Before you go on")

	var scores []int
	for _, table := range read[[]struct{ Seats []struct{ Score int } }](f, "tournament seating week") {
		for _, seat := range table.Seats {
			scores = append(scores, seat.Score)
		}
	}
	if want := []int{-12, 9, 3, 4, -4, 0}; !slices.Equal(scores, want) {
		t.Errorf("the scores are %v, and not %v", scores, want)
	}
}

func TestANameOpensItsPlayerAndLeavesTheirTick(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add Ann Bo")
	f.run("tournament create week --game deadfall --cards real")
	f.run("tournament register week Ann")
	before := f.run("log export")

	p := b.laptop(s.Desk)
	for name, here := range map[string]bool{"Ann": true, "Bo": false} {
		p.tap("^" + name + "$").says("Their record")
		if opened := evaluate[string](p, "document.querySelector('dialog[open]').ariaLabel"); opened != name {
			t.Errorf("%s opens %s", name, opened)
		}
		p.shot("director-player-" + name).tap("^Close$").settled()
		if ticked := evaluate[bool](p, find("input", "^"+name+" is here$")+".checked"); ticked != here {
			t.Errorf("the tick of %s has become %t", name, ticked)
		}
	}
	if f.run("log export") != before {
		t.Error("opening a player has changed the club")
	}
}

func TestOneFieldFindsOrAddsAPlayerBeforeTheStartAndAfterIt(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add Zoë Joanna Cy")
	f.run("tournament create cup --game deadfall --cards real --format freezeout")

	p := b.laptop(s.Desk).seek("zoe" + kb.Enter).says("1 here")
	p.seek("Bo" + kb.Enter).says("2 here")
	// Part of a member's name may be all of a newcomer's, so the page asks which.
	p.seek("Ann"+kb.Enter).says("Not entered", "New to the club").shot("director-found").tap("^Add as a guest$").says("3 here")

	p.tap("^Start$").says("3 of 3 left")
	p.seek("Cy" + kb.Enter).says("4 of 4 left")
	p.seek("Di" + kb.Enter).says("5 of 5 left")
	p.seek("zo").says("Table 1, seat").tap("^Zoë is out$").says("4 of 5 left")
	p.seek("Di"+kb.Enter).says("Table 1, seat", "Their record")

	var entrants []string
	for _, row := range read[[]standing](f, "tournament standings cup") {
		entrants = append(entrants, row.Player)
	}
	slices.Sort(entrants)
	if want := []string{"Ann", "Bo", "Cy", "Di", "Zoë"}; !slices.Equal(entrants, want) {
		t.Errorf("the entrants are %q, and not %q", entrants, want)
	}
}

func TestWhatIsRareIsInAMenuOrBehindAName(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create cup --game deadfall --cards real --format freezeout --table-size 3")
	f.run("tournament register cup --new", samples[:6]...)
	f.run("tournament start cup --paused")
	tables := read[[]seatedTable](f, "tournament seating cup")
	one, other := tables[0].Seats[0].Player, tables[1].Seats[0].Player

	p := b.laptop(s.Desk).tap("^Clock$", "^Set the clock").fill("^Minutes", "7").shot("director-set-clock").tap("^Set$").says("7:00")
	p.tap("^Clock$", "^Add a minute").says("8:00").tap("^Clock$", "^Play hand for hand").says("Hand for hand")
	p.tap("^Clock$", "^End hand for hand").stopsSaying("Hand for hand")
	p.tap("^"+one+"$", "^Swap").fill("^With", other).shot("director-swap").tap("^Swap$").says(one + " moves from table 1")
	p.tap("^"+one+"$", "^Wrong person").fill("^Their name", "Zed").fill("^Reason", "misheard").shot("director-wrong-person")
	p.tap("^Give them the entry$").until("Zed to have the seat", func() bool { return strings.Contains(p.row(2), "Zed") })
	p.tap("^Zed$", "^Their link").says("Replace this link").shot("director-link").tap("^Close$")
	p.inMenuOf(2, "^The scorekeeper’s link").says("Table 2’s scorekeeper").tap("^Close$")

	f.run("tournament create trial --game deadfall --seed 7 --rounds 2 --hands 1")
	f.run("tournament register trial Ann Bo Cy")
	p.goTo(s.Desk + "?tournament=trial").tap("^Start$").says("Round 1 of 2")
	p.tap("^More$", "^Let bots play").shot("director-bots").tap("^Play$").says("Finished").settled()
	p.inMenuOf(1, "^Its hands").says("hand 1").shot("director-table-hands").tap("^Close$")
	p.tap("^More$", "^Hands$").says("Save the night’s hands").shot("director-hands").tap("trial$").says("Finished")
}

func TestTheAddressesOfTheDeskAndTheOfficeLeadToTheSamePlaces(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("league create Autumn")
	f.run("league create Winter")
	f.run("tournament create past --game deadfall --cards real --rounds 1 --league Autumn")
	f.run("tournament register past --new Ann Bo")
	f.run("tournament start past")
	f.run("table result past 1 Ann=1 Bo=-1")
	f.run("tournament next past")
	f.run("tournament create coming --game trick")

	const whereabouts = `['nav [aria-current=page]', 'h1'].map(selector => document.querySelector(selector)?.innerText.trim()).join(': ')`
	p := b.laptop(s.Desk)
	for _, old := range []struct{ address, place, says string }{
		{"", "Tonight: coming", "0 here"},
		{"?tournament=past", "Tonight: past", "Finished"},
		{"/office", "Members: Members", "Ann"},
		{"/office?section=members&member=Bo", "Members: Bo", "Top rivals"},
		{"/office?section=ratings", "Members: Ratings", "Ann"},
		{"/office?section=review", "Members: Who loses to whom", "Find a player"},
		{"/office?section=leagues&league=Autumn", "Seasons: Autumn", "Ann"},
		{"/office?section=nights", "Nights: Nights", "2 nights"},
		{"/office?section=nights&tournament=past", "Nights: past", "Receipt"},
		{"/office?section=nights&tournament=past&as_of=2099-01-05T20:00", "Nights: past", "As it stood on Monday 5 January 2099"},
		{"/office?section=nights&tournament=past&player=Ann", "Nights: Hands", "past"},
		{"/office?section=publish", "Site: Site", "Putting it on the web"},
		{"/office?section=checks", "Club: Club", "Check"},
		{"/office?section=backups", "Club: Club", "Back"},
	} {
		p.goTo(s.Desk+old.address).until(fmt.Sprintf("%s to lead to %s", old.address, old.place), func() bool {
			return evaluate[string](p, whereabouts) == old.place
		})
		p.says(old.says)
	}
}

func TestANightIsBegunWithKeysAloneAndOffersNoFinishBeforeARoundIsPlayed(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.run("player add Ann Bo")
	p := b.laptop(f.serve("127.0.0.1:0").Desk).tap("^Nights$", "^New night").says("Most at a table").press("Cup" + kb.Enter).says("0 here")
	p.until("the keyboard to be on the page", func() bool { return evaluate[bool](p, "document.activeElement.matches('main')") })
	p.press("/Ann" + kb.Enter).says("1 here").backInTheField()
	f.run("tournament register Cup Bo")
	f.run("tournament start Cup")
	p.says("Round 1 of 3").tap("^More$").says("Cancel the night").doesNotSay("Finish now").press(kb.Escape).settled()
	f.run("table result Cup 1 Ann=1 Bo=-1")
	p.says("Next round").tap("^More$").says("Finish now")
}
