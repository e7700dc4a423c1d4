package main

import (
	"strings"
	"testing"
)

func TestATableKeepsAndChecksItsOwnSheet(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create week-1 --game deadfall --cards real --table-size 3 --rounds 2")
	f.run("tournament register week-1 --new Ann Bo Cy")
	f.run("tournament start week-1")
	table, links := read[[]seatedTable](f, "tournament seating week-1")[0], f.links("week-1")
	ann, bo := b.phone(links["Ann"]), b.phone(links["Bo"])
	director := b.laptop(s.Desk)

	ann.shot("keeper-offered").tap("^Keep the score").says("you keep the score").shot("keeper-sheet")
	bo.says("Ann keeps the score")
	director.says("Ann keeps the score")
	ann.tap("^Menu$", "^Back to my phone").says("You keep the score").tap("^Open the sheet")
	bo.tap("^Take over the sheet").says("Ann has the sheet. Their phone").tap("^Go ahead").says("you keep the score")
	ann.says("Bo has the sheet of table 1.").shot("keeper-lapsed").tap("^Back to my phone")
	bo.tap("^Menu$", "^Hand the sheet on").shot("keeper-hand-on").tap("^Hand it to Ann").says("Ann keeps the score")

	f.summarise("week-1")
	bo.says("Hand 1", "by the director").shot("keeper-results")
	own := b.phone(links[""]).says("Ann has the sheet too")

	// A hand that is taken back uses up its number, on the sheet as on a phone.
	f.run("table move week-1 1 summary")
	f.run("tournament undo week-1")
	own.says("hand 3 (2nd of 10)")
	f.run("table move week-1 1 5")
	bo.says("hand 3 (2nd of 10)")
	f.run("tournament undo week-1")

	own.tap("^Totals").total(table, 7, -5, -2)
	ann.goTo(links["Ann"]+"/sheet").tap("^Totals").total(table, 7, -6, -1).tap("Read back", "^Send", "Go ahead")
	own.says("Entered by Ann.", "has −6 there, and −5 in yours.").shot("keeper-second")
	director.says("Entered by Ann", "Not agreed yet")
	ann.goTo(links["Ann"]).says("You entered this")
	own.says("If this table is in the next round")
	bo.says("The director will say what comes next").doesNotSay("other table")
	bo.says("Is this right?", "Entered by Ann.").shot("check").tap("^Agree$").says("You agreed")
	director.says("Agreed by Bo").shot("check-director")
	f.wantShown("table show week-1 1", "Entered by Ann, and agreed by Bo.")

	// A correction reaches a phone whose player has gone on to the next round.
	f.run("tournament set week-1 --hands 2")
	f.run("tournament next week-1")
	bo.says("Keep the score").stopsSaying("Table 1, round 1")
	f.run("table result week-1 1 A=8 B=-7 C=-1 --round 1 --correct --reason misread")
	bo.says("Table 1, round 1", "Entered by the director.").tap("^Each entry").says("Corrected totals").shot("check-earlier")
	bo.tap("^Dispute$").disputes("I had 6").says("You disputed it")
	director.tap("^Round 1").says("Not agreed yet", "Disputed by Bo", "I had 6").shot("check-director-disputed")
	f.wantShown("table show week-1 1 --round 1", "No second person has agreed. Queried by Bo.")

	// The last hand brings the round's scores to agree to, with nothing to tap away first.
	for range 2 {
		f.summarise("week-1")
	}
	own.says("There is no round after this one")
	bo.says("Table 1, round 2", "\n+16\n").shot("check-played-out").tap("^Agree$").says("You agreed")
	bo.says("Your place will show here once the director finishes")

	f.run("tournament finish week-1")
	ann.until("her place", func() bool { return ann.has(".award") })
	ann.shot("check-finished").tap("^Agree$").says("You agreed").tap("^Table 1, round 1", "^Agree$")
	director.says("Agreed by Bo and Ann").tap("^Round 1").says("Agreed by Ann", "A result has been disputed, and awaits a ruling.")
	director.stopsSaying("Every result has been agreed")

	f.run("tournament create week-2 --game deadfall --cards real --table-size 3")
	f.run("tournament register week-2 --new Ann Bo Cy Di Ed Flo")
	f.run("tournament start week-2")
	f.run("table result week-2 1 A=1 B=-1 C=0")
	first := read[[]seatedTable](f, "tournament seating week-2")[0].Seats[0].Player
	bo.goTo(f.links("week-2")[first]).says("Waiting for 1 other table.")
}

// summarise records a hand at table 1, in which A wins 8.
func (f folder) summarise(tournament string) {
	f.t.Helper()
	for _, move := range []string{"summary", "A call B 6", "held none"} {
		f.run("table move "+tournament+" 1", move)
	}
}

func (f folder) wantShown(command, want string) {
	f.t.Helper()
	if got := f.run(command); !strings.Contains(got, want) {
		f.t.Errorf("%s prints\n%s\nwant %q", command, got, want)
	}
}
