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
	director, wall := b.laptop(s.Desk).says("JOIN BY PHONE"), b.wall(s.URL+"/display").says("week-1").doesNotSay("Scan to join")
	one, two := b.phone(s.URL).says("week-1"), b.phone(s.URL).says("week-1")
	if strings.Contains(one.text(), "Ann") {
		t.Error("names are shown at a closed door")
	}
	director.tap("^Open the door$").says("THE DOOR IS OPEN")
	wall.says("Scan to join")

	// Two phones give one name, and one of them is reloaded while it waits.
	number := one.says("Join week-1").shot("door-names").tap("^Ann Lee$").number()
	if again := one.reload().shot("door-waiting").number(); again != number {
		t.Errorf("the number was %s, and is now %s", number, again)
	}
	two.fill("^Your name", "ann\r").says("Tap your name in the list").fill("^Your name", "ann lee\r").number()
	director.says("Another phone gives this name too").shot("door-director").tap("^Let in: Ann Lee, " + number).says("1 here")
	one.says("You are entered", "Ann Lee").goTo(s.URL).says("Ask for a new link").shot("door-again").tap("^Open my page$").says("You are entered")

	// A member's name is typed without its accents.
	two.says("Another phone was let in").tap("^Start again$").fill("^Your name", "Jose Garcia").tap("^I’m new").number()
	director.says("New to the club").shot("door-spelling").tap("^This is José García$").says("2 here")
	two.says("You are entered", "José García")
	wall.says("José García").shot("door-wall")

	// A lost phone's link ends.
	f.run("tournament register week-1 Bo Cy")
	f.run("tournament start week-1")
	wall.says("Scan to join, or for seats")
	two.goTo(s.URL).tap("^Ask for a new link$", "^Ann Lee$").number()
	director.says("Already entered").tap("^Give the link")
	two.says("Keep the score", "Ann Lee")
	one.says("has been replaced")

	// A request is taken back, one is turned down, and a newcomer is let in late.
	one.goTo(s.URL).tap("^Ask for a new link$", "^Di$").number()
	director.says("Di is at the door")
	one.tap("not my name")
	director.stopsSaying("is at the door").says("THE DOOR IS OPEN")
	one.tap("^Ask for a new link$", "^Di$").number()
	director.tap("^Turn down")
	one.says("turned this request down").tap("^Start again$", "^Ask for a new link$").fill("^Your name", hostile("Zed")+"\r").number()
	director.tap("^Let in", "^Go ahead$").says("is in.")
	one.says("No seat in this round", hostile("Zed"))

	// Someone who has dropped out comes back.
	f.run("table result week-1 1 A=1 B=-1 C=0 D=0")
	f.run("tournament drop week-1 Bo")
	one.goTo(s.URL).tap("^Ask for a new link$", "^Bo$").number()
	director.says("Out of the night").tap("^Enter again$").until("Bo to be let in", func() bool {
		director.tapped(controls, "^Go ahead$")
		return strings.Contains(director.text(), "Bo is in.")
	})
	director.stopsSaying("dropped")
	one.says("Your table has finished", "Bo · Round 1")

	// At a second door, a refusal leaves the request where it is. A restart ends it.
	f.run("tournament create cup --game trick --format knockout")
	f.run("tournament register cup Bo Cy")
	f.run("tournament start cup")
	director.goTo(s.Desk+"?tournament=cup").tap("^More$", "^Open the door$").says("THE DOOR IS OPEN").goTo(s.Desk + "?tournament=week-1")
	two.goTo(s.URL).says("Which are you joining?").tap("^cup$", "^Di$").number()
	director.says("For cup").tap("^Let in").until("the refusal", func() bool {
		return evaluate[bool](director, "document.querySelector('.notice.refused')?.innerText.includes('cup') === true")
	})
	director.says("Di is at the door").namesNoCommand().shot("door-refused")
	s.kill()
	f.serve(s.address())
	two.says("Your request has ended")
	director.stopsSaying("is at the door").stopsSaying("THE DOOR IS OPEN").tap("^More$").says("Open the door")
}

func TestTheStartSaysWhoIsStillAtTheDoor(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := serveToPhones(t, f)
	f.run("tournament create week-1 --game deadfall --shot-clock off --challenge-clock off")
	f.run("tournament register week-1 --new Ann Bo")
	director := b.laptop(s.Desk).tap("^Open the door$").says("THE DOOR IS OPEN")
	b.phone(s.URL).fill("^Your name", "Cy").tap("^I’m new").number()
	director.says("Cy is at the door").tap("^Start$").says("Still at the door, and not let in: Cy.").shot("start-without")
	director.tap("^Start without them").says("Round 1 of 3").doesNotSay("clocks")
}
