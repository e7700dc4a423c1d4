package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// assets is JavaScript for the address under which a page has its scripts and styles.
const assets = `new URL('.', document.querySelector('link[rel=stylesheet]').href).href`

// importing returns JavaScript that imports the very module that a page is using.
func importing(script string) string { return fmt.Sprintf("import(%s + %q)", assets, script) }

// A wiFi stands between phones and a club, and notes the scripts and styles that go by.
type wiFi struct {
	url string

	mu      sync.Mutex
	fetched []assetRequest
}

// An assetRequest is for one script or style, and says how it was answered.
type assetRequest struct {
	path     string
	status   int
	encoding string
}

func newWiFi(t *testing.T, s *server) *wiFi {
	t.Helper()
	club, err := url.Parse(s.URL)
	check(t, err)
	w := &wiFi{}
	proxy := httputil.NewSingleHostReverseProxy(club)
	proxy.ErrorLog = log.New(io.Discard, "", 0) // since a club is stopped on purpose
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	proxy.ModifyResponse = func(response *http.Response) error {
		w.mu.Lock()
		defer w.mu.Unlock()
		path := response.Request.URL.Path
		if extension := filepath.Ext(path); extension == ".js" || extension == ".css" {
			w.fetched = append(w.fetched, assetRequest{path, response.StatusCode, response.Header.Get("Content-Encoding")})
		}
		return nil
	}
	listening := httptest.NewServer(proxy)
	t.Cleanup(listening.Close)
	w.url = listening.URL
	return w
}

// take returns what has gone by since it was last called.
func (w *wiFi) take() (fetched []assetRequest) {
	w.mu.Lock()
	defer w.mu.Unlock()
	fetched, w.fetched = w.fetched, nil
	return fetched
}

// reloads has the page load itself again, and waits until it has.
func (p tab) reloads() tab {
	p.t.Helper()
	evaluate[bool](p, "(window.old = true, location.reload(), true)")
	p.until("a new page", func() bool { return evaluate[bool](p, "!window.old && document.readyState === 'complete'") })
	return p
}

func TestAPhoneFetchesItsScriptsAndStylesOnceAndCompressed(t *testing.T) {
	f := newFolder(t)
	f.rehearse("night", 4, "--game trick")
	s := f.serve("127.0.0.1:0")
	hall := newWiFi(t, s)
	link := strings.Replace(f.links("night")["Sample 1"], s.URL, hall.url, 1)
	phone := newBrowser(t).phone(link).says("Sample 1")
	first := hall.take()
	if len(first) == 0 {
		t.Fatal("nothing was fetched")
	}
	for _, answer := range first {
		if answer.encoding != "gzip" {
			t.Errorf("%s is not compressed", answer.path)
		}
	}

	phone.goTo("about:blank").goTo(link).says("Sample 1").reloads().says("Sample 1")
	for _, answer := range hall.take() {
		t.Errorf("%s is asked for again", answer.path)
	}
}

func TestTheSitesStylesAreNotSentTwice(t *testing.T) {
	f := newFolder(t)
	f.run("club set --name Samples")
	hall := newWiFi(t, f.serve("127.0.0.1:0"))
	newBrowser(t).phone(hall.url + "/club/").says("Samples").reloads()
	fetched := hall.take()
	if len(fetched) != 2 || fetched[0].encoding != "gzip" || fetched[1].status != http.StatusNotModified {
		t.Errorf("two loads fetch %v", fetched)
	}
}

// reworded returns the club with another version of the program, in whose pages some words are others of the same length.
func (f folder) reworded(old, with string) folder {
	f.t.Helper()
	if runtime.GOOS != "linux" {
		f.t.Skip("other systems may not run a program that has been changed")
	}
	own, err := os.Executable()
	check(f.t, err)
	program, err := os.ReadFile(own)
	check(f.t, err)
	f.program = filepath.Join(f.t.TempDir(), "cardroom")
	// A process that another test starts meanwhile must not inherit the open file, or this one could not be run.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	check(f.t, os.WriteFile(f.program, bytes.ReplaceAll(program, []byte(old), []byte(with)), 0o700))
	return f
}

func TestAnUpgradeReachesAPageThatStaysOpen(t *testing.T) {
	const before, after = "Nothing has been played yet.", "An upgrade wrote these words"
	f := newFolder(t)
	upgraded := f.reworded(before, after)
	s := f.serve("127.0.0.1:0")
	hall := newWiFi(t, s)
	lobby := newBrowser(t).phone(hall.url).says(before)
	old := evaluate[string](lobby, "(window.old = true, "+assets+")")

	// A restart alone loads nothing.
	hall.take()
	s.kill()
	s = f.serve(s.address())
	var asked []assetRequest
	lobby.until("the page to ask after its scripts", func() bool {
		asked = hall.take()
		return len(asked) > 0
	})
	f.run("club set --name Samples")
	if lobby.says("Samples"); asked[0].status != http.StatusOK || !evaluate[bool](lobby, "window.old === true") {
		t.Errorf("after a restart, the page fetches %v, or has been loaded again", asked)
	}

	s.kill()
	upgraded.serve(s.address())
	if now := evaluate[string](lobby.says(after), assets); now == old {
		t.Errorf("both versions have their scripts under %s", now)
	}
	if status := statusOf(old + "lobby/lobby.js"); status != http.StatusNotFound {
		t.Errorf("an old script's address gives %d", status)
	}
}
