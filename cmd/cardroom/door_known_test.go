package main

import "testing"

func TestAMemberIsLetInOnce(t *testing.T) {
	const longName = "Bartholomew Featherstonehaugh-Cholmondeley"
	f, b := newFolder(t), newBrowser(t)
	s := serveToPhones(t, f)
	f.run("player add", "Ann", longName, "Cy")
	f.run("tournament create week-1 --game deadfall --cards real --rounds 1")
	director := b.laptop(s.Desk).tap("^Open the door$").says("THE DOOR IS OPEN")
	ann, bart := b.phone(s.URL), b.phone(s.URL)
	director.tap("^Let in: Ann, " + ann.tap("^Ann$").number())
	ann.says("You are entered")
	director.tap("^Let in: .*" + bart.tap("^Bartholomew").number())
	bart.says("You are entered")
	f.run("tournament start week-1")
	f.run("table result week-1 1 A=1 B=-1")
	f.run("tournament finish week-1")
	ann.says("Tonight’s results").doesNotSay("enter")

	// A week later, one phone still has its page open, and the other scans the code.
	s.kill()
	f.run("tournament create week-2 --like week-1")
	f.serve(s.address())
	director.goTo(s.Desk + "?tournament=week-2").tap("^Open the door$").says("THE DOOR IS OPEN")
	bart.says("enter week-2").shot("door-next-night").tap("^Not Bartholomew").says("Join week-2", "Tap your name")
	bart.goTo(s.URL).says("Not Bartholomew").shot("door-known").tap("^I’m Bartholomew.*: enter week-2$").says("You are entered", "week-2")
	ann.tap("^I’m Ann: enter week-2$").says("You are entered", "week-2")
	director.says("2 here", "In with one tap: "+longName+", Ann").doesNotSay("is at the door").shot("door-tapped-in")

	// Once she is unticked, only the director can let her in.
	director.tap("^Ann is here$").says("1 here")
	ann.goTo(s.URL).tap("^Ask for a new link$", "^Ann$").number()
	director.says("This phone has been let in as them before").tap("^Let in: Ann")
	ann.says("You are entered")
}
