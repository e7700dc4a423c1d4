// Package api is Cardroom's one HTTP JSON API. Each route is a typed value that
// the server mounts and a [Client] calls, so the two cannot drift apart.
//
// A question is a GET with a query string. An action is a POST with a JSON
// body, and its id in the Idempotency-Key header. Names never go in a path,
// where a dot or a slash would mean something.
package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/gorilla/schema"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/projections"
)

const (
	prefix   = "/api/"
	idHeader = "Idempotency-Key"
)

var queryDecoder = schema.NewDecoder()

// A Question is a route that changes no result.
type Question[In, Out any] struct{ name string }

func question[In, Out any](name string, who Role, answer func(context.Context, caller, In) (Out, error)) Question[In, Out] {
	declare[In, Out](Route{Method: http.MethodGet, Name: name, Who: who, serve: answerOnce(answer)})
	return Question[In, Out]{name}
}

// read answers a question from one consistent read. All other readers wait for it, so
// work that needs no more of the log, such as writing a file, belongs after it.
func read[In, Out any](answer func(*projections.Tx, caller, In) (Out, error)) func(context.Context, caller, In) (Out, error) {
	return func(ctx context.Context, c caller, in In) (Out, error) {
		return projections.Read(ctx, c.DB, func(tx *projections.Tx) (Out, error) { return answer(tx, c, in) })
	}
}

func answerOnce[In, Out any](answer func(context.Context, caller, In) (Out, error)) handler {
	return func(w http.ResponseWriter, r *http.Request, c caller) {
		in, err := readQuery[In](r, c)
		if err != nil {
			c.asking(in).respond(w, nil, err)
			return
		}
		work := func() (any, error) { return answer(r.Context(), c, in) }
		if c.spectates(in) {
			view, err := c.share(r, in, work)
			c.asking(in).respond(w, view.json, err)
			return
		}
		out, err := work()
		c.asking(in).respond(w, out, err)
	}
}

// readQuery also runs what a query says must come before its answer.
func readQuery[In any](r *http.Request, c caller) (in In, err error) {
	if err := queryDecoder.Decode(&in, r.URL.Query()); err != nil {
		return in, refusal.New(refusal.Invalid, "The query cannot be read: %v.", err)
	}
	if query, ok := any(in).(interface {
		prepare(context.Context, caller) error
	}); ok {
		err = query.prepare(r.Context(), c)
	}
	return in, err
}

// An Action is a route that changes something.
type Action[In, Out any] struct{ name string }

// A Reply is the answer to an action.
type Reply[Out any] struct {
	Result   Out      `json:"result"`
	Repeat   bool     `json:"repeat,omitzero"`  // it had landed before, and nothing more was done
	Undone   bool     `json:"undone,omitzero"`  // and has since been taken back
	Gone     bool     `json:"gone,omitzero"`    // what it was about is no longer there to show, and Result is null
	DryRun   bool     `json:"dry_run,omitzero"` // nothing was done, and Result is null
	Warnings []string `json:"warnings,omitzero"`

	PlainWarnings []Warning `json:"plain_warnings,omitzero"` // one for each of those
}

func (r *Reply[Out]) warn(a asking, warnings ...remedy.Text) {
	for _, text := range warnings {
		r.Warnings = append(r.Warnings, text.Terminal)
		r.PlainWarnings = append(r.PlainWarnings, a.warning(text))
	}
}

// errGone is an answer's error if its command has been undone, and it has nothing else to show.
var errGone = errors.New("it has been undone")

// An answerer says what a command has come to.
type answerer[In, Out any] = func(context.Context, caller, In, club.Outcome) (Out, error)

// action returns a route that submits a command, and then answers from one consistent read.
func action[In club.Command, Out any](name string, who Role, answer func(*projections.Tx, caller, In, club.Outcome) (Out, error)) Action[In, Out] {
	return post(name, who, func(r *http.Request, c caller, in In) (Reply[*Out], error) {
		return submit(r, c, in, func(ctx context.Context, c caller, in In, done club.Outcome) (Out, error) {
			return projections.Read(ctx, c.DB, func(tx *projections.Tx) (Out, error) { return answer(tx, c, in, done) })
		})
	})
}

func submit[In club.Command, Out any](r *http.Request, c caller, in In, answer answerer[In, Out]) (Reply[*Out], error) {
	request := club.Request{Command: in, Name: c.route.Name, ID: r.Header.Get(idHeader), From: c.link.Link, Trial: isDryRun(r)}
	outcome, err := c.Submit(r.Context(), request)
	if err != nil {
		return Reply[*Out]{}, err
	}
	reply := Reply[*Out]{Repeat: outcome.Repeat, Undone: outcome.Undone}
	reply.warn(c.asking(in), outcome.Warnings...)
	if request.Trial { // with no result, which could show a card or a draw
		reply.DryRun = true
		return reply, nil
	}
	result, err := answer(context.WithoutCancel(r.Context()), c, in, outcome)
	if warning := c.TimeWarning(); warning.Terminal != "" && c.role == Director {
		reply.warn(c.asking(in), warning)
	}
	_, refused := refusal.From(err)
	switch {
	case err == nil:
		reply.Result = &result
	case outcome.Repeat && (refused || errors.Is(err, errGone)):
		reply.Gone = true
	default:
		// Not a refusal, whatever err is, since a refusal says that nothing changed.
		return reply, errors.New("the command has landed, but its result cannot be shown: " + err.Error())
	}
	return reply, nil
}

// isDryRun takes any value for a yes, since a mistyped one must not let an action land.
func isDryRun(r *http.Request) bool { return r.URL.Query().Has("dry_run") }

func post[In, Out any](name string, who Role, do func(*http.Request, caller, In) (Reply[*Out], error)) Action[In, Out] {
	serve := func(w http.ResponseWriter, r *http.Request, c caller) {
		in, err := readBody[In](w, r, c.bodyLimit())
		var reply Reply[*Out]
		if err == nil {
			reply, err = do(r, c, in)
		}
		c.asking(in).respond(w, reply, err)
	}
	declare[In, Out](Route{Method: http.MethodPost, Name: name, Who: who, serve: serve})
	return Action[In, Out]{name}
}

func readBody[In any](w http.ResponseWriter, r *http.Request, limit int64) (in In, err error) {
	if r.ContentLength > limit {
		return in, tooLarge(limit)
	}
	body := json.NewDecoder(http.MaxBytesReader(w, r.Body, limit))
	body.DisallowUnknownFields()
	if err = body.Decode(&in); err == nil {
		if _, end := body.Token(); end != io.EOF {
			err = cmp.Or(end, errors.New("something follows the first value"))
		}
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return in, tooLarge(limit)
	}
	if _, refused := refusal.From(err); err != nil && !refused {
		err = refusal.New(refusal.Invalid, "The request cannot be read: %v.", err).Advise("Send one JSON object.")
	}
	return in, err
}

func tooLarge(limit int64) error {
	return refusal.New(refusal.TooLarge, "The request is larger than the limit, which is %d KB.", limit>>10)
}
