package events

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"iter"
	"time"

	"cardroom.example/cardroom.git/events/refusal"
)

// format is the version of the envelope: Message, Command and Event.
const format = 1

// A Command is one thing that someone did, with all that followed from it.
type Command struct {
	ID     string  `json:"id"`
	Digest string  `json:"digest"` // of the request, to tell a repeat from an id used twice
	Events []Event `json:"events"`
}

// A Message is what the log appends, whole or not at all.
type Message struct {
	Format int  `json:"format"`
	Prev   Hash `json:"prev"` // of the message before; zero in the first
	// Tournament is set if no event concerns the rest of the club. It picks the
	// message's subject.
	Tournament TournamentID `json:"tournament,omitzero"`
	Commands   []Command    `json:"commands"`

	JSON []byte `json:"-"` // as stored
	Hash Hash   `json:"-"` // of that
}

// Encode sets Format, JSON and Hash, in a message whose events are encoded.
func (m *Message) Encode() (err error) {
	const envelope = 200 // bytes around a fact, as a rule
	size := envelope
	for e := range m.Events() {
		size += envelope + len(e.Data)
	}
	m.Format = format
	if m.JSON, err = m.appendJSON(make([]byte, 0, size)); err != nil {
		return fmt.Errorf("encode message: %w", err)
	}
	m.Hash = sha256.Sum256(m.JSON)
	return nil
}

// DecodeMessage reads a message and every fact in it.
func DecodeMessage(data []byte) (Message, error) {
	m := Message{JSON: data, Hash: sha256.Sum256(data)}
	if bytes.Count(data, []byte(`"digest":`)) == 1 { // as most have, and the decoder would make room for ten
		m.Commands = []Command{{Events: make([]Event, 0, bytes.Count(data, []byte(`{"seq":`)))}}[:0]
	}
	if err := unmarshalStrictly(data, &m); err != nil || m.Format != format {
		return Message{}, unreadable(data)
	}
	for _, command := range m.Commands {
		if len(command.Events) == 0 {
			return Message{}, unreadable(nil)
		}
		for i := range command.Events {
			e := &command.Events[i]
			if err := e.Decode(); err != nil {
				return Message{}, err
			}
			e.Command = command.Events[0].Seq
		}
	}
	return m, nil
}

// unreadable tells a message from a newer Cardroom from a broken one.
func unreadable(data []byte) error {
	var envelope struct{ Format int }
	if json.Unmarshal(data, &envelope) == nil && envelope.Format > format {
		return tooNew("The log holds a message in format %d, and this Cardroom reads format %d.", envelope.Format, format)
	}
	return refusal.New(refusal.Damaged, "It is not a message that Cardroom wrote.")
}

// Events yields the message's events in order.
func (m *Message) Events() iter.Seq[*Event] {
	return func(yield func(*Event) bool) {
		for _, command := range m.Commands {
			for i := range command.Events {
				if !yield(&command.Events[i]) {
					return
				}
			}
		}
	}
}

// A Head is where a log ends. The zero Head is the end of an empty log.
type Head struct {
	Position uint64    `json:"position"` // of the last message, from 1
	Hash     Hash      `json:"hash"`     // of the last message
	Seq      int64     `json:"seq"`      // of the last event
	Time     time.Time `json:"time"`     // of the last event
}

// Then returns the head after m, or says why m cannot come next.
func (h Head) Then(m Message) (Head, error) {
	if m.Prev != h.Hash {
		return h, refusal.New(refusal.Damaged, "It does not hold the hash of the message before it, so one of the two has been changed.")
	}
	next := Head{Position: h.Position + 1, Hash: m.Hash, Seq: h.Seq, Time: h.Time}
	for e := range m.Events() {
		_, reset := e.Fact.(TimeReset)
		switch {
		case e.Seq != next.Seq+1:
			return h, refusal.New(refusal.Damaged, "It holds event %d where event %d should be.", e.Seq, next.Seq+1)
		case e.Time.Before(next.Time) && !reset:
			return h, refusal.New(refusal.Damaged, "Its event %d is dated before the event that it follows.", e.Seq)
		}
		next.Seq, next.Time = e.Seq, e.Time
	}
	return next, nil
}
