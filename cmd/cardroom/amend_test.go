package main

import "testing"

func TestPlacesAreMendedDuringTheNightAndAfterIt(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("league create spring --points 10,6,4,2")
	f.run("tournament create cup --game deadfall --format freezeout --cards real --buy-in 10 --payout 50,30,20 --league spring")
	f.run("tournament register cup --new Ann Bo Cy Di")
	f.run("tournament start cup")
	f.run("tournament bust cup Di Cy")
	phone := b.phone(f.links("cup")["Di"]).says("You are out")

	p := b.laptop(s.Desk).tap("^Di$").shot("amend-player").tap("^Not out after all").fill("^Reason", "wrong name")
	p.tap("^See what changes").says("3 → 4").tap("^Bring them back").settled()
	phone.stopsSaying("You are out")
	p.tap("^Di$", "^Disqualify").fill("^Reason", hostile("rude")).tap("^See what changes").says("– → DQ")
	f.wantEvents("player.disqualified", 0)
	p.tap("^Disqualify$").shows("DQ", "Di").shot("amend-desk")
	phone.says("You are disqualified")

	f.run("tournament bust cup Bo")
	b.wall(s.URL+"/display").says("AND THEN", "DQ").shot("amend-display")
	p.tap("^Nights$", "^cup").shows("DQ", "Di").says(hostile("rude"))
	p.tap("^Cy$").shot("amend-afterwards").tap("^Change their place").fill("^Their right", "2").fill("^Reason", "slip")
	p.tap("^See what changes").says("3 → 2", "8.00 → 12.00", "In spring").shot("amend-effects").tap("^Change it").shows("2", "Cy was 3rd")
	p.tap("^Di$", "^Lift the", "^See what changes", "^Lift it").shows("4", "Di dropped · amended")
}
