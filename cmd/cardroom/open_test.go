package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// noteBrowser is a browser that only writes down the address that it was started with.
func noteBrowser() {
	if err := os.WriteFile(os.Args[1]+".part", []byte(os.Args[2]), 0o600); err == nil {
		_ = os.Rename(os.Args[1]+".part", os.Args[1])
	}
}

// doubleClick runs `cardroom open`, and returns the address that it gives the browser.
func (f folder) doubleClick() (s *server, address string) { return f.openAt("127.0.0.1:0") }

func (f folder) openAt(listen string) (s *server, address string) {
	f.t.Helper()
	note := filepath.Join(f.t.TempDir(), "address")
	cmd := f.command("open", "--listen", listen, "--json")
	cmd.Env = append(os.Environ(), "BROWSER=noting-browser "+note)
	s = f.launch(cmd)
	for deadline := time.Now().Add(*pagePatience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if noted, err := os.ReadFile(note); err == nil {
			return s, string(noted)
		}
	}
	f.t.Fatal("no browser was started")
	return nil, ""
}

// upload chooses a file, as one would after clicking on the label.
func (p tab) upload(label, path string) tab {
	p.t.Helper()
	marked := "(e => (e?.setAttribute('data-picked', ''), !!e))(" + find("input[type=file]", label) + ")"
	p.until("a way to choose a file called "+label, func() bool { return evaluate[bool](p, marked) })
	check(p.t, chromedp.Do(p.ctx, chromedp.SetUploadFiles("[data-picked]", []string{path})))
	evaluate[bool](p, "!document.querySelector('[data-picked]')?.removeAttribute('data-picked')")
	return p
}

// href returns where a link leads.
func (p tab) href(label string) (address string) {
	p.t.Helper()
	p.until("a link called "+label, func() bool {
		address = evaluate[string](p, find("a", label)+"?.href ?? ''")
		return address != ""
	})
	return address
}

func (p tab) quits() {
	p.t.Helper()
	p.tap("^Quit$").says("Quit Cardroom").tap("^Quit$").says("Cardroom has stopped")
}

func statusOf(url string) int {
	response, err := (&http.Client{Transport: &http.Transport{DisableKeepAlives: true}}).Get(url)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	return response.StatusCode
}

func TestANewDirectorSeatsTheFirstRoundInAFewClicks(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s, address := f.doubleClick()
	if key := filepath.Base(s.Desk); strings.Contains(address, key) {
		t.Errorf("the browser was given the director's key, in %s", address)
	}
	desk := b.laptop(address).says("Welcome to Cardroom").shot("welcome")
	if status := statusOf(address); status != http.StatusNotFound {
		t.Errorf("used again, the browser's address gives %d", status)
	}
	b.phone(s.URL).says("Cardroom").stopsSaying("Welcome")

	// Each field that is typed in counts as a click too, but for the names.
	evaluate[bool](desk, "!(sessionStorage.clicks = 0)")
	const counting = "!addEventListener('click', () => sessionStorage.clicks++, true)"
	evaluate[bool](desk, counting)
	desk.tap("Start a club").shot("welcome-begun").tap("^New night").fill("^Name", "week-1").tap("^Create$").says("0 here")
	evaluate[bool](desk, counting)
	for _, name := range []string{"Ann", "Bo", "Cy", "Di"} {
		desk.fill("^Find or add", name+"\r").until(name+" to be entered", func() bool { return evaluate[bool](desk, find("input:checked", "^"+name)+" !== undefined") })
	}
	desk.tap("^Start$").says("Round 1")
	const fields = 2
	if clicks := evaluate[int](desk, "Number(sessionStorage.clicks)"); clicks < 4 || clicks+fields > 12 {
		t.Errorf("it took %d clicks, and %d fields", clicks, fields)
	}

	desk.tap("^Club$", "^Replace the director’s link", "^Replace$").says("Round 1")
	if status := statusOf(s.Desk); status != http.StatusNotFound {
		t.Errorf("the link that was replaced gives %d", status)
	}
	again, address := f.doubleClick()
	check(t, again.process.Wait())
	b.laptop(address).says("Round 1")

	desk.tap("^Quit$").says("week-1 has not finished").tap("^Quit$").says("Cardroom has stopped")
	check(t, s.process.Wait())
	if help := f.run(""); !strings.Contains(help, "Usage:") || strings.Contains(help, "--nats") {
		t.Errorf("with no command, it prints:\n%s", help)
	}
	if help := f.run("help cluster"); !strings.Contains(help, "--nats-creds") {
		t.Errorf("the cluster's help is:\n%s", help)
	}
}

func TestPhonesAreLetInByTheSwitchAndAgainAfterACrashInMidRound(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.run("tournament create week-1 --game deadfall")
	f.run("tournament register week-1 --new Ann Bo Cy")
	s, address := f.doubleClick()
	desk := b.laptop(address).says("dealt to phones")
	if link := f.links("week-1")["Ann"]; !strings.HasPrefix(link, "http://127.0.0.1:") {
		t.Fatalf("before the switch, Ann's link is %s", link)
	}
	desk.tap("Phones are off", "^Let phones in").stopsSaying("dealt to phones")
	if strings.Contains(desk.text(), "on no network") {
		t.Skip("this machine is on no network, and the page says so")
	}
	desk.tap("Phones can join").says("If one cannot connect").shot("phones-in")
	link := f.links("week-1")["Ann"]
	if strings.Contains(link, "127.0.0.1") || statusOf(link) != http.StatusOK {
		t.Fatalf("Ann's link is %s, and gives %d", link, statusOf(link))
	}
	desk.tap("^Shut phones out").until("phones to be shut out", func() bool { return statusOf(link) == 0 })

	desk.says("dealt to phones").tap("Let them in", "^Start$").says("Round 1", "No phone has connected yet")
	s.kill()
	f.openAt(s.address())
	if status := statusOf(link); status != http.StatusOK {
		t.Errorf("once the club is open again, Ann's link gives %d", status)
	}
}

func TestTheWelcomeOffersTheDemoAndRefusesABackupThatIsCut(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	old, backup := on(t), filepath.Join(t.TempDir(), "club.backup.gz")
	old.run("player add Ann Bo")
	old.run("backup", backup)
	whole, err := os.ReadFile(backup)
	check(t, err)
	check(t, os.WriteFile(backup+".cut", whole[:len(whole)-20], 0o600))

	s, address := f.doubleClick()
	desk := b.laptop(address).tap("Try the demo").says("The demo is ready").shot("welcome-demo")
	b.phone(desk.href("Play Deadfall")).says("Ann Sample")
	demo := desk.href("Direct it")
	b.laptop(demo).says("This is the demo", "End the demo")

	desk.upload("Restore a backup", backup+".cut").says("cannot be restored").shot("welcome-refused")
	if said := desk.text(); strings.Contains(said, "cardroom ") || strings.Contains(said, "--") {
		t.Errorf("the page speaks of commands:\n%s", said)
	}
	desk.upload("Restore a backup", backup).says("Set up a night")
	if players := f.run("player list"); !strings.Contains(players, "Ann") || strings.Contains(players, "Sample") || statusOf(s.Desk) != http.StatusNotFound {
		t.Errorf("the old link gives %d, and the club has:\n%s", statusOf(s.Desk), players)
	}
	desk.quits()
	check(t, s.process.Wait())
	if statusOf(demo) != 0 {
		t.Error("the demo is still being served")
	}
	if _, err := f.try("restore", backup); err == nil || !strings.Contains(err.Error(), "holds a club already") {
		t.Errorf("a second restore: %v", err)
	}

	_, address = on(t).doubleClick()
	desk = b.laptop(address).upload("Restore a backup", backup+".cut").tap("Save what is whole").says("Repaired")
	desk.tap("^Go on without it|^Open the club").says("Set up a night")
}

func TestADamagedClubOpensOnAPageThatRepairsIt(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	backup := filepath.Join(t.TempDir(), "club.backup")
	f.run("player add Annabel")
	f.run("player add Bo")
	f.run("tournament create week-1 --game trick")
	f.run("backup", backup)

	// In the middle of the log, where no ordinary command looks.
	f.edit(f.messages(), flipIn("Annabel"))
	s, address := f.doubleClick()
	desk := b.laptop(address).says("record is damaged").shot("damaged")
	for _, path := range []string{"/", "/k/guess", "/api/laptop/health", "/k/guess/api/laptop/health"} {
		if said := get(t, s.URL+path); statusOf(s.URL+path) != http.StatusServiceUnavailable || strings.Contains(said, "damaged") {
			t.Errorf("%s says: %s", path, said)
		}
	}
	again, _ := f.doubleClick()
	check(t, again.process.Wait())
	desk.tap("^Repair$").says("nothing was lost").shot("repaired").tap("^Open the club").says("Annabel")
	desk.quits()
	check(t, s.process.Wait())

	f.edit(f.messages(), flipIn("Annabel"))
	f.edit(journal, flipIn("Annabel"))
	_, address = f.doubleClick()
	desk = b.laptop(address).tap("^Repair$").says("is missing", "week-1").shot("repaired-with-loss")
	desk.upload("Repair with a backup", backup).says("nothing was lost").tap("^Open the club").says("Annabel", "week-1")
	f.run("log verify")
}
