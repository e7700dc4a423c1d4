package main

import "testing"

func TestTheSheetAsksBeforeItSendsASummaryThatIsFarTooLow(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.serve("127.0.0.1:0")
	f.run("tournament create night --game trick --cards real")
	f.run("tournament register night --new Ann Bo Cy")
	f.run("tournament start night")

	sheet := b.phone(f.links("night")[""]).says("What did each score")
	sheet.fill("^Ann$", "0").fill("^Bo$", "0").fill("^Cy$", "1").tap("^Done$").says("add up to only 1").shot("sheet-low-summary")
	sheet.tap("^Go back$").fill("^Cy$", "2").tap("^Done$").says("add up to only 2")
	sheet.tap("^Go ahead$").says("Hand 2 of 4", "Cy scores 2")
}
