package enginetest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
)

// Records runs each hand in a file of the notation as a subtest, named by the
// comment on its "game" line. Other comments say what must come of it:
//
//	A call B  # refused D7: nearer on A's right
//	# scores A +9, B -9; won by A
//	# tells so the call is wrong (D8).
//
// A refusal must be on that line, by that rule, and hold those words. What is
// told must be in the replay.
func Records(t *testing.T, game engine.Game, file string) {
	t.Helper()
	for _, text := range strings.Split("\n"+file, "\ngame ")[1:] {
		lines := strings.Split("game "+text, "\n")
		_, name, _ := strings.Cut(lines[0], "# ")
		t.Run(name, func(t *testing.T) {
			record := readOne(t, game, "game "+text)
			outcomes := 0
			for i, line := range lines {
				_, comment, _ := strings.Cut(line, "# ")
				switch word, want, _ := strings.Cut(comment, " "); word {
				case "refused":
					outcomes++
					checkRefused(t, record, i+1, want)
				case "scores":
					outcomes++
					checkScored(t, record, want)
				case "tells":
					checkTold(t, record, want)
				}
			}
			if outcomes != 1 {
				t.Errorf("the record gives %d outcomes, and must give one", outcomes)
			}
		})
	}
}

// Statistics checks the tallies that are not 0, for some seats of the record in a
// file whose name starts so.
func Statistics(t *testing.T, game engine.Game, file, name string, want map[events.Seat]string) {
	t.Helper()
	_, rest, _ := strings.Cut(file, "  # "+name)
	record := readOne(t, game, "game "+game.Rules().Name+" #"+rest)
	if record.Fault != nil {
		t.Fatal(record.Fault)
	}
	for seat, tallies := range want {
		var got []string
		for _, tally := range game.Statistics(record.Hand.Facts(), seat) {
			if tally.Count != 0 {
				got = append(got, fmt.Sprint(tally.Name, " ", tally.Count))
			}
		}
		if strings.Join(got, ", ") != tallies {
			t.Errorf("%s, seat %s: got %q, want %q", name, seat, got, tallies)
		}
	}
}

// Told returns a step's notes on one topic, as plain sentences.
func Told(step engine.Step, about engine.Topic) (told []string) {
	for _, note := range step.Told {
		if note.About == about {
			told = append(told, note.Parts.String())
		}
	}
	return told
}

func readOne(t *testing.T, game engine.Game, text string) notation.Record {
	t.Helper()
	records, err := notation.Read(engine.Games{game}, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(records)[0]
}

func checkRefused(t *testing.T, record notation.Record, line int, want string) {
	t.Helper()
	rule, words, _ := strings.Cut(want, ": ")
	if f := record.Fault; f == nil || record.FaultLine != line || f.Rule != rule || !strings.Contains(f.Error(), words) {
		t.Errorf("want line %d refused by %s\ngot line %d: %v", line, want, record.FaultLine, f)
	}
}

func checkScored(t *testing.T, record notation.Record, want string) {
	t.Helper()
	if record.Fault != nil {
		t.Fatalf("line %d: %v", record.FaultLine, record.Fault)
	}
	result, _ := record.Hand.Result()
	var scores, winners []string
	for _, sitter := range record.Hand.Start().Seats {
		scores = append(scores, fmt.Sprint(sitter.Seat, " ", phrase.Signed(result.Scores[sitter.Seat])))
	}
	for _, seat := range result.Winners {
		winners = append(winners, seat.String())
	}
	if got := strings.Join(scores, ", ") + "; won by " + phrase.And(winners); got != want {
		t.Errorf("want %s\ngot  %s", want, got)
	}
}

func checkTold(t *testing.T, record notation.Record, want string) {
	t.Helper()
	var told []string
	for _, step := range record.Hand.Replay(engine.Viewer{All: true}) {
		told = append(told, step.Did)
		for _, note := range step.Told {
			told = append(told, note.Parts.String())
		}
	}
	if replay := strings.Join(told, "\n"); !strings.Contains(replay, want) {
		t.Errorf("the replay does not say %q:\n%s", want, replay)
	}
}
