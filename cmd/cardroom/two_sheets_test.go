package main

import (
	"testing"

	"cardroom.example/cardroom.git/projections/view"
)

func TestTwoPeopleShareATablesSheet(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	table := f.seatReal("night", "--game deadfall --hands 6 --rounds 2", "Ann", "Bo", "Cy")
	links := f.links("night")
	own := b.keeper(links[""], table)

	// Bo is handed the sheet after a hand has been played.
	f.summarise("night")
	phone := b.phone(links["Ann"]).tap("^Keep the score")
	phone.says("you keep the score").tap("^Menu$", "^Hand the sheet on", "^Hand it to Bo", "^Go ahead").says("Take over the sheet")
	bo := keeper{phone.goTo(links["Bo"]).says("You keep the score").shot("keeper-handed").tap("^Open the sheet"), own.seats}

	// The other phone's entry arrives between his taps, and then before them.
	bo.keys("@A @B")
	own.keys("@A @B 4 Nobody").sent()
	bo.reads("Somebody else has entered hand 2").keys("4 Nobody")
	bo.reads("Hand 2 has been entered already", "Your scores are the same").shot("sheet-entered").keys("OK")
	bo.keys("@A @B 4 Nobody").reads("Hand 2 has the very same scores")
	f.wantEvents("hand.ended", 2)
	bo.tap("^This was another hand").says("hand 4 of 6")
	bo.keys("@A @B 4 Nobody").reads("hand 5 of 6")

	// His totals are refused as the others land. To undo those, he is first told whose they are.
	bo.way("Totals").tap("Read back", "^Send").says("Before you go on")
	own.way("Totals").tap("Read back", "^Send", "Go ahead")
	own.says("result is in")
	bo.tap("^Go ahead").says("has its result").tap("^Undo the last entry").says("It was entered by the scorekeeper").shot("sheet-undo").tap("^Go back")
	bo.shot("sheet-agree").tap("^Agree$").says("You agreed")
	f.run("tournament next night")
	bo.reads("Your seat: table 1, seat").shot("sheet-next-seat")

	// A count of 0 asks who won the bounty, on the sheet and on the director's page.
	f.seatReal("cup", "--game deadfall --format freezeout --buy-in 10 --bounty 2", "Ann", "Bo", "Cy", "Di")
	own.goTo(f.links("cup")[""]).tap("^Coins").fill("^Ann$", "100").says("Total 100 of 200: 100 too few")
	own.fill("^Bo$", "60").fill("^Cy$", "40").fill("^Di$", "0").tap("Read back").says("Di is out. Who won the hand?")
	own.tap("^Cy$").shot("sheet-count").tap("^Send").says("Di is out.", "of 200")
	director := b.laptop(s.Desk + "?tournament=cup").tap("^Count coins").says("Total 0 of 200")
	director.fill("^Ann$", "150").fill("^Bo$", "50").fill("^Cy$", "0").tap("^Bo$").shot("director-count").tap("^Send")
	own.says("Cy is out.")
	f.run("table result cup 1 Ann=200 Bo=0 --coins --by Ann")
	own.says("Ann wins cup", "Bo is out.").shot("sheet-winner")
	for _, row := range read[[]view.Standing](f, "tournament standings cup")[:3] {
		if row.Knockouts != 1 {
			t.Errorf("%s has %v knockouts, want 1", row.Player, row.Knockouts)
		}
	}
}
