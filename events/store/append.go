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
	headerBytes    = 1 << 10 // headers count towards the server's limit
)

// ErrMoved means that the log no longer ends where the writer thought it did.
var ErrMoved = errors.New("another writer has appended to the log")

// Append adds a message to a log that ends at head. The message must be encoded,
// with the head's hash as its Prev. It returns once that is on disk.
//
// After a refusal or ErrMoved nothing was appended. After any other error the
// message may have landed, and only reading the log can tell.
func (l *Log) Append(ctx context.Context, head events.Head, m events.Message) (events.Head, error) {
	next, err := head.Then(m)
	if err != nil {
		return head, err
	}
	msg, err := l.pack(m)
	if err != nil {
		return head, err
	}
	if !l.Shared() {
		// On a full disk JetStream stops answering until it is restarted, so it must never meet one.
		if err := needSpace(l.dir, reserve+copies*uint64(len(m.JSON))); err != nil {
			return head, err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, l.patience())
	defer cancel()
	if _, err := l.js.PublishMsg(ctx, msg, jetstream.WithExpectLastSequence(head.Position)); err != nil {
		return head, publishError(err)
	}
	return next, nil
}

func publishError(err error) error {
	const accountFull, serverFull, streamFull, movedInFlight = 10002, 10023, 10077, 10164
	if answer, ok := errors.AsType[*jetstream.APIError](err); ok {
		switch answer.ErrorCode {
		case jetstream.JSErrCodeStreamWrongLastSequence, movedInFlight:
			return ErrMoved
		case accountFull, serverFull, streamFull:
			return refusal.New(refusal.Full, "The log's server cannot store this: %s.", answer.Description).Advise("Give it more room, and try again.")
		}
	}
	return fmt.Errorf("append to the log: %w", err)
}

func (l *Log) pack(m events.Message) (*nats.Msg, error) {
	msg := nats.NewMsg(l.subject(m.Tournament))
	msg.Data = m.JSON
	if len(msg.Data) > gzipAbove {
		var packed bytes.Buffer
		zip, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // which is a level
		if _, err := zip.Write(msg.Data); err != nil {
			return nil, err
		}
		if err := zip.Close(); err != nil {
			return nil, err
		}
		msg.Data = packed.Bytes()
		msg.Header.Set(encodingHeader, "gzip")
	}
	if limit := l.conn.MaxPayload(); int64(len(msg.Data)+headerBytes) > limit {
		return nil, refusal.New(refusal.Invalid, "This command would store %.1f MB, and the limit for one command is %d MB.",
			float64(len(msg.Data))/(1<<20), limit>>20).Advise("Do it in smaller parts.")
	}
	return msg, nil
}
