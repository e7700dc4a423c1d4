package events_test

import (
	"crypto/sha256"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// stored is format 1, to the byte. If a test needs it changed, the format has changed.
const (
	storedStart = `{"seq":1,"time":"2027-01-08T19:42:07.25+01:00","kind":"hand.started","v":1,"tournament":1,"hand":"week-1/r1t3h4","by":"player",` +
		`"data":{"game":"deadfall","stake":1,"seats":[{"seat":"A","player":1,"name":"Zoë \u003c3"},{"seat":"B","player":2,"name":"Bo"}],"first":"A"}}`
	storedEnd = `{"seq":2,"time":"2027-01-08T19:42:15+01:00","kind":"hand.ended","v":1,"tournament":1,"hand":"week-1/r1t3h4","by":"player",` +
		`"data":{"scores":{"A":9,"B":-9},"winners":["A"],"receipt":"7KQ2-M9XD-4TRB-H3VN"}}`
	stored = `{"format":1,"prev":"0000000000000000000000000000000000000000000000000000000000000000","tournament":1,` +
		`"commands":[{"id":"x","digest":"d","events":[` + storedStart + `,` + storedEnd + `]}]}`
)

func decode(t *testing.T, text string) events.Message {
	t.Helper()
	m, err := events.DecodeMessage([]byte(text))
	check(t, err)
	return m
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAMessageEncodesToTheBytesThatItWasReadFrom(t *testing.T) {
	m := decode(t, stored)
	for e := range m.Events() {
		check(t, e.Encode())
	}
	check(t, m.Encode())
	if diff := cmp.Diff(stored, string(m.JSON)); diff != "" {
		t.Error(diff)
	}
}

// Neither direction goes through encoding/json, which is what outside readers will use.
func TestAMessageIsWrittenAndReadAsEncodingJSONWould(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	letters := []rune("aZ 0/\"\\<>&\x00\t\n\x7fë\u2028\uFFFD♠🂡")
	text := func() string {
		runes := make([]rune, 1+dice.IntN(20))
		for i := range runes {
			runes[i] = letters[dice.IntN(1+dice.IntN(len(letters)))]
		}
		return string(runes)
	}
	for range 300 {
		m := events.Message{Prev: sha256.Sum256([]byte(text())), Tournament: events.TournamentID(dice.IntN(3))}
		for range 1 + dice.IntN(2) {
			e := events.Event{Seq: dice.Int64(), Tournament: m.Tournament, By: events.Actor(text()), Fact: events.PlayerAdded{Player: 1, Name: text()}}
			e.Time = time.UnixMilli(dice.Int64N(1 << 42)).In(time.FixedZone("", (dice.IntN(9)-4)*45*60))
			if e.Command = e.Seq; dice.IntN(2) == 0 {
				e.Hand = events.HandID{Tournament: text(), Round: 1 + dice.IntN(20), Table: 1 + dice.IntN(2000), Number: 1}
			}
			check(t, e.Encode())
			m.Commands = append(m.Commands, events.Command{ID: text(), Digest: text(), Events: []events.Event{e, e}})
		}
		check(t, m.Encode())
		want, err := json.Marshal(m)
		check(t, err)
		if diff := cmp.Diff(string(want), string(m.JSON)) + cmp.Diff(m, decode(t, string(want))); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestWhatIsNotUnderstoodIsNeverSkipped(t *testing.T) {
	for name, c := range map[string]struct {
		old, with string
		want      refusal.Code
	}{
		"a new kind":      {"hand.ended", "hand.paused", refusal.Upgrade},
		"a new version":   {`"hand.ended","v":1`, `"hand.ended","v":2`, refusal.Upgrade},
		"a new field":     {`"stake":1`, `"stake":1,"jokers":2`, refusal.Upgrade},
		"a new format":    {`"format":1`, `"format":2,"signed":true`, refusal.Upgrade},
		"a cut message":   {`]}]}`, ``, refusal.Damaged},
		"somebody else's": {stored, `{"hello":"world"}`, refusal.Damaged},
	} {
		_, err := events.DecodeMessage([]byte(strings.Replace(stored, c.old, c.with, 1)))
		if !refusal.Is(err, c.want) {
			t.Errorf("%s: got %v, want a refusal coded %s", name, err, c.want)
		}
	}
}

func TestAHeadTakesOnlyTheMessageThatComesNext(t *testing.T) {
	m := decode(t, stored)
	head, err := events.Head{}.Then(m)
	if err != nil || head.Position != 1 || head.Seq != 2 || head.Hash != sha256.Sum256([]byte(stored)) {
		t.Fatalf("got %+v, %v", head, err)
	}
	for name, before := range map[string]events.Head{
		"another hash": {Hash: events.Hash{1}},
		"a gap":        {Seq: 4},
		"a later time": {Time: time.Date(2028, 1, 1, 0, 0, 0, 0, time.UTC)},
	} {
		if _, err := before.Then(m); !refusal.Is(err, refusal.Damaged) {
			t.Errorf("after %s: got %v", name, err)
		}
	}
}

func TestAHandsReceiptIsTheHashOfItsStoredLines(t *testing.T) {
	lines := storedStart + "\n" + strings.Replace(storedEnd, `,"receipt":"7KQ2-M9XD-4TRB-H3VN"`, "", 1) + "\n"
	want := events.Hash(sha256.Sum256([]byte(lines))).Receipt()
	got, err := events.HandReceipt(decode(t, stored).Commands[0].Events)
	if err != nil || got != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestAReceiptIsReadAsPeopleCopyIt(t *testing.T) {
	want := events.Hash{0x00, 0x44, 0x32, 0x14, 0xc7, 0x42, 0x54, 0xb6, 0x35, 0xcf}.Receipt()
	if want != "0123-4567-89AB-CDEF" {
		t.Fatalf("the receipt is %s", want)
	}
	for _, text := range []string{"0123-4567-89AB-CDEF", "ol23456789abcdef", "OI23 4567 89ab cdef"} {
		if got, ok := events.ParseReceipt(text); !ok || got != want {
			t.Errorf("ParseReceipt(%q) = %s, %t", text, got, ok)
		}
	}
	for _, text := range []string{"", "0123-4567", "0123-4567-89AB-CDEU"} {
		if _, ok := events.ParseReceipt(text); ok {
			t.Errorf("ParseReceipt(%q) found a receipt", text)
		}
	}
}

func TestParseHandID(t *testing.T) {
	want := events.HandID{Tournament: "Cup 26/27", Round: 2, Table: 13, Number: 7}
	if got, ok := events.ParseHandID("Cup 26/27/R2T13H7"); !ok || got != want {
		t.Errorf("got %+v, %t", got, ok)
	}
	for _, text := range []string{"", "r1t1h1", "/r1t1h1", "cup/r0t1h1", "cup/r1t1", "cup/1t1h1", "cup/r1t1h1x", "cup/r+1t1h1"} {
		if got, ok := events.ParseHandID(text); ok {
			t.Errorf("ParseHandID(%q) = %+v", text, got)
		}
	}
}
