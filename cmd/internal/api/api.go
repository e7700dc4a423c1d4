// Package api is Cardroom's one HTTP JSON API. Each route is a typed value that
// the server mounts and a [Client] calls, so the two cannot drift apart.
//
// A question is a GET with a query string. An action is a POST with a JSON
// body, and its id in the Idempotency-Key header. Names never go in a path,
// where a dot or a slash would mean something.
package api

import (
	"context"
	"net/http"

	"github.com/gorilla/schema"

	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections"
)

const (
	prefix     = "/api/"
	idHeader   = "Idempotency-Key"
	seenHeader = "Cardroom-Seen"
)

var queryDecoder = schema.NewDecoder()

// A Question is a route that changes no result.
type Question[In, Out any] struct{ name string }

func question[In, Out any](name string, who Role, answer func(context.Context, caller, In) (Out, error)) Question[In, Out] {
	declare[In, Out](Route{Method: http.MethodGet, Name: name, Who: who, serve: answerOnce(answer)})
	return Question[In, Out]{name}
}

// offered lets a remedy lead to the question, by a button with a label. The keys are those that its command takes as arguments.
func (q Question[In, Out]) offered(label string, keys ...string) Question[In, Out] {
	route := routes[http.MethodGet+" "+q.name]
	route.Help = usage.Help{Label: label, RemedyArgs: keys}
	routes[route.String()] = route
	return q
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
