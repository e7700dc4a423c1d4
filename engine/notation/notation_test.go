package notation_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/bot"
	"cardroom.example/cardroom.git/engine/enginetest"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

const sample = `game deadfall
variants cherry
seat A Zoë Lee
seat B Bo
seat C "No. #1"
A door 3
B door 5
C door 9
A play 8
B call A
A show 4 6 7 10
B show 7 7 9 10 10
C show 2 6 8 8 9
`

func read(t *testing.T, text string) []notation.Record {
	t.Helper()
	records, err := notation.Read(games.All(), []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(records)
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	encode := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(sample)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, text := range map[string]string{
		"CRLF":             strings.ReplaceAll(sample, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(sample, "\n", "\r"),
		"no last line end": strings.TrimSpace(sample),
		"comments":         "# tonight\n" + strings.ReplaceAll(sample, "\n", "\t# so\n\n"),
		"tabs and spaces":  strings.NewReplacer(" door ", "\tdoor \u00a0 ", "\n", " \n  ").Replace(sample),
		"letter case":      strings.NewReplacer("game deadfall", "GAME Deadfall", "cherry", "Cherry", "B call A", "b CALL a").Replace(sample),
		"notes":            strings.ReplaceAll(sample, "\n", "\nnote \"any # thing\n"),
		"UTF-8 with mark":  encode(unicode.UTF8BOM),
		"UTF-16":           encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
	} {
		if r := read(t, text)[0]; r.Fault != nil {
			t.Errorf("%s: line %d: %v", name, r.FaultLine, r.Fault)
		} else if got := notation.Write(r.Hand); got != sample {
			t.Errorf("%s reads as\n%s", name, got)
		}
	}
}

func TestAFaultIsLaidOnTheFirstLineThatCannotBeRight(t *testing.T) {
	// Lines are split at |, and the one at fault ends in !.
	for text, want := range map[string]string{
		"hello!|there":                                                "not part of a record",
		"game whist!|seat A":                                          "no game called",
		"game deadfall|seat A|A door 3!":                              "seats 1",
		"game deadfall|seat Z!|note":                                  "seats 1",
		"game deadfall|seat B|seat A!":                                "letter order",
		"game deadfall|seat A|seat A!":                                "twice",
		"game deadfall|seat Ann!":                                     "A seat is a letter",
		`game deadfall|seat A "Ann!`:                                  "must end with one",
		`game deadfall|seat A "Ann" Lee!`:                             "must end with one",
		"game deadfall|first B|seat A|seat C!|seat D":                 "nobody sits there",
		"game deadfall|seat A|seat C|first B!|seat D":                 "nobody sits there",
		"game deadfall|first C|seat A|seat B|A door 3!":               "nobody sits there",
		"game deadfall|first C|coins 5 5|seat A|seat B!|note":         "nobody sits there",
		"game trick|first F|seat A|seat B|seat C|seat D|seat E!|note": "nobody sits there",
		"game deadfall|coins 5!|seat A":                               "one for each seat",
		"game deadfall|coins 5 5|seat A|seat B|seat C!|note":          "one for each seat",
		"game deadfall|coins 5 5 5|seat A|seat B|A door 3!":           "one for each seat",
		"game deadfall|coins 5 0!":                                    "from 1 to",
		"game deadfall|stake +2!":                                     "digits alone",
		"game deadfall|stake 1000000001!":                             "from 1 to",
		"game deadfall|stake 2|stake 2!":                              "only one",
		"game deadfall|variants plum!":                                "no variant called",
		"game trick|stake 1!|seat A":                                  "not played for coins",
		"game trick|variants cherry!|seat A":                          "has no variants",
		"game deadfall|seat A|seat B|A door 3|stake 2!":               "too late",
		"game deadfall|seat A|seat B|C door 3!":                       "Nobody sits in seat C",
		"game deadfall|seat A|seat B|A door 3#x!":                     "not a card",
		"game deadfall|seat A|seat B|A door QS!":                      "run from 1 to 10",
		"game deadfall|seat A|seat B|A door ?!":                       "must name its card",
		"game deadfall|seat A|seat B|A door 3 4!":                     `written "A door CARD"`,
		"game deadfall|seat A|seat B|A cold-call B!":                  `written "A cold-call SEAT CARD…"`,
		"game deadfall|seat A|seat B|A cold-call B 11 5!":             `"11" is not a card`,
		"game deadfall|seat A|seat B|A challenge!":                    "not a move in Deadfall",
		"game trick|seat A|seat B|A play 1!":                          "run from 2C to AS",
		"game trick|seat A|seat B|A bluff 2C as KS!":                  "not a rank",
		"game trick|seat A|seat B|A bluff 2C as 1!":                   "no rank 1",
		"game trick|seat A|seat B|A play 2C|note more!||# so":         "stops before",
	} {
		before, _, _ := strings.Cut(text, "!")
		line := 1 + strings.Count(before, "|")
		records := read(t, strings.NewReplacer("|", "\n", "!", "").Replace(text)+"\n"+sample)
		if r := records[0]; r.FaultLine != line || r.Fault.Rule == "" || !strings.Contains(r.Fault.Error(), want) {
			t.Errorf("%s: line %d: %v", text, r.FaultLine, r.Fault)
		}
		if len(records) != 2 || records[1].Fault != nil {
			t.Errorf("%s: the next record is not judged", text)
		}
	}
}

func TestAFileWithNothingToJudgeIsRefused(t *testing.T) {
	for name, file := range map[string][]byte{
		"empty":      nil,
		"comments":   []byte("# nothing\n\n"),
		"a document": []byte("PK\x03\x04\x14\x00word/document.xml"),
		"too large":  make([]byte, notation.MaxBytes+1),
	} {
		if _, err := notation.Read(games.All(), file); !refusal.Is(err, refusal.Invalid) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAnyNameSurvivesItsRecord(t *testing.T) {
	for _, name := range []string{"", "O#Brien", "#1", "a #b", `"Ace"`, `Jo "Ace" Ng`, " two  spaces", "line\nbreak", `back\slash`, "\x1b[31m", "李"} {
		start := events.HandStarted{Game: "trick", First: 'A', Seats: []events.Sitter{{Seat: 'A', Name: name}, {Seat: 'B'}}}
		game, _ := games.All().Find("trick")
		text := notation.Write(playOut(t, engine.Deal(game, start, events.Seed{})))
		if r := read(t, text)[0]; r.Fault != nil || r.Hand.Start().Seats[0].Name != name {
			t.Errorf("%q: %v in\n%s", name, r.Fault, text)
		}
	}
}

func playOut(tb testing.TB, hand *engine.Hand) *engine.Hand {
	tb.Helper()
	dice := engine.NewDice(events.Seed(hand.Start().SeedHash))
	for len(hand.ToAct()) > 0 {
		if err := hand.Play(bot.Move(hand, hand.ToAct()[0], dice)); err != nil {
			tb.Fatal(err)
		}
	}
	return hand
}

func botHands(tb testing.TB, each int) (hands []*engine.Hand) {
	tb.Helper()
	dice := engine.NewDice(events.Seed{})
	for _, game := range games.All() {
		for n := range each {
			hands = append(hands, playOut(tb, engine.Deal(game, enginetest.RandomStart(game, dice), events.Seed{byte(n)})))
		}
	}
	return hands
}

func TestWhatAScorekeeperSawEndsAsTheDealtHandDid(t *testing.T) {
	unseen := regexp.MustCompile(`(?m)^. (holds|pass|discard) .*\n`)
	for _, hand := range botHands(t, 100) {
		text := unseen.ReplaceAllString(notation.Write(hand), "")
		r := read(t, text)[0]
		if r.Fault != nil {
			t.Fatalf("line %d: %v\n%s", r.FaultLine, r.Fault, text)
		}
		want, _ := hand.Result()
		if got, _ := r.Hand.Result(); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("got %v, want %v, from\n%s", got, want, text)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Add("game trick\nseat A\nseat B\nA bluff ? as K\nB challenge\nA show 2C\nB bluff ? as 4\nB show 4C")
	for _, hand := range botHands(f, 8) {
		f.Add(notation.Write(hand))
	}
	f.Fuzz(func(t *testing.T, text string) {
		records, err := notation.Read(games.All(), []byte(text))
		if err != nil {
			return
		}
		for r := range records {
			if r.Fault != nil {
				if r.FaultLine < r.Line || r.Fault.Rule == "" || r.Fault.Cause == "" {
					t.Fatalf("the record at line %d has fault %+v at line %d", r.Line, r.Fault, r.FaultLine)
				}
				continue
			}
			r.Hand.Replay(engine.Viewer{})
			written := notation.Write(r.Hand)
			if again := read(t, written)[0]; again.Fault != nil || notation.Write(again.Hand) != written {
				t.Fatalf("%v, on reading back\n%s", again.Fault, written)
			}
		}
	})
}
