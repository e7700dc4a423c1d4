package main

import "testing"

func TestTheSheetAsksBeforeItSendsASummaryThatIsFarTooLow(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.serve("127.0.0.1:0")
	table := f.seatReal("night", "--game trick", "Ann", "Bo", "Cy")

	k := b.keeper(f.links("night")[""], table).reads("What did @A score?")
	k.scoresOf(0, 0, 1).keys("Done").reads("add up to only 1").shot("sheet-low-summary")
	k.keys("Go_back Take_back 2 Done").reads("add up to only 2")
	k.keys("Go_ahead").reads("hand 2 of 4", "1\t@C\t2")
}
