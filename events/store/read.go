package store

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	// fewMessages are quicker to ask for one by one than through a consumer.
	fewMessages = 16
	// stall is how long a consumer may be silent before its next message is asked for by number.
	stall = 2 * time.Second
)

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
	take := func(s stored) error {
		m, err := l.decode(s)
		next := head
		if err == nil {
			next, err = head.Then(m)
		}
		if err != nil {
			return atMessage(head.Position+1, err)
		}
		head = next
		return visit(m, head)
	}
	for head.Position < state.LastSeq && err == nil {
		if state.LastSeq-head.Position > fewMessages {
			if err = l.consume(ctx, head.Position+1, state.LastSeq, take); err != nil || head.Position == state.LastSeq {
				break
			}
		}
		var s stored
		if s, err = l.get(ctx, head.Position+1); err == nil {
			err = take(s)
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
	err = l.insist(ctx, func(ctx context.Context) error {
		msg, err := l.stream.GetMsg(ctx, position)
		if err == nil {
			s = stored{msg.Subject, msg.Header, msg.Data}
		}
		return err
	})
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return s, atMessage(position, refusal.New(refusal.Damaged, "That message is missing."))
	}
	if err != nil {
		return s, fmt.Errorf("read message %d: %w", position, err)
	}
	return s, nil
}

// consume takes messages in order for as long as a consumer gives them. Its
// only errors are take's: whatever else goes wrong, get has the last word.
func (l *Log) consume(ctx context.Context, next, last uint64, take func(stored) error) error {
	messages, stop := l.consumer(ctx, next)
	defer stop()
	for ; messages != nil && next <= last && ctx.Err() == nil; next++ {
		msg, err := messages.Next(jetstream.NextMaxWait(stall))
		if err != nil || !isAt(msg, next) {
			break
		}
		if err := take(stored{msg.Subject(), msg.Headers(), msg.Data()}); err != nil {
			return err
		}
	}
	return nil
}

func isAt(msg jetstream.Msg, position uint64) bool {
	meta, err := msg.Metadata()
	return err == nil && meta.Sequence.Stream == position
}

func (l *Log) consumer(ctx context.Context, first uint64) (_ jetstream.MessagesContext, stop func()) {
	setup, cancel := context.WithTimeout(ctx, l.patience())
	defer cancel()
	consumer, err := l.stream.CreateConsumer(setup, jetstream.ConsumerConfig{
		DeliverPolicy:     jetstream.DeliverByStartSequencePolicy,
		OptStartSeq:       first,
		AckPolicy:         jetstream.AckNonePolicy,
		MemoryStorage:     true,
		Replicas:          1,
		InactiveThreshold: time.Minute,
	})
	if err != nil {
		return nil, func() {}
	}
	messages, err := consumer.Messages(jetstream.PullMaxBytes(2 * l.conn.MaxPayload()))
	if err != nil {
		return nil, func() {}
	}
	return messages, func() {
		messages.Stop()
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), l.patience())
		defer cancel()
		_ = l.stream.DeleteConsumer(ctx, consumer.CachedInfo().Name) // or the server drops it once it has been idle
	}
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

func (l *Log) decode(s stored) (events.Message, error) {
	data, err := s.unzip()
	if err != nil {
		return events.Message{}, err
	}
	m, err := events.DecodeMessage(data)
	if err == nil && s.subject != l.subject(m.Tournament) {
		err = refusal.New(refusal.Damaged, "It is on the subject %s, and belongs on %s.", s.subject, l.subject(m.Tournament))
	}
	return m, err
}

// atMessage says where damage was found.
func atMessage(position uint64, err error) error {
	if damage, ok := refusal.From(err); ok && damage.Code == refusal.Damaged {
		return refusal.New(refusal.Damaged, "The log is damaged at message %d. %s", position, damage.Cause).
			Advise("`cardroom repair` builds it again from the journal, and keeps the old one.")
	}
	return err
}
