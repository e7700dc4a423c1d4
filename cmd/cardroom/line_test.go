package main

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

// A line stands between a page and the club, and fails as Wi-Fi does.
type line struct {
	*httptest.Server
	to     string
	down   atomic.Bool
	losing atomic.Bool // the answers to actions, which still land
	sent   atomic.Int64
}

func newLine(t *testing.T, site string) *line {
	t.Helper()
	target, err := url.Parse(site)
	check(t, err)
	l := &line{to: site}
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	l.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		action := r.Method == http.MethodPost && !r.URL.Query().Has("dry_run")
		if l.down.Load() {
			panic(http.ErrAbortHandler)
		}
		if action {
			defer l.sent.Add(1)
		}
		if action && l.losing.Load() {
			proxy.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(func() {
		l.cut()
		l.Close()
	})
	return l
}

// link returns one of the club's addresses, by way of the line.
func (l *line) link(address string) string { return strings.Replace(address, l.to, l.URL, 1) }

func (l *line) cut() {
	l.down.Store(true)
	l.CloseClientConnections()
}

// loseAnswers lets actions land, and drops what the club says of them.
func (l *line) loseAnswers() { l.losing.Store(true) }

func (l *line) mend() {
	l.down.Store(false)
	l.losing.Store(false)
}

// doubleTap taps something, and the same spot again as soon as the page has moved on from it.
// The second tap is dated as a finger's would be, however slow the machine is.
func (p tab) doubleTap(pattern string, movedOn func() bool) tab {
	p.t.Helper()
	return p.doubleTapWith(func() tab { return p.tap(pattern) }, movedOn)
}

func (p tab) doubleTapWith(firstTap func() tab, movedOn func() bool) tab {
	p.t.Helper()
	evaluate[bool](p, `addEventListener('click', tap => window.first = tap, {capture: true}), true`)
	firstTap().until("the page to move on from the first tap", movedOn)
	evaluate[bool](p, `(({clientX, clientY, timeStamp}) => {
		const second = new MouseEvent('click', {bubbles: true, cancelable: true, detail: 2, clientX, clientY});
		Object.defineProperty(second, 'timeStamp', {value: timeStamp + 200});
		return document.elementFromPoint(clientX, clientY).dispatchEvent(second);
	})(window.first)`)
	return p
}

func (p tab) reload() tab {
	p.t.Helper()
	check(p.t, chromedp.Do(p.ctx, chromedp.Reload()))
	return p
}
