package store

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// Read calls visit with each message after a head, and the head that it leads
// to. It checks the chain as it goes, beginning with the head that it is given,
// and returns where the log ends.
func (l *Log) Read(ctx context.Context, head events.Head, visit func(events.Message, events.Head) error) (events.Head, error) {
	last, err := l.last(ctx)
	if err != nil {
		return head, err
	}
	if err := l.confirm(ctx, head); err != nil {
		return head, err
	}
	err = l.consume(ctx, nil, head.Position+1, last, func(position uint64, m events.Message) error {
		if position != head.Position+1 {
			return missing(head.Position + 1)
		}
		next, err := head.Then(m)
		if err != nil {
			return atMessage(position, err)
		}
		head = next
		return visit(m, head)
	})
	if err == nil && head.Position < last {
		err = missing(head.Position + 1)
	}
	return head, err
}

// ReadTournament calls visit with each message up to head on the club's subject
// or the tournament's; with 0, on the club's alone. The chain runs through other
// subjects, so it is for the caller to notice a message that is missing.
func (l *Log) ReadTournament(ctx context.Context, id events.TournamentID, head events.Head, visit func(events.Message)) error {
	subjects := []string{clubSubject}
	if id != 0 {
		subjects = append(subjects, subject(id))
	}
	return l.consume(ctx, subjects, 1, head.Position, func(_ uint64, m events.Message) error {
		visit(m)
		return nil
	})
}

// confirm checks that the log once ended at head.
func (l *Log) confirm(ctx context.Context, head events.Head) error {
	if head.Position == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	msg, err := l.stream.GetMsg(ctx, head.Position)
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return missing(head.Position)
	}
	if err != nil {
		return fmt.Errorf("read message %d: %w", head.Position, err)
	}
	m, err := unpack(msg.Subject, msg.Header, msg.Data)
	if err == nil && m.Hash != head.Hash {
		err = refusal.New(refusal.Damaged, "It is not the message that was there before.")
	}
	return atMessage(head.Position, err)
}

// consume visits the messages on some subjects, or on all, from first to last.
func (l *Log) consume(ctx context.Context, subjects []string, first, last uint64, visit func(uint64, events.Message) error) error {
	if first > last {
		return nil
	}
	setup, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	consumer, err := l.stream.CreateConsumer(setup, jetstream.ConsumerConfig{
		FilterSubjects:    subjects,
		DeliverPolicy:     jetstream.DeliverByStartSequencePolicy,
		OptStartSeq:       first,
		AckPolicy:         jetstream.AckNonePolicy,
		MemoryStorage:     true,
		InactiveThreshold: time.Minute,
	})
	if err != nil {
		return fmt.Errorf("read the log: %w", err)
	}
	// If this fails, the server drops the consumer once it has been idle.
	defer func() { _ = l.stream.DeleteConsumer(context.WithoutCancel(ctx), consumer.CachedInfo().Name) }()

	messages, err := consumer.Messages(jetstream.PullMaxBytes(4 * l.conn.MaxPayload()))
	if err != nil {
		return fmt.Errorf("read the log: %w", err)
	}
	defer messages.Stop()
	for pending := consumer.CachedInfo().NumPending; pending > 0 && ctx.Err() == nil; {
		msg, err := messages.Next(jetstream.NextMaxWait(patience))
		if errors.Is(err, nats.ErrTimeout) {
			return missing(first)
		}
		if err != nil {
			return fmt.Errorf("read the log: %w", err)
		}
		meta, err := msg.Metadata()
		if err != nil || meta.Sequence.Stream > last {
			return err
		}
		m, err := unpack(msg.Subject(), msg.Headers(), msg.Data())
		if err != nil {
			return atMessage(meta.Sequence.Stream, err)
		}
		if err := visit(meta.Sequence.Stream, m); err != nil || meta.Sequence.Stream == last {
			return err
		}
		first, pending = meta.Sequence.Stream+1, meta.NumPending
	}
	return ctx.Err()
}

func unpack(on string, header nats.Header, data []byte) (events.Message, error) {
	if header.Get(encodingHeader) == "gzip" {
		unzip, err := gzip.NewReader(bytes.NewReader(data))
		if err == nil {
			data, err = io.ReadAll(unzip)
		}
		if err != nil {
			return events.Message{}, refusal.New(refusal.Damaged, "It cannot be unzipped.")
		}
	}
	m, err := events.DecodeMessage(data)
	if err == nil && on != subject(m.Tournament) {
		err = refusal.New(refusal.Damaged, "It is on the subject %s, and belongs on %s.", on, subject(m.Tournament))
	}
	return m, err
}

func missing(position uint64) error {
	return atMessage(position, refusal.New(refusal.Damaged, "That message is missing."))
}

// atMessage says where damage was found.
func atMessage(position uint64, err error) error {
	if damage, ok := refusal.From(err); ok && damage.Code == refusal.Damaged {
		return refusal.New(refusal.Damaged, "The log is damaged at message %d. %s", position, damage.Cause).
			Advise("Keep a copy of the club's folder as it is, and go back to your last good copy.")
	}
	return err
}
