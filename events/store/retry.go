package store

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"cardroom.example/cardroom.git/events/refusal"
)

const retryPause = 100 * time.Millisecond

// retry makes a request that is safe to repeat, and waits out an election. The
// wait is counted from when the server fell silent, so requests that have queued
// behind one another do not each begin it again. Each still gets one attempt.
func (l *Log) retry(ctx context.Context, request func(context.Context) error) error {
	for ; ; time.Sleep(retryPause) {
		asked := time.Now()
		attempt, cancel := context.WithTimeout(ctx, l.patience())
		err := request(attempt)
		cancel()
		if !l.Shared() || ctx.Err() != nil {
			return err
		}
		if !transient(err) {
			l.outage.end()
			return err
		}
		if l.outage.extend(asked)+retryPause+clusterPatience > electionWait {
			return refusal.New(refusal.Busy, "The NATS server has not answered for %s (%v).", electionWait, err).
				Advise("Check that it runs with JetStream, that it still takes this login, and that most of a cluster's servers are up.")
		}
	}
}

// An outage is an unbroken run of failed requests.
type outage struct {
	mu           sync.Mutex
	began, noted time.Time
}

// extend notes that a request made at some time has failed, and returns how long the outage has lasted.
func (o *outage) extend(asked time.Time) time.Duration {
	o.mu.Lock()
	defer o.mu.Unlock()
	if asked.Sub(o.noted) > clusterPatience { // the server may have been back while nobody asked
		o.began = asked
	}
	o.noted = time.Now()
	return o.noted.Sub(o.began)
}

func (o *outage) end() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.noted = time.Time{}
}

var errNoLeader = errors.New("the stream has no leader")

// transient reports whether an error is one that a cluster gives while it mends itself.
func transient(err error) bool {
	const unavailable, offline = 10008, 10118
	if answer, ok := errors.AsType[*jetstream.APIError](err); ok {
		return answer.ErrorCode == unavailable || answer.ErrorCode == offline
	}
	return errors.Is(err, context.DeadlineExceeded) || errors.Is(err, nats.ErrNoResponders) || errors.Is(err, nats.ErrTimeout) || errors.Is(err, errNoLeader)
}
