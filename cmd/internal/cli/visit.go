package cli

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
)

const clubVariable = "CARDROOM_CLUB"

// A visit is the time for which this process holds the club.
type visit struct {
	club   *club.Club
	client *api.Client
}

func (a *app) clubDir() string {
	return cmp.Or(a.dir, os.Getenv(clubVariable), filepath.Join(xdg.DataHome, "cardroom", "club"))
}

// enter opens the club, unless it is open already.
func (a *app) enter(ctx context.Context, create bool) (*visit, error) {
	if a.visit != nil {
		return a.visit, nil
	}
	c, err := club.Open(ctx, club.Options{
		Dir: a.clubDir(), Create: create, Games: a.games,
		Waiting: func() { a.tell("Waiting for another Cardroom command to finish with the club…") },
	})
	if err != nil {
		return nil, err
	}
	a.visit = &visit{c, api.InProcess(api.Handler(c))}
	return a.visit, nil
}

// leave lets the next command have the club.
func (a *app) leave() error {
	v := a.visit
	if a.visit = nil; v == nil {
		return nil
	}
	return v.club.Close()
}

func ask[In, Out any](ctx context.Context, a *app, question api.Question[In, Out], in In) (out Out, err error) {
	v, err := a.enter(ctx, false)
	if err != nil {
		return out, err
	}
	return question.Ask(ctx, v.client, in)
}

// found is do for a command that makes sense in a club with nothing in it, and
// so makes the club if there is none.
func found[In club.Command, Out any](ctx context.Context, a *app, action api.Action[In, Out], in In) (out Out, err error) {
	if _, err := a.enter(ctx, true); err != nil {
		return out, err
	}
	return do(ctx, a, action, in)
}

func do[In club.Command, Out any](ctx context.Context, a *app, action api.Action[In, Out], in In) (out Out, err error) {
	reply, err := submit(ctx, a, action, a.id, in)
	if reply.Repeat {
		a.tell("This command had landed already, so nothing more was done.")
	}
	return reply.Result, err
}

func submit[In club.Command, Out any](ctx context.Context, a *app, action api.Action[In, Out], id string, in In) (reply api.Reply[Out], err error) {
	v, err := a.enter(ctx, false)
	if err != nil {
		return reply, err
	}
	reply, err = action.Do(ctx, v.client, id, in)
	for _, warning := range reply.Warnings {
		a.warn("%s", warning)
	}
	return reply, err
}
