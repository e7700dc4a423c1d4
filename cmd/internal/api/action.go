package api

import (
	"context"
	"errors"
	"net/http"
	"strconv"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/projections"
)

// An Action is a route that changes something.
type Action[In, Out any] struct{ Route }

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

// A viewAnswerer is an answerer that has one consistent read.
type viewAnswerer[In, Out any] = func(*projections.Tx, caller, In, club.Outcome) (Out, error)

// noCommand is the help of an action that has no command of its own.
var noCommand usage.Help

// action returns a route that submits a command, and then answers.
func action[In club.Command, Out any](name string, who Role, help usage.Help, answer viewAnswerer[In, Out]) Action[In, Out] {
	return postRoute(Route{Name: name, Who: who, Help: help, Submits: true}, submitter(answer))
}

// previewable is [action] for a route whose answer can also say what the command would change.
// That must never show a card or a draw, since whoever is shown it may then decide not to go on.
func previewable[In club.Command, Out any](name string, who Role, help usage.Help, answer viewAnswerer[In, Out]) Action[In, Out] {
	return postRoute(Route{Name: name, Who: who, Help: help, Submits: true, Previews: true}, submitter(answer))
}

// post returns a route that is posted, and sees to its request in a way of its own.
func post[In, Out any](name string, who Role, do poster[In, Out]) Action[In, Out] {
	return postRoute(Route{Name: name, Who: who}, do)
}

// A poster sees to a request that has been posted. In a dry run it must change nothing.
type poster[In, Out any] = func(*http.Request, caller, In) (Reply[*Out], error)

func postRoute[In, Out any](route Route, do poster[In, Out]) Action[In, Out] {
	route.Method = http.MethodPost
	route.serve = func(w http.ResponseWriter, r *http.Request, c caller) {
		var in In
		var reply Reply[*Out]
		var err error
		if c.mode, err = readPost(w, r, c, &in); err == nil {
			reply, err = do(r, c, in)
		}
		var answer any = reply
		if err == nil && c.mode == club.Preview && r.URL.Query().Has(gridsKey) {
			answer, err = layOut(r.Context(), c, reply)
		}
		c.asking(in).respond(w, answer, err)
	}
	return Action[In, Out]{declare[In, Out](route)}
}

func submitter[In club.Command, Out any](answer viewAnswerer[In, Out]) poster[In, Out] {
	inOneRead := func(ctx context.Context, c caller, in In, done club.Outcome) (Out, error) {
		return projections.Read(ctx, c.DB, func(tx *projections.Tx) (Out, error) { return answer(tx, c, in, done) })
	}
	return func(r *http.Request, c caller, in In) (Reply[*Out], error) { return submit(r, c, in, inOneRead) }
}

func submit[In club.Command, Out any](r *http.Request, c caller, in In, answer answerer[In, Out]) (Reply[*Out], error) {
	seen, err := seenBy(r)
	if err != nil {
		return Reply[*Out]{}, err
	}
	request := club.Request{Command: in, Name: c.route.Name, ID: r.Header.Get(idHeader), From: c.link.Link, Mode: c.mode, Seen: seen}
	outcome, err := c.Submit(r.Context(), request)
	if err != nil {
		return Reply[*Out]{}, err
	}
	reply := Reply[*Out]{Repeat: outcome.Repeat, Undone: outcome.Undone}
	reply.warn(c.asking(in), outcome.Warnings...)
	if c.mode == club.Trial {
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

// seenBy returns the seq that a request says its screen was drawn from, or 0 if it does not say.
func seenBy(r *http.Request) (int64, error) {
	said := r.Header.Get(seenHeader)
	if said == "" {
		return 0, nil
	}
	seq, err := strconv.ParseInt(said, 10, 64)
	if err != nil || seq < 0 {
		return 0, refusal.New(refusal.Invalid, "%s is the seq of an event, and not %s.", seenHeader, phrase.Quote(said)).Advise("Give a whole number, or leave it out.")
	}
	return seq, nil
}
