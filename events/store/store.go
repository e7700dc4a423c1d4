// Package store keeps a club's log on NATS JetStream. It appends, reads, follows
// and verifies, and is the only code that knows NATS.
//
// JetStream mends damage by dropping messages without a word, so nothing that
// it returns is trusted until the hash chain has been checked.
package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// DefaultStream is the name of a club's stream, unless it is given another.
const DefaultStream = "CARDROOM"

const (
	// patience bounds every wait for the server. A read needs it too, since the
	// stream's last sequence may name a message that has been lost.
	patience = 10 * time.Second
	// A cluster loses requests while it elects a leader, so there each is tried again sooner, and for longer.
	clusterPatience = 2 * time.Second
	electionWait    = 30 * time.Second
)

// The server rereads its duplicateWindow at every start, and repeats are found by command id anyway.
const duplicateWindow = 100 * time.Millisecond

// ErrNoStream means that there is no log, and that none was to be made.
var ErrNoStream = errors.New("there is no stream")

// A Log is one club's stream. It is safe for concurrent use.
type Log struct {
	conn    *nats.Conn
	js      jetstream.JetStream
	stream  jetstream.Stream
	name    string
	dir     string // if the server is its own
	blocks  blocks
	outage  outage
	release func()
}

// Shared reports whether other processes may be appending too.
func (l *Log) Shared() bool { return l.dir == "" }

// subjects returns what all the log's subjects begin with. No two streams of one server may share any.
func (l *Log) subjects() string {
	if l.name == DefaultStream {
		return "cardroom."
	}
	return "cardroom-" + l.name + "."
}

// subject is built from an id, because a name may hold dots and wildcards.
func (l *Log) subject(tournament events.TournamentID) string {
	if tournament == 0 {
		return l.subjects() + "club"
	}
	return l.subjects() + "tournament." + strconv.Itoa(int(tournament))
}

// open finds the stream, or with create makes it if need be. It closes the log if it fails.
func (l *Log) open(ctx context.Context, create bool, replicas int) (err error) {
	defer func() {
		if err != nil {
			l.Close()
		}
	}()
	if l.js, err = jetstream.New(l.conn); err != nil {
		return err
	}
	err = l.retry(ctx, func(ctx context.Context) (err error) {
		if l.stream, err = l.js.Stream(ctx, l.name); errors.Is(err, jetstream.ErrStreamNotFound) && create {
			l.forgetSettings()
			l.stream, err = l.js.CreateStream(ctx, l.config(replicas))
		}
		return err
	})
	switch {
	case errors.Is(err, jetstream.ErrStreamNotFound):
		return ErrNoStream
	case err != nil:
		return fmt.Errorf("open the stream %s: %w", l.name, err)
	}
	config := &l.stream.CachedInfo().Config
	config.AllowDirect = false // so that this handle reads from the leader: a follower may be behind
	if !slices.Equal(config.Subjects, l.config(0).Subjects) {
		return refusal.New(refusal.Conflict, "The stream %s is not a club's: its subjects are %v.", l.name, config.Subjects).Advise("Choose another with %s.", remedy.Flag("stream"))
	}
	return keepsEverything(config)
}

func (l *Log) config(replicas int) jetstream.StreamConfig {
	return jetstream.StreamConfig{
		Name:       l.name,
		Subjects:   []string{l.subjects() + ">"},
		Replicas:   replicas,
		Storage:    jetstream.FileStorage,
		Discard:    jetstream.DiscardNew,
		DenyDelete: true,
		DenyPurge:  true,
		Duplicates: duplicateWindow,
	}
}

// keepsEverything refuses a stream that has been told to forget. DenyDelete and
// DenyPurge do not stop anyone from setting a limit.
func keepsEverything(config *jetstream.StreamConfig) error {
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

// Close lets go of the log, and stops the server if that is its own.
func (l *Log) Close() {
	if l.conn.Close(); l.release != nil {
		l.release()
	}
}

func (l *Log) patience() time.Duration {
	if l.Shared() {
		return clusterPatience
	}
	return patience
}

// state returns what the stream claims to hold.
func (l *Log) state(ctx context.Context) (state jetstream.StreamState, err error) {
	err = l.retry(ctx, func(ctx context.Context) error {
		// Stream.Info writes to its handle, so it cannot be used on the shared one.
		stream, err := l.js.Stream(ctx, l.name)
		if err != nil {
			return fmt.Errorf("ask where the log ends: %w", err)
		}
		if cluster := stream.CachedInfo().Cluster; cluster != nil && cluster.Leader == "" {
			return errNoLeader
		}
		state = stream.CachedInfo().State
		return nil
	})
	return state, err
}
