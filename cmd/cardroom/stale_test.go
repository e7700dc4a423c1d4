package main

import "testing"

// A page hears of a change a moment after it has landed, and later still on a poor line.
// A form that is opened meanwhile must start from what the club holds, and not from what the page last heard.

// fallsBehind leaves the page showing what it shows now.
func (p tab) fallsBehind() tab {
	p.t.Helper()
	evaluate[bool](p, "("+importing("lib/watch.js")+`.then(({stopWatching}) => { stopWatching(); window.behind = true }), true)`)
	p.until("the page to stop watching", func() bool { return evaluate[bool](p, "window.behind === true") })
	return p
}

func TestAScoreSheetBeginsAtTheNextHandThoughThePageIsBehind(t *testing.T) {
	f, s, _ := realNight(t, "--hands 3")
	director := newBrowser(t).laptop(s.Desk).says("Enter result").fallsBehind()
	f.summarise("night")
	director.tap("^More for table 1$", "^Type in its score sheet").says("Enter these hands")
	if first := evaluate[string](director, "document.querySelector('.paper tbody th').innerText"); first != "2" {
		t.Errorf("one hand has been played, and the sheet begins at hand %s", first)
	}
}

func TestSavingARuleKeepsAChangeThatThePageHasNotHeardOf(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("league create Winter --points 10,6 --best 8")
	director := b.laptop(s.Desk + "?section=leagues").says("best 8").fallsBehind()
	f.run("league set Winter --best 5")
	director.tap("^More$", "^Change the rule").fill("^For each place", "5,3").tap("^Save the rule").says("has been scored again")
	f.wantShown("league list", "5,3, counting each player's best 5")
}
