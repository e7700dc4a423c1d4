//go:build unix

package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var otherBrowsers = flag.Bool("other-browsers", false, "play in Firefox and WebKit, which need Debian's firefox-esr, webkit2gtk-driver, xvfb and xauth")

func TestOtherBrowsers(t *testing.T) {
	if !*otherBrowsers {
		t.Skip("Firefox and WebKit are tested only with -other-browsers")
	}
	for name, start := range map[string]func(*testing.T) driver{"firefox": startFirefox, "webkit": startWebKit} {
		t.Run(name+"-deadfall", func(t *testing.T) { seatThree(t, start, "deadfall").playDeadfall() })
		t.Run(name+"-trick", func(t *testing.T) { seatThree(t, start, "trick").playTrick() })
	}
}

// A threesome is a dealt table whose every seat has a window of one browser.
type threesome struct {
	folder
	server *server
	seats  map[string]window
}

func seatThree(t *testing.T, start func(*testing.T) driver, game string) threesome {
	t.Helper()
	g := threesome{folder: newFolder(t), seats: map[string]window{}}
	g.server = g.serve("127.0.0.1:0")
	g.run("tournament create week-1 --seed 7 --shot-clock 10m --challenge-clock 10m --hands 2 --game " + game)
	g.run("tournament register week-1 --new Ann Bo Cy")
	d, links, phones := start(t), g.links("week-1"), map[string]window{}
	for _, player := range []string{"Ann", "Bo", "Cy"} {
		phones[player] = openWindow(t, d).visit(links[player], 360, 640).says("You are entered")
	}
	g.run("tournament start week-1")
	for _, seat := range g.table().Seats {
		g.seats[seat.Seat] = phones[seat.Player].says("Here is your seat").tap("at my seat")
	}
	return g
}

func (g threesome) table() tableNow { return read[tableNow](g.folder, "table show week-1 1") }

func (g threesome) shown() string { return g.run("table show week-1 1") }

// turn has the first seat that is to act tap, and waits for the move to land.
func (g threesome) turn(taps ...string) {
	g.t.Helper()
	phone, before := g.seats[g.table().ToAct[0]], g.shown()
	phone.says("Your turn").tap(taps...).until("the move to land", func() bool { return g.shown() != before })
}

const (
	anyCardLabel = `^(\d+|\w+ of (spades|hearts|diamonds|clubs))$`
	layingLabel  = `^(Pass|Discard|Door card|Play) `
)

func (g threesome) playDeadfall() {
	for !strings.Contains(g.shown(), "may play a card") {
		g.turn(anyCardLabel, layingLabel)
	}
	for range 3 {
		g.turn(anyCardLabel, layingLabel)
	}
	g.seats[g.table().ToAct[0]].says("Your turn").shot("turn")
	g.turn("^Call .*’s", "^Call .*’s")
	g.finish("Rule D8")
}

func (g threesome) playTrick() {
	for range 2*3*3 + 3 { // the draft, and one trick
		g.turn(anyCardLabel, layingLabel)
	}
	g.turn(anyCardLabel, "^Bluff…", "^A$", "^Bluff as A")
	g.seats[g.table().ToAct[0]].says("Challenge").shot("turn")
	g.turn("^Challenge")
	for strings.HasSuffix(g.table().Hand, "h1") {
		g.turn(anyCardLabel, layingLabel)
	}
	g.finish("Rule T10")
}

// finish wants the showdown on every phone, and then looks at the other pages.
func (g threesome) finish(rule string) {
	receipt := read[[]listedHand](g.folder, "hand list")[0].Receipt
	for _, phone := range g.seats {
		phone.tap(`^Why\?$`).says(receipt, rule).tap("^Close$")
	}
	w := g.seats["A"].shot("showdown")
	w.visit(g.server.URL+"/replay?id=week-1/r1t1h1", 360, 640).says("table 1, hand 1").shot("replay").tap("^Receipt$").says(receipt)
	w.visit(g.server.URL+"/standings?tournament=week-1", 360, 640).says("Ann").shot("standings")
	w.visit(g.server.URL+"/display", 1280, 720).says("Ann").shot("display")
	w.visit(g.server.Desk, 1280, 720).says("Ann").shot("director")
}

// A window is one page in a browser that WebDriver drives. An error in its script fails the test.
type window struct {
	t      *testing.T
	driver driver
	handle string
}

func openWindow(t *testing.T, d driver) window {
	t.Helper()
	return window{t, d, drive[struct{ Handle string }](t, d, orderWindow, `{"type": "window"}`).Handle}
}

func (w window) front() {
	drive[any](w.t, w.driver, orderSwitch, fmt.Sprintf(`{"handle": %q}`, w.handle))
}

func inWindow[T any](w window, script string, args ...string) T {
	w.t.Helper()
	parameters, err := json.Marshal(struct {
		Script string   `json:"script"`
		Args   []string `json:"args"`
	}{script, append([]string{}, args...)})
	check(w.t, err)
	return drive[T](w.t, w.driver, orderScript, string(parameters))
}

// visit asks for a page of that size, though a browser may have a least width.
func (w window) visit(url string, width, height int) window {
	w.t.Helper()
	w.front()
	frame := inWindow[int](w, "return outerHeight - innerHeight")
	drive[any](w.t, w.driver, orderResize, fmt.Sprintf(`{"width": %d, "height": %d}`, width, height+frame))
	drive[any](w.t, w.driver, orderNavigate, fmt.Sprintf(`{"url": %q}`, url))
	inWindow[any](w, `const note = fault => { document.documentElement.dataset.thrown = fault; };
		addEventListener('error', event => note(event.message));
		addEventListener('unhandledrejection', event => note(event.reason));`)
	return w
}

func (w window) text() string { return inWindow[string](w, "return document.body.innerText") }

func (w window) until(what string, done func() bool) {
	w.t.Helper()
	w.front()
	for deadline := time.Now().Add(*pagePatience); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.shot("failed")
			w.t.Fatalf("waited in vain for %s. The page says:\n%s", what, w.text())
		}
	}
	if thrown := inWindow[string](w, "return document.documentElement.dataset.thrown"); thrown != "" {
		w.t.Fatalf("a script threw %s", thrown)
	}
}

func (w window) says(texts ...string) window {
	w.t.Helper()
	for _, text := range texts {
		w.until(text, func() bool { return strings.Contains(w.text(), text) })
	}
	return w
}

// middleOfControl finds the last button with some words or label, if nothing covers it. A call's confirmation comes after its card.
const middleOfControl = `const named = e => new RegExp(arguments[0]).test((e.ariaLabel ?? e.innerText).trim());
	const e = [...document.querySelectorAll('button:enabled')].findLast(e => e.checkVisibility() && named(e));
	if (!e) return [];
	e.scrollIntoView({block: 'nearest'});
	const box = e.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
	return e.contains(document.elementFromPoint(...at)) ? at : [];`

// readingTime is longer than the pages take a second tap for part of a double one.
const readingTime = 600 * time.Millisecond

func (w window) tap(patterns ...string) window {
	w.t.Helper()
	for _, pattern := range patterns {
		var at []int
		w.until("something to tap called "+pattern, func() bool {
			time.Sleep(readingTime)
			at = inWindow[[]int](w, middleOfControl, pattern)
			return len(at) > 0
		})
		drive[any](w.t, w.driver, orderActions, fmt.Sprintf(`{"actions": [{"type": "pointer", "id": "pointer", "actions": [
			{"type": "pointerMove", "x": %d, "y": %d}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]}]}`, at[0], at[1]))
	}
	return w
}

// shot checks that the page fits its window, and saves a picture if asked to.
func (w window) shot(name string) window {
	w.t.Helper()
	w.front()
	if inWindow[bool](w, "return document.documentElement.scrollWidth > innerWidth") {
		w.t.Errorf("%s is wider than its window", name)
	}
	if *shots != "" {
		time.Sleep(readingTime)
		picture := drive[[]byte](w.t, w.driver, orderScreenshot, `{"full": false}`)
		check(w.t, os.MkdirAll(*shots, 0o755))
		check(w.t, os.WriteFile(filepath.Join(*shots, filepath.Base(w.t.Name())+"-"+name+".png"), picture, 0o644))
	}
	return w
}
