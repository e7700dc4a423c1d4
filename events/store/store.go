// Package store keeps a club's log on NATS JetStream. It appends, reads and
// verifies, and is the only code that knows NATS.
//
// JetStream mends damage by dropping messages without a word, so nothing that
// it returns is trusted until the hash chain has been checked.
package store

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	streamName  = "CARDROOM"
	clubSubject = "cardroom.club"
)

// patience bounds every wait for the server. A read needs it too, since the
// stream's last sequence may name a message that has been lost.
var patience = 10 * time.Second

// subject is built from an id, because a name may hold dots and wildcards.
func subject(tournament events.TournamentID) string {
	if tournament == 0 {
		return clubSubject
	}
	return "cardroom.tournament." + strconv.Itoa(int(tournament))
}

// A Log is one club's stream. It is safe for concurrent use.
type Log struct {
	conn    *nats.Conn
	js      jetstream.JetStream
	stream  jetstream.Stream
	release func() error
}

func open(ctx context.Context, conn *nats.Conn) (*Log, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	js, err := jetstream.New(conn)
	if err != nil {
		return nil, err
	}
	stream, err := js.Stream(ctx, streamName)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		stream, err = js.CreateStream(ctx, jetstream.StreamConfig{
			Name:       streamName,
			Subjects:   []string{"cardroom.>"},
			Storage:    jetstream.FileStorage,
			Discard:    jetstream.DiscardNew,
			DenyDelete: true,
			DenyPurge:  true,
			// The server rereads this window at every start, and repeats are
			// found by command id anyway.
			Duplicates: 100 * time.Millisecond,
		})
	}
	if err != nil {
		return nil, fmt.Errorf("open the stream: %w", err)
	}
	return &Log{conn: conn, js: js, stream: stream}, keepsEverything(stream.CachedInfo().Config)
}

// keepsEverything refuses a stream that has been told to forget. DenyDelete and
// DenyPurge do not stop anyone from setting a limit.
func keepsEverything(config jetstream.StreamConfig) error {
	var setting string
	switch {
	case config.MaxAge > 0:
		setting = "max_age"
	case config.MaxMsgsPerSubject > 0:
		setting = "max_msgs_per_subject"
	case config.Discard == jetstream.DiscardOld && (config.MaxMsgs > 0 || config.MaxBytes > 0):
		setting = "discard"
	case config.Retention != jetstream.LimitsPolicy:
		setting = "retention"
	case config.Storage != jetstream.FileStorage:
		setting = "storage"
	default:
		return nil
	}
	return refusal.New(refusal.Damaged, "The stream %s would forget old events, because of its %s setting.", config.Name, setting).
		Advise("Set it back to keep every message on disk for good.")
}

// Close lets go of the log, and of the server and folder if they are its own.
func (l *Log) Close() error {
	l.conn.Close()
	return l.release()
}

// last returns the position of the last message that the stream claims to have.
func (l *Log) last(ctx context.Context) (uint64, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	// Stream.Info writes to its handle, so it cannot be used on the shared one.
	stream, err := l.js.Stream(ctx, streamName)
	if err != nil {
		return 0, fmt.Errorf("ask where the log ends: %w", err)
	}
	return stream.CachedInfo().State.LastSeq, nil
}
