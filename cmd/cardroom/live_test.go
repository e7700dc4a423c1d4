package main

import (
	"strings"
	"testing"
)

// playedSeason has one night behind it, which the players finished in that order.
func playedSeason(f folder, players []string, flags string) {
	f.t.Helper()
	f.run("league create Winter " + flags)
	f.run("tournament create week-1 --game deadfall --format freezeout --cards real --league Winter")
	f.run("tournament register week-1 --new", players...)
	f.run("tournament start week-1")
	for i := len(players) - 1; i > 0; i-- {
		f.run("tournament bust week-1", players[i])
	}
}

func TestEveryScreenOfANightShowsItsSeasonsLiveTable(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	long := wordyNames(2)[1]
	players := strings.Fields("Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lou")
	players[4] = long
	playedSeason(f, players, "--best 1")
	f.run("tournament create week-2 --game deadfall --format freezeout --cards real --league Winter")
	f.run("tournament register week-2 --all")
	f.run("tournament register week-2 --new Mo")
	f.run("tournament start week-2")
	links := f.links("week-2")
	wall := b.wall(s.URL+"/display").says("LIVE", "WINTER")
	ann := b.phone(links["Ann"]).says("Win, and you stay top.", "Tonight counts if it beats 34.64 points.")
	jo := b.phone(links["Jo"]).says("Win, and you go top.", "you would be ")

	// A bust, and then a change to the season, each reach every screen.
	f.run("tournament bust week-2 Ann Bo Cy Di Flo Gus Hal Ida Lou")
	ann.stopsSaying("you stay top").says("you would be 1st in the season.")
	jo.says("you would be 3rd in the season.", "▲7")
	wall.later(130).says("▲7", "new", "top with a win").unclipped("display-live-table")
	desk := b.laptop(s.Desk).says("The season, if tonight finished now.", "▲7", "And 5 more.").shot("desk-live-table")
	f.run("league adjust Winter Jo=+20 --reason sample")
	jo.says("Finish 4th or better, and you go top.", "you would be 1st in the season.").shot("phone-live-table")
	wall.says("▲1", "top with 4th")
	desk.says("top with 4th")
	whole := b.phone(evaluate[string](jo, find("a", "Whole table")+".href"))
	whole.says("if week-2 finished now", "LIVE", "Lou").shot("standings-live")
	whole.tap("^Jo$").says("Their next result counts if it beats 10.95 points.").shot("standings-live-player")

	f.run("tournament finish week-2 Jo Kit Mo", long)
	wall.stopsSaying("LIVE")
	ann.stopsSaying("LIVE")
}

func TestAPhoneThatHoldsCardsSaysWhatItsPlayerNeeds(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	playedSeason(f, strings.Fields("Ann Bo Cy Di Ed Flo"), "--points 10,6,4")
	f.run("tournament create week-2 --game deadfall --cards dealt --table-size 6 --league Winter")
	f.run("tournament register week-2 --all")
	f.run("tournament start week-2")
	bo := b.phone(f.links("week-2")["Bo"]).tap("I’m at my seat")
	bo.says("2nd", "in the season. Win, and you go top.").shot("phone-live-line")
	bo.tap("Dismiss the live table").stopsSaying("in the season")

	// The wall has no room for another panel beside a team night's, so they take turns.
	f.run("tournament cancel week-2 --reason sample")
	f.run("tournament create week-3 --game deadfall --cards real --table-size 6 --league Winter")
	f.run("tournament register week-3 Ann Bo Cy --team Reds")
	f.run("tournament register week-3 Di Ed Flo --team Blues")
	f.run("tournament start week-3")
	f.run("table result week-3 1 Flo=5 Ed=3 Di=1 Cy=-1 Bo=-3 Ann=-5")
	b.wall(s.URL + "/display").later(130).turnsTo("Blues").turnsTo("▲").unclipped("display-live-turns").turnsTo("TEAMS")
}
