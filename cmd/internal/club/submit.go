package club

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections"
)

const (
	maxWaiting  = 1024
	maxIDLength = 200
	retryFor    = 20 * time.Second
)

// A Command is something to be done. Its JSON is its request in the API.
type Command interface {
	// About returns the tournament that must be loaded for it, if any.
	About() (tournament string, named bool)
	decide(*turn) error
}

// An Outcome is what came of a command that was not refused.
type Outcome struct {
	projections.Span                // zero if there was nothing to do
	Repeat           bool           // it had landed before, under the same id
	DryRun           []events.Event // that would have landed
	Notes            []string       // of how a file was understood
	Warnings         []string
}

// A job is a command on its way through the write loop.
type job struct {
	id, digest string
	command    Command
	unsure     bool // an append of it failed in a way that may have landed

	outcome Outcome
	err     error
	done    chan struct{}
}

// Submit decides a command and appends all that follows from it, whole or not
// at all. Sent twice with one id, it takes effect once. An empty id is a new
// one. The name is what sort of command it is, as its route in the API says.
func (c *Club) Submit(ctx context.Context, id, name string, command Command) (Outcome, error) {
	if len(id) > maxIDLength {
		return Outcome{}, refusal.New(refusal.Invalid, "A command's id is at most %d bytes long.", maxIDLength)
	}
	if tournament, named := command.About(); named {
		if err := c.Wake(ctx, tournament); err != nil {
			return Outcome{}, err
		}
	}
	return c.submit(ctx, id, name, command)
}

// Wake does what time alone has made due in a tournament, such as dealing after
// a break. No process runs the clock, so the next command that comes does this.
func (c *Club) Wake(ctx context.Context, tournament string) error {
	overdue, err := c.DB.Overdue(ctx, tournament)
	if overdue {
		_, err = c.submit(ctx, "", "wake", wake{In{tournament}})
	}
	return err
}

type wake struct{ In }

func (wake) decide(t *turn) error { return t.do(t.night.Due(t.desk)) }

func (c *Club) submit(ctx context.Context, id, name string, command Command) (Outcome, error) {
	if id == "" {
		id = rand.Text()
	}
	sum := sha256.New()
	sum.Write([]byte(name))
	if err := json.NewEncoder(sum).Encode(command); err != nil {
		return Outcome{}, err
	}
	j := &job{id: id, digest: hex.EncodeToString(sum.Sum(nil)[:8]), command: command, done: make(chan struct{})}
	select {
	case c.queue <- j:
	case <-ctx.Done():
		return Outcome{}, ctx.Err()
	}
	<-j.done
	return j.outcome, j.err
}
