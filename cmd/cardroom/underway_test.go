package main

import "testing"

func TestTwoSheetsStayOpenThroughALevelHandForHandAndABrokenTable(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.seatReal("cup", "--game deadfall --variants none --format freezeout --table-size 4 --coins 20", samples[:5]...)
	tables := read[[]seatedTable](f, "tournament seating cup")
	links := read[[]struct {
		Table int
		URL   string
	}](f, "tournament links cup")
	sheets := map[int]keeper{}
	for _, link := range links {
		if link.Table != 0 {
			sheets[link.Table] = b.keeper(link.URL, tables[link.Table-1])
		}
	}
	three, two := sheets[1], sheets[2]
	three.keys("@A @B 1 Nobody").sent().reads("hand 2", "stake 1")
	two.keys("@A @B 1 Nobody").sent().reads("hand 2", "stake 1")

	// The level rises. One table is in the middle of a hand, and the other has not dealt.
	f.run("tournament clock cup next")
	three.reads("After this hand, the stake is 2.").shot("sheet-after-this-hand").keys("@A @B 3 Nobody")
	three.pays("Pot → @A 3", "@B → @A 3").reads("hand 3", "stake 2").stopsSaying("After this hand")
	director := b.laptop(s.Desk).says("After this hand, the stake is 2.").shot("director-after-this-hand")
	two.tap("^We have not dealt yet").says("hand 2", "stake 2").stopsSaying("After this hand")
	director.stopsSaying("After this hand")

	// Hand for hand, the first to finish waits, and is told when the other has.
	f.run("tournament hand-for-hand cup on")
	two.keys("@B @A 1 Nobody").reads("another table has not finished").reads("do not deal yet")
	director.says("Still playing this hand")
	three.keys("@B @C 1 Nobody").reads("hand 4", "stake 2")
	two.stopsSaying("another table has not finished")
	f.run("tournament hand-for-hand cup off")

	// A knockout at one table leaves four for the final. The other table's hand still counts.
	three.keys("@A @B 10 Nobody").reads("The final table is drawn once every hand has ended")
	two.reads("After this hand, everyone goes to the final table.").keys("@A @B 2 Nobody")
	three.reads("hand 5", "stake 2", two.seats["A"], two.seats["B"])
	two.says("This table has been broken up")
	director.says("4 of 5")
	f.wantEvents("hand.ended", 7)

	// Whoever the last hand put out may dispute it.
	putOut := three.seats["B"]
	director.tap("^More for table 1$", "^Dispute hand").fill("Raised by", putOut).fill("What happened", "a misdeal").tap("^Open the dispute").says(putOut + " disputes")
}
