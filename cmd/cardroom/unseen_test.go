package main

import (
	"strings"
	"testing"
)

func TestTwoPagesNeverOverwriteEachOtherUnseen(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add Ann Bo Cy Di")
	f.run("tournament create cup --game deadfall --cards real --format freezeout --buy-in 20 --rebuy 10 --rebuys 3 --late-until 3")
	f.run("tournament register cup Ann Bo Cy Di")
	f.run("tournament start cup")
	f.run("tournament bust cup Di")
	f.run("tournament paid cup Ann")
	sam := b.laptop(read[link](f, "helper add --role director", "Sam Ortiz").URL).says("Di is out.")
	director := b.laptop(s.Desk).says("Di is out.")

	// Both sell Di her rebuy.
	director.tap("^Di$").says("Rebuy, 10.00")
	sam.tap("^Di$", "^Rebuy, 10.00").says("Di owes 30.00")
	director.tap("^Rebuy, 10.00").says("Somebody else has changed this", "Sam Ortiz sold Di a rebuy").shot("unseen-rebuy")
	f.wantEvents("player.rebought", 1)

	// Both change the buy-in. What the director typed is still there, and lands when it is sent again.
	director.goTo(s.Desk).tap("^More$", "^Settings").fill("^Buy-in", "30")
	sam.tap("^More$", "^Settings").fill("^Buy-in", "25").tap("^Save$").agreeUntil("The settings are saved")
	director.tap("^Save$").says("Sam Ortiz changed the buy-in to 25").shot("unseen-settings")
	f.wantEvents("tournament.changed", 1)
	director.tap("^Save$").agreeUntil("The settings are saved").says("Bo owes 30.00")

	sam.goTo(evaluate[string](sam, "location.href")).tap("^Bo$", "^Has paid").stopsSaying("Bo owes")
	director.tap("^Cash sheet").says("Taken: 20.00 by the director and 30.00 by Sam Ortiz.").shot("cash-takings")
}

// agreeUntil goes ahead past any warning, until the page says something.
func (p tab) agreeUntil(words string) tab {
	p.t.Helper()
	p.until(words, func() bool {
		p.tapped(controls, "^Go ahead$")
		return strings.Contains(p.text(), words)
	})
	return p
}
