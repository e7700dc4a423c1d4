package store

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// fewMessages are quicker to ask for one by one than through a consumer.
const fewMessages = 16

// A stored message is one as JetStream has it.
type stored struct {
	subject string
	header  nats.Header
	data    []byte
}

// Read calls visit with each message after a head, and the head that it leads
// to. It checks the chain as it goes, and returns where the log ends. With
// nothing to read it cannot tell whether the head is the log's: Confirm does.
func (l *Log) Read(ctx context.Context, head events.Head, visit func(events.Message, events.Head) error) (events.Head, error) {
	state, err := l.state(ctx)
	if err != nil {
		return head, err
	}
	if state.LastSeq < head.Position {
		return head, l.Confirm(ctx, head)
	}
	if err := l.blocks.vet(head.Position+1, state.LastSeq); err != nil {
		return head, err
	}
	take := func(d decoded) error {
		next, err := head, d.err
		if err == nil {
			next, err = head.Then(d.Message)
		}
		if err != nil {
			return atMessage(head.Position+1, err)
		}
		head = next
		return visit(d.Message, head)
	}
	for head.Position < state.LastSeq && err == nil {
		if state.LastSeq-head.Position > fewMessages {
			if err = l.consume(ctx, head.Position+1, state.LastSeq, take); err != nil || head.Position == state.LastSeq {
				break
			}
		}
		var s stored
		if s, err = l.get(ctx, head.Position+1); err == nil {
			err = take(l.decode(s))
		}
	}
	return head, err
}

// Confirm checks that the log once ended at head.
func (l *Log) Confirm(ctx context.Context, head events.Head) error {
	if head.Position == 0 {
		return nil
	}
	hash, err := l.HashAt(ctx, head.Position)
	if err == nil && hash != head.Hash {
		return atMessage(head.Position, refusal.New(refusal.Damaged, "It is not the message that was there before."))
	}
	return err
}

// HashAt returns the hash of one message.
func (l *Log) HashAt(ctx context.Context, position uint64) (events.Hash, error) {
	s, err := l.get(ctx, position)
	if err != nil {
		return events.Hash{}, err
	}
	data, err := s.unzip()
	return sha256.Sum256(data), atMessage(position, err)
}

// End asks how many messages the stream claims now. That counts every append that has been acknowledged, to any process.
func (l *Log) End(ctx context.Context) (uint64, error) {
	state, err := l.state(ctx)
	return state.LastSeq, err
}

// Length returns how many messages the stream claimed when it was opened.
func (l *Log) Length() uint64 { return l.stream.CachedInfo().State.LastSeq }

// Gaps reports whether the stream then admitted to having lost messages before its last.
func (l *Log) Gaps() bool {
	state := l.stream.CachedInfo().State
	return state.Msgs != state.LastSeq
}

// Salvage calls visit with the JSON of every message that can still be read, in
// order and unchecked. It returns the last position that the stream claims.
func (l *Log) Salvage(ctx context.Context, visit func(position uint64, json []byte) error) (uint64, error) {
	state, err := l.state(ctx)
	for position := max(state.FirstSeq, 1); position <= state.LastSeq && err == nil; position++ {
		var s stored
		var data []byte
		if s, err = l.get(ctx, position); err == nil {
			data, err = s.unzip()
		}
		if refusal.Is(err, refusal.Damaged) {
			err = nil
		} else if err == nil {
			err = visit(position, data)
		}
	}
	return state.LastSeq, err
}

// get asks the stream's leader for one message.
func (l *Log) get(ctx context.Context, position uint64) (s stored, err error) {
	if err := l.blocks.vet(position, position); err != nil {
		return s, err
	}
	err = l.retry(ctx, func(ctx context.Context) error {
		msg, err := l.stream.GetMsg(ctx, position)
		if err == nil {
			s = stored{msg.Subject, msg.Header, msg.Data}
		}
		return err
	})
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return s, atMessage(position, refusal.New(refusal.Damaged, "That message is missing."))
	}
	if errors.Is(err, nats.ErrBadHeaderMsg) { // JetStream's checksum leaves out their length
		return s, atMessage(position, refusal.New(refusal.Damaged, "Its headers cannot be read."))
	}
	if err != nil {
		return s, fmt.Errorf("read message %d: %w", position, err)
	}
	return s, nil
}

func (s stored) unzip() ([]byte, error) {
	if s.header.Get(encodingHeader) != "gzip" {
		return s.data, nil
	}
	unzip, err := gzip.NewReader(bytes.NewReader(s.data))
	var data []byte
	if err == nil {
		data, err = io.ReadAll(unzip)
	}
	if err != nil {
		return nil, refusal.New(refusal.Damaged, "It cannot be unzipped.")
	}
	return data, nil
}

// decoded is a message, or why it cannot be read.
type decoded struct {
	events.Message
	err error
}

func (l *Log) decode(s stored) (d decoded) {
	data, err := s.unzip()
	if err != nil {
		return decoded{err: err}
	}
	if d.Message, d.err = events.DecodeMessage(data); d.err == nil && s.subject != l.subject(d.Tournament) {
		d.err = refusal.New(refusal.Damaged, "It is on the subject %s, and belongs on %s.", s.subject, l.subject(d.Tournament))
	}
	return d
}

// atMessage says where damage was found.
func atMessage(position uint64, err error) error {
	if damage, ok := refusal.From(err); ok && damage.Code == refusal.Damaged {
		return refusal.New(refusal.Damaged, "The log is damaged at message %d. %s", position, damage.Cause).
			Advise("{%s|A repair} builds it again from the journal, and keeps the old one.", remedy.Run("repair"))
	}
	return err
}
