package store

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	gzipAbove      = 256 << 10
	encodingHeader = "Content-Encoding"
	headerRoom     = 1 << 10 // headers count towards the server's limit
)

// ErrMoved means that the log no longer ends where the writer thought it did.
var ErrMoved = errors.New("another writer has appended to the log")

// Append adds a message of encoded events to a log that ends at head, and sets
// its Prev and Hash. It returns once the message is on disk.
//
// After a refusal or ErrMoved nothing was appended. After any other error the
// message may have landed, and only reading the log can tell.
func (l *Log) Append(ctx context.Context, head events.Head, m *events.Message) (events.Head, error) {
	m.Prev = head.Hash
	msg, err := l.pack(m)
	if err != nil {
		return head, err
	}
	next, err := head.Then(*m)
	if err != nil {
		return head, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	_, err = l.js.PublishMsg(ctx, msg, jetstream.WithExpectLastSequence(head.Position))
	if refused, ok := errors.AsType[*jetstream.APIError](err); ok && refused.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence {
		return head, ErrMoved
	}
	if err != nil {
		return head, fmt.Errorf("append to the log: %w", err)
	}
	return next, nil
}

func (l *Log) pack(m *events.Message) (msg *nats.Msg, err error) {
	msg = nats.NewMsg(subject(m.Tournament))
	if msg.Data, err = m.Encode(); err != nil {
		return nil, err
	}
	if len(msg.Data) > gzipAbove {
		var packed bytes.Buffer
		zip := gzip.NewWriter(&packed)
		if _, err := zip.Write(msg.Data); err != nil {
			return nil, err
		}
		if err := zip.Close(); err != nil {
			return nil, err
		}
		msg.Data = packed.Bytes()
		msg.Header.Set(encodingHeader, "gzip")
	}
	if limit := l.conn.MaxPayload(); int64(len(msg.Data)+headerRoom) > limit {
		return nil, refusal.New(refusal.Invalid, "This command would store %.1f MB, and the limit for one command is %d MB.",
			float64(len(msg.Data))/(1<<20), limit>>20).Advise("Do it in smaller parts.")
	}
	return msg, nil
}
