package main

import "testing"

func TestAMatchIsRunFromTheDirectorsPage(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	long, visitors := sixtyLongNames()[1], "Wolfeschlegelsteinhausen <b>Wanderers</b>"
	f.run("player add Ann Bo Cy Ed", long)
	f.run("tournament create match --game deadfall --cards real --rounds 2")
	desk, wall := b.laptop(s.Desk), b.wall(s.URL+"/display")

	desk.tap("^More$", "^Teams…").fill("name$", "Reds").tap("^Put them in").says("Nobody has been chosen").tap("^Ann$", "^Bo$", "^Put them in").says("Reds (2): Ann and Bo")
	desk.tap("^Change teams").fill("name$", visitors).tap("^Cy$").shot("teams-form").tap("^Put them in").settled()
	desk.fill("^Enter people into", "Wolfe").tap("^Maximiliana.* is here$").says("(2): Cy and " + long).fitsEverySize("desk-teams-arrivals")
	wall.says("4 ENTERED", visitors).doesNotSay("plays for").shot("display-teams-arrivals")

	f.run("tournament start match")
	f.run("table result match 1 Ann=3 Cy=1 Bo=-1 Max=-3")
	desk.shows("1", "Reds", "16").shows("2", visitors, "8")
	wall.says("TEAMS", "Reds\n16").fitsEverySize("display-teams")

	desk.tap("^Change teams").fill("^Team", "Reds").tap("^Cy", "^Put them in").says("Cy plays for Reds.").shows("1", "Reds", "12")
	desk.seek("Ed").fill("^Enter people into", "Wolfe").tap("^Enter: Ed$", "^Go ahead$").shows("1", "Reds", "20").fitsEverySize("desk-teams")
	desk.goTo(s.URL+"/standings?tournament=match").shows("1", "Reds", "20", "Ann, Cy").fitsEverySize("standings-teams")
	desk.tap("^Cy$").says("2nd, with 8 points")

	// Ed never got a seat, and so is a no-show at the finish.
	f.run("tournament finish match")
	wall.says("AND THEN", "Reds\n12").fitsEverySize("display-teams-finished")
	desk.goTo(s.Desk).tap("^Nights$", "^match$").shows("1", "Reds", "12").shot("desk-teams-finished")
}
