package store

import (
	"context"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	// stall is how long a consumer may be silent before its next message is asked for by number.
	stall = 2 * time.Second
	// batchBytes is how much JSON is handed from one core to the other at once.
	batchBytes = 256 << 10
)

// consume takes messages in order for as long as a consumer gives them. Its
// only errors are take's: whatever else goes wrong, get has the last word.
func (l *Log) consume(ctx context.Context, first, last uint64, take func(decoded) error) error {
	messages, stop := l.consumer(ctx, first)
	if messages == nil {
		return nil
	}
	// Decoding costs as much as all that take does, so it runs ahead on another core.
	// Without that, a rebuild takes about a fifth longer.
	batches := make(chan []decoded, 2)
	go func() {
		defer close(batches)
		l.decodeAhead(ctx, messages, first, last, batches)
	}()
	defer func() {
		stop()
		for range batches { //nolint:revive // so that the decoder can finish
		}
	}()
	for batch := range batches {
		for _, d := range batch {
			if err := take(d); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *Log) decodeAhead(ctx context.Context, messages jetstream.MessagesContext, next, last uint64, batches chan<- []decoded) {
	var batch []decoded
	for size := 0; next <= last && ctx.Err() == nil; next++ {
		msg, err := messages.Next(jetstream.NextMaxWait(stall))
		if err != nil || !isAt(msg, next) {
			break
		}
		d := l.decode(stored{msg.Subject(), msg.Headers(), msg.Data()})
		if batch, size = append(batch, d), size+len(d.JSON); size >= batchBytes {
			batches <- batch
			batch, size = make([]decoded, 0, len(batch)), 0
		}
	}
	batches <- batch
}

func isAt(msg jetstream.Msg, position uint64) bool {
	meta, err := msg.Metadata()
	return err == nil && meta.Sequence.Stream == position
}

// consumer returns nil if the server will not give one.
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
		return nil, nil
	}
	messages, err := consumer.Messages(jetstream.PullMaxBytes(2 * l.conn.MaxPayload()))
	if err != nil {
		return nil, nil
	}
	return messages, func() {
		messages.Stop()
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), l.patience())
		defer cancel()
		_ = l.stream.DeleteConsumer(ctx, consumer.CachedInfo().Name) // or the server drops it once it has been idle
	}
}
