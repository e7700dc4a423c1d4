package main

import (
	"strings"
	"testing"
)

// number waits for a phone to show the number of its request.
func (p tab) number() string {
	p.t.Helper()
	p.says("Show this number")
	return evaluate[string](p, "document.querySelector('.knock strong').innerText")
}

func TestPhonesJoinByTheCodeOnTheWall(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add", "Ann Lee", "Bo", "Cy", "Di", "José García")
	f.run("tournament create week-1 --game deadfall --cards real")
	desk, wall := b.laptop(s.Desk).says("Join by phone"), b.wall(s.URL+"/display").says("Seats and standings")
	one, two := b.phone(s.URL).says("week-1"), b.phone(s.URL).says("week-1")
	if strings.Contains(one.text(), "Ann") {
		t.Error("names are shown at a closed door")
	}
	desk.tap("^Open the door$").says("The door is open")
	wall.says("Scan to join")

	// Two phones give one name, and one of them is reloaded while it waits.
	number := one.says("Join week-1").shot("door-names").tap("^Ann Lee$").number()
	if again := one.reload().shot("door-waiting").number(); again != number {
		t.Errorf("the number was %s, and is now %s", number, again)
	}
	two.fill("^Your name", "ann\r").says("Tap your name in the list").fill("^Your name", "ann lee\r").number()
	desk.says("Another phone gives this name too").shot("door-desk").tap("^Let in: Ann Lee, " + number).says("Arrivals: 1")
	one.says("You are entered", "Ann Lee").goTo(s.URL).says("Ask for a new link").shot("door-again").tap("^Open my page$").says("You are entered")

	// A member's name is typed without its accents.
	two.says("Another phone was let in").tap("^Start again$").fill("^Your name", "Jose Garcia").tap("^I’m new").number()
	desk.says("New to the club").shot("door-spelling").tap("^This is José García$").says("Arrivals: 2")
	two.says("You are entered", "José García")
	wall.says("José García").shot("door-wall")

	// A lost phone's link ends.
	f.run("tournament register week-1 Bo Cy")
	f.run("tournament start week-1")
	wall.says("Scan to join, or for seats")
	two.goTo(s.URL).tap("^Ask for a new link$", "^Ann Lee$").number()
	desk.says("Already entered").tap("^Give the link")
	two.says("at my seat", "Ann Lee")
	one.says("has been replaced")

	// A request is taken back, one is turned down, and a newcomer is let in late.
	one.goTo(s.URL).tap("^Ask for a new link$", "^Di$").number()
	desk.says("At the door: 1")
	one.tap("not my name")
	desk.says("The door is open")
	one.tap("^Ask for a new link$", "^Di$").number()
	desk.tap("^Turn down")
	one.says("turned this request down").tap("^Start again$", "^Ask for a new link$").fill("^Your name", hostile("Zed")+"\r").number()
	desk.tap("^Let in", "^Go ahead$").says("is in.")
	one.says("My hands", hostile("Zed"))

	// Someone who has dropped out comes back.
	f.run("table result week-1 1 A=1 B=-1 C=0 D=0")
	f.run("tournament drop week-1 Bo")
	one.goTo(s.URL).tap("^Ask for a new link$", "^Bo$").number()
	desk.says("Out of the tournament").tap("^Enter again$").until("Bo to be let in", func() bool {
		desk.tapped(controls, "^Go ahead$")
		return strings.Contains(desk.text(), "Bo is in.")
	})
	desk.stopsSaying("dropped")
	one.says("My hands", "Bo")

	// At a second door, a refusal leaves the request where it is. A restart ends it.
	f.run("tournament create cup --game trick --format knockout")
	f.run("tournament register cup Bo Cy")
	f.run("tournament start cup")
	desk.goTo(s.Desk + "?tournament=cup").tap("^Open the door$").says("The door is open").goTo(s.Desk + "?tournament=week-1")
	two.goTo(s.URL).says("Which are you joining?").tap("^cup$", "^Di$").number()
	desk.says("For cup").tap("^Let in").until("the refusal", func() bool {
		return evaluate[bool](desk, "document.querySelector('.note.refused')?.innerText.includes('cup') === true")
	})
	desk.says("At the door: 1").namesNoCommand().shot("door-refused")
	s.kill()
	f.serve(s.address())
	two.says("Your request has ended")
	desk.says("Open the door").stopsSaying("At the door")
}
