package main

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"testing"
	"time"
)

//go:embed testdata/probe.js
var probeScript string

// inReach is JavaScript for the top dialog if one is open, or else the page.
const inReach = `([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.getElementById('page'))`

// offers is JavaScript that asks for all that the links in reach lead to, and returns the names of the other controls.
const offers = `(() => {
	for (const link of ` + inReach + `.querySelectorAll('a')) fetch(link.href);
	return [...` + inReach + `.querySelectorAll('button:enabled, [type=checkbox]')]
		.filter(e => e.checkVisibility() && !e.matches('#tray *, .close, .tabs *') && e.innerText !== 'Go back')
		.map(e => (e.ariaLabel ?? (e.labels?.[0] ?? e).innerText).trim());
})()`

// fillIn is JavaScript that unfolds what is folded away, and puts something in each field that must have it.
const fillIn = `(() => {
	for (const details of document.querySelectorAll('details')) details.open = true;
	for (const field of document.querySelectorAll('dialog[open] :is(input, textarea):required')) {
		field.value ||= '1';
		field.dispatchEvent(new Event('input', {bubbles: true}));
	}
	return true;
})()`

// A crawl taps every kind of control that a link is offered, on a club that stays as it is.
type crawl struct {
	folder
	tab
	url   string
	names []string
	used  map[string]bool // by route

	page  string          // that is being crawled
	tried map[string]bool // on that page
}

// over crawls the page at an address under the link, once that says something.
func (c *crawl) over(state, address, says string) {
	c.tab.t.Helper()
	c.page, c.tried = c.url+address, map[string]bool{}
	c.goTo(c.page).says(says).glance("assistant-" + state)
	c.from(state)
}

// night crawls a night's page.
func (c *crawl) night(name, state string) {
	c.tab.t.Helper()
	c.over(name+"-"+state, "?tournament="+name, surname)
}

// from taps some things, and then each control that they lead to.
func (c *crawl) from(state string, taps ...string) {
	c.tab.t.Helper()
	// An action that was asking a question is given up only once its dialog has gone.
	c.closeAll().until("the dialogs to go", func() bool { return !c.has("dialog") })
	for _, label := range taps {
		evaluate[bool](c.tab, fillIn)
		exactly := "^" + regexp.QuoteMeta(label) + "$"
		c.until(fmt.Sprintf("%q, of %q in %s", label, taps, state), func() bool { return c.tapped(controls, exactly) })
		c.rests(state, taps)
	}
	if evaluate[string](c.tab, "location.href") != c.page && len(taps) > 0 {
		c.goTo(c.page).says(surname)
		return
	}
	if len(taps) > 0 && !c.has("dialog[open]") {
		return
	}
	evaluate[bool](c.tab, fillIn)
	title := evaluate[string](c.tab, inReach+".ariaLabel ?? ''")
	labels := evaluate[[]string](c.tab, offers)
	c.rests(state, taps)
	if c.has(".sections") { // and so it is the director's page
		c.suitsAThumb(fmt.Sprint(state, taps))
	}
	for _, label := range labels {
		kind := kindOf(title) + " " + kindOf(label)
		if slices.Contains(c.names, label) && len(taps) == 0 {
			kind = label // since each player may be offered something else
		}
		if !c.tried[kind] {
			c.tried[kind] = true
			c.from(state, append(slices.Clone(taps), label)...)
		}
	}
}

// rests waits until the page has had every answer, and fails for any that was a refusal of the link.
func (c *crawl) rests(state string, taps []string) {
	c.tab.t.Helper()
	evaluate[bool](c.tab, "probe.pending++, requestAnimationFrame(() => setTimeout(() => probe.pending--)), true")
	c.until("the answers", func() bool {
		return evaluate[bool](c.tab, "probe.pending === 0 && !document.querySelector('p[aria-busy=true]')")
	})
	for _, refusal := range evaluate[[]string](c.tab, "probe.refused.splice(0)") {
		c.tab.t.Errorf("in %s, %q is refused: %s", state, taps, refusal)
	}
	for _, route := range evaluate[[]string](c.tab, "probe.used.splice(0)") {
		c.used[route] = true
	}
}

func TestAnAssistantIsOfferedNothingThatTheyAreRefused(t *testing.T) {
	nights := map[string]struct {
		play func(*crawl)
		uses []string
	}{
		"rounds":    {crawlRounds, []string{"tournament/register", "tournament/paid", "door/set", "door/admit", "door/decline", "tournament/start", "tournament/next"}},
		"freezeout": {crawlAFreezeout, []string{"tournament/bust", "tournament/rebuy", "tournament/add-on", "tournament/clock", "tournament/finish"}},
		"dealt":     {crawlADealtNight, []string{"room/go"}},
		"knockout":  {crawlAKnockout, []string{"tournament/start", "tournament/clock"}},
	}
	t.Parallel()
	for name, night := range nights {
		t.Run(name, func(t *testing.T) {
			f := newFolder(t)
			serveToPhones(t, f)
			c := &crawl{folder: f, tab: newBrowser(t).handheld("about:blank"), names: sixtyLongNames()[:8], used: map[string]bool{}}
			c.beginWith(calling(probeScript, ""))
			c.url = f.helpersLink(sixtyLongNames()[11], "assistant")
			f.run("player add", c.names...)
			night.play(c)
			for _, route := range night.uses {
				if !c.used["POST "+route] {
					t.Errorf("no control sent %s", route)
				}
			}
		})
	}
}

func crawlRounds(c *crawl) {
	c.over("no-night", "", "There is no night yet")
	c.run("league create Winter")
	c.run("tournament create rounds --game deadfall --cards real --rounds 2 --table-size 4 --buy-in 10 --end-by", time.Now().Add(5*time.Hour).Format("15:04"))
	c.run("tournament register rounds", c.names[:7]...)
	c.run("tournament register rounds --team Reds", c.names[:2]...)
	c.night("rounds", "arrivals")
	for _, section := range []string{"members", "ratings", "review", "leagues", "nights", "publish", "backups", "checks"} {
		c.goTo(c.url + "?section=" + section).says("7 here")
		c.rests(section, nil)
	}

	c.run("tournament start rounds")
	b := newBrowser(c.tab.t)
	door := b.handheld(c.url).tap("^More$", "^Open the door$").says("THE DOOR IS OPEN")
	lobby := evaluate[string](door, "location.origin")
	b.phone(lobby).tap("^" + c.names[0] + "$").number()
	b.phone(lobby).fill("^Your name", c.names[1]+"s").tap("^I’m new").number()
	c.run("table result rounds 1 A=1 B=-1 C=0 D=0")
	c.run("dispute open rounds --claim Miscounted. --by", c.names[2])
	c.night("rounds", "seated")

	c.run("table result rounds 2 A=1 B=-1 C=0")
	c.run("dispute rule rounds/d1 stand --reason Counted.")
	c.night("rounds", "between")
	c.run("tournament next rounds")
	clear(c.tried)
	c.closeAll().says("Round 2 of 2").tap("^Round 1 of 2$").says("✓ finished")
	c.from("an earlier round", "More for table 1")
	c.run("tournament finish rounds")
	c.night("rounds", "finished")
	c.run("tournament cancel rounds --reason Flooded.")
	c.night("rounds", "cancelled")
}

func crawlAFreezeout(c *crawl) {
	c.run("tournament create freezeout --game deadfall --format freezeout --cards real --table-size 4 --buy-in 10 --payout 70,30 --bounty 2 " +
		"--rebuy 10 --add-on 5 --levels 1,break:10m,2 --late-until 1")
	c.run("tournament register freezeout --all")
	c.run("tournament start freezeout")
	c.run("tournament bust freezeout", c.names[0])
	c.night("freezeout", "seated")
	c.run("tournament clock freezeout next")
	c.night("freezeout", "break")
	c.run("tournament bust freezeout", c.names[1:7]...)
	c.night("freezeout", "finished")
}

func crawlAKnockout(c *crawl) {
	c.run("tournament create knockout --game deadfall --format knockout --table-size 4 --hands 2 --seed 7")
	c.run("tournament register knockout --all")
	c.night("knockout", "arrivals")
	c.run("tournament start knockout")
	c.night("knockout", "seated")
	c.over("hand-in-play", "/replay?id=knockout/r1t1h1", surname)
	c.run("tournament autoplay knockout")
	c.night("knockout", "finished")
	c.over("hands", "?tournament=knockout&show=hands", "Receipt")
}

func crawlADealtNight(c *crawl) {
	c.run("tournament create dealt --game trick --rounds 1")
	c.run("tournament register dealt", c.names[:4]...)
	c.run("tournament start dealt")
	c.night("dealt", "waiting")
}
