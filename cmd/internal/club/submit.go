package club

import (
	"context"
	"crypto/rand"
	"fmt"
	"reflect"
	"strings"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/sheet"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

const (
	maxWaiting  = 1024
	maxIDLength = 200
	retryFor    = 30 * time.Second // long enough for a cluster to elect a leader
)

// A Command is something to be done. Its JSON is its request in the API.
//
// Most are decided by a rule alone, and are declared beside it: each is a [league.Request], a
// [tournament.Request] or a [tournament.FreezeoutRequest]. The rest are this package's own.
type Command interface {
	// About returns the tournament that must be loaded for it, if any.
	About() (tournament string, named bool)
}

// An ownCommand needs more than a rule is given: the link that it came by, a file to be read, or several decisions in turn.
type ownCommand interface {
	decide(*turn) error
}

// An Outcome is what came of a command that was not refused.
type Outcome struct {
	projections.Span                // zero if there was nothing to do
	Repeat           bool           // it had landed before, under the same id
	Undone           bool           // and has since been taken back, so it has no Span
	WouldLand        []events.Event // after a dry run, the events that were decided and dropped
	Notes            []remedy.Text  // of how a file was understood
	Reading          *sheet.Reading // of that file
	Warnings         []remedy.Text
}

// A Request is a command, and how it came.
type Request struct {
	Command Command
	Name    string      // of its sort, as its route in the API says
	ID      string      // sent twice with one, it takes effect once; if empty, it is given a new one
	From    league.Link // the director's, unless it is set
	Mode    Mode
	Seen    int64 // the seq that its sender's screen was drawn from, or 0 if it is to land whatever others have done
}

// A Mode says whether a command is to land. The other two are dry runs, which are decided in the same way and use up no id.
type Mode int

// The modes.
const (
	ForReal Mode = iota
	Trial        // its sender is told only of a refusal or of warnings, since a result could show a card or a draw
	Preview      // its sender is also shown what it would change
)

// A job is a request on its way through the write loop.
type job struct {
	Request
	digest string
	unsure bool // an append of it failed in a way that may have landed

	outcome Outcome
	err     error
	done    chan struct{}
}

// Submit decides a command and appends all that follows from it, whole or not at all.
func (c *Club) Submit(ctx context.Context, r Request) (Outcome, error) {
	if c.loss != nil {
		return Outcome{}, c.loss
	}
	if len(r.ID) > maxIDLength {
		return Outcome{}, refusal.New(refusal.Invalid, "A command's id is at most %d bytes long.", maxIDLength)
	}
	if r.Mode != ForReal {
		if _, isMove := r.Command.(Move); isMove { // whether one is legal can tell a hidden card
			return Outcome{}, refusal.New(refusal.Invalid, "A move has no dry run.").Advise("Its table lists the moves that are legal.")
		}
		r.ID = ""
	}
	if err := checkBounds("", reflect.ValueOf(r.Command)); err != nil {
		return Outcome{}, err
	}
	r.ID = StoredID(r.From, r.ID)
	digest, err := r.digest()
	if err != nil {
		return Outcome{}, err
	}
	j := &job{Request: r, digest: digest, done: make(chan struct{})}
	if err := c.enqueue(ctx, j); err != nil {
		return Outcome{}, err
	}
	<-j.done
	return j.outcome, j.err
}

// StoredID returns a command's id as the log holds it, or a new one for a command that has none.
// Each link's ids are kept apart, so that nobody can use up another's.
func StoredID(from league.Link, id string) string {
	id = strings.ToValidUTF8(id, "\uFFFD")
	switch {
	case id == "":
		return rand.Text()
	case from.IsOwn():
		return id
	case from.Helper != 0:
		return fmt.Sprintf("helper.%d/%s", from.Helper, id)
	}
	return fmt.Sprintf("%d.%d.%d/%s", from.Tournament, from.Player, from.Table, id)
}

// Wake does what time alone has made due in a tournament, such as dealing after
// a break. No process runs the clock, so the next question does this, as does any command.
func (c *Club) Wake(ctx context.Context, name string) error {
	overdue, err := projections.ReadWith(ctx, c.DB, view.Overdue, name)
	if overdue && c.loss == nil { // a club with a loss can still be looked at
		_, err = c.Submit(ctx, Request{Command: Wake{tournament.In{Tournament: name}}})
	}
	return err
}

// Wake does nothing but what is due.
type Wake struct{ tournament.In }

func (Wake) decide(*turn) error { return nil } // the writer does that before any command

func (c *Club) enqueue(ctx context.Context, j *job) error {
	c.door.RLock()
	defer c.door.RUnlock()
	if c.closed {
		return refusal.New(refusal.Busy, "The club is closing.").Advise("Try again.")
	}
	select {
	case c.queue <- j:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
