package main

import (
	"strings"
	"testing"
)

func TestACharityNightKeepsItsBook(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add Ann Bo Cy Di")
	desk := b.laptop(s.Desk).tap("^New night").fill("^Name", "Cup").fill("^Format", "Freezeout").fill("^Buy-in", "20")
	desk.fill("^Payout", "65, 35").tap("^Cuts", "^Add a cut")
	if focused := evaluate[string](desk, "document.activeElement.name"); focused != "cut 0" {
		t.Errorf("after adding a cut, the focus is on %q", focused)
	}
	desk.fill("^A cut for", "charity").fill("^Out of each", "3")
	desk.fill("^Money added", "7").fill("^Round prizes", "5")
	desk.tap("^Rebuys").fill("^Price of a rebuy", "10").fill("^Price of an add-on", "5").fill("^Bounty", "5").shot("desk-prices").tap("^Create$")

	desk.tap("^Add several", "^Tick everyone").says("Still to collect\n80.00", "3.00 for charity", "pays 40.00, 15.00").tap("^Ann has paid").says("Paid in\n20.00", "Still to collect\n60.00").shot("desk-door-cash")
	desk.tap("^Everyone has paid").says("Paid in\n80.00").stopsSaying("Still to collect").tap("^Di has paid").says("Paid in\n60.00").tap("^Start$")

	desk.says("Di owes 20.00").tap("^Sell add-ons", "^Bo$").shot("desk-add-ons").tap("^Sell them").says("Bo owes 5.00")
	desk.tap("^Di is out$", "^Ann$").shot("desk-out-by").tap("^Out$").says("Di was put out by Ann")
	desk.tap("^Di$", "^Rebuy, 10.00").says("Di owes 30.00").stopsSaying("Di is out").shot("desk-cash")

	desk.tap("^More$", "^Finish now", "^They have agreed").fill("^Ann", "30").says("40.00 is left to share").tap("^Go back$")
	f.run("tournament bust Cup Di Cy Bo --by Ann")
	desk.says("Finished").tap("^Cash sheet").fill("^The box began", "50").fill("^Counted", "25")
	desk.says("25.00 was counted, which is 2.00 short").shot("desk-cash-sheet").tap("^Close$", "^Cash sheet").says("2.00 short")
	if sheet := f.run("tournament cash Cup --format csv"); !strings.Contains(sheet, "Ann,20.00,20.00,,50.00,20.00,70.00") {
		t.Errorf("the sheet is\n%s", sheet)
	}
}
