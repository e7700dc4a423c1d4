package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// handheld opens a page on a phone that says that it is worked by a finger.
func (b browser) handheld(url string) tab {
	b.t.Helper()
	p := b.phone("about:blank")
	check(b.t, chromedp.Do(p.ctx, chromedp.EmulateViewport(375, 667, chromedp.EmulateTouch)))
	return p.goTo(url)
}

// tooSmall is JavaScript for the controls that a thumb could miss, in the top dialog if one is open. A name in a table of figures is for reading.
const tooSmall = `[...([...document.querySelectorAll('dialog[open]')].at(-1) ?? document).querySelectorAll('button, a, input, select, summary')]
	.filter(e => e.checkVisibility() && !e.matches('.unseen, .figures *, .hands .what > a'))
	.filter(e => { const box = (e.closest('label') ?? e).getBoundingClientRect(); return Math.min(box.width, box.height) < 40 })
	.map(e => e.ariaLabel ?? e.innerText)`

func (p tab) suitsAThumb(name string) tab {
	p.t.Helper()
	if small := evaluate[[]string](p, tooSmall); len(small) > 0 {
		p.t.Errorf("in %s, these are too small for a thumb: %q", name, small)
	}
	return p
}

// helpersLink adds a helper.
func (f folder) helpersLink(name, role string) string {
	f.t.Helper()
	return read[link](f, "helper add --role "+role, name).URL
}

// linkShown waits for a link's code, and returns the link.
func (p tab) linkShown() string {
	p.t.Helper()
	p.until("a code to scan", func() bool { return evaluate[bool](p, "document.querySelector('.code img')?.naturalWidth > 0") })
	return evaluate[string](p, "document.querySelector('.code code').innerText")
}

func TestAnAssistantHasTheDoorWhileTheDirectorEntersResults(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := serveToPhones(t, f)
	director := b.laptop(s.Desk).tap("^Club$").says("Give someone a link of their own").shot("helpers-none")
	director.tap("^Add a helper").fill("^Their name", "Sam Ortiz").shot("helpers-add").tap("^Add$").says("Sam Ortiz has a link", "Assistant")
	director.doesNotSay("/k/").shot("helpers-one").tap("^Show the code for Sam Ortiz$")
	sam := b.handheld(director.linkShown()).says("There is no night yet", "Sam Ortiz", "Assistant").shot("assistant-no-night")
	director.shot("helpers-code").tap("^Close$")

	f.run("player add", samples[:9]...)
	f.run("tournament create week-1 --game deadfall --cards real --rounds 2 --table-size 4 --buy-in 10")
	f.run("tournament register week-1", samples[:7]...)
	sam.says("7 here").tap("^" + samples[7] + " is here$").says("8 here").suitsAThumb("the arrivals").shot("assistant-arrivals")
	sam.tap("^More$", "^Open the door$").says("THE DOOR IS OPEN")
	director.tap("^Tonight$", "^Start$").says("Round 1 of 2")

	// The director is half way through a table's totals when a phone knocks.
	tables := read[[]seatedTable](f, "tournament seating week-1")
	director.atTable(1, "^Enter result$").total(tables[0], 3, -1, -1, -1)
	late := samples[8]
	phone := b.phone(s.URL).tap("^" + late + "$")
	number := phone.number()
	sam.says(late + " is at the door").suitsAThumb("a knock").shot("assistant-knock").tap(fmt.Sprintf("^Let in: %s, %s$", late, number))
	sam.until(late+" to be let in", func() bool {
		sam.tapped(controls, "^Go ahead$")
		return strings.Contains(sam.text(), late+" is in.")
	})
	phone.says("No seat in this round", late)
	sam.seek(late).says("owes 10.00").suitsAThumb("what was found").shot("assistant-found").tap("^Has paid: " + late + "$")
	sam.until("the payment", func() bool {
		return !strings.Contains(evaluate[string](sam, "document.querySelector('.found').innerText"), "owes")
	})
	director.tap("^Send").says("The result of table 1 is in")
	sam.says("✓ finished")

	// The director's entry is not the assistant's to take back, and their own is.
	sam.tap("^" + late + "$").suitsAThumb("a player").shot("assistant-player").tap("^Close$")
	sam.atTable(2, "^Enter result$").total(tables[1], 2, 2, -2, -2).suitsAThumb("a result").shot("assistant-result")
	sam.tap("^Send").says("The result of table 2 is in")
	sam.tap("^Undo$").says("This takes back").tap("^Take it back$").says("Took back")
	var entered []string
	for _, e := range f.log() {
		if e.Helper == "Sam Ortiz" {
			entered = append(entered, e.Kind)
		}
	}
	if !slices.Contains(entered, "player.paid") || !slices.Contains(entered, "link.replaced") {
		t.Errorf("the log names the assistant in %q", entered)
	}

	// A dialog is open on the phone as its link ends.
	sam.tap("^Cash sheet").says("Cash for week-1")
	director.tap("^Club$", "^Remove Sam Ortiz$").shot("helpers-remove").tap("^Remove$").says("Sam Ortiz is no longer a helper", "Give someone a link")
	sam.says("link has ended").shot("assistant-ended")
	if page := evaluate[string](sam, "document.title + document.body.textContent"); strings.Contains(page, "week-1") || strings.Contains(page, late) {
		t.Errorf("the page that has ended still holds: %s", page)
	}
	sam.reload().says("link has ended")
}

func TestADirectorsHelperHasTheWholePageButTheOwnersPart(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	name := sixtyLongNames()[2]
	f.run("tournament create week-1 --game deadfall --cards real")
	f.run("tournament register week-1 --new Ann Bo")
	f.helpersLink(hostile("Sam"), "assistant")
	url := f.helpersLink(name, "director")

	owner := b.laptop(s.Desk).tap("^Club$").says(name, hostile("Sam")).shot("helpers-two").fitsEverySize("helpers")
	owner.tap("^Show the code for " + name).says("no phone can use this code").shot("helpers-out-of-reach").tap("^Close$")
	owner.tap("^Replace the director’s link").says("Each helper keeps their own link").tap("^Go back$")
	priya := b.laptop(url).says(name, "Director", "2 here", "Members", "Seasons").fitsEverySize("helper-director")
	priya.tap("^Club$").says(hostile("Sam")).doesNotSay("Replace the director’s link").doesNotSay("Quit").shot("helper-director-club")
	slips := b.laptop(url+"/slips?tournament=week-1").says("Ann", "Bo")

	f.run("helper remove", name)
	priya.says("link has ended").doesNotSay("Sam")
	slips.says("link has ended").doesNotSay("Ann")
}

func TestAnAssistantGoesOnFromOneNightToTheNext(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.serve("127.0.0.1:0")
	name := sixtyLongNames()[1]
	f.rehearse("week-1", 4, "--game deadfall --rounds 1 --hands 1")
	f.run("tournament start week-1")
	sam := b.laptop(f.helpersLink(name, "assistant")).inTheDark().says(name, "Round 1 of 1").doesNotSay("Members").shot("assistant-laptop")

	f.run("tournament autoplay week-1")
	f.run("tournament create week-2 --game deadfall --cards real")
	sam.says("Send the results", "week-2").fitsEverySize("assistant-two-nights").tap("^week-2$").says("0 here")
}
