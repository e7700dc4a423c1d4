package main

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"
)

// chooseFile puts a file with that text in the open form.
func (p tab) chooseFile(text string) tab {
	p.t.Helper()
	p.until("a field for a file", func() bool { return evaluate[bool](p, "!!"+find("input[type=file]", "")) })
	evaluate[bool](p, fmt.Sprintf(`(field => {
		const chosen = new DataTransfer();
		chosen.items.add(new File([%q], 'sample.csv'));
		field.files = chosen.files;
		return field.dispatchEvent(new Event('input', {bubbles: true}));
	})(%s)`, text, find("input[type=file]", "")))
	return p
}

// pick sets a field that is not typed into, such as a date.
func (p tab) pick(label, value string) tab {
	p.t.Helper()
	p.until("a field called "+label, func() bool { return evaluate[bool](p, "!!"+find("input", label)) })
	evaluate[string](p, fmt.Sprintf("%s.value = %q", find("input", label), value))
	return p
}

// shows waits for a table's row that begins with those cells, less the empty ones.
func (p tab) shows(cells ...string) tab {
	p.t.Helper()
	want := strings.Join(cells, "|")
	p.until("the row "+want, func() bool {
		return evaluate[bool](p, fmt.Sprintf(`[...(document.querySelector('dialog[open]') ?? document).querySelectorAll('tr')].some(row =>
			([...row.cells].map(cell => cell.innerText.trim()).filter(Boolean).join('|') + '|').startsWith(%q))`, want+"|"))
	})
	return p
}

// saves taps something, and returns the text of the file that the page makes of it.
func (p tab) saves(pattern string) string {
	p.t.Helper()
	evaluate[bool](p, `(window.saved = '', URL.createObjectURL = blob => (blob.text().then(text => window.saved = text), '#'), HTMLAnchorElement.prototype.click = () => {}, true)`)
	p.tap(pattern).until("a file", func() bool { return evaluate[bool](p, "window.saved !== ''") })
	return evaluate[string](p, "window.saved")
}

const threeWeeks = `Player,Week 1,Week 2,Week 3
Ann Lee,1,1,4
Bo Park,2,2,1
Cy Dunn,3,3,
Cyril Dunn,,,2
Di Ruiz,4,4,3
`

func TestMembersAndSeasonsAreKeptInTheBrowser(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	p := b.laptop(s.Desk).tap("^Members$").says("Who plays at your club?").shot("members-empty")

	// A note leaves the page clear, and a page rounds as an export does.
	evaluate[bool](p, "("+importing("parts/tray.js")+`.then(({say}) => say('long', {tone: 'warning', text: 'A long note. '.repeat(30)})), true)`)
	p.says("A long note").shot("members-note")
	if evaluate[bool](p, `document.querySelector('#tray').getBoundingClientRect().top < document.querySelector('main').getBoundingClientRect().bottom`) {
		t.Error("a note covers the page")
	}
	evaluate[bool](p, "("+importing("lib/words.js")+`.then(({decimal}) => document.querySelector('#tray .says').append([7.125, -7.125, 1.005].map(decimal).join(' '))), true)`)
	p.says("7.13 −7.13 1.01").tap("^OK$")

	p.tap("^Add members").fill("^Their names", "Ann Lea, Bo Park").tap("^Add them").says(`"Ann Lea, Bo Park" is added as one member`).tap("^Go back")
	p.fill("^Their names", "Ann Lea\r\rBo Park\r"+hostile("Zed")).tap("^Add them").says("3 members", hostile("Zed"))
	p.tap("^Import members").chooseFile("Name,Email\nBo Park,bo@example.org\nCy Dunn,\nDi Ruiz,\n").tap("^See what it holds").says("2 new members", "Di Ruiz")
	if members := read[[]any](f, "player list"); len(members) != 3 {
		t.Errorf("looking at a roster left %v", members)
	}
	p.shot("import-members").tap("^Import$").says("5 members").fill("^Find", "lea").stopsSaying("Bo Park")
	p.tap("^Ann Lea$", "^Rename").fill("^The right", "Ann Lee").tap("^Rename$").says("also known as Ann Lea", "No results yet")
	p.tap("^More$", "^Retire…", "^Retire$").says("Retired").tap("^More$", "^Bring back").says("Member ·").reload().says("also known as Ann Lea")
	evaluate[bool](p, "(history.back(), true)")
	p.says("5 members")

	p.tap("^Seasons$", "^New season").fill("^Name", "Winter").fill("^Points", "Our own").fill("^For each place", "10,6,4,2")
	p.fill("^Results that", "Each player").fill("^How many", "8").shot("season-new").tap("^Create$").says("10,6,4,2, counting each player's best 8")
	p.tap("^More$", "^Import results").chooseFile(threeWeeks).tap("^See what it holds").says("The numbers are places. That gives 3 nights").shot("import-results")
	p.fill("^Under each", "Places").tap("^See what it holds").says("3 nights", "1 new member").tap("^Import$").settled()
	p.shows("1", "Ann Lee", "22", "3", "10", "10", "2").shows("2", "Bo Park", "22")
	p.tap("^More$", "^Import results").chooseFile(strings.NewReplacer("1,1,4", "1,1,3", "4,4,3", "4,4,4").Replace(threeWeeks)).fill("^Under each", "Places")
	p.tap("^Replace nights", "^See what it holds").says("Ann Lee goes from place 4 to place 3").tap("^Import$").settled()

	p.tap("^More$", "^Import results").chooseFile("Player;03/04/2027\nAnn Lee;1,250\n").fill("^The tab", "Results").tap("^See what it holds").says("has no tabs")
	p.fill("^The tab", "\b").fill("^Under each", "Points").fill("^In a date", "The month").fill("^Decimals", "A comma")
	p.tap("^See what it holds").says("4 Mar 2027").tap("^Go back$", "^Go back$").settled()

	p.tap("^Cyril Dunn$").says("All members").tap("^More$", "^Merge…").fill("same person", "Ann").tap("^Merge$").says("are both in Week 3")
	p.fill("same person", "Cy Dunn").tap("^Merge$").says("also known as Cyril Dunn").shows("Winter", "3rd", "14", "3")
	p.tap("^More$", "^Unmerge Cyril", "^Unmerge$").shows("Winter", "3rd", "8", "2").tap("^Winter$")

	// The table follows the rule as it is typed, and the club has heard nothing.
	before := f.run("log export")
	p.says("Its nights").tap("^More$", "^Change the rule").fill("^How many", "1").shows("1", "Ann Lee", "24 → 10").shows("4 → 3", "Cyril Dunn", "6").shot("season-rule")
	p.fill("^For each place", "n +").says("is not a points rule").fill("^For each place", "5,3").shows("1", "Ann Lee", "24 → 5")
	if tried := f.run("league set Winter --best 2 --dry-run"); !strings.Contains(tried, "dry run") || !strings.Contains(tried, "best 2") {
		t.Error(tried)
	}
	if f.run("log export") != before {
		t.Error("trying a rule changed the log")
	}
	p.tap("^Save the rule").says("5,3, counting each player's best 1").settled()
	p.tap("^More$", "^Bonus").fill("^Member", "Bo").fill("^Points", "1.5").fill("^Reason", hostile("Hosted")).tap("^Give it").says(hostile("Hosted"))
	p.shows("1", "▲1", "Bo Park", "6.50").shot("season-adjusted")

	p.tap("^Send the table").fill("^Only the top", "2").tap("^Short names").shot("season-export")
	for label, format := range map[string]string{"CSV": "csv", "group chat": "text", "Markdown": "md", "JSON": "json", "Web page": "html"} {
		saved := get(t, evaluate[string](p, find("a", label)+".href"))
		if want := f.run("league standings Winter --top 2 --short-names --format " + format); saved != want {
			t.Errorf("the page exports:\n%s\nand the terminal:\n%s", saved, want)
		}
	}
	p.tap("^Close$", "^More$", "^Look back").pick("^To the end", "2001-01-01").tap("^Show the table").says("As it stood on Monday 1 January 2001", "no season called", "created later")
	p.tap("^Back to now").says("Bo Park")
	beforeTheRule := fmt.Sprint(s.Desk, "/office?section=leagues&as_of=", strings.Count(before, "\n"))
	p.goTo(beforeTheRule).shows("1", "Ann Lee", "24").tap("^Send the table")
	if saved := get(t, evaluate[string](p, find("a", "group chat")+".href")); !strings.Contains(saved, "1. Ann Lee 24") {
		t.Errorf("looking back, the page exports:\n%s", saved)
	}

	// A season that comes with a night is made only if the night is.
	p.tap("^Close$", "^Nights$", "^New night").fill("^Name", "week-4").fill("^Season", "A new one").fill("season’s name", "Spring")
	p.fill("^Buy-in", "10").fill("^Payout", "50, 20").tap("^Create$").says("100")
	if leagues := read[[]any](f, "league list"); len(leagues) != 1 {
		t.Errorf("a refused tournament left %v", leagues)
	}
	p.fill("^Payout", "100").tap("^Create$").says("0 here", "Spring")
	p.tap("^More$", "^Settings").fill("^Season", "A new one").fill("season’s name", "Summer").tap("^Save$").says("· Summer")
	p.tap("^Undo", "^Take it back").says("· Spring")

	assetsPath := strings.TrimPrefix(evaluate[string](p, assets), s.URL)
	for _, path := range []string{"/office", "/static/", assetsPath, assetsPath + "club/", assetsPath + "club"} {
		if page := get(t, s.URL+path); strings.Contains(page, ".js") || !strings.Contains(page, "no such page") && !strings.Contains(page, "not found") {
			t.Errorf("anyone can read %s:\n%s", path, page)
		}
	}
}

func TestAPastNightIsLookedInto(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("league create Winter")
	f.rehearse("week-1", 8, "--game deadfall --table-size 8 --rounds 1 --hands 2 --league Winter")
	p := b.laptop(s.Desk).tap("^More$", "^Let bots play").fill("^How many", "3").tap("^Play$").says("Round 1 of 1")
	p.settled()
	p.tap("^More$", "^Let bots play", "^Play$").says("Finished").tap("^Members$", "^Ratings$").says("Nobody has a result")

	tried := f.run("--json league set Winter --points linear --dry-run")
	if was, now := f.run("--json league standings Winter"), f.run("--json league set Winter --points linear"); tried != now || tried == was {
		t.Errorf("a rule that is tried gives:\n%s\nand once it is set:\n%s", tried, now)
	}

	best := read[[]struct {
		Player     string
		Mu, Sigma  float64
		ClubRating int `json:"club_rating"`
	}](f, "player ratings --game deadfall --rehearsals")[0]
	if want := int(math.Round(1000 + 20*(best.Mu-3*best.Sigma))); best.ClubRating != want || want <= 1000 {
		t.Errorf("the best is %+v, and should be rated %d", best, want)
	}
	rated := fmt.Sprint(best.ClubRating)
	p.tap("^Count rehearsals").shows(best.Player, rated, "1").shot("ratings")
	p.tap("^"+best.Player+"$").says(rated+" rating, from 1 result", "Top rivals", "And 2 others").shot("member")
	if shown := f.run("player show --rehearsals", best.Player); !strings.Contains(shown, "rated "+rated+" (μ") || !strings.Contains(shown, "the 5 met most often") {
		t.Error(shown)
	}

	p.tap("^Nights$", "^week-1$").says("Finished").tap("^More$", "^Hands$").says("Table 1, hand 2").shot("night-hands")
	p.tap("^Dispute table 1, hand 2$").fill("^What happened", hostile("Misdeal")).tap("^Open the dispute").settled()
	p.tap("^Nights$").says(hostile("Misdeal")).shot("nights").tap("^Go to it", "^Rule…").fill("^Ruling", "The hand is void").fill("^Reason", "A card was seen")
	p.tap("^See what changes").says("→").tap("^Make the ruling").says("Rule again").shot("night-past").tap("^More$", "^Hands$").says("void")
	if saved, want := p.saves("^Save the night"), f.run("hand export --tournament week-1"); strings.TrimSpace(saved) != strings.TrimSpace(want) {
		t.Errorf("the page saves:\n%s\nand the terminal:\n%s", saved, want)
	}
	evidence := p.saves("^Evidence$")
	if want := f.run("hand export week-1/r1t1h2 --evidence"); evidence != want {
		t.Errorf("the page saves:\n%s\nand the terminal:\n%s", evidence, want)
	}
	p.tap("^‹ week-1$", "^More$", "^Look back").pick("^To this time", "2999-01-01T19:00").tap("^Show the table").says("1 January 2999, at 19:00", "Sample 8")

	hand := read[[]struct{ Receipt string }](f, "hand list")[0].Receipt
	p.tap("^Club$").shot("club").tap("^Check a receipt").fill("^The receipt", strings.ToLower(hand)).tap("^Check$")
	p.says(hand+" is the receipt of week-1, table 1, hand ", "That result stands.").fill("^The receipt", "0000-0000-0000-0000").stopsSaying("is the receipt of").tap("^Check$").says("nothing in it has the receipt")
	p.tap("^Close$", "^Check an evidence").chooseFile(evidence).tap("^Check$").says("the hash, shuffle, rules and result all check", "agrees with itself", "A card was seen")
	var noted struct{ Receipt string }
	check(t, json.Unmarshal([]byte(evidence), &noted))
	p.fill("^The receipt", noted.Receipt).tap("^Check$").says("matches the receipt").shot("club-evidence")
	p.chooseFile(strings.ReplaceAll(evidence, "Sample 3", "Sample 9")).tap("^Check$").says("it has been edited")
	p.tap("^Close$", "^Check the record").says("The record is whole").tap("^Close$")
	if saved, want := strings.Count(p.saves("^Save its events"), "\n"), len(f.log()); saved != want {
		t.Errorf("the page saves %d events of %d", saved, want)
	}

	f.run("tournament create week-2 --game deadfall --cards real --table-size 3")
	f.run("tournament register week-2 --new Ann Bo Cy")
	f.run("tournament start week-2")
	p.tap("^Nights$", "^week-2$", "^More$", "^Hands$", "^Enter hands").chooseFile("nonsense").tap("^Enter them").says("cannot be entered")
	p.chooseFile(aRealHand).tap("^Enter them").says("Entered 1 hand at table 1", "Table 1, hand 1")
	f.run("table result week-2 1 A=5 B=-2 C=-3")
	f.run("tournament finish week-2")
	p.tap("^‹ week-2$").says("Finished").tap("^More for table 1$", "^Correct its totals").says("Correct round 1, table 1")
}

const aRealHand = `game deadfall
variants cherry
seat A
seat B
seat C
A door 3
B door 5
C door 9
A play 8
B call A
A show 4 6 7 10
B show 7 7 9 10 10
C show 2 6 8 8 9
`
