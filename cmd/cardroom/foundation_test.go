package main

import (
	"slices"
	"strings"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// These are what every page shares, as the scorekeeper's sheet shows it.

func realNight(t *testing.T, settings string) (folder, *server, seatedTable) {
	t.Helper()
	f := newFolder(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create night --game deadfall --cards real " + settings)
	f.run("tournament register night --new Ann Bo Cy")
	f.run("tournament start night")
	return f, s, read[[]seatedTable](f, "tournament seating night")[0]
}

func (f folder) wantEvents(kind string, want int) {
	f.t.Helper()
	got := 0
	for _, e := range f.log() {
		if e.Kind == kind {
			got++
		}
	}
	if got != want {
		f.t.Errorf("the log has %d of %s, and not %d", got, kind, want)
	}
}

func TestAnActionKeepsItsIDOnlyUntilItsFateIsKnown(t *testing.T) {
	f, s, table := realNight(t, "--format freezeout")
	line := newLine(t, s.URL)
	sheet := newBrowser(t).phone(line.link(f.links("night")[""])).tap("^Coins$")

	line.loseAnswers()
	sheet.total(table, 60, 50, 40).tap("Read back", "^Send").says("not known yet whether it counted").shot("sheet-unknown")
	sheet.until("it to be sent again", func() bool { return line.sent.Load() > 1 })
	sheet.reload().says("not known whether it counted")
	line.mend()
	sheet.tap("Send it again").says("The count has counted.")
	f.wantEvents("coins.counted", 1)

	// After an undo, the same numbers are a new entry.
	sheet.tap("Undo").says("the count at table 1").tap("Take it back").says("Took back")
	sheet.tap("Read back", "^Send").says("The count is in.")
	f.wantEvents("coins.counted", 2)

	sheet.total(table, 60, 50, 0).tap("Read back", "^Send").says("which is 40 too few").shot("sheet-refused").tap("^OK$").stopsSaying("too few")
	line.cut()
	sheet.says("Out of touch").tap("^Send").says("was not sent")
	line.mend()
	sheet.stopsSaying("Out of touch")
	f.wantEvents("coins.counted", 2)
}

func TestAWarningComesFirstAndStaysUntilItIsAnswered(t *testing.T) {
	f, _, table := realNight(t, "")
	for _, move := range []string{"A door 3", "B door 5", "C door 7", "A call B", "A show 8 8 8 8 8", "B show 9 9 9 9 9", "C show 10 10 10 10 10"} {
		f.run("table move night 1", move)
	}
	sheet := newBrowser(t).phone(f.links("night")[""]).tap("^Totals$")
	sheet.total(table, 7, -6, -1).tap("Read back", "^Send").says("including the 1 hand already recorded").shot("sheet-warning")
	f.run("player add Di") // which draws the page again
	sheet.tap("Go back").settled()
	f.wantEvents("table.totalled", 0)

	// Send has come up where Read back was, so the second of a double tap must not reach it.
	sheet.tap("^Change").says("They balance").doubleTap("Read back", func() bool { return strings.Contains(sheet.text(), "Read these out") })
	if text := sheet.text(); strings.Contains(text, "sending") || strings.Contains(text, "Before you go on") {
		t.Errorf("the second tap has sent them:\n%s", text)
	}
	sheet.tap("^Send", "Go ahead").says("result is in")
	f.wantEvents("table.totalled", 1)
}

// beside opens another tab on the same device.
func (p tab) beside(url string) tab {
	p.t.Helper()
	ctx, stop := chromedp.NewContext(p.ctx)
	p.t.Cleanup(stop)
	check(p.t, chromedp.Do(ctx, chromedp.EmulateViewport(360, 640), chromedp.Navigate(url)))
	return tab{p.t, ctx}
}

func TestOlderTabsGiveWay(t *testing.T) {
	f, _, table := realNight(t, "")
	b, link := newBrowser(t), f.links("night")[""]

	tabs := []tab{b.phone(link).tap("^Totals$").says("Read back")}
	for range 6 {
		tabs = append(tabs, tabs[0].beside(link).says("Read back"))
	}
	tabs[6].total(table, 7, -6, -1).tap("Read back", "^Send").says("result is in")
	for _, older := range tabs[:3] {
		older.says("newer ones are open")
	}
	if stale := slices.IndexFunc(tabs, func(p tab) bool { return !strings.Contains(p.text(), "newer ones are open") }); stale != 3 {
		t.Errorf("the first tab that is kept up to date is number %d", stale+1)
	}
	evaluate[bool](tabs[0], "document.querySelector('#line button').click(), true")
	tabs[0].says("result is in")
}

func TestARefusedStreamIsTriedAgain(t *testing.T) {
	f := newFolder(t)
	wall := newBrowser(t).wall(f.serve("127.0.0.1:0").URL+"/display?tournament=later").says("no night called", "keeps trying")
	f.run("tournament create later --game trick")
	wall.stopsSaying("keeps trying").says("later")
}

func TestABrowserThatIsTooOldIsToldSo(t *testing.T) {
	f, _, _ := realNight(t, "")
	b, link := newBrowser(t), f.links("night")[""]
	old := b.phone("about:blank")
	_, err := chromedp.Call(old.ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: "delete window.HTMLDialogElement"})
	check(t, err)
	check(t, chromedp.Do(old.ctx, chromedp.Navigate(link)))
	if old.says("too old for Cardroom"); strings.Contains(old.text(), "Scorekeeper") {
		t.Error("the page is shown all the same")
	}
}

func TestOnlyTheClockIsDrawnAsTimePasses(t *testing.T) {
	f, _, _ := realNight(t, "--round-time 30m")
	sheet := newBrowser(t).phone(f.links("night")[""]).says("29:")
	// Each drawing of the whole page sets its title.
	evaluate[bool](sheet, `document.title = 'untouched', true`)
	clock := func() string { return evaluate[string](sheet, "document.querySelector('time').innerText") }
	was := clock()
	sheet.until("the clock to move", func() bool { return clock() != was })
	if title := evaluate[string](sheet, "document.title"); title != "untouched" {
		t.Errorf("the page was drawn again: %s", title)
	}
}
