package main

import (
	"strings"
	"testing"
)

// playFor plays a night of Winter at one table, and puts 8.00 in the pot.
func (f folder) playFor(night string, totals ...string) {
	f.run("tournament create " + night + " --game deadfall --cards real --rounds 1 --league Winter --buy-in 10 --fee 1 --cut pot=20%")
	f.run("tournament register " + night + " --all")
	f.run("tournament start " + night)
	f.run("table result "+night+" 1", totals...)
	f.run("tournament next " + night)
}

func TestASeasonEndsWithItsPlayoffAndItsPot(t *testing.T) {
	const hal = "Hal Featherstonehaugh-Cholmondeley"
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("club set --currency £")
	f.run("player add Lou Ann Bo", hal)
	f.run("league create Spring")
	f.run("league create Winter --points 10,6,4,2")
	f.playFor("week-1", "Lou=6", "Hal=2", "Ann=-2", "Bo=-6")
	f.playFor("final", "Hal=6", "Ann=2", "Lou=-2", "Bo=-6")
	winter := s.Desk + "/office?section=leagues&league=Winter"

	f.run("league plan Winter --like week-1 --from 2099-01-08 --nights 2")
	p := b.laptop(winter).says("Its money", "Left in the pot", "£16.00")
	p.tap("^More$", "^Close the season…").says("2 nights that have not been played").tap("^Cancel the nights to come$")
	p.fill("^Reason", "The hall is shut").tap("^Confirm").says(hal+" is the champion").fill("^Playoff", "final").says("Lou is the table’s leader", "£8.00", "£4.80", "£3.20")
	p.fill("^Each place", "60, 30").says("adds up to 90").fill("^Each place", "75, 25").says("£12.00").shot("season-closing")
	p.tap("^Close the season$").says("by winning final", "The pot pays "+hal+" £12.00 and Ann £4.00").shot("season-ended")
	b.phone(winter).says("Paid out").glance("season-ended-phone")

	// What is put off is offered as the season closes, and on its page afterwards.
	p.tap("^More$", "^Reopen…").says("takes back the £16.00").tap("^Reopen it").stopsSaying("is the champion")
	p.tap("^More$", "^Close the season…").fill("^The £16.00", "Decide later").tap("^Close the season$").says("£16.00 is left in the pot of Winter")
	p.tap("^Go ahead, and carry").fill("^Carry it to", "Spring").tap("^Confirm").says("£16.00 is carried to the pot of Spring")
	p.tap("^More$", "^Name its playoff…").says("final gives no points").tap("^Name it").fill("^Reason", "As was agreed").tap("^Go ahead").says("by winning final", "As was agreed")
	f.run("tournament set week-1 --cut pot=3")
	p.until("the table and the book to have the new pot", func() bool { return strings.Count(p.text(), "pot holds £4.00") == 2 })
	p.tap("^More$", "^Pay out or carry").fill("^Each place", "100").tap("^Settle it").says("The pot pays " + hal + " £4.00")
	p.tap("^Spring$").says("Brought in", "£16.00 was brought from the pot of Winter")
}

func TestASeasonStaysInSightOnceItIsClosed(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add Lou Hal Ann Bo")
	f.run("league create Winter")
	f.playFor("week-1", "Lou=6", "Hal=2", "Ann=-2", "Bo=-6")
	f.run("league create Ever --of Winter")
	p := b.laptop(s.Desk).tap("^Seasons$").says("Its money")
	p.tap("^More$", "^Close the season…").says("Lou is the champion").tap("^Close the season$").says("The season is closed")
}

func TestACutIsAPercentageOnTheNightsForm(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add Ann")
	p := b.laptop(s.Desk).tap("^New night").fill("^Name", "Gala").fill("^Buy-in", "10").tap("^Cuts", "^Add a cut")
	p.fill("^A cut for", "charity").fill("^Out of each", "12.5%").tap("^Create$").says("Of each buy-in, 12.5% is for charity")
	p.tap("^More$", "^Settings").fill("^Buy-in", "20").tap("^Save").says("20.00 to enter. Of each buy-in, 12.5% is for charity")
}
