package main

import "testing"

// A page hears of a change a moment after it has landed, and later still on a poor line.
// A form that is opened meanwhile must start from what the club holds, and not from what the page last heard.

// fallsBehind leaves the page showing what it shows now.
func (p tab) fallsBehind() tab {
	p.t.Helper()
	evaluate[bool](p, `(import('/static/lib/watch.js').then(({stopWatching}) => { stopWatching(); window.behind = true }), true)`)
	p.until("the page to stop watching", func() bool { return evaluate[bool](p, "window.behind === true") })
	return p
}

func TestAScoreSheetBeginsAtTheNextHandThoughTheDeskIsBehind(t *testing.T) {
	f, s, _ := realNight(t, "--hands 3")
	desk := newBrowser(t).laptop(s.Desk).says("Type in hands").fallsBehind()
	f.summarise("night")
	desk.tap("^Type in hands").says("Enter these hands")
	if first := evaluate[string](desk, "document.querySelector('.paper tbody th').innerText"); first != "2" {
		t.Errorf("one hand has been played, and the sheet begins at hand %s", first)
	}
}

func TestSavingARuleKeepsAChangeThatTheOfficeHasNotHeardOf(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("league create Winter --points 10,6 --best 8")
	office := b.laptop(s.Desk + "/office?section=leagues").says("best 8").fallsBehind()
	f.run("league set Winter --best 5")
	office.tap("^Change the rule").fill("^For each place", "5,3").tap("^Save the rule").says("has been scored again")
	f.wantShown("league list", "5,3, counting each player's best 5")
}
