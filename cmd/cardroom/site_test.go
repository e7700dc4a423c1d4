package main

import (
	"fmt"
	"html"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"
)

// thursday returns the date so many weeks after the next Thursday.
func thursday(weeks int) string {
	today := time.Now()
	return today.AddDate(0, 0, int(time.Thursday-today.Weekday()+6)%7+1+7*weeks).Format(time.DateOnly)
}

// importWeeks gives a season some weekly results, in which the members who are listed first tend to do best.
func (f folder) importWeeks(season string, members []string, first, nights int) {
	f.t.Helper()
	var rows strings.Builder
	rows.WriteString("Event,Date,Player,Place\n")
	for night := range nights {
		random, left := rand.New(rand.NewPCG(7, uint64(100+first+night))), append([]string{}, members...)
		for place := 1; place <= len(members)*4/5; place++ {
			at := min(random.IntN(len(left)), random.IntN(len(left)))
			fmt.Fprintf(&rows, "Week %d,%s,%s,%d\n", night+1, thursday(first+night), left[at], place)
			left = append(left[:at], left[at+1:]...)
		}
	}
	f.run("league import", season, f.file(rows.String()))
}

// playForReal finishes a night of one table, whose players end in the order given.
func (f folder) playForReal(night, flags string, players ...string) {
	f.t.Helper()
	f.run("tournament create --game deadfall --cards real --format freezeout "+flags, night)
	f.run("tournament register", append([]string{night}, players...)...)
	f.run("tournament start", night)
	for i := len(players) - 1; i > 0; i-- {
		f.run("tournament bust", night, players[i])
	}
}

// aClubWithAPast has two closed seasons, of which a playoff decided one, and a third with seven nights played and three to come.
func (f folder) aClubWithAPast(members []string) {
	f.t.Helper()
	f.run("club set --currency £ --address https://example.org/club --name", "Sample Street Card Club", "--venue", "the Sample Arms")
	f.run("player add", members...)
	for i, season := range []string{"Summer", "Autumn", "Winter"} {
		f.run("league create --best 6", season)
		f.importWeeks(season, members, -27+10*i, 6)
	}
	f.run("league close Summer")
	f.playForReal("Autumn final", "--date "+thursday(-10), members[7], members[0], members[1], members[2])
	f.run("league close Autumn --playoff", "Autumn final")

	const night = "Week 7"
	f.run("tournament create --game deadfall --cards real --rounds 1 --hands 1 --table-size 4 --league Winter --buy-in 10 --at 19:30 --date "+thursday(-1), night)
	f.run("tournament register", append([]string{night}, members[:16]...)...)
	f.run("tournament start", night)
	for _, move := range []string{
		"A door 3", "B door 4", "C door 5", "D door 7", "A play 6", "B play 9", "C play 7", "D call A",
		"A show 4 9 10 10", "B show 5 8 8 10", "C show 5 7 9 9", "D show 3 7 8 9 10",
	} {
		f.run("table move", night, "1", move)
	}
	for at, totals := range []string{"A=9 B=-4 C=2 D=-7", "A=-4 B=11 C=-2 D=-5", "A=-8 B=3 C=6 D=-1"} {
		f.run("table result", append([]string{night, fmt.Sprint(at + 2)}, strings.Fields(totals)...)...)
	}
	f.run("tournament finish", night)
	f.run("league plan Winter --nights 3 --from "+thursday(0)+" --like", night)
}

var tag = regexp.MustCompile(`(?:\s|<[^>]*>)+`)

// mustSay checks a page's words, whatever tags and spaces lie between them.
func (p published) mustSay(t *testing.T, address string, texts ...string) {
	t.Helper()
	words := p.words(address)
	for _, text := range texts {
		if !strings.Contains(words, text) {
			t.Errorf("%s does not say %q:\n%s", address, text, words)
		}
	}
}

func (p published) words(address string) string {
	return html.UnescapeString(tag.ReplaceAllString(p[address], " "))
}

func TestPicturesOfTheSite(t *testing.T) {
	f, b, dir := newFolder(t), newBrowser(t), t.TempDir()
	f.aClubWithAPast(clubMembers)
	f.publish(t, dir)
	b.open(onDisk(dir, "index.html"), 1280, 800).says("The call of the night").shot("site")
}

func TestTheSiteFitsLongNamesAndManyMembers(t *testing.T) {
	f, b, dir := newFolder(t), newBrowser(t), t.TempDir()
	const long = "Maximiliana Featherstonehaugh-Cholmondeley"
	f.aClubWithAPast(append([]string{"Ann Sample", "Bo Example", long}, sampleNames(297)...))
	f.run("club set --name", "The Worshipful Company of Deadfall and Trick Players", "--contact", "secretary@example.org", "--logo", f.logoFile())
	f.publish(t, dir).checkLinks(t)
	for name, address := range map[string]string{
		"front": "index.html", "honours": "honours.html", "seasons": "leagues/index.html", "season": "leagues/2.html", "nights": "nights/index.html",
		"night": "nights/2.html", "planned": "nights/3.html", "players": "players/index.html", "player": "players/3.html", "hand": "hands/2/r1t1h1.html",
	} {
		b.laptop(onDisk(dir, address)).says("Worshipful").glance("site-long-" + name)
		phone := b.phone(onDisk(dir, address)).inTheDark().says("Worshipful").glance("site-long-" + name + "-phone")
		if name == "honours" || name == "seasons" || name == "nights" || name == "planned" {
			phone.audit(name)
		}
	}
}

// aSmallClub has a season that was imported, and then one that was played and went to a playoff.
func (f folder) aSmallClub() {
	f.t.Helper()
	f.run("player add Ann Bo Cy Di")
	f.run("league create Spring --points 10,6,4")
	f.run("league import Spring", f.file("Event,Date,Player,Place\nMarch,2020-03-05,Ann,1\nMarch,2020-03-05,Bo,2\nApril,2020-04-02,Ann,1\nApril,2020-04-02,Cy,2\n"))
	f.run("league close Spring")
	f.run("league create Summer --points 10,6,4")
	f.playForReal("June", "--league Summer --date 2020-06-04", "Ann", "Bo", "Cy")
	f.playForReal("July", "--league Summer --date 2020-07-02", "Bo", "Di", "Cy", "Ann")
	f.playForReal("Final", "--date 2020-08-06", "Cy", "Bo")
}

func TestTheHonoursGoByRealAndImportedResults(t *testing.T) {
	f := newFolder(t)
	f.aSmallClub()
	f.run("league close Summer --playoff Final")
	f.run("league create Ever --of Spring --of Summer")
	f.run("league create Practice")
	for _, night := range []string{"practice-1", "practice-2", "practice-3", "practice-4"} {
		f.run("tournament create --game deadfall --format freezeout --coins 5 --seed 7 --league Practice", night)
		f.run("tournament register", night, "Di", "Cy", "Bo", "Ann")
		f.run("tournament autoplay", night)
	}
	f.run("league close Practice")
	site := f.publish(t, t.TempDir())
	site.checkLinks(t)
	site.mustSay(t, "honours.html",
		"Summer Won by Cy in the playoff, Final Bo led the table Spring Ann The club’s records",
		"Most wins 1 Ann from 4 nights 3 wins 2 Bo from 4 nights 1 win 2 Cy from 4 nights 1 win", "Most top-three places 4 Bo Cy",
		"Most wins in a season 2 Ann Spring", "Most points in a season 20 Ann Spring", "Most wins in a row 3 Ann",
		"Most nights played 4 Ann Bo Cy", "Biggest night won 4 players Bo July · 2 July 2020")
	if words := site.words("honours.html") + site.words("index.html"); regexp.MustCompile(`(?i)practice|knockouts|titles|rehearsal`).MatchString(words) {
		t.Errorf("a rehearsal is among the real results, or there is a record that nobody holds:\n%s", words)
	}
	site.mustSay(t, "index.html", "Summer final table, after 2 nights", "Cy wins Final ahead of Bo, from 2 players", "Champions Summer Cy Bo led the table Spring Ann")
	site.mustSay(t, "players/1.html", "Form 1 1 1 4 ", "4 played 3 won 3 top three 1 title", "Rehearsals practice-4")
	site.mustSay(t, "players/3.html", "Summer 8 points from 2 nights Champion")
	site.mustSay(t, "players/2.html", "Summer 16 points from 2 nights · led the table 1st")
}

func TestTheFrontLeadsWithTheSeasonThatIsBeingPlayed(t *testing.T) {
	f := newFolder(t)
	f.aSmallClub()
	f.run("league create Novices --of Summer --only Di --only Cy")
	f.run("league create Ever --of Spring --of Summer")
	f.run("club set --currency £ --venue", "the Sample Arms")
	f.run("tournament create Snowed --game trick --league Summer --date " + thursday(0))
	f.run("tournament create September --game trick --league Summer --buy-in 10 --at 19:30 --date " + thursday(1))
	f.run("tournament cancel Snowed --reason Snow")
	site := f.publish(t, t.TempDir())
	next, err := time.Parse(time.DateOnly, thursday(1))
	check(t, err)
	site.mustSay(t, "index.html", "Thursdays at the Sample Arms", "Summer 2 of 3 nights played",
		"Last two Played Points 1 ▲1 Bo 2 1 2 16 2 ▼1 Ann 1 4 2 10 3 Cy 3 3 2 8 4 new Di – 2 1 6 Novices Ever",
		"Next night "+next.Format("Monday 2 January")+" 19:30 · Trick · £10.00 Add the season to your calendar")
	if found := site.holding(t, "Snowed"); fmt.Sprint(found) != "[calendar.ics nights/4.html]" {
		t.Errorf("a night that never began is in %q", found)
	}
}

func TestASeasonsPageHasItsTeams(t *testing.T) {
	f := newFolder(t)
	f.run("league create Winter --points 10,6")
	f.run("tournament create night --game deadfall --cards real --rounds 1 --league Winter")
	f.run("tournament register night --new --team Reds Ann Bo")
	f.run("tournament register night --new --team Blues Cy Di")
	f.run("tournament start night")
	f.run("table result night 1 Ann=-3 Bo=-1 Cy=3 Di=1")
	f.run("tournament finish night")
	f.publish(t, t.TempDir()).mustSay(t, "leagues/1.html", "Teams Place Team Points Played night 1 Blues 10 1 10 2 Reds 6 1 6")
}

func TestANightTellsEachDisputeOnce(t *testing.T) {
	f := newFolder(t)
	f.rehearse("night", 4, "--game deadfall --rounds 1 --hands 3")
	f.run("tournament autoplay night")
	f.run("dispute open night/r1t1h1 --claim FirstClaim")
	f.run("dispute rule night/d1 stand --reason RulingsReason")
	f.run("dispute open night/r1t1h2 --claim SecondClaim")
	f.run("tournament adjust night --reason PenaltysReason", sampleNames(4)[0]+"=-1")
	_, page, _ := strings.Cut(f.publish(t, t.TempDir()).words("nights/1.html"), "The result") // after the amendments
	for _, text := range []string{"FirstClaim", "SecondClaim", "RulingsReason", "ruled on", "PenaltysReason"} {
		if times := strings.Count(page, text); times != 1 {
			t.Errorf("%q is told %d times in\n%s", text, times, page)
		}
	}
}

var summarised = regexp.MustCompile(`<meta property="og:(\w+)" content="([^"]*)">`)

func (p published) preview(address string) map[string]string {
	tags := map[string]string{}
	for _, found := range summarised.FindAllStringSubmatch(p[address], -1) {
		tags[found[1]] = html.UnescapeString(found[2])
	}
	return tags
}

func TestALinkToTheSiteShowsATitleAndASummary(t *testing.T) {
	f, dir := newFolder(t), t.TempDir()
	f.aSmallClub()
	if tags := f.publish(t, dir).preview("index.html"); tags["title"] != "The club’s results" || tags["url"]+tags["image"]+tags["site_name"] != "" {
		t.Errorf("a club that has said nothing of itself has %q", tags)
	}
	const name = `"Kings" & <Queens>`
	f.run("club set --address https://example.org/club --logo", f.logoFile(), "--name", name)
	site := f.publish(t, dir)
	for address, want := range map[string]string{
		"index.html":     name + "|Bo leads Summer on 16, after 2 nights. Cy wins Final.",
		"leagues/1.html": "Spring · " + name + "|Ann won Spring.",
		"nights/2.html":  "July · " + name + "|Bo wins July, ahead of Di and Cy, from 4 players.",
		"players/1.html": "Ann · " + name + "|Ann has played 4 nights, and won 3. Last time: 4th in July.",
	} {
		if tags := site.preview(address); tags["title"]+"|"+tags["description"] != want {
			t.Errorf("%s has %q", address, tags)
		}
	}
	for _, address := range site.holding(t, "<!doctype html>") {
		tags, url := site.preview(address), "https://example.org/club/"+address
		if address == "index.html" {
			url = "https://example.org/club/"
		}
		if tags["url"] != url || tags["image"] != "https://example.org/club/club-logo.png" || tags["description"] == "" {
			t.Errorf("%s has %q", address, tags)
		}
		site.mustSay(t, address, name)
	}
	if fetch(t, f.serve("127.0.0.1:0").URL+"/club/club-logo.png", http.StatusOK) != site["club-logo.png"] {
		t.Error("the logo is not served as it is published")
	}
}

func TestAClubWithNoSeasonSeesNoGapForOne(t *testing.T) {
	f, b, dir := newFolder(t), newBrowser(t), t.TempDir()
	f.run("player add Ann Bo Cy")
	f.publish(t, dir)
	b.laptop(onDisk(dir, "index.html")).says("No night has finished yet").glance("site-empty")
	f.playForReal("June", "--date 2020-06-04", "Ann", "Bo", "Cy")
	site := f.publish(t, dir)
	site.mustSay(t, "index.html", "The latest results June", "Ann wins June ahead of Bo and Cy, from 3 players")
	for _, absent := range []string{"season", "next night", "champion", "<img", "<footer"} {
		if strings.Contains(strings.ToLower(site["index.html"]+site["honours.html"]+site["players/1.html"]), absent) {
			t.Errorf("there is a place for %q", absent)
		}
	}
	b.laptop(onDisk(dir, "index.html")).says("Ann wins").glance("site-plain")
}
