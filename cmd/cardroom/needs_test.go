package main

import (
	"strings"
	"testing"
)

func TestTheDirectorSetsSeatingNeedsAndIsToldOfThoseNotMet(t *testing.T) {
	const long = "Wilhelmina Featherstonehaugh-Cholmondeley"
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add Ann Bo Cy Di Ed", long)
	f.run("tournament create Cup --game deadfall --cards real --table-size 3")
	f.run("tournament register Cup --all")

	p := b.laptop(s.Desk).tap("^Members$", "^Ann$", "^More$", "^Seating")
	p.fill("^Always at", "2").fill("^Keep apart", "Wilhelmina").tap("^Save$").says("Always at table 2, and kept apart from " + long).shot("member-needs")

	f.run("tournament start Cup")
	p.goTo(s.Desk).tap("^Ann$").says("Table 2, seat", "Always at table 2").tap("^Move…", "^Move$")
	p.says("Before you go on", "Ann needs table 2, and is at table 1.").namesNoCommand().tap("^Go ahead$")
	p.says("2 seating needs are not met").tap("seating needs are not met").says("Ann and " + long + " are to be kept apart, and are both at table 1.")
	p.fitsEverySize("desk-needs")

	p.tap("^Ann$", "^Seating").fill("^Always at", "1").tap("^Stop keeping apart").shot("desk-needs-form").tap("^Save$").stopsSaying("not met")
	if shown := f.run("player show Ann"); !strings.Contains(shown, "Sits at table 1. ") {
		t.Errorf("her record is\n%s", shown)
	}
}
