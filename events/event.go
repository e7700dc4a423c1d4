// Package events defines the facts that a club's log is made of, and how they
// are stored. It judges nothing and does no I/O. docs/events.md describes the
// format for readers in other languages.
//
// A game's facts are defined by that game's package, which registers them.
package events

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"cardroom.example/cardroom.git/events/refusal"
)

// An Actor is who entered a command.
type Actor string

// The actors.
const (
	ByPlayer      Actor = "player"
	ByScorekeeper Actor = "scorekeeper"
	ByDirector    Actor = "director"
	ByTimeout     Actor = "timeout"
	ByBot         Actor = "bot"
)

// Author says who entered something, in words: the helper's name if there is one, or else such as "the director".
func (a Actor) Author(helper string) string { return cmp.Or(helper, "the "+string(a)) }

// An Event is a fact with its place in the log.
//
// Receipts are hashes of this struct's JSON, so its fields keep their order,
// and a new one must be left out when it is zero. appendJSON writes the same bytes.
type Event struct {
	Seq        int64           `json:"seq"` // from 1, without gaps
	Time       time.Time       `json:"time"`
	Kind       string          `json:"kind"`
	Version    int             `json:"v"`
	Tournament TournamentID    `json:"tournament,omitzero"`
	Hand       HandID          `json:"hand,omitzero"` // on the hand's own events, which its receipt covers
	By         Actor           `json:"by"`
	Keeper     PlayerID        `json:"keeper,omitzero"` // the scorekeeper, if it was a player with their table's sheet
	Helper     string          `json:"helper,omitzero"` // the helper's name, if it came by a helper's link; By is then ByDirector
	Data       json.RawMessage `json:"data,omitempty"`  // Fact, as stored

	Fact    Fact  `json:"-"`
	Command int64 `json:"-"` // the seq of its command's first event, where that is known
	Veiled  bool  `json:"-"` // Data holds a name that must not be shown, and that Fact has been rid of
}

// Author says who entered the event, in words: "Sam", "the director" or "the scorekeeper".
func (e *Event) Author() string { return e.By.Author(e.Helper) }

// Encode sets Kind, Version and Data from Fact.
func (e *Event) Encode() error {
	kind := e.Fact.Kind()
	data, err := json.Marshal(e.Fact)
	if err != nil {
		return fmt.Errorf("encode %s: %w", kind.Name, err)
	}
	e.Kind, e.Version, e.Data = kind.Name, kind.Version, data
	return nil
}

// Decode sets Fact from Kind, Version and Data. What it does not wholly
// understand it refuses, since to skip a fact is to get later ones wrong.
func (e *Event) Decode() error {
	decode, ok := decoders[kindKey{e.Kind, e.Version}]
	if !ok {
		return tooNew("Event %d is a %q of version %d, which this Cardroom does not know.", e.Seq, e.Kind, e.Version)
	}
	fact, err := decode(e.Data)
	if err != nil {
		return tooNew("Event %d, a %q, holds something that this Cardroom cannot read (%v).", e.Seq, e.Kind, err)
	}
	e.Fact = fact
	return nil
}

// Facts returns the facts of decoded events.
func Facts(events []Event) []Fact {
	facts := make([]Fact, len(events))
	for i := range events {
		facts[i] = events[i].Fact
	}
	return facts
}

func tooNew(format string, args ...any) error {
	return refusal.New(refusal.Upgrade, format, args...).
		Advise("A newer version wrote it. Upgrade Cardroom to open this club.")
}
