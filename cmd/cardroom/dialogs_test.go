package main

import (
	"regexp"
	"slices"
	"strings"
)

// openers is JavaScript for the names of what opens a menu or a dialog, in the top dialog if one is open.
const openers = `[...([...document.querySelectorAll('dialog[open]')].at(-1) ?? document).querySelectorAll('button:enabled')]
	.filter(e => e.checkVisibility() && (e.ariaHasPopup || e.innerText.endsWith('…')))
	.map(e => (e.ariaLabel ?? e.innerText).trim())`

// particulars matches what tells one row's button from the same button in the next row.
var particulars = regexp.MustCompile(`\d+|\b(` + strings.Join(sixtyLongNames(), "|") + `)`)

// choosesAFile matches the buttons that open the browser's own dialog.
var choosesAFile = regexp.MustCompile(`^Read a roster`)

// countsPhones matches the button whose label changes by itself, as phones come and go.
var countsPhones = regexp.MustCompile(`^● (\d+ phones? in|Phones can join)$`)

// A tour opens every kind of dialog that a tab's pages offer, once each, and checks that it fits.
type tour struct {
	tab
	seen map[string]bool
}

func (p tab) tour() tour { return tour{p, map[string]bool{}} }

// from visits what can be opened once some things have been tapped, and what that can open in its turn.
func (t tour) from(taps ...string) tour {
	t.t.Helper()
	t.closeAll().tap(taps...)
	if len(taps) > 0 {
		t.until("a dialog or a menu from "+taps[len(taps)-1], func() bool { return t.has("dialog[open]") })
	}
	if t.has("dialog[open]") && !t.has("dialog.menu[open]") {
		name := kindOf(taps[len(taps)-1])
		t.seen[name] = true
		t.until(name+" to be filled", func() bool { return !t.has("dialog[open] [aria-busy=true]") })
		t.fitsEverySize("dialog-" + name)
	}
	var tried []string
	for _, label := range evaluate[[]string](t.tab, openers) {
		tap := "^" + regexp.QuoteMeta(label) + "$"
		if countsPhones.MatchString(label) {
			tap = countsPhones.String()
		}
		if kind := kindOf(tap); !t.seen[kind] && !choosesAFile.MatchString(label) && !slices.Contains(tried, kind) {
			tried = append(tried, kind)
			t.from(append(slices.Clone(taps), tap)...)
		}
	}
	t.closeAll()
	return t
}

// kindOf names a button, whichever player or table it is for.
func kindOf(label string) string {
	general := particulars.ReplaceAllString(strings.ReplaceAll(label, `\`, ""), "")
	return strings.Join(regexp.MustCompile(`\w+`).FindAllString(strings.ToLower(general), -1), "-")
}

func (p tab) closeAll() tab {
	evaluate[bool](p, "document.querySelectorAll('dialog[open]').forEach(e => e.close()), true")
	return p
}
