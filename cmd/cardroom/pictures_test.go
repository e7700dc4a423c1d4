package main

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// These tests take the manual's pictures, when they are run with -shots.

// clubMembers are samples, with names of the lengths that real ones have.
var clubMembers = strings.Split("Ann Sample,Bo Example,Cyrus Specimen,Dee Sample,Edwina Placeholder,Flo Example,Gus Sample,Hal Specimen,"+
	"Ivy Example,Joaquim Sample,Kit Placeholder,Lou Sample,Mo Example,Ned Specimen,Oz Sample,Patience Example,Quin Sample,Ray Specimen,"+
	"Sal Example,Tam Sample,Una Placeholder,Wes Sample", ",")

func (f folder) playSeason(nights int) {
	f.t.Helper()
	f.run("league create Winter --best 5")
	var rows strings.Builder
	rows.WriteString("Event,Date,Player,Place\n")
	for night := range nights {
		for place := range 16 {
			fmt.Fprintf(&rows, "Week %d,2027-01-%02d,%s,%d\n", night+1, 1+4*night, clubMembers[(night*night+place*5+place*place%2*night*2)%len(clubMembers)], place+1)
		}
	}
	f.run("league import Winter", f.file(rows.String()))
}

// file writes some text to a file of the test's own, and returns its path.
func (f folder) file(text string) string {
	f.t.Helper()
	path := filepath.Join(f.t.TempDir(), "sample.txt")
	check(f.t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestPicturesOfTheDirectorAndTheWall(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add", clubMembers...)
	f.playSeason(6)
	const night = "Week 7"
	f.run("tournament create --game deadfall --format freezeout --cards real --league Winter --levels 1,2,3,break:10m,5 --buy-in 10 --payout 50,30,20", night)
	f.run("tournament register", append([]string{night}, clubMembers[:14]...)...)
	desk := b.laptop(s.Desk).says("14 here")

	f.run("tournament register --all", night)
	f.run("tournament paid", append([]string{night}, clubMembers[:21]...)...)
	f.run("tournament start", night)
	f.run("tournament clock", night, "next")
	f.run("tournament bust", night, "Ray Specimen")
	f.run("tournament bust", night, "Sal Example")
	for at, count := range []string{"A=84 B=51 C=47 D=37 E=31", "A=38 B=56 C=61 D=29 E=66", "A=28 B=93 C=40 D=67 E=22", "A=77 B=54 C=25 D=81 E=13"} {
		f.run("table result --coins", append([]string{night, fmt.Sprint(at + 1)}, strings.Fields(count)...)...)
	}
	f.run("table move", night, "2", "A call B 6")
	f.run("table move", night, "2", "held C")
	f.run("dispute open --by B --claim", "Nobody had a 6.", night+"/r1t2h1")
	desk.says("Needs you").shot("director")
	wall := b.open(s.URL+"/display", 1280, 720).later(130).says("20 of 22").shot("wall")
	desk.tap("^Seasons$").says("Week 6").shot("season")

	f.run("tournament finish", night)
	wall.says("AND THEN").shot("podium")
}

func TestPicturesOfTheDoor(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add", clubMembers...)
	f.run("tournament create --game deadfall --cards real", "Week 1")
	f.run("tournament register", append([]string{"Week 1"}, clubMembers[:14]...)...)
	b.open(s.Desk, 1366, 560).says("14 here").shot("arrivals")
}

func TestPicturesOfEnteringTotals(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	// enter opens the form of the table at which those players sit, and types in their totals.
	enter := func(desk tab, night string, totals map[string]int) tab {
		for _, table := range read[[]seatedTable](f, "tournament seating", night) {
			var scores []int
			for _, seat := range table.Seats {
				if total, sitsHere := totals[seat.Player]; sitsHere {
					scores = append(scores, total)
				}
			}
			if scores != nil {
				desk.atTable(table.Table, "Enter result").total(table, scores...)
			}
		}
		return desk.says("They balance")
	}
	f.run("tournament create --game deadfall --cards real --seed 7", "Week 1")
	f.run("tournament register --new", "Week 1", "Ann", "Bo", "Cy")
	f.run("tournament start", "Week 1")
	enter(b.open(s.Desk, 1100, 560), "Week 1", map[string]int{"Ann": 12, "Bo": -9, "Cy": -3}).shot("result")

	f.run("tournament create Cup --game deadfall --cards real --format knockout --table-size 4 --draw ranked --seed 7")
	f.run("tournament register Cup --new Ann Ed Flo Bo Cy Gus Hal Di")
	f.run("tournament start Cup")
	desk := enter(b.open(s.Desk+"?tournament=Cup", 1100, 900), "Cup", map[string]int{"Ann": 4, "Bo": 1, "Cy": 1, "Di": -6})
	desk.tap("^Send").says("Extra hand 1").fill("^Bo in extra", "9").fill("^Cy in extra", "-1").shot("extra-hand")
}

// dismissAll clears a phone's notices that the director has looked at its cards and moved for it.
func (p tab) dismissAll() tab {
	p.t.Helper()
	return p.says("moved for you", "looked at your cards").tap("^Dismiss", "^Dismiss").stopsSaying("The director")
}

func TestPicturesOfAPhone(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.serve("127.0.0.1:0")
	seated := func(night, flags string, players int) tab {
		f.run("tournament create --seed 7 --rounds 1 --shot-clock off --challenge-clock off "+flags, night)
		f.run("tournament register --new", append([]string{night}, clubMembers[:players]...)...)
		f.run("tournament start", night)
		return b.open(f.links(night)["Ann Sample"], 375, 640).tap("at my seat")
	}
	// playTo makes the first legal move for each seat, Ann's too, until she has a turn at least so many moves in.
	playTo := func(night string, moves int, wanted string) {
		for made := 0; ; made++ {
			table := read[tableNow](f, "table show", night, "1")
			seat := table.ToAct[0]
			legal := read[struct{ Legal []string }](f, "table show --as", seat, night, "1").Legal
			isAnn := table.Seats[seat[0]-'A'].Player == "Ann Sample"
			if isAnn && made >= moves && strings.Contains(strings.Join(legal, " "), wanted) {
				return
			}
			f.run("table move", night, "1", legal[0])
		}
	}

	ann := seated("Week 7", "--game deadfall --hands 1 --buy-in 10", 5)
	playTo("Week 7", 14, "call")
	ann.dismissAll().says("Your turn").tap("^Call ").shot("phone-turn")
	ann.until("the call to be confirmed", func() bool { return ann.tapped(".dock .primary", "^Call ") })
	ann.says("Why?").shot("phone-showdown")

	ann = seated("Week 8", "--game trick --hands 1", 4).inTheDark()
	playTo("Week 8", 34, "play")
	ann.dismissAll().says("Your turn", "Trick 3").shot("phone-trick")
}

func TestPicturesOfTheSheetAndAReplay(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	const night = "Week 7"
	f.run("tournament create --game deadfall --cards real --seed 7", night)
	f.run("tournament register --new", append([]string{night}, "Ivy", "Bo", "Lou", "Hal")...)
	f.run("tournament start", night)
	sheet := b.keeper(f.links(night)[""], read[[]seatedTable](f, "tournament seating", night)[0])
	sheet.resized(375, 640)
	sheet.keys("@A @B 8 @C").shot("sheet-question").keys("Done").reads("MOVE THE COINS").shot("sheet-coins")

	for _, move := range []string{"A door 3", "B door 4", "C door 5", "D door 7", "A play 6", "B play 9", "C play 7", "D call A",
		"A show 4 9 10 10", "B show 5 8 8 10", "C show 5 7 9 9", "D show 3 7 8 9 10"} {
		f.run("table move", night, "1", move)
	}
	const hand = night + "/r1t1h2"
	f.run("dispute open --by A --claim", "The last card shown was a 6, not a 9.", hand)
	corrected := strings.Replace(f.run("hand export", hand), "5 7 9 9", "5 6 7 9", 1)
	f.run("dispute rule --reason", "Both neighbours saw the 6.", night+"/d1", "correct", f.file(corrected))
	b.laptop(s.Desk + "/replay?id=" + url.QueryEscape(hand)).says("Corrected by the director").shot("replay")
}
