package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	ics "github.com/arran4/golang-ical"

	"cardroom.example/cardroom.git/projections/view"
)

// A calendarEntry is the properties of one entry of a calendar, by their names.
type calendarEntry map[string]string

// publishedCalendar publishes the site, and returns its calendar's bytes, and its entries by their titles.
func (f folder) publishedCalendar(flags string) ([]byte, map[string]calendarEntry) {
	f.t.Helper()
	dir := f.t.TempDir()
	f.run(strings.TrimSpace("publish "+flags), dir)
	file, err := os.ReadFile(filepath.Join(dir, "calendar.ics"))
	if err != nil {
		f.t.Fatal(err)
	}
	for line := range strings.SplitSeq(string(file), "\r\n") {
		if len(line) > 75 || strings.Contains(line, "\n") {
			f.t.Errorf("a line is not folded as the standard has it: %q", line)
		}
	}
	calendar, err := ics.ParseCalendar(bytes.NewReader(file))
	if err != nil {
		f.t.Fatal(err)
	}
	entries := map[string]calendarEntry{}
	for _, event := range calendar.Events() {
		entry := calendarEntry{}
		for _, property := range event.Properties {
			entry[property.IANAToken] = property.Value
		}
		entries[entry["SUMMARY"]] = entry
	}
	return file, entries
}

func wantEntry(t *testing.T, got, want calendarEntry) {
	t.Helper()
	for name, value := range want {
		if got[name] != value {
			t.Errorf("the %s of %q is %q, and not %q", name, got["SUMMARY"], got[name], value)
		}
	}
}

func TestACalendarsEntryKeepsItsIDThroughEveryChange(t *testing.T) {
	const awkward = `Zoë’s cup; END:VEVENT, back\nslash — ♠♥♦♣♠♥♦♣♠♥♦♣♠♥♦♣♠♥♦♣♠♥♦♣♠♥♦♣`
	f := newFolder(t)
	other := folder{t: t, dir: t.TempDir()}
	for _, club := range []folder{f, other} {
		club.run("league create Winter")
		club.run("tournament create usual --game deadfall --end-by 00:30")
		club.run("league plan Winter --like usual --from 2097-01-03 --nights 3 --at 19:30")
	}
	f.run("tournament create --game trick --date 2097-02-01", awkward)
	f.run("tournament create practice --game trick --date 2097-02-02 --seed 7")
	file, was := f.publishedCalendar("")
	if again, _ := f.publishedCalendar(""); len(was) != 4 || !bytes.Equal(file, again) {
		t.Fatalf("the calendar is\n%s\nand then\n%s", file, again)
	}
	wantEntry(t, was["Winter 1"], calendarEntry{"DTSTART": "20970103T193000", "DTEND": "20970104T003000", "SEQUENCE": "0", "STATUS": "CONFIRMED"})
	wantEntry(t, was[awkward], calendarEntry{"DTSTART": "20970201", "DTEND": "20970202"})
	if _, theirs := other.publishedCalendar(""); theirs["Winter 1"]["UID"] == was["Winter 1"]["UID"] || was["Winter 1"]["UID"] == was["Winter 2"]["UID"] {
		t.Errorf("two nights share the id %s", was["Winter 1"]["UID"])
	}

	f.run("tournament set --date 2097-01-04 --at 20:00", "Winter 1")
	f.run("tournament cancel --reason snow", "Winter 2")
	f.run("tournament set --rounds 2", "Winter 3")
	_, now := f.publishedCalendar("--league Winter")
	wantEntry(t, now["Winter 1"], calendarEntry{"UID": was["Winter 1"]["UID"], "DTSTART": "20970104T200000", "SEQUENCE": "1"})
	wantEntry(t, now["Winter 2"], calendarEntry{"UID": was["Winter 2"]["UID"], "STATUS": "CANCELLED", "SEQUENCE": "1"})
	wantEntry(t, now["Winter 3"], was["Winter 3"])
	if len(now) != 3 {
		t.Errorf("one season's calendar has %v", now)
	}

	f.run("tournament undo", "Winter 2")
	f.run("league rename Winter Frost")
	f.run("club set --name Owls --address https://owls.example --venue", "The Crown, back room")
	_, now = f.publishedCalendar("")
	wantEntry(t, now["Winter 2"], calendarEntry{
		"UID": was["Winter 2"]["UID"], "STATUS": "CONFIRMED", "SEQUENCE": "4",
		"LOCATION": "The Crown, back room", "DESCRIPTION": "It counts for Frost", "URL": "https://owls.example/nights/3.html",
	})

	f.run("player add", "Ann Lee")
	f.run("tournament create --game trick --date 2097-03-01", "Ann Lee Cup")
	if file, now = f.publishedCalendar("--short-names"); now["Ann L. Cup"] == nil || bytes.Contains(file, []byte("Lee")) {
		t.Errorf("with short names, the calendar is\n%s", file)
	}
}

func TestPlanningASeasonOnItsPageLeavesOneNightOpen(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	const season = "Thursday-Winter-Championship"
	day := func(ahead int) string { return time.Now().AddDate(0, 0, ahead).Format(time.DateOnly) }
	f.run("player add Ann Bo Cy Di")
	f.run("league create", season)
	f.run("tournament create usual --game deadfall --cards real --rounds 1 --end-by 22:30 --date " + day(-30))
	wall := b.wall(s.URL + "/display").says("usual")

	desk := b.laptop(s.Desk+"?section=leagues").tap("^More$", "^Plan its nights")
	desk.set("^The first is on", day(-7)).set("^Each starts at", "19:30").fill("^How many", "40").shot("plan-nights")
	desk.tap("^See the dates$").says("40 nights, the last on", "has gone by", "19:30").shot("plan-dates")
	desk.tap("^36 more$").says(season + " 40").tap("^Plan them$").settled()
	wall.says(season+" 2", "19:30").shot("display-planned")
	b.laptop(s.Desk).says(season+" 2", "0 here", "19:30")
	b.phone(s.URL).says("Next night", season+" 2").stopsSaying(season + " 3").shot("lobby-next-night")

	nights := b.phone(s.Desk+"?section=nights").says("1 night · 40 planned", "36 more").shot("nights-planned")
	nights.tap("^Move… "+season+" 3$").set("^Date", day(8)).set("^Starts at", "20:00").shot("move-night").tap("^Move it$").settled()
	if moved := read[view.Tournament](f, "tournament show", season+" 3"); moved.Date != day(8) || moved.At != "20:00" {
		t.Errorf("the night is moved to %s", moved.When())
	}
	wall.says(season + " 2")

	f.run("tournament register --all", season+" 2")
	f.run("tournament start", season+" 2")
	f.run("table result", season+" 2", "1", "Ann=3", "Bo=1", "Cy=-1", "Di=-3")
	f.run("tournament next", season+" 2")
	desk.says("1 night ·", "· planned").glance("season-planned").tap("^More$", "^Close the season").says("39 nights that have not been played")
	desk.tap("^Cancel the nights to come").fill("^Reason", "the hall has closed").tap("^Confirm$").stopsSaying("· planned")
	desk.tap("^More$", "^Close the season").says("Ann is the champion")
}

func TestPlanningInAClubWithNoNightOffersTheFirst(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("league create Winter")
	f.run("league create Spring")
	p := b.laptop(s.Desk).tap("^Seasons$", "^Winter$").says("0 nights")
	p.tap("^More$", "^Plan its nights", "^Create the first night").fill("^Name", "Opener").tap("^Create$").says("0 here", "Rounds · Winter")
}

func TestASeasonsTeamsAreOnItsPagesAndAreRemembered(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	const owls = "The-Night-Owls-of-Upper-Wallingford"
	f.run("player add Ann Bo Cy Di")
	f.run("league create Winter --points 10,6")
	f.run("tournament create first --game deadfall --cards real --rounds 1 --league Winter")
	f.run("tournament register first Ann Bo --team " + owls)
	f.run("tournament register first Cy Di --team Larks")
	f.run("tournament start first")
	f.run("table result first 1 Ann=3 Bo=1 Cy=-1 Di=-3")
	f.run("tournament next first")
	b.laptop(s.Desk+"?section=leagues").says("Teams", owls+"\t10").shot("season-teams").tap("^Send the teams’ table").says("Excel")
	public := b.phone(s.URL + "/standings?league=Winter").says("Ann").glance("standings-with-teams").tap("^The teams’ table$")
	public.says("Winter: teams", owls).shot("standings-teams").tap("^The players’ table$").says("Ann")

	f.run("tournament create second --like first")
	f.run("tournament register second Cy")
	desk := b.laptop(s.Desk+"?tournament=second").says("Larks (1): Cy", "Their usual team").tap("^Ann$", "^Enter$")
	desk.says(owls + " (1): Ann").glance("arrivals-remembered-teams")
}
