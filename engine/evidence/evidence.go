// Package evidence writes and checks the file that proves one hand, away from
// its club. docs/evidence.md gives the format.
package evidence

import (
	"bytes"
	"encoding/json"
	"fmt"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

const (
	format  = "cardroom-evidence"
	version = 1

	// MaxBytes is the size of the largest file that Verify takes. A long hand is about 30 KB.
	MaxBytes = 8 << 20
)

type file struct {
	Format  string            `json:"format"`
	Version int               `json:"version"`
	Hand    events.HandID     `json:"hand"`
	Receipt events.Receipt    `json:"receipt"`
	Events  []json.RawMessage `json:"events"`
	Outside []json.RawMessage `json:"outside_receipt"`
}

// Write returns the evidence of a hand that has ended, from its stored events
// and those outside it: of any disputes about it, and any events.TimeReset that
// came during it. Each event is a line, exactly as stored.
func Write(hand, outside []events.Event) ([]byte, error) {
	last := hand[len(hand)-1]
	ended, _ := last.Fact.(events.HandEnded)
	id, err := json.Marshal(last.Hand)
	if err != nil {
		return nil, err
	}
	var b bytes.Buffer
	fmt.Fprintf(&b, "{\n\"format\": %q,\n\"version\": %d,\n\"hand\": %s,\n\"receipt\": %q", format, version, id, ended.Receipt)
	for _, list := range []struct {
		key    string
		events []events.Event
	}{{"events", hand}, {"outside_receipt", outside}} {
		lines := make([][]byte, len(list.events))
		for i, e := range list.events {
			if lines[i], err = e.AppendJSON(nil); err != nil {
				return nil, err
			}
		}
		fmt.Fprintf(&b, ",\n%q: [\n%s\n]", list.key, bytes.Join(lines, []byte(",\n")))
	}
	b.WriteString("\n}\n")
	return b.Bytes(), nil
}

// CheckSize refuses a file past MaxBytes, so that a caller need not read it first.
func CheckSize(bytes int64) error {
	if bytes > MaxBytes {
		return failed("file", "It is larger than %d MB, which no hand's evidence is.", MaxBytes>>20)
	}
	return nil
}

// failed says which check a file fails.
func failed(check, format string, args ...any) error {
	refused := refusal.New(refusal.Invalid, format, args...).
		Advise("The file is not the true record of a hand. Ask the director for {%s|its evidence}.", remedy.See("hand/evidence").Asking("id"))
	refused.Rule = check
	return refused
}
