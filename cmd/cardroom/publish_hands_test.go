package main

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"cardroom.example/cardroom.git/cmd/internal/site/sitetest"
)

// onDisk returns the address at which a browser opens a page of a published folder.
func onDisk(dir, address string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/")}).String() + "/" + address
}

func (f folder) evidenceOf(hand string) string {
	f.t.Helper()
	file := filepath.Join(f.t.TempDir(), "evidence.json")
	f.run("hand export --evidence", hand, "--out", file)
	data, err := os.ReadFile(file)
	check(f.t, err)
	return string(data)
}

var linkToAHand = regexp.MustCompile(`hands/\d+/\w+\.html`)

// reported returns the address of each hand that a night's report links to.
func (f folder) reported(night string) []string {
	f.t.Helper()
	return linkToAHand.FindAllString(f.run("tournament report --site https://example.org/", night), -1)
}

func handAt(night, address string) string {
	return night + "/" + strings.TrimSuffix(path.Base(address), ".html")
}

func (p published) mustHave(t *testing.T, addresses ...string) {
	t.Helper()
	for _, address := range addresses {
		if p[address] == "" {
			t.Errorf("%s is not published", address)
		}
	}
}

// A season of 40 nights and 5,300 hands has 1,000 files and 50 MB to fit in. Four of its nights have a tenth of that.
func TestASeasonFitsAFreeHostWithEveryHand(t *testing.T) {
	f := newFolder(t)
	f.run("league create Season")
	f.run("player add", sampleNames(20)...)
	nights := []string{"deadfall --rounds 3 --hands 14", "deadfall --rounds 3 --hands 14", "trick --rounds 3 --hands 3", "deadfall --format freezeout --coins 20"}
	for i, night := range nights {
		name := fmt.Sprint("week-", i+1)
		f.run("tournament create --league Season --seed 7 --game "+night, name)
		f.run("tournament register --all", name)
		f.run("tournament autoplay", name)
	}
	site, size := f.publish(t, t.TempDir()), 0
	site.checkLinks(t)
	hands, evidence := map[string]bool{}, map[string]string{}
	for address, text := range site {
		size += len(text)
		bundle, night := sitetest.Unpack(t, text), "week-"+path.Base(path.Dir(address))+"/"
		for id, hand := range bundle.Hands {
			hands[night+id], evidence[night+id] = strings.Contains(hand.HTML, `class="steps"`), bundle.Evidence[id]
		}
	}
	played := read[[]struct{ ID, Receipt string }](f, "hand list")
	if most := len(played) * 50e6 / 5300; len(site) > 100 || size > most || len(played) < 450 {
		t.Errorf("%d hands take %d files and %d bytes, and may take 100 and %d", len(played), len(site), size, most)
	}
	for i, hand := range played {
		if !hands[hand.ID] || !strings.Contains(evidence[hand.ID], hand.Receipt) {
			t.Errorf("%s has no steps or no evidence", hand.ID)
		}
		if i%100 == 0 && evidence[hand.ID] != f.evidenceOf(hand.ID) {
			t.Errorf("the evidence of %s is not as the club gives it", hand.ID)
		}
	}
	for _, address := range f.reported("week-4") { // too many for each to have a second file
		hand := handAt("week-4", address)
		if sitetest.Unpack(t, site[address]).Evidence[path.Base(hand)] != evidence[hand] {
			t.Errorf("%s does not hold its evidence", address)
		}
	}
}

func TestAHandThatAReportHasNamedKeepsItsAddress(t *testing.T) {
	f, dir := newFolder(t), t.TempDir()
	f.run("player add", sampleNames(5)...)
	f.run("tournament create night --game deadfall --seed 7 --rounds 2 --hands 15")
	f.run("tournament register night --all")
	f.run("tournament autoplay night")
	sent := f.reported("night")

	// With its best hand void, a report names the next best. That one keeps its address once the ruling is replaced.
	f.run("dispute open --claim Misdeal", handAt("night", sent[0]))
	f.run("dispute rule night/d1 void --reason Misdeal")
	second := f.reported("night")
	if slices.Contains(sent, second[0]) {
		t.Fatalf("the report named %q, and now names %q", sent, second)
	}
	f.run("dispute rule night/d1 stand --reason Mistaken")
	site := f.publish(t, dir)
	for _, address := range slices.Concat(sent, second) {
		evidence := strings.TrimSuffix(address, "html") + "json"
		site.mustHave(t, address, evidence)
		f.run("hand verify", filepath.Join(dir, evidence))
	}

	// No file comes or goes for a private dispute, which would give it away.
	f.run("dispute open --private --by A --claim Signalling", handAt("night", second[0]))
	if now := f.publish(t, dir); !slices.Equal(now.addresses(), site.addresses()) {
		t.Errorf("%q became %q", site.addresses(), now.addresses())
	}
}

func TestPublishingClearsAwayAPageForEveryHand(t *testing.T) {
	f, dir := newFolder(t), t.TempDir()
	f.rehearse("night", 5, "--game deadfall --rounds 1 --hands 12")
	f.run("tournament autoplay night")
	want := f.publish(t, t.TempDir())

	check(t, os.MkdirAll(filepath.Join(dir, "hands", "1"), 0o700))
	var listed []string
	for hand := 1; hand <= 12; hand++ {
		listed = append(listed, fmt.Sprintf("hands/1/r1t1h%d.html", hand), fmt.Sprintf("hands/1/r1t1h%d.json", hand))
	}
	const own = "hands/1/r9t9h9.html"
	for _, name := range append(listed, own, ".cardroom-site") {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(strings.Join(listed, "\n")), 0o600))
	}
	want[own] = strings.Join(listed, "\n")
	if got := f.publish(t, dir); !maps.Equal(got, want) {
		t.Errorf("got %q, want %q", got.addresses(), want.addresses())
	}
}

// downloads taps a link, and returns the file of that name once the browser has saved it.
func (p tab) downloads(link, name string) string {
	p.t.Helper()
	dir := p.t.TempDir()
	_, err := chromedp.Call(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: dir, BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
	})
	check(p.t, err)
	p.tap(link)
	var data []byte
	p.until(name+" to be saved", func() bool {
		data, err = os.ReadFile(filepath.Join(dir, name))
		return err == nil && len(data) > 0
	})
	return string(data)
}

func TestABundledHandIsSteppedThroughAndItsEvidenceSaved(t *testing.T) {
	f, b, dir := newFolder(t), newBrowser(t), t.TempDir()
	f.run("player add", "Zoë Ångström", markedUp, "李 小龍", "Bo </script>")
	f.run("tournament create night --game trick --seed 7 --rounds 1 --hands 6")
	f.run("tournament register night --all")
	f.run("tournament autoplay night")
	s, site, want := f.serve("127.0.0.1:0"), f.publish(t, dir), f.evidenceOf("night/r1t1h4")
	if site["hands/1/r1t1h4.html"] != "" {
		t.Fatal("the hand has a page of its own")
	}
	if got := fetch(t, s.URL+"/club/hands/1/r1t1h4.json", http.StatusOK); got != want {
		t.Errorf("under /club/, its evidence is %s", got)
	}
	page := b.phone(s.URL+"/club/hands/1/r1t1h4.html").says("Round 1, table 1, hand 4", "Forward")

	const felt = "document.querySelector('.felt').innerHTML"
	dealt := evaluate[string](page, felt)
	for _, night := range []string{s.URL + "/club/nights/1.html", onDisk(dir, "nights/1.html")} {
		page = b.phone(night).tap("^4$").says("Round 1, table 1, hand 4", "Forward", "李 小龍")
		if evaluate[string](page, felt) != dealt || evaluate[string](page.tap("^Forward"), felt) == dealt {
			t.Error("the hand is not as on its own page, or a step changes nothing")
		}
		page.tap("^5$").says("hand 5").tap("^4$").says("hand 4")
		if got := page.downloads("^Save the evidence", "r1t1h4.json"); got != want {
			t.Errorf("from %s, its evidence is %s", night, got)
		}
	}
	page.shot("site-bundle")
}
