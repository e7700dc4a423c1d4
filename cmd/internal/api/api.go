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
	"net/http"

	"github.com/gorilla/schema"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	prefix   = "/api/"
	idHeader = "Idempotency-Key"
	maxBody  = 48 << 20 // a file at its limit, in base 64
)

var queryDecoder = schema.NewDecoder()

// Handler serves a club to its director.
func Handler(c *club.Club) http.Handler {
	mux := http.NewServeMux()
	for _, route := range routes {
		mux.HandleFunc(route.pattern(), func(w http.ResponseWriter, r *http.Request) {
			r.Body = http.MaxBytesReader(w, r.Body, maxBody)
			answer, err := route.serve(r, c)
			respond(w, answer, err)
		})
	}
	return mux
}

type route interface {
	pattern() string
	serve(*http.Request, *club.Club) (any, error)
}

// routes is filled as each is declared.
var routes []route

func mount[R route](r R) R {
	routes = append(routes, r)
	return r
}

// A Question is a route that changes nothing.
type Question[In, Out any] struct {
	name   string
	answer func(context.Context, *club.Club, In) (Out, error)
}

func question[In, Out any](name string, answer func(context.Context, *club.Club, In) (Out, error)) Question[In, Out] {
	return mount(Question[In, Out]{name, answer})
}

func (q Question[In, Out]) pattern() string { return "GET " + prefix + q.name }

func (q Question[In, Out]) serve(r *http.Request, c *club.Club) (any, error) {
	var in In
	if err := queryDecoder.Decode(&in, r.URL.Query()); err != nil {
		return nil, refusal.New(refusal.Invalid, "The query cannot be read: %v.", err)
	}
	if of, ok := any(in).(interface{ wakes() string }); ok {
		if err := c.Wake(r.Context(), of.wakes()); err != nil {
			return nil, err
		}
	}
	return q.answer(r.Context(), c, in)
}

// An Action is a route that submits a command.
type Action[In club.Command, Out any] struct {
	name   string
	answer func(context.Context, *club.Club, In, club.Outcome) (Out, error)
	checks []check[In]
}

// A check refuses a command on what only the read side knows.
type check[In any] = func(context.Context, *club.Club, In) error

// A Reply is the answer to an action.
type Reply[Out any] struct {
	Result   Out      `json:"result"`
	Repeat   bool     `json:"repeat,omitzero"` // it had landed before, and nothing more was done
	Warnings []string `json:"warnings,omitzero"`
}

func action[In club.Command, Out any](name string, answer func(context.Context, *club.Club, In, club.Outcome) (Out, error), checks ...check[In]) Action[In, Out] {
	return mount(Action[In, Out]{name, answer, checks})
}

func (a Action[In, Out]) pattern() string { return "POST " + prefix + a.name }

func (a Action[In, Out]) serve(r *http.Request, c *club.Club) (any, error) {
	var in In
	body := json.NewDecoder(r.Body)
	body.DisallowUnknownFields()
	if err := body.Decode(&in); err != nil {
		return nil, refusal.New(refusal.Invalid, "The request cannot be read: %v.", err)
	}
	for _, check := range a.checks {
		if err := check(r.Context(), c, in); err != nil {
			return nil, err
		}
	}
	outcome, err := c.Submit(r.Context(), r.Header.Get(idHeader), a.name, in)
	if err != nil {
		return nil, err
	}
	result, err := a.answer(context.WithoutCancel(r.Context()), c, in, outcome)
	if err != nil {
		// Not a refusal, whatever err is, since a refusal says that nothing changed.
		return nil, errors.New("the command has landed, but its result cannot be shown: " + err.Error())
	}
	return Reply[Out]{result, outcome.Repeat, outcome.Warnings}, nil
}

// failure is the body of every answer but 200.
type failure struct {
	Refusal *refusal.Error `json:"refusal,omitzero"`
	Error   string         `json:"error,omitzero"`
}

var statuses = map[refusal.Code]int{
	refusal.Invalid:  http.StatusBadRequest,
	refusal.NotFound: http.StatusNotFound,
	refusal.Conflict: http.StatusConflict,
	refusal.Illegal:  http.StatusUnprocessableEntity,
	refusal.Busy:     http.StatusServiceUnavailable,
}

func respond(w http.ResponseWriter, answer any, err error) {
	status := http.StatusOK
	if err != nil {
		status, answer = http.StatusInternalServerError, failure{Error: err.Error()}
	}
	if refused, ok := refusal.From(err); ok {
		status, answer = cmp.Or(statuses[refused.Code], status), failure{Refusal: refused}
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // if the client has gone, there is nobody to tell
}
