package main

import (
	"testing"
	"time"

	"cardroom.example/cardroom.git/projections/view"
)

func TestTheDirectorsPageAndTheWallCountDownAndCallTheLastHand(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	soon, past := time.Now().Add(50*time.Minute).Format("15:04"), time.Now().Format("15:04")
	const week = "The-Wednesday-Night-Winter-Invitational"
	f.run("player add Ann Bo Cy Di Ed Flo")
	f.run("tournament create --game deadfall --cards real --table-size 3 --rounds 3 --round-time 30m", week)
	f.run("tournament register --all", week)
	f.run("tournament start", week)
	desk, wall := b.laptop(s.Desk).says("Round 1 of 3"), b.wall(s.URL+"/display").says("Round 1 of 3")

	desk.tap("^More$", "^Settings", "^Date, or").set("^End by", soon).tap("^Save$").settled()
	desk.says("LAST HAND AT "+soon+"\nin 4", "the rounds will not fit by "+soon, "Round 3 would not begin").shot("desk-overrun")
	wall.says("Last hand at " + soon).shot("display-end-by")
	desk.tap("^More$", "^Schedule").says("Round 1 (now)", "30 minutes").shot("desk-schedule-rounds").tap("^Close$")

	f.run("table result " + week + " 1 A=2 B=0 C=-2")
	desk.tap("^Clock$", "^Change the time").set("^End by", past).tap("^Save$").says("the last hand is called now").tap("^Go ahead")
	desk.says("It is past "+past, "enter each table’s result").leadsWith("Enter table 2’s result").shot("desk-last-hand")
	wall.says("Last hand", "Still playing: table 2").stopsSaying("Last hand at").shot("display-last-hand")
	playing := read[[]seatedTable](f, "tournament seating "+week)[1].Seats[0].Player
	b.phone(f.links(week)[playing]).says("finish the hand in play").tap("^Keep the score").says("Take back", "finish the hand in play")
	f.run("table result " + week + " 2 A=1 B=0 C=-1")
	wall.says("Play has ended").shot("display-play-has-ended")
	desk.says("Every result is in").tap("^Finish…$").says("count as they stand").tap("^Finish$").says("Finished")

	// A dealt freezeout, whose levels are given their lengths on the page.
	f.run("tournament create cup --game deadfall --format freezeout --seed 7 --levels 1:20m,2,break:10m,3 --end-by " + soon)
	f.run("tournament register cup --all")
	desk = b.laptop(s.Desk+"?tournament=cup").tap("^More$", "^Settings").fill("^Minutes of level 2", "5").set("a start at", "19:00")
	desk.wantTimes("19:00", "19:20", "19:25", "19:35").shot("desk-level-lengths").tap("^Save$").settled()
	if levels := read[view.Tournament](f, "tournament show cup").Levels; levels[0].String() != "1:20m" || levels[1].String() != "2:5m" {
		t.Errorf("the levels are %v", levels)
	}
	desk.tap("^More$", "^Schedule").says("for a start now").shot("desk-schedule").set("a start at", "19:00").says("19:25").tap("^Close$")
	f.run("tournament start cup")
	wall.says("LEVEL 1", "Last hand at "+soon).shot("display-end-by-freezeout")
	f.run("tournament set cup --end-by " + past)
	wall.says("Still playing: table").shot("display-last-hand-freezeout")
	desk.says("last hand. Still playing").shot("desk-last-hand-dealt")
	if evaluate[bool](desk, "!!"+find("button", "^Finish…$")) {
		t.Error("the page offers the finish in the middle of the last hand")
	}
}
