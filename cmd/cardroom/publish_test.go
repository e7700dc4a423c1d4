package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/site/sitetest"
)

// A published site is its files, by their addresses.
type published map[string]string

func filesOf(t *testing.T, folder fs.FS) published {
	t.Helper()
	files := published{}
	check(t, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == ".cardroom-site" {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files[name] = string(data)
		return err
	}))
	return files
}

func (f folder) publish(t *testing.T, dir string, flags ...string) published {
	t.Helper()
	f.run("publish", append(flags, dir)...)
	return filesOf(t, os.DirFS(dir))
}

func (p published) addresses() []string { return slices.Sorted(maps.Keys(p)) }

// unpacked returns the site with what its bundles hold written out.
func (p published) unpacked(t *testing.T) published {
	t.Helper()
	readable := published{}
	for name, text := range p {
		readable[name] = sitetest.Readable(t, text)
	}
	return readable
}

// holding returns the files that have some text, in their names or in them, in any letter case.
func (p published) holding(t *testing.T, text string) []string {
	t.Helper()
	return slices.DeleteFunc(p.addresses(), func(name string) bool {
		return !strings.Contains(strings.ToLower(name+sitetest.Readable(t, p[name])), strings.ToLower(text))
	})
}

var linked = regexp.MustCompile(`(?:href|src)="([^"]*)"`)

// checkLinks checks that every link leads to a file of the site, and that some link leads to every file but a merged player's.
func (p published) checkLinks(t *testing.T, unlinked ...string) {
	t.Helper()
	reached := map[string]bool{"calendar.ics": true} // which a subscriber asks for, even when no night is planned
	for name, text := range p.unpacked(t) {
		for _, found := range linked.FindAllStringSubmatch(text, -1) {
			file, _, _ := strings.Cut(found[1], "#")
			to := path.Join(path.Dir(name), cmp.Or(file, path.Base(name)))
			if _, there := p[to]; !there {
				t.Errorf("%s links to %s", name, found[1])
			}
			reached[to] = reached[to] || file != ""
		}
	}
	if got := slices.DeleteFunc(p.addresses(), func(name string) bool { return reached[name] }); !slices.Equal(got, unlinked) {
		t.Errorf("nothing links to %q", got)
	}
}

const markedUp = `<b>Di</b> O'Neil & "Co`

// aSeason has last year's champion, three nights that have finished, one being played, one to come and one cancelled.
func aSeason(t *testing.T, f folder) {
	t.Helper()
	sheet := filepath.Join(t.TempDir(), "last.csv")
	check(t, os.WriteFile(sheet, []byte("Event,Player,Place\nAutumn,Ann Leeds,1\nAutumn,Old Timer,2\n"), 0o600))
	f.run("player add", "Ann Leeds", "Ann Lee", "JD Smithson", markedUp, "Never Played")
	f.run("league create Last")
	f.run("league import Last", sheet)
	f.run("league close Last")
	f.run("league create Winter")
	f.run("player set --table 7654", "Ann Lee")
	for _, night := range []string{
		"ann-leeds-cup --game deadfall --format freezeout --coins 6 --buy-in 7 --bounty 2",
		"week-2 --game trick --rounds 1 --hands 2",
		"playoff --game deadfall --format knockout --table-size 2 --hands 1",
	} {
		name := strings.Fields(night)[0]
		f.run("tournament create " + night + " --league Winter --date 2020-01-08 --seed 7")
		f.run("tournament register "+name+" --all --except", "Never Played", "--except", "Old Timer")
		f.run("tournament autoplay " + name)
	}
	f.run("tournament paid ann-leeds-cup --all")
	f.run("dispute open week-2/r1t1h1 --claim PublicClaim --by JD")
	f.run("dispute rule week-2/d1 void --reason GivenReason")
	f.run("dispute open week-2/r1t1h2 --claim PrivateClaim --private --by JD")
	f.run("dispute open week-2 --claim OpenClaim --by JD")
	f.run("tournament adjust week-2 JD=-1 --reason GivenReason")
	f.run("league adjust Winter --reason GivenReason", "Ann Lee=2")
	for _, name := range []string{"tonight", "next-week", "snowed-off"} {
		f.run("tournament create " + name + " --game deadfall --seed TonightsSeed")
		f.run("tournament register "+name, "Ann Lee", "Ann Leeds", "Never Played")
	}
	f.run("tournament autoplay tonight --moves 60")
	f.run("tournament autoplay snowed-off --moves 60")
	f.run("tournament cancel snowed-off --reason GivenReason")
}

func TestAPublishedSiteIsWholeAndTellsNoSecret(t *testing.T) {
	f, dir := newFolder(t), filepath.Join(t.TempDir(), "our site")
	aSeason(t, f)
	site := f.publish(t, dir)
	site.checkLinks(t)
	for _, secret := range []string{"PrivateClaim", "Dispute d2", ">hand r1t1h2", "TonightsSeed", "table 7654", "Never Played", "<b>Di", "player.paid", "/k/", "hands/4/", "hands/6/"} {
		if found := site.holding(t, secret); len(found) > 0 {
			t.Errorf("%s is in %q", secret, found)
		}
	}
	for address, wanted := range map[string][]string{
		"index.html":          {"Last night", "playoff", "Next night", "next-week", "Ann Leeds"},
		"leagues/index.html":  {"Winter", "won by Ann Leeds"},
		"nights/index.html":   {"Nights to come", "next-week", "snowed-off"},
		"leagues/1.html":      {"Won by", "Autumn"},
		"leagues/2.html":      {"GivenReason", "week-2"},
		"nights/1.html":       {"knocked out", "in bounties", "Receipt", "&lt;b&gt;Di&lt;/b&gt;"},
		"nights/2.html":       {"PublicClaim", "GivenReason", "Round 1 of 1", "not been ruled on"},
		"nights/3.html":       {"The bracket"},
		"players/1.html":      {"Champion", "Autumn", "Deadfall rating", "Trick rating", "calls made", "<polyline"},
		"hands/2/r1t1h1.html": {"is void", "JD Smithson", "Save the evidence"},
	} {
		for _, text := range wanted {
			if !strings.Contains(site[address], text) {
				t.Errorf("%s does not say %q", address, text)
			}
		}
	}
	f.run("hand verify", filepath.Join(dir, "hands/2/r1t1h1.json"))

	if again := f.publish(t, t.TempDir()); !maps.Equal(again, site) {
		t.Error("the same club gives other bytes")
	}
	winter := f.publish(t, t.TempDir(), "--league", "winter")
	if winter.checkLinks(t); len(winter.holding(t, "Old Timer"))+len(winter.holding(t, "tonight")) > 0 {
		t.Errorf("one league's site has %q", winter.addresses())
	}

	// No address moves, and nothing else in the folder is touched.
	check(t, os.MkdirAll(filepath.Join(dir, ".git"), 0o700))
	check(t, os.WriteFile(filepath.Join(dir, ".git", "HEAD"), []byte("ours"), 0o600))
	check(t, os.WriteFile(filepath.Join(dir, "hands", "2", "notes.txt"), []byte("ours"), 0o600))
	f.run("player rename", "Ann Lee", "Ann Marsh")
	f.run("player merge", "Old Timer", "JD Smithson")
	f.run("league rename Winter Spring")
	renamed := f.publish(t, dir)
	renamed.checkLinks(t, ".git/HEAD", "hands/2/notes.txt", "players/6.html")
	if len(renamed) != len(site)+2 || !strings.Contains(renamed["players/2.html"], "<h1>Ann Marsh") || renamed["players/6.html"] != renamed["players/3.html"] {
		t.Errorf("%q became %q", site.addresses(), renamed.addresses())
	}

	short := f.publish(t, dir, "--short-names")
	short.checkLinks(t, ".git/HEAD", "hands/2/notes.txt", "players/6.html")
	for _, secret := range []string{"Leeds", "Marsh", "Smithson", "Neil", "Timer", "PublicClaim", "OpenClaim", "GivenReason", `.json"`} {
		if found := short.holding(t, secret); len(found) > 0 {
			t.Errorf("with short names, %s is in %q", secret, found)
		}
	}
	if page := short["nights/2.html"]; !strings.Contains(page, "JD S.") || !strings.Contains(page, "is void") || short[".git/HEAD"] != "ours" {
		t.Errorf("with short names, a night is\n%s", page)
	}
}

func TestPublishingWritesOverNothingOfAnyoneElses(t *testing.T) {
	f, dir := newFolder(t), t.TempDir()
	f.run("league create Winter")
	refused := func(dir, want string, flags ...string) {
		t.Helper()
		before := filesOf(t, os.DirFS(dir))
		if _, err := f.try(append([]string{"publish", dir}, flags...)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if !maps.Equal(filesOf(t, os.DirFS(dir)), before) {
			t.Error("a refusal changed the folder")
		}
	}
	refused(dir, "no league called", "--league", "Summer")
	f.publish(t, dir).checkLinks(t, "steps.js")

	check(t, os.WriteFile(filepath.Join(dir, "leagues", "2.html"), []byte("ours"), 0o600))
	f.run("league create Summer")
	refused(dir, "a file that Cardroom did not write")

	// A list that has been edited gives no leave to remove a file that no site has.
	check(t, os.Remove(filepath.Join(dir, "leagues", "2.html")))
	check(t, os.WriteFile(filepath.Join(dir, "CNAME"), []byte("ours"), 0o600))
	list := filepath.Join(dir, ".cardroom-site")
	listed, err := os.ReadFile(list)
	check(t, err)
	check(t, os.WriteFile(list, append(listed, "CNAME\r\n../outside\r\n"...), 0o600))
	if f.publish(t, dir)["CNAME"] != "ours" {
		t.Error("a file of the club's own was removed")
	}

	check(t, os.Remove(list))
	refused(dir, "no site was ever published there")
}

func fetch(t *testing.T, address string, want int) string {
	t.Helper()
	response, err := http.Get(address)
	check(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != want {
		t.Fatalf("%s: %s, %v", address, response.Status, err)
	}
	return string(body)
}

func TestTheSiteIsTheSameServedZippedAndOnADisk(t *testing.T) {
	f, b, dir := newFolder(t), newBrowser(t), t.TempDir()
	aSeason(t, f)
	s := f.serve("127.0.0.1:0")
	site := f.publish(t, dir)
	for address, want := range site {
		if got := fetch(t, s.URL+"/club/"+address, http.StatusOK); got != want {
			t.Errorf("%s is served as\n%s\nand published as\n%s", address, got, want)
		}
	}
	for _, hidden := range []string{"hands/4/r1t1h1.html", "hands/4/r1t1h1.json", "hands/6/r1t1h1.json", "hands/1/r9t9h9.html", "players/5.html", "nights/70.html"} {
		fetch(t, s.URL+"/club/"+hidden, http.StatusNotFound)
	}

	director := b.laptop(s.Desk).tap("^Site$").says("ratings and style of play public").shot("site-offered")
	zipped := fetch(t, evaluate[string](director, find("a", "^Save it as a zip")+".href"), http.StatusOK)
	archive, err := zip.NewReader(bytes.NewReader([]byte(zipped)), int64(len(zipped)))
	check(t, err)
	if !maps.Equal(filesOf(t, archive), site) {
		t.Error("the zip is not the folder")
	}
	director.tap("^Use short names").says("Names are short").fill("^What to include", "Winter")
	previewed := evaluate[string](director, find("a", "^Look at it now")+".href")
	for address, want := range f.publish(t, t.TempDir(), "--league", "Winter") {
		if got := fetch(t, previewed+address, http.StatusOK); got != want || strings.Contains(got, "Sample") {
			t.Errorf("%s is previewed as\n%s\nand published as\n%s", address, got, want)
		}
	}
	director.shot("site-offered-short").tap("^Use full names").says("Names are given in full")
	f.run("tournament autoplay tonight")
	b.phone(s.URL).tap("^Results").says("wins tonight").tap("wins tonight").says("The result")

	page := b.phone(onDisk(dir, "index.html")).says("NEXT NIGHT").shot("site-front").tap("^Seasons", "^Winter").says("Its nights").shot("site-league")
	page.tap("^Ann Leeds").says("Style of play").shot("site-player").tap("^ann-leeds-cup$").says("The result").shot("site-night")
	page.tap("^See the hand").says("Save the evidence", "Forward")
	const felt = "document.querySelector('.felt').innerHTML"
	dealt := evaluate[string](page, felt)
	page.tap("^Forward").shot("site-hand")
	if evaluate[string](page, felt) == dealt || evaluate[string](page.tap("Back$"), felt) != dealt {
		t.Error("a step forward changes nothing, or a step back does not undo it")
	}
	const toTheEnd = "document.querySelector('.steps > li:last-child').click(), "
	stepped := evaluate[string](page, "("+toTheEnd+felt+")")
	source, err := json.Marshal(site[evaluate[string](page, "location.pathname.split('/').slice(-3).join('/')")])
	check(t, err)
	unscripted := evaluate[string](page, "new DOMParser().parseFromString("+string(source)+", 'text/html').querySelector('.felt').innerHTML")
	if stepped != unscripted {
		t.Errorf("the steps lead to\n%s\nand with no script the hand ends as\n%s", stepped, unscripted)
	}
}
