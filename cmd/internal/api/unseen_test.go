package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// as returns the hall as it is run by another link.
func (h hall) as(link string) hall {
	h.desk = link
	return h
}

// A deed is a route and the keys of its request. One about a night leaves that out.
type deed string

func (d deed) request() (route, body string) {
	name, keys, _ := strings.Cut(string(d), " ")
	if !strings.HasPrefix(name, "league/") && !strings.HasPrefix(name, "player/") {
		keys = strings.TrimSuffix(`"tournament":"night",`+keys, ",")
	}
	return "POST " + name, "{" + keys + "}"
}

// send has a deed done from a screen that showed the log up to a seq, and returns any refusal.
func (h hall) send(d deed, seen int64) *refusal.Error {
	h.t.Helper()
	route, body := d.request()
	_, answer := h.call(h.desk, route, body, seenHeader, strconv.FormatInt(seen, 10))
	var failure struct{ Refusal *refusal.Error }
	must(h.t, json.Unmarshal([]byte(answer), &failure))
	return failure.Refusal
}

func (h hall) do(seen int64, deeds ...deed) {
	h.t.Helper()
	for _, d := range deeds {
		if refused := h.send(d, seen); refused != nil {
			h.t.Fatalf("%s: %v", d, refused)
		}
	}
}

func (h hall) lastSeq() int64 { return int64(len(h.log())) }

// sharedNight returns the director's and Sam's ways into a club with a night of eight, once some deeds are done.
func sharedNight(t *testing.T, settings string, deeds ...deed) (director, sam hall) {
	t.Helper()
	h := emptyHall(t, time.Now)
	h.open(room.Options{})
	h.direct("player/add", `{"names":["Ann","Bo","Cy","Di","Ed","Flo","Gus","Hal","Ivy"]}`)
	h.direct("league/create", `{"name":"winter"}`)
	h.direct("tournament/create", `{"name":"night","game":"deadfall","cards":"real","seed":"7","buy_in":10,%s}`, settings)
	h.do(0, `tournament/register "players":["Ann","Bo","Cy","Di","Ed","Flo","Gus","Hal"]`)
	h.do(0, deeds...)
	return h, h.as(h.helper("Sam", events.DirectorRole))
}

func scored(table, n int, more string) deed {
	const seats = `[{"who":"A","number":%d},{"who":"B","number":%d},{"who":"C","number":0},{"who":"D","number":0}]`
	return deed(fmt.Sprintf(`table/result "table":%d,"totals":`+seats+more, table, n, -n))
}

func countOf(n int) deed {
	const seats = `[{"who":"A","number":%d},{"who":"B","number":%d},{"who":"C","number":50},{"who":"D","number":50}]`
	return deed(fmt.Sprintf(`table/result "table":1,"coins":true,"totals":`+seats, 50+n, 50-n))
}

const (
	inRounds    = `"table_size":4,"rounds":3,"round_time":"30m"`
	inFreezeout = `"table_size":4,"format":"freezeout","coins":50,"rebuy":5,"rebuys":3,"add_on":5,"add_on_coins":20,"late_until":3`
	corrected   = `,"correct":true,"reason":"misread"`

	start     deed = `tournament/start`
	undo      deed = `tournament/undo`
	annPays   deed = `tournament/paid "players":["Ann"]`
	annUnpaid deed = `tournament/paid "players":["Ann"],"back":true`
	annIsOut  deed = `tournament/bust "players":["Ann"]`
	annRebuys deed = `tournament/rebuy "player":"Ann"`
	ivyEnters deed = `tournament/register "players":["Ivy"]`
	aMinute   deed = `tournament/clock "add":"1m"`
	nextLevel deed = `tournament/clock "steps":1`
	penalty   deed = `tournament/adjust "amounts":[{"who":"Ann","number":-1}],"reason":"late"`
	bonus     deed = `league/adjust "name":"winter","amounts":[{"who":"Ann","number":1}],"reason":"tea"`
)

func TestTwoPeopleNeverOverwriteEachOtherUnseen(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		settings     string
		before, sams []deed
		directors    deed
		told         string // a pattern for what Sam did; with none, the director's deed lands
	}{
		"one setting":      {inRounds, nil, []deed{`tournament/set "rounds":4`}, `tournament/set "rounds":5`, "changed the rounds to 4"},
		"two settings":     {inRounds, nil, []deed{`tournament/set "rounds":4`}, `tournament/set "hands":5`, ""},
		"a season's rule":  {inRounds, nil, []deed{`league/set "name":"winter","best":4`}, `league/set "name":"winter","best":5`, "changed the points of winter"},
		"a season's bonus": {inRounds, nil, []deed{bonus}, bonus, "adjusted Ann by 1 in winter"},
		"a member's name":  {inRounds, nil, []deed{`player/rename "player":"Ann","name":"Anne"`}, `player/rename "player":"Ann","name":"Annie"`, "renamed a member, who is now"},
		"a seating need":   {inRounds, nil, []deed{`player/set "player":"Ann","table":1`}, `player/set "player":"Ann","table":2`, "changed the table that Ann needs"},
		"a team":           {inRounds, nil, []deed{`tournament/register "players":["Ann"],"team":"Reds"`}, `tournament/register "players":["Ann"],"team":"Blues"`, "changed the team of Ann"},
		"a seed":           {`"format":"knockout","draw":"ranked"`, nil, []deed{`tournament/seed "player":"Cy","seed":1`}, `tournament/seed "player":"Di","seed":1`, "changed the seed of Cy"},

		"a payment taken back":   {inRounds, []deed{annPays}, []deed{annUnpaid, annPays}, annUnpaid, "took back the last payment of Ann.*noted that Ann paid 10.00"},
		"a payment, at a price":  {inRounds, nil, []deed{`tournament/set "buy_in":15`}, annPays, "changed the buy-in"},
		"a payment, by a rule":   {inRounds, nil, []deed{`tournament/set "rounds":4`}, annPays, ""},
		"everyone's payment":     {inRounds, nil, []deed{ivyEnters}, `tournament/paid "all":true`, "entered Ivy"},
		"two players' payments":  {inRounds, nil, []deed{annPays}, `tournament/paid "players":["Bo"]`, ""},
		"unticking one who paid": {inRounds, nil, []deed{annPays}, `tournament/drop "player":"Ann"`, "noted that Ann paid 10.00"},

		"a correction":            {inRounds, []deed{start, scored(1, 2, "")}, []deed{scored(1, 3, corrected)}, scored(1, 4, corrected), "entered a result for table 1 in round 1"},
		"a result that's undone":  {inRounds, []deed{start, scored(1, 2, "")}, []deed{undo}, scored(1, 4, ""), "took back an entry that entered a result for table 1"},
		"a slip that's undone":    {inRounds, []deed{start}, []deed{scored(1, 2, ""), undo}, scored(1, 4, ""), ""},
		"two tables' results":     {inRounds, []deed{start}, []deed{scored(2, 2, "")}, scored(1, 4, ""), ""},
		"the door, and a result":  {inRounds, []deed{start}, []deed{ivyEnters, `tournament/paid "all":true`}, scored(1, 4, ""), ""},
		"a result, and the door":  {inRounds, []deed{start}, []deed{scored(1, 4, "")}, ivyEnters, ""},
		"a result after a swap":   {inRounds, []deed{start}, []deed{`tournament/swap "players":["@1","@2"]`}, scored(1, 4, ""), "moved"},
		"a penalty":               {inRounds, []deed{start}, []deed{penalty}, penalty, "adjusted Ann by -1"},
		"the clock":               {inRounds, []deed{start}, []deed{aMinute}, aMinute, "changed the clock"},
		"the last round's clock":  {inRounds, []deed{start, scored(1, 2, ""), scored(2, 2, "")}, []deed{`tournament/next`}, aMinute, "began round 2"},
		"the clock, and a result": {inRounds, []deed{start}, []deed{aMinute}, scored(1, 4, ""), ""},
		"a ruling": {
			inRounds, []deed{start, `dispute/open "claim":"noise"`}, []deed{`dispute/rule "dispute":1,"ruling":"adjust","amounts":[{"who":"Ann","number":-1}],"reason":"loud"`},
			`dispute/rule "dispute":1,"ruling":"stand","reason":"quiet"`, "ruled on a dispute",
		},

		"two settings in play": {inFreezeout, []deed{start}, []deed{`tournament/set "buy_in":15`}, `tournament/set "late_until":4`, ""},
		"a count":              {inFreezeout, []deed{start}, []deed{countOf(5)}, countOf(9), "counted the coins at table 1"},
		"a rebuy":              {inFreezeout, []deed{start, annIsOut}, []deed{annRebuys}, annRebuys, "sold Ann a rebuy"},
		"an out":               {inFreezeout, []deed{start}, []deed{annIsOut, annRebuys}, annIsOut, "put Ann out.*sold Ann a rebuy"},
		"two outs":             {inFreezeout, []deed{start}, []deed{annIsOut}, `tournament/bust "players":["Bo"]`, ""},
		"an out and a payment": {inFreezeout, []deed{start}, []deed{annIsOut}, annPays, ""},
		"a rebuy's payment":    {inFreezeout, []deed{start, annIsOut}, []deed{annRebuys}, annPays, "sold Ann a rebuy"},
		"the next level":       {inFreezeout, []deed{start}, []deed{nextLevel}, nextLevel, "changed the clock"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			director, sam := sharedNight(t, test.settings, test.before...)
			seen := director.lastSeq()
			for _, d := range test.sams { // All from one screen, as quick clicks are.
				sam.do(seen, sam.seated(d))
			}
			was := director.lastSeq()
			refused := director.send(test.directors, seen)
			if test.told == "" {
				if refused != nil || director.lastSeq() == was {
					t.Fatalf("it has not landed: %v", refused)
				}
				return
			}
			told := regexp.MustCompile(`At \d\d:\d\d, Sam ` + test.told)
			if refused == nil || refused.Code != refusal.Stale || !told.MatchString(strings.Join(refused.Details, " ")) || director.lastSeq() != was {
				t.Fatalf("the director is told %#v", refused)
			}
			director.do(refused.Seq, test.directors)
		})
	}
}

// seated puts the first player of table 1 in place of @1, and so on.
func (h hall) seated(d deed) deed {
	for i, table := range h.floor().Tables {
		d = deed(strings.ReplaceAll(string(d), fmt.Sprint("@", i+1), table.Seats[0].Player))
	}
	return d
}

func TestARequestThatSaysNothingOfWhatWasSeenLands(t *testing.T) {
	t.Parallel()
	director, sam := sharedNight(t, inRounds, start)
	seen := director.lastSeq()
	director.do(seen, aMinute)
	route, body := aMinute.request()
	director.findEach(map[string]string{"": sam.want(http.StatusConflict, sam.desk, route+"?dry_run", body, seenHeader, fmt.Sprint(seen))}, "the director changed the clock")
	sam.want(http.StatusBadRequest, sam.desk, route, body, seenHeader, "lately")
	sam.want(http.StatusOK, sam.desk, route, body)
}

func TestAnUndoSaysWhoseEntryItTakesBack(t *testing.T) {
	t.Parallel()
	director, sam := sharedNight(t, inRounds, start)
	wantWhose := func(undoer hall, want string) {
		t.Helper()
		var reply Reply[Undone]
		must(t, json.Unmarshal([]byte(undoer.direct("tournament/undo", `{"tournament":"night","dry_run":true}`)), &reply))
		got := ""
		if reply.Result.Entered != nil {
			got = reply.Result.Entered.By
		}
		if got != want {
			t.Errorf("it is said to be by %q, and not %q", got, want)
		}
	}
	wantWhose(director, "")
	wantWhose(sam, "the director")
	sam.do(0, penalty)
	wantWhose(director, "Sam")
	wantWhose(sam, "")
}

func TestTheCashSheetSaysWhoTookEachPayment(t *testing.T) {
	t.Parallel()
	director, sam := sharedNight(t, inFreezeout, start, annPays)
	sheets := func() map[string]string {
		return map[string]string{
			"json": director.want(http.StatusOK, director.desk, "GET tournament/cash?tournament=night", ""),
			"csv":  director.readable(director.want(http.StatusOK, director.desk, "GET export/cash?tournament=night&format=csv", "")),
		}
	}
	director.findNone(regexp.MustCompile(`(?i)tak(en|ings)|helper|payments`), sheets())

	sam.do(0, annIsOut, annRebuys, annPays, `tournament/paid "players":["Bo","Cy"]`)
	director.do(0, `tournament/paid "players":["Cy"],"back":true`, `tournament/paid "players":["Di"]`)
	director.findEach(sheets(),
		`"takings":[{"amount":20},{"helper":"Sam","amount":15}]`, "Taken: 20.00 by the director and 15.00 by Sam.",
		`"helper":"Sam","payments":[{"amount":10},{"helper":"Sam","amount":5}]`,
		"Ann,15.00,15.00,the director 10.00 and Sam 5.00", "Bo,10.00,10.00,Sam", "Di,10.00,10.00,the director")
}

func TestASaleThatIsMadeTwiceAtOnceSaysWhoMadeItFirst(t *testing.T) {
	t.Parallel()
	const oneRebuyEach = `"table_size":4,"format":"freezeout","coins":50,"rebuy":5,"add_on":5`
	for sale, told := range map[deed]string{
		annRebuys:                             "Sam sold Ann a rebuy",
		`tournament/add-on "players":["Ann"]`: "Sam sold Ann an add-on",
		annPays:                               "Sam noted that Ann paid 10.00",
	} {
		director, sam := sharedNight(t, oneRebuyEach, start)
		seen := director.lastSeq()
		sam.do(seen, sale)
		refused := director.send(sale, seen)
		if refused == nil || refused.Code != refusal.Stale || !strings.Contains(strings.Join(refused.Details, " "), told) {
			t.Fatalf("after %s, the director is told %#v", sale, refused)
		}
		if again := director.send(sale, refused.Seq); again != nil && again.Code == refusal.Stale {
			t.Errorf("having been told of %s, the director is told again", sale)
		}
	}
}
