package main

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestASeasonIsWeighedClosedAndCarriedOn(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("league create Winter --points 10,6,4,2 --best 1")
	p := b.laptop(s.Desk + "/office?section=leagues")
	p.tap("^More$", "^Import results").chooseFile("Event,Player,Place\nWeek 1,Ann,1\nWeek 1,Bo,2\nWeek 2,Bo,1\nWeek 2,Cy,2\nWeek 2,Ann,3\nFinal,Cy,1\nFinal,Ann,2\n")
	p.tap("^See what it holds", "^Import$").settled()

	p.tap("^More for Final", "^Change how").fill("^Multiply", "2").tap("^It always counts", "^See what changes").says("10 → 22").shot("season-night").tap("^Change it").settled()
	p.tap("^More$", "^Change the rule", "^Attendance, qual").fill("^Extra points", "1").fill("^Nights needed", "3").says("22 → 25").tap("^Save the rule").settled()
	p.shows("1", "▲2", "Cy", "28", "2", "6", "1").says("Final ×2", "needs 3 nights").shot("season")
	b.phone(s.URL+"/standings?league=Winter").tap("^Ann$").says("points ×2", "Attendance", "for 3 nights", "25")

	p.tap("^More$", "^Bonus").fill("^Member", "Bo").fill("^Points", "5").fill("^Reason", "Hosted").tap("^Give it").says("by +5: Hosted")
	p.tap("^More$", "^Withdraw a bonus").fill("^Reason", "A slip").tap("^See what changes").says("17 → 12").tap("^Withdraw it").stopsSaying("Hosted")
	p.tap("^More for Week 1", "^Remove it").fill("^Reason", hostile("Snow")).tap("^See what changes", "^Remove it").says("Week 1 is removed: " + hostile("Snow"))
	p.tap("^More for Week 1", "^Put it back…", "^Put it back$").stopsSaying("is removed")
	p.tap("^Cy$").says("Member").tap("^More$", "^Make a guest", "^See what changes").says("1 → –").tap("^Make them a guest").says("Guest")

	p.tap("^Seasons$").says("Its nights").tap("^More$", "^Close the season…").says("Ann is the champion").tap("^Close the season$").says("The season is closed").shot("season-closed")
	p.tap("^New season").fill("^Name", "Sprnig").fill("^Copy the rule", "Winter").tap("^Create$").says("0 nights", "1 for each night played")
	p.tap("^More$", "^Rename…").fill("^Its new name", "Spring").tap("^Rename$").stopsSaying("Sprnig")
	p.tap("^New season").fill("^Name", "All time").tap("^A table over", "^Winter$", "^Spring$").shot("season-all-time").tap("^Create$").says("nights of Winter and Spring", "3 nights")
	p.tap("^More$", "^Remove this season", "^Remove$").stopsSaying("All time")

	p.tap("^Winter$").says("The season is closed").tap("^More$", "^Reopen…", "^Reopen it", "^Undo the last import").says("Ann came into the club with it").tap("^Undo the import").says("0 nights")
	p.tap("^More$", "^New night").fill("^Name", "spring-1").tap("^Create$").says("0 here")
	p.fill("^Find or add", "Di").tap("^Add as a guest").says("1 here").fill("^Find or add", "Ed").tap("^Add as a member").says("2 here")
	for _, player := range read[[]struct {
		Name  string
		Guest bool
	}](f, "player list") {
		if player.Name == "Ann" || player.Guest != (player.Name == "Cy" || player.Name == "Di") {
			t.Errorf("the club has %+v", player)
		}
	}
}

// totalsInView is JavaScript for those of a table's totals that can be read from end to end, with nothing over them.
const totalsInView = `[...document.querySelectorAll('.figures .last-pinned > b')].filter(total => {
	const { left, right, top, height } = total.getBoundingClientRect();
	return [left + 1, right - 1].every(x => document.elementFromPoint(x, top + height / 2) === total);
}).map(total => total.innerText).join(' ')`

func TestASeasonsTotalsAreWholeAtAnyWidth(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	results := "Event,Player,Points\n"
	for week := 1; week <= 30; week++ {
		results += fmt.Sprintf("Week %d,Alexandrina Featherstonehaugh-Sample,34.15\nWeek %[1]d,Bo,0.35\n", week)
	}
	f.run("league create Winter")
	f.run("league import Winter", f.file(results))
	const more = "There is more to the side"

	p := b.laptop(f.serve("127.0.0.1:0").Desk).tap("^Seasons$")
	for _, width := range []int64{360, 768, 1366} {
		check(t, chromedp.Do(p.ctx, chromedp.EmulateViewport(width, 768)))
		for _, slid := range []int{0, 9999} {
			p.says(more).until(fmt.Sprintf("whole totals at a width of %d, slid by %d", width, slid), func() bool {
				return evaluate[string](p, fmt.Sprintf("document.querySelector('.slide').scrollLeft = %d, %s", slid, totalsInView)) == "1024.50 10.50"
			})
		}
		p.glance(fmt.Sprint("season-wide-", width))
	}

	f.run("league create Spring")
	p.tap("^Spring$", "^More$", "^Import results").chooseFile("Event,Player,Points\nWeek 1,Bo,10.5\n").tap("^See what it holds", "^Import$").settled()
	p.shows("1", "Bo", "10.50").stopsSaying(more)
}

func TestADivisionIsMadeAndChangedOnTheSeasonsPage(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	finishedCup(f)
	p := b.laptop(s.Desk).tap("^Seasons$").says("Its nights").tap("^More$", "^New division").fill("^Name", "Novices")
	p.tap("^Create$").says("needs at least one member")
	p.tap("^Cy$", "^Di$").says("2 members").shot("division-new").tap("^Create$").says("It is for Cy and Di alone").shows("1", "Cy", "10")
	p.tap("^More$", "^Change who is in it").says("2 members").tap("^Bo$").says("3 members").tap("^Save$").shows("2", "Cy", "6").shot("division")

	f.run("league create Spring")
	f.run("league close Winter")
	f.run("league create Ever --of Winter --of Spring --like Winter")
	p.tap("^Ever$").shows("1", "Ann", "10", "1", "1", "1", "10").shot("season-over-several")
}

func TestASeasonsPageStaysWithItsSeason(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.longSeason("Winter", 1, []string{"Ann", "Bo"})
	desk := b.laptop(s.Desk).tap("^Seasons$").says("Ann")
	f.run("league create Spring")
	f.run("league adjust Winter Bo=+5 --reason tea")
	desk.says("Spring", "tea")
}
