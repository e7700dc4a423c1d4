package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestTheOddsAndTheReportAreOnThePages(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s, long := f.serve("127.0.0.1:0"), sixtyLongNames()[1]
	f.run("tournament create week-1 --game deadfall --cards real --rounds 1 --hands 1 --seed 1")
	f.run("tournament register week-1 --new", "Ann Lee", "Bo <b>Ng</b>", long)
	f.run("tournament start week-1")
	for _, move := range []string{"A door 4", "B door 2", "C door 7", "B play 6", "C call B", "held none"} {
		f.run("table move week-1 1", move)
	}
	caller := read[struct{ Seats []struct{ Player string } }](f, "table show week-1 1").Seats[2].Player
	const odds, calls = "the 6s were dead 1 time in 3", "1 of 1 call right, where the odds would give 0.3."
	phone := b.phone(f.links("week-1")[caller]).says("week-1")
	f.run("tournament next week-1")
	phone.says("1st", "You won").tap("^Menu$", "^Your calls").says(calls).shot("phone-calls")

	written := func(options string) string {
		var report struct{ Text string }
		check(t, json.Unmarshal([]byte(get(t, s.Desk+"/api/tournament/report?tournament=week-1&plain=true"+options)), &report))
		return report.Text
	}
	if text := written(""); !strings.Contains(text, "(table 1, hand 1)") || jargon.MatchString(text) {
		t.Errorf("the page's report is:\n%s", text)
	}
	report := func(p tab, says string) {
		t.Helper()
		p.until(says, func() bool {
			return strings.Contains(evaluate[string](p, "document.querySelector('textarea')?.value ?? ''"), says)
		})
	}
	desk := b.laptop(s.Desk).tap("^Send the results")
	report(desk, written(""))
	desk.fill("^Link the hands", "https:").says("is not the address of a site").fill("^Link the hands", "https://example.org").tap("^Short names")
	report(desk, written("&short_names=true&site=https://example.org"))
	desk.shot("night-report")

	desk.goTo(s.URL + "/replay?id=week-1/r1t1h1").tap("^Why").says(odds).shot("replay-odds")
	desk.goTo(s.Desk).tap("^Nights$", "^week-1$", "^Send the results", "^Save$")
	if saved := desk.saves("as Markdown$"); saved != written("&format=md") {
		t.Errorf("it saves %q", saved)
	}
	desk.tap("^Close$", "^Members$", "^"+caller[:2], "^Count rehearsals").says(calls).shot("member-calls")
}
