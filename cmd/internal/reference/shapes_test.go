package main

import (
	"reflect"
	"testing"
	"time"

	"cardroom.example/cardroom.git/events"
)

func TestAStructIsSpeltAsItIsSent(t *testing.T) {
	type always struct {
		Hidden int  `json:"name"`
		Kept   bool `json:"kept"`
	}
	type sometimes struct {
		Extra int `json:"extra"`
	}
	type sample struct {
		always
		*sometimes
		Name    string            `json:"name"`
		Seat    events.Seat       `json:"seat"`
		At      time.Time         `json:"at,omitzero"`
		Points  events.Hundredths `json:"points"`
		File    []byte            `json:"file,omitempty"`
		Places  []*int            `json:"places"`
		Skipped int               `json:"-"`
	}
	const want = "{ kept: boolean; extra?: number; name: string; seat: string; at?: string; points: number; file?: string; " +
		"places: (number | null)[] }"
	if got := (shapes{}).spell(reflect.TypeOf(sample{always: always{}, sometimes: nil})); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// TypeScript would merge two interfaces of one name, and say nothing.
func TestNoTwoStructsShareAName(t *testing.T) {
	taken := map[string]bool{"Questions": true, "Actions": true, "LiveRoute": true, "Blob": true}
	for structure, name := range newShapes() {
		if taken[name] {
			t.Errorf("%s is called %s, which is taken", structure, name)
		}
		taken[name] = true
	}
}
