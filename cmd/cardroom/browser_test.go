package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var (
	lag = flag.Duration("lag", 0, "hold back what the club tells each page, to find a test that acts before its page has caught up")
)

var (
	//go:embed testdata/aim.js
	aimScript string
	//go:embed testdata/lag.js
	lagScript string
)

// calling returns JavaScript that calls the function which a script holds.
func calling(script string, argument any) string {
	return fmt.Sprintf("(%s)(%v)", strings.TrimSuffix(script, ";\n"), argument)
}

var pagePatience = flag.Duration("patience", 30*time.Second, "how long a test waits for a page to do something")

// A browser is one test's use of the Chromium that all the tests share.
type browser struct {
	t   testing.TB
	ctx context.Context
}

func newBrowser(tb testing.TB) browser {
	tb.Helper()
	ctx, err := sharedChromium()
	if errors.Is(err, errNoChromium) {
		tb.Skip(err)
	}
	check(tb, err)
	return browser{tb, ctx}
}

// A tab is one page on a device of its own. An error in its script fails the test.
type tab browser

func (b browser) open(url string, width, height int64) tab {
	b.t.Helper()
	ctx, stop := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	console, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range console {
			if err != nil {
				return
			}
			if message.IsException() || message.Source == "security" {
				b.t.Errorf("%s, line %d: %s", message.URL, message.Line+1, message.Text)
			}
		}
	}()
	b.t.Cleanup(func() { stop(); <-done })
	// No test reads these reports, and one for each of a page's many scripts slows its loading.
	_, err := chromedp.Call(ctx, network.Disable, cdp.Empty{})
	check(b.t, err)
	p := tab{b.t, ctx}
	if *lag > 0 {
		p.beginWith(calling(lagScript, lag.Milliseconds()))
	}
	if *shots != "" {
		p.beginWith(inInter)
	}
	p.prefers("light", "reduce")
	check(b.t, chromedp.Do(ctx, chromedp.EmulateViewport(width, height), chromedp.Navigate(url)))
	return p
}

// beginWith runs a script in every page that the tab loads from now on.
func (p tab) beginWith(script string) {
	_, err := chromedp.Call(p.ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	check(p.t, err)
}

// prefers sets the device's theme, and whether it wants motion. A tab begins with none, so that nothing moves under a tap.
func (p tab) prefers(theme, motion string) tab {
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}, {Name: "prefers-reduced-motion", Value: motion}}
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	check(p.t, err)
	return p
}

func (p tab) inTheDark() tab { return p.prefers("dark", "reduce") }

func (p tab) onPaper() tab {
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	check(p.t, err)
	return p
}

func (b browser) phone(url string) tab  { return b.open(url, 360, 640) }
func (b browser) laptop(url string) tab { return b.open(url, 1366, 768) }
func (b browser) wall(url string) tab   { return b.open(url, 1920, 1080) }

// finding is JavaScript that finds what a person would: the first thing that can
// be used, in the top dialog if one is open, whose words or label match.
const finding = `(selector, pattern) => [...([...document.querySelectorAll('dialog[open]')].at(-1) ?? document).querySelectorAll(selector)].find(e =>
	!e.matches(':disabled') && e.checkVisibility() && new RegExp(pattern).test((e.ariaLabel ?? (e.labels?.[0] ?? e).innerText).trim()))`

func find(selector, pattern string) string {
	args, _ := json.Marshal([]string{selector, pattern})
	return fmt.Sprintf("(%s)(...%s)", finding, args)
}

// evaluate fails the test if its script throws. A page that is between two addresses has no answer yet.
func evaluate[T any](p tab, script string) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script))
	if err != nil && !navigating.MatchString(err.Error()) {
		p.t.Fatalf("%.300s: %v", script, err)
	}
	return value
}

var navigating = regexp.MustCompile(`context was destroyed|Cannot find context|navigated or closed`)

func (p tab) text() string { return evaluate[string](p, "document.body?.innerText ?? ''") }

func (p tab) until(what string, done func() bool) {
	p.t.Helper()
	deadline := time.Now().Add(*pagePatience)
	// Asking costs the page some work, so a long wait asks less and less often.
	for pause := 10 * time.Millisecond; !done(); pause = min(pause*3/2, 100*time.Millisecond) {
		if time.Now().After(deadline) {
			p.save("failed-" + filepath.Base(p.t.Name()))
			p.t.Fatalf("waited in vain for %s. The page says:\n%s", what, p.text())
		}
		time.Sleep(pause)
	}
}

func (p tab) says(texts ...string) tab {
	p.t.Helper()
	for _, text := range texts {
		p.until(text, func() bool { return strings.Contains(p.text(), text) })
	}
	return p
}

func (p tab) stopsSaying(text string) tab {
	p.t.Helper()
	p.until("the end of "+text, func() bool { return !strings.Contains(p.text(), text) })
	return p
}

// tapped clicks in the middle of something, if it is there and nothing covers it, and reports whether the page took the click.
// A click that the page ignores, as the second of a double tap, is made again as if after a pause.
func (p tab) tapped(selector, pattern string) bool {
	aim := calling(aimScript, "() => "+find(selector, pattern))
	for range 2 {
		point := evaluate[[]float64](p, aim)
		if len(point) == 0 {
			return false
		}
		check(p.t, chromedp.Do(p.ctx, chromedp.MouseClickXY(point[0], point[1])))
		// A page that has no finger is a new one, which the click has led to.
		outcome := evaluate[string](p, "window.finger?.outcome ?? 'taken'")
		if outcome != "ignored" {
			return outcome != "missed"
		}
	}
	return false
}

const controls = "button, a, input[type=checkbox], summary"

func (p tab) tap(patterns ...string) tab {
	p.t.Helper()
	for _, pattern := range patterns {
		p.until("something to tap called "+pattern, func() bool { return p.tapped(controls, pattern) })
	}
	return p
}

// fill types over what is in a field, or chooses the option that begins with the text.
func (p tab) fill(label, text string) tab {
	p.t.Helper()
	quoted, _ := json.Marshal(text)
	script := fmt.Sprintf("(%s)(%s, %s)", entering, find("input, textarea, select", label), quoted)
	var reached string
	p.until("a field called "+label+" that takes "+text, func() bool {
		reached = evaluate[string](p, script)
		return reached != ""
	})
	if reached == "focused" {
		check(p.t, chromedp.Do(p.ctx, chromedp.KeyEvent(text)))
	}
	return p
}

// entering is JavaScript that gives a field the focus, and chooses in it if it is a list. It returns nothing if it cannot yet.
const entering = `(field, text) => {
	field?.focus();
	if (field !== document.activeElement) return '';
	if (field.localName !== 'select') {
		field.select();
		return 'focused';
	}
	const option = [...field.options].find(option => option.text.startsWith(text));
	if (!option) return '';
	field.value = option.value;
	field.dispatchEvent(new Event('input', {bubbles: true}));
	return 'chosen';
}`

func (p tab) settled() {
	p.t.Helper()
	p.until("the dialog to close", func() bool { return evaluate[bool](p, "!document.querySelector('dialog[open]')") })
}
