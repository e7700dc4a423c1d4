package main

import (
	_ "embed"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

var (
	shots   = flag.String("shots", "", "save the browser tests' screenshots in this folder")
	axePath = os.Getenv("CARDROOM_AXE") // axe-core's axe.min.js; without it, no page is audited
)

var (
	//go:embed testdata/cut.js
	cutScript string
	//go:embed testdata/audit.js
	auditScript string
)

var axeSource = sync.OnceValues(func() ([]byte, error) { return os.ReadFile(axePath) })

// inInter sets pictures in a typeface like that of a phone or a laptop, which a server's own is not.
const inInter = `addEventListener('DOMContentLoaded', () => document.documentElement.style.setProperty('--sans', 'Inter, system-ui, sans-serif'))`

// slipOfAScript matches what a page shows for a value that it lacks, or has not put into words.
var slipOfAScript = regexp.MustCompile(`.*(\b(undefined|NaN|null|Infinity)\b|\[object \w+\]).*`)

// jargon matches what belongs in a terminal: an id, a rule's number, a date in figures, or a second word for a night, a season or a dispute.
var jargon = regexp.MustCompile(`.*(\br\d+t\d+|\bd\d+\b|\([DT]\d+[,)]|\bseq\b|μ|sqrt|break:\d|league\.\w|\b\d{4}-\d\d-\d\d\b|\b[Dd]one\.|` +
	`\b(?i:tournaments?|leagues?|complaints?|query|queried)\b).*`)

// ownWords is JavaScript for the text of a page, less what it quotes from a file and the rules that it cites.
const ownWords = `(() => {
	let text = location.pathname === '/rules' ? '' : document.body.innerText;
	for (const quoted of document.querySelectorAll('code, .reading')) text = text.replace(quoted.innerText, '');
	return text;
})()`

func (p tab) cutText(unattended bool) []string {
	p.t.Helper()
	return evaluate[[]string](p, calling(cutScript, unattended))
}

// shot checks what a glance at a picture of the page would: that it fits its screen, that no text is cut, that no value is
// missing and that it speaks plainly. It also has the page audited. It compares no pictures, and saves one only if asked to.
func (p tab) shot(name string) tab {
	p.t.Helper()
	return p.glance(name).audit(name)
}

// glance is shot without the audit, for a page that has had one at another size.
func (p tab) glance(name string) tab {
	p.t.Helper()
	if cut := p.cutText(false); len(cut) > 0 {
		p.t.Errorf("%s has %d faults, such as: %s", name, len(cut), cut[0])
	}
	if slip := slipOfAScript.FindString(p.text()); slip != "" {
		p.t.Errorf("%s says %q", name, slip)
	}
	if code := jargon.FindString(evaluate[string](p, ownWords)); code != "" {
		p.t.Errorf("%s has jargon in %q", name, code)
	}
	if nameless := evaluate[string](p, find("button, a, input, select, textarea", "^$")+"?.outerHTML ?? ''"); nameless != "" {
		p.t.Errorf("in %s, a screen reader has no name for %s", name, nameless)
	}
	return p.save(name)
}

func (p tab) save(name string) tab {
	p.t.Helper()
	if *shots == "" {
		return p
	}
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	check(p.t, err)
	check(p.t, os.MkdirAll(*shots, 0o755))
	check(p.t, os.WriteFile(filepath.Join(*shots, name+".png"), picture, 0o644))
	return p
}

func (p tab) audit(name string) tab {
	p.t.Helper()
	for _, fault := range p.auditFaults() {
		p.t.Errorf("in %s, axe finds %s", name, fault)
	}
	return p
}

// auditFaults returns what axe finds that is serious or critical, in both themes. Only the contrast differs between those.
func (p tab) auditFaults() []string {
	p.t.Helper()
	if axePath == "" {
		return nil
	}
	if !evaluate[bool](p, "'axe' in window") {
		source, err := axeSource()
		check(p.t, err)
		evaluate[bool](p, string(source)+"\n;true")
	}
	theme, other := "light", "dark"
	if evaluate[bool](p, "matchMedia('(prefers-color-scheme: dark)').matches") {
		theme, other = other, theme
	}
	faults := p.runAxe(false)
	faults = append(faults, p.prefers(other, "reduce").runAxe(true)...)
	p.prefers(theme, "reduce")
	return faults
}

func (p tab) runAxe(contrastAlone bool) []string {
	p.t.Helper()
	awaiting := func(params *runtime.EvaluateParams) { params.AwaitPromise = new(true) }
	faults, err := chromedp.Run(p.ctx, chromedp.Evaluate[[]string](calling(auditScript, contrastAlone), awaiting))
	check(p.t, err)
	return faults
}

func TestAnAuditFindsWhatCannotBeReadInOneThemeAlone(t *testing.T) {
	if axePath == "" {
		t.Skip("CARDROOM_AXE does not name axe-core's script")
	}
	t.Parallel()
	p := newBrowser(t).phone("about:blank")
	for ink, want := range map[string]int{"white": 0, "#222": 1} {
		evaluate[bool](p, `document.documentElement.lang = 'en', document.title = 'Sample', document.body.innerHTML =
			'<style>p { background: black; color: white } @media (prefers-color-scheme: dark) { p { color: `+ink+` } }</style><p>Sample</p>', true`)
		if faults := p.auditFaults(); len(faults) != want {
			t.Errorf("with %s on black in the dark, the audit finds %q", ink, faults)
		}
	}
}
