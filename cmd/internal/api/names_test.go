package api

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// The sample members have surnames that nothing else in Cardroom spells. The first has had three names.
const (
	sean   = "Seán O'Quarzby"
	former = "Former member 1"
)

var (
	seansNames = regexp.MustCompile(`(?i).{0,60}(quarzby|zephyrine|vexholm).{0,40}`)
	fullNames  = regexp.MustCompile(`(?i).{0,60}(quarzby|zephyrine|vexholm|wrightley|leeworth|bergamot|rowless|helpworth|helpinger).{0,40}`)
)

// direct sends the director's action, whose body is a format for JSON, and returns the answer.
func (h hall) direct(route, body string, args ...any) string {
	h.t.Helper()
	return h.want(http.StatusOK, h.desk, "POST "+route, fmt.Sprintf(body, args...))
}

func asFile(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

// newPlantedHall returns a club in which full names have been typed wherever anything can be, and in many ways.
func newPlantedHall(t *testing.T) hall {
	t.Helper()
	h := emptyHall(t, time.Now)
	h.open(room.Options{})
	var serving sync.WaitGroup
	serving.Go(func() { h.Room.Run(t.Context()) })
	t.Cleanup(serving.Wait)
	const (
		season = "Sean O’Quarzby League"
		why    = "SEÁN O’QUARZBY and Tom Wrightley saw it"
		field  = `["Seán O'Quarzby","Wrightley, Tom","Ann Leeworth","Cy van der Bergamot"]`
	)
	h.direct("player/add", `{"names":["Sean Zephyrine","Wrightley, Tom","Ann Leeworth","Ann Leeworth-Hart","Cy van der Bergamot","Di Rowless","S Vexholm","May"]}`)
	h.direct("player/rename", `{"player":"Sean Zephyrine","name":%q}`, sean)

	// He helps too, under two of his names, and so do two who are no members. Each of them sends some of what follows.
	sam := h.as(h.helper("Sam Helpworth", events.DirectorRole))
	h.as(h.helper("Sam Helpinger", events.DirectorRole)).direct("player/add", `{"names":["Ed"]}`)
	asHeWas := h.as(h.helper("sean zephyrine", events.DirectorRole))
	himself := h.as(h.helper(sean, events.DirectorRole))

	h.direct("club/set", `{"name":"The Sean O'Quarzby Club","venue":"Ann Leeworth's barn","contact":"seanoquarzby@example.org","address":"https://example.org/sean-zephyrine/"}`)
	h.direct("league/create", `{"name":"Sean Zephyrine Memorial"}`)
	h.direct("league/create", `{"name":"Sam Helpworth Trophy"}`)
	h.direct("league/rename", `{"name":"Sean Zephyrine Memorial","to":%q}`, season)
	const results = "Event,Player,Place\n%[1]sSean Zephyrine Shield,S Vexholm,1\nSean Zephyrine Shield,Ann Leeworth,2\nO'Quarzby Sean Vase,May,1\nO'Quarzby Sean Vase,Ann Leeworth,2\n"
	h.direct("league/import", `{"name":%q,"file":%q}`, season, asFile(fmt.Sprintf(results, "")))
	h.direct("league/import", `{"name":%q,"file":%q}`, season, asFile(fmt.Sprintf(results, "May Madness,May,1\nMay Madness,Ann Leeworth,2\n")))
	h.direct("player/merge", `{"player":"S Vexholm","into":%q}`, sean)
	h.direct("league/event", `{"name":%q,"event":"Sean Zephyrine Shield","rename":"S. Vexholm v Cy Van Der Bergamot"}`, season)
	h.direct("league/event", `{"name":%q,"event":"O'Quarzby Sean Vase","remove":true,"reason":%q}`, season, why)
	sam.direct("league/adjust", `{"name":%q,"amounts":[{"who":"Di Rowless","number":2},{"who":%q,"number":1}],"reason":%q}`, season, sean, why)
	h.direct("league/adjust", `{"name":%q,"withdraw":2,"reason":%q}`, season, why)

	// Real cards, with teams, cuts and every sort of ruling.
	h.direct("tournament/create", `{"name":"night","game":"deadfall","cards":"real","rounds":1,"league":%q,"buy_in":10,"cut":[{"name":"Sean O'Quarzby fund","amount":1}]}`, season)
	h.direct("tournament/register", `{"tournament":"night","players":[%q,"Ann Leeworth"],"team":"Seán O’Quarzby’s Lot"}`, sean)
	h.direct("tournament/register", `{"tournament":"night","players":["Wrightley, Tom","Ann Leeworth-Hart"],"team":"Team Tom Wrightley"}`)
	himself.direct("tournament/paid", `{"tournament":"night","players":["Ann Leeworth"]}`)
	sam.direct("tournament/paid", `{"tournament":"night","all":true}`)
	h.direct("tournament/start", `{"tournament":"night"}`)
	record := asFile("# " + why + "\n" + h.summaryAtTable1())
	himself.direct("hand/import", `{"tournament":"night","table":1,"file":%q}`, record)
	h.direct("dispute/open", `{"hand":%q,"by":%q,"claim":%q}`, firstHand, sean, why)
	asHeWas.direct("dispute/rule", `{"tournament":"night","dispute":1,"ruling":"correct","reason":%q,"file":%q}`, why, record)
	sam.direct("dispute/open", `{"tournament":"night","claim":"ask Quarzby"}`)
	himself.direct("dispute/rule", `{"tournament":"night","dispute":2,"ruling":"stand","reason":%q}`, why)
	h.direct("dispute/open", `{"tournament":"night","table":1,"private":true,"claim":%q}`, why)
	sam.direct("tournament/adjust", `{"tournament":"night","amounts":[{"who":%q,"number":-1}],"reason":%q}`, sean, why)
	h.direct("tournament/adjust", `{"tournament":"night","amounts":[{"who":"Wrightley, Tom","number":-1}],"reason":"Ann Leeworth was put off"}`)
	const totals = `{"tournament":"night","table":1,"totals":[{"who":"A","number":%d},{"who":"B","number":%d},{"who":"C","number":0},{"who":"D","number":0}]%s}`
	h.direct("table/result", totals, 2, -2, "")
	h.direct("table/result", totals, 3, -3, fmt.Sprintf(`,"correct":true,"reason":%q`, why))
	h.direct("tournament/next", `{"tournament":"night"}`)
	h.direct("tournament/set", `{"tournament":"night","payout":["50","50"],"reason":%q}`, why)

	// A freezeout that is named for him, with its places put right.
	const cup = "sean-oquarzby-cup"
	h.direct("tournament/create", `{"name":%q,"game":"deadfall","cards":"real","format":"freezeout","table_size":6,"league":%q}`, cup, season)
	h.direct("tournament/register", `{"tournament":%q,"players":["Seán O'Quarzby","Wrightley, Tom","Ann Leeworth","Cy van der Bergamot","Di Rowless","May"]}`, cup)
	h.direct("tournament/start", `{"tournament":%q}`, cup)
	for _, player := range []string{sean, "Ann Leeworth", "May"} {
		h.direct("tournament/bust", `{"tournament":%q,"players":[%q]}`, cup, player)
	}
	h.direct("tournament/unbust", `{"tournament":%q,"player":"May","reason":%q}`, cup, why)
	himself.direct("tournament/reorder", `{"tournament":%q,"player":%q,"place":5,"reason":%q}`, cup, sean, why)
	h.direct("tournament/replace", `{"tournament":%q,"wrong":%q,"right":"Ann Leeworth-Hart","reason":%q}`, cup, sean, why)
	h.direct("tournament/drop", `{"tournament":%q,"player":"Di Rowless","no_show":true,"reason":%q}`, cup, why)
	h.direct("tournament/drop", `{"tournament":%q,"player":"Di Rowless","no_show":true,"back":true,"reason":%q}`, cup, why)
	h.direct("tournament/disqualify", `{"tournament":%q,"player":"May","reason":%q}`, cup, why)
	h.direct("tournament/disqualify", `{"tournament":%q,"player":"May","back":true,"reason":%q}`, cup, why)
	h.direct("tournament/finish", `{"tournament":%q,"order":["Wrightley, Tom","Cy van der Bergamot","Di Rowless","May"]}`, cup)

	// Dealt cards: a knockout that has finished, a night that is in its first hand, and one that was called off.
	h.direct("tournament/create", `{"name":"Cy Van Der Bergamot Bowl","game":"deadfall","format":"knockout","hands":1,"seed":"Sean Zephyrine","shot_clock":"0s"}`)
	h.direct("tournament/create", `{"name":%q,"game":"trick","rounds":1,"hands":2,"seed":"1","shot_clock":"0s"}`, running)
	for _, name := range []string{"Cy Van Der Bergamot Bowl", running} {
		h.direct("tournament/register", `{"tournament":%q,"players":%s}`, name, field)
		himself.direct("tournament/start", `{"tournament":%q}`, name)
	}
	h.direct("tournament/autoplay", `{"tournament":"Cy Van Der Bergamot Bowl","moves":2000}`)
	himself.direct("hand/reveal", `{"hand":"%s/r1t1h1","reason":%q}`, running, why)
	h.direct("tournament/create", `{"name":"Lee, Sean Zephyrine Plate","game":"trick"}`)
	h.direct("tournament/cancel", `{"tournament":"Lee, Sean Zephyrine Plate","reason":%q}`, why)
	return h
}

const running = "SeanOQuarzby2027"

// A kind of event that holds typed text must be planted above, or the tests below would say nothing of it.
func TestANameIsPlantedInEveryKindThatHoldsText(t *testing.T) {
	t.Parallel()
	h := newPlantedHall(t)
	stored, err := projections.ReadWith(t.Context(), h.DB, (*projections.Tx).Events, projections.Span{First: 1, Last: 1 << 30})
	must(t, err)
	for _, kind := range events.Kinds() {
		empty := events.Event{Kind: kind.Name, Version: kind.Version, Data: []byte("{}")}
		must(t, empty.Decode())
		holdsText := slices.ContainsFunc(reflect.VisibleFields(reflect.TypeOf(empty.Fact)), func(f reflect.StructField) bool { return f.Tag.Get("text") != "" })
		planted := slices.ContainsFunc(stored, func(e events.Event) bool { return e.Kind == kind.Name && seansNames.Match(e.Data) })
		if holdsText && !planted {
			t.Errorf("no %s names him", kind.Name)
		}
	}
}

// everyAnswer asks each question about everything in the club, with some more keys, and returns the answers by their addresses.
func (h hall) everyAnswer(link string, more url.Values, asked func(Route) bool) map[string]string {
	h.t.Helper()
	values := map[string][]string{
		"table": {"1"}, "rulings": {"true"}, "rehearsals": {"true"}, "as_of": {"20", "60"}, "name": {"deadfall"},
		"format": export.Each(export.Formats(), func(f export.Format) string { return string(f) }),
	}
	for _, night := range look(h, Tournaments, None{}) {
		values["tournament"] = append(values["tournament"], night.Name)
		values["receipt"] = append(values["receipt"], string(night.Receipt))
		values["id"] = append(values["id"], night.Name+"/r1t1h1", night.Name+"/d1", night.Name+"/d3")
	}
	for _, hand := range look(h, Hands, HandsOf{}) {
		values["receipt"] = append(values["receipt"], string(hand.Receipt))
	}
	for _, league := range look(h, Leagues, None{}) {
		values["league"] = append(values["league"], league.Name)
	}
	values["player"] = []string{former, "May"}
	values["name"] = slices.Concat(values["name"], values["league"], values["player"])

	answers := map[string]string{}
	for _, route := range Routes() {
		if route.Method != http.MethodGet || !asked(route) {
			continue
		}
		for _, query := range queriesFor(route, values) {
			if strings.Contains(query, "league=") && strings.Contains(query, "tournament=") {
				continue // No question is about both, and such pairs would be most of the asking.
			}
			address := route.String() + query + more.Encode()
			_, answer := h.call(link, address, "")
			answers[address] = h.readable(answer)
		}
	}
	return answers
}

func (h hall) findNone(names *regexp.Regexp, answers map[string]string) {
	h.t.Helper()
	told := map[string]bool{}
	for address, answer := range answers {
		for _, found := range names.FindAllString(answer, 20) {
			if !told[found] {
				h.t.Errorf("%s holds %s", address, found)
			}
			told[found] = true
		}
	}
}

func (h hall) findEach(answers map[string]string, texts ...string) {
	h.t.Helper()
	for _, text := range texts {
		found := false
		for _, answer := range answers {
			found = found || strings.Contains(answer, text)
		}
		if !found {
			h.t.Errorf("no answer holds %q", text)
		}
	}
}

func takesShortNames(route Route) bool {
	_, takes := route.Request.FieldByName("ShortNames")
	return takes
}

func TestNothingThatIsMadeWithShortNamesHoldsAFullOne(t *testing.T) {
	t.Parallel()
	h := newPlantedHall(t)
	short := h.everyAnswer(h.desk, url.Values{"short_names": {"true"}}, takesShortNames)
	h.findNone(fullNames, short)
	h.findNone(regexp.MustCompile(`.{0,60}(saw it|put off|Reason:|[^"]\(withheld\)|[A-Z]\.\.).{0,40}`), short)
	h.findEach(short, "Tom W.", "Ann L. (2)", "Di R.", "Seán O.’s Lot", "Cy B. Bowl", "May Madness")
	h.findEach(short, "Ruling by Seán O.:", "-1 point, as Sam Helpw. decided.", "Sam Helpw. Trophy")

	// The site stays so, until full names are asked for.
	h.findNone(fullNames, map[string]string{"the site again": h.readable(h.want(http.StatusOK, h.desk, "GET export/site", ""))})
	h.want(http.StatusOK, h.desk, "GET export/site?full_names=true", "")
	h.findEach(map[string]string{"": h.readable(h.want(http.StatusOK, h.desk, "GET export/site", ""))}, "Ann Leeworth-Hart", "saw it")
}

func TestNoRouteButABackupNamesAnAnonymisedMember(t *testing.T) {
	t.Parallel()
	h := newPlantedHall(t)
	phone := h.linkIn(running, "Ann Leeworth", 0)
	screen := h.watch(phone, "screen/phone")
	told := map[string]string{"the preview": h.direct("player/anonymise", `{"player":%q,"dry_run":true}`, sean)}
	h.findEach(told, "still hold the name")
	told["the answer"] = h.direct("player/anonymise", `{"player":%q}`, sean)
	h.until("the phone to be told", func() bool { return screen.has(former) && !screen.has("Quarzby") })

	// A new dispute, a refusal and play go on under the titles as they are now shown.
	told["a dispute"] = h.direct("dispute/open", `{"tournament":"night","claim":"Zephyrine again"}`)
	told["a refusal"] = h.want(http.StatusConflict, h.desk, "POST tournament/start", `{"tournament":"Former member 1-cup"}`)
	told["play"] = h.direct("tournament/autoplay", `{"tournament":"Former member 12027","moves":5}`)
	h.findNone(seansNames, told)

	noBackup := func(route Route) bool { return route.Name != "log/backup" }
	answers := h.everyAnswer(h.desk, nil, noBackup)
	h.findNone(seansNames, answers)
	h.findNone(seansNames, h.everyAnswer(phone, nil, noBackup))
	h.findEach(answers, "Former member 1’s Lot", "Ann Leeworth was put off", "The evidence of night/r1t1h1 is withheld")
	h.findEach(answers, "Ruling d1 by Former member 1:", "Ruling d2 by Former member 1 (2):", "10.00 by Former member 1 (2)", "Sam Helpworth")
	h.findEach(map[string]string{"": h.readable(h.want(http.StatusOK, h.desk, "GET log/backup", ""))}, "Quarzby")

	for _, name := range []string{sean, "Sean Zephyrine", "S Vexholm"} {
		h.want(http.StatusNotFound, h.desk, "GET player/show?"+url.Values{"name": {name}}.Encode(), "")
	}
	roster := h.direct("player/import?dry_run=1", `{"file":%q}`, asFile("Name\n\"O’Quarzby, Sean\"\n"))
	h.findEach(map[string]string{"": roster}, "name of a member who has been anonymised")
	again := fmt.Sprintf(`{"name":"Former member 1 League","file":%q}`, asFile("Event,Player,Place\nSean Zephyrine Shield,S Vexholm,1\nSean Zephyrine Shield,Ann Leeworth,2\n"))
	h.findEach(map[string]string{"": h.want(http.StatusConflict, h.desk, "POST league/import", again)}, "write Former member 1 in its place")
}

func TestAnonymisingChangesNoResultAndCanBeTakenBack(t *testing.T) {
	t.Parallel()
	h := newPlantedHall(t)
	ofThePast := func(route Route) bool {
		return slices.Contains([]string{"tournament/standings", "league/standings", "tournament/cash", "hand/evidence", "dispute/list"}, route.Name)
	}
	figures := func() (all []any) {
		for _, night := range look(h, Tournaments, None{}) {
			all = append(all, night.Receipt)
			standings := look(h, Standings, AsOf{Of: Of{Tournament: night.Name}})
			for _, row := range standings.Rows {
				all = append(all, row.Place, row.Prize)
			}
			all = append(all, len(standings.Teams))
		}
		for _, row := range look(h, LeagueStandings, Named{Name: "Sean O’Quarzby League"}).Rows {
			all = append(all, row.Place, row.Points)
		}
		return all
	}
	answers, before := h.everyAnswer(h.desk, nil, ofThePast), figures()
	h.direct("player/anonymise", `{"player":%q}`, sean)
	if diff := cmp.Diff(before, figures()); diff != "" {
		t.Errorf("anonymising has changed a result:\n%s", diff)
	}
	h.direct("player/anonymise", `{"player":%q,"back":true}`, former)
	if diff := cmp.Diff(answers, h.everyAnswer(h.desk, nil, ofThePast)); diff != "" {
		t.Errorf("taking it back has left a change:\n%s", diff)
	}

	// A hand that began before, and one that is played wholly under the veil, both prove themselves afterwards.
	h.direct("player/anonymise", `{"player":%q}`, sean)
	h.direct("tournament/autoplay", `{"tournament":%q,"moves":2000}`, running)
	h.direct("player/anonymise", `{"player":%q,"back":true}`, former)
	for _, hand := range []string{"/r1t1h1", "/r1t1h2"} {
		var exhibit Exhibit
		must(t, json.Unmarshal([]byte(h.want(http.StatusOK, h.desk, "GET hand/evidence?id="+running+hand, "")), &exhibit.File))
		verified, err := exhibit.Verify(h.Games)
		if err != nil || verified.Hand.Tournament != running {
			t.Errorf("%s proves %s: %v", hand, verified.Hand, err)
		}
	}
	look(h, VerifyLog, Noted{})
}

func TestAnAnonymisedHelperGoesOnHelpingUnnamed(t *testing.T) {
	t.Parallel()
	h := realCards(t, "rounds")
	h.direct("player/add", `{"names":[%q]}`, sean)
	himself := h.as(h.helper(sean, events.DirectorRole))
	h.direct("player/anonymise", `{"player":%q}`, sean)
	hidden := look(h, Helpers, None{})[0].Name
	himself.direct("hand/import", `{"tournament":"night","table":1,"file":%q}`, asFile(h.summaryAtTable1()))

	answers := h.everyAnswer(h.desk, nil, func(route Route) bool { return route.Name != "log/backup" })
	h.findNone(seansNames, answers)
	h.findEach(answers, `"helper":"Former member`, "The evidence of night/r1t1h1 is withheld")

	// The log has his own name all along, so the hand's receipt holds once it is shown again.
	h.direct("player/anonymise", `{"player":%q,"back":true}`, hidden)
	var exhibit Exhibit
	must(t, json.Unmarshal([]byte(h.want(http.StatusOK, h.desk, "GET hand/evidence?id="+firstHand, "")), &exhibit.File))
	if _, err := exhibit.Verify(h.Games); err != nil || !seansNames.Match(exhibit.File) {
		t.Errorf("the evidence gives %v:\n%s", err, exhibit.File)
	}
	exhibit.File = bytes.ReplaceAll(exhibit.File, []byte("Quarzby"), []byte("Other"))
	if _, err := exhibit.Verify(h.Games); err == nil {
		t.Error("the evidence holds with another helper's name")
	}
}
