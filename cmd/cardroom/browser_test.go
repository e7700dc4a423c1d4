package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var shots = flag.String("shots", "", "save the browser tests' screenshots in this folder")

const pagePatience = 30 * time.Second

// A browser is headless Chromium.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) browser {
	t.Helper()
	var path string
	// The shell is Chromium with no windows, which cost more to open than most of these tests do to run.
	for _, name := range []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"} {
		if path, _ = exec.LookPath(name); path != "" {
			break
		}
	}
	if path == "" {
		t.Skip("the pages are not tested, because there is no chromium or google-chrome on the PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 { // it will not start as root otherwise
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	check(t, chromedp.Do(ctx))
	return browser{t, ctx}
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
	check(b.t, chromedp.Do(ctx, chromedp.EmulateViewport(width, height), chromedp.Navigate(url)))
	return tab{b.t, ctx}
}

func (b browser) phone(url string) tab  { return b.open(url, 360, 640) }
func (b browser) laptop(url string) tab { return b.open(url, 1366, 768) }
func (b browser) wall(url string) tab   { return b.open(url, 1920, 1080) }

// finding is JavaScript that finds what a person would: the first thing that can
// be used, in the top dialog if one is open, whose words or label match.
const finding = `(selector, pattern) => [...([...document.querySelectorAll('dialog[open]')].at(-1) ?? document).querySelectorAll(selector)].find(e =>
	!e.disabled && e.checkVisibility() && new RegExp(pattern).test((e.ariaLabel ?? (e.labels?.[0] ?? e).innerText).trim()))`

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
	for deadline := time.Now().Add(pagePatience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.shot("failed")
			p.t.Fatalf("waited in vain for %s. The page says:\n%s", what, p.text())
		}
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

// tapped clicks in the middle of something, if it is there and nothing covers it.
// The page may be drawn again meanwhile, so a click that misses is held back.
// One that the page ignores, as the second of a double tap, has missed too.
func (p tab) tapped(selector, pattern string) bool {
	at := evaluate[[]float64](p, `(find => {
		const e = find();
		e?.scrollIntoView({block: 'nearest'});
		const box = e?.getBoundingClientRect(), at = box && [box.x + box.width / 2, box.y + box.height / 2];
		if (!at || !e.contains(document.elementFromPoint(...at))) return [];
		removeEventListener('click', window.aim, true);
		window.missed = true;
		window.aim = click => {
			if (!find()?.contains(click.target)) return click.preventDefault(), click.stopPropagation();
			click.target.addEventListener('click', reached => window.missed &&= reached !== click, {once: true});
		};
		addEventListener('click', window.aim, {capture: true, once: true});
		return at;
	})(() => `+find(selector, pattern)+")")
	if len(at) == 0 {
		return false
	}
	check(p.t, chromedp.Do(p.ctx, chromedp.MouseClickXY(at[0], at[1])))
	return !evaluate[bool](p, "window.missed === true")
}

const controls = "button, a, input[type=checkbox], summary"

func (p tab) tap(patterns ...string) tab {
	p.t.Helper()
	for _, pattern := range patterns {
		p.until("something to tap called "+pattern, func() bool { return p.tapped(controls, pattern) })
	}
	return p
}

func (p tab) fill(label, text string) tab {
	p.t.Helper()
	field := find("input, textarea, select", label)
	p.until("a field called "+label, func() bool { return evaluate[bool](p, "(e => (e?.focus(), e?.select?.(), !!e))("+field+")") })
	if evaluate[bool](p, field+".localName === 'select'") {
		quoted, _ := json.Marshal(text)
		evaluate[bool](p, fmt.Sprintf("(e => (e.value = [...e.options].find(o => o.text.startsWith(%s)).value, e.dispatchEvent(new Event('input', {bubbles: true}))))(%s)", quoted, field))
	} else {
		check(p.t, chromedp.Do(p.ctx, chromedp.KeyEvent(text)))
	}
	return p
}

func (p tab) settled() {
	p.t.Helper()
	p.until("the dialog to close", func() bool { return evaluate[bool](p, "!document.querySelector('dialog[open]')") })
}

// shot checks that the page fits its screen and that every control has a name, and saves a picture if asked to.
func (p tab) shot(name string) tab {
	p.t.Helper()
	if evaluate[bool](p, "document.documentElement.scrollWidth > innerWidth") {
		p.t.Errorf("%s is wider than its screen", name)
	}
	if nameless := evaluate[string](p, find("button, a, input, select, textarea", "^$")+"?.outerHTML ?? ''"); nameless != "" {
		p.t.Errorf("in %s, a screen reader has no name for %s", name, nameless)
	}
	if *shots != "" {
		time.Sleep(200 * time.Millisecond) // for what is still sliding
		picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		check(p.t, err)
		check(p.t, os.MkdirAll(*shots, 0o755))
		check(p.t, os.WriteFile(filepath.Join(*shots, name+".png"), picture, 0o644))
	}
	return p
}

func (p tab) inTheDark() tab {
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
	check(p.t, err)
	return p
}
