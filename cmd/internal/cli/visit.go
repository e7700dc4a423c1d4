package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/cmd/internal/host"
)

const clubVariable = "CARDROOM_CLUB"

// A visit is the time for which this process holds the club, or has found who does.
type visit struct {
	club   *club.Club // nil if another process is serving it
	client *api.Client
	served string // its address, if so
}

func (a *app) clubDir() string {
	return cmp.Or(a.dir, os.Getenv(clubVariable), filepath.Join(xdg.DataHome, "cardroom", "club"))
}

// enter finds the club's API: that of serve if it is running, and otherwise one in this process.
func (a *app) enter(ctx context.Context, create bool) (*visit, error) {
	a.warnOfLoss()
	if a.visit == nil {
		_, err := a.own(ctx, create)
		if served, ok := errors.AsType[folder.Served](err); ok {
			a.visit = &visit{client: api.Remote(served.Desk), served: served.URL}
		} else if err != nil {
			return nil, err
		}
	}
	return a.visit, nil
}

// own opens the club in this process, which is refused while it is being served.
func (a *app) own(ctx context.Context, create bool) (*club.Club, error) {
	if a.visit != nil && a.visit.club != nil {
		return a.visit.club, nil
	}
	c, err := club.Open(ctx, a.clubOptions(create))
	if err != nil {
		return nil, err
	}
	server := &api.Server{Club: c, Games: a.games}
	server.SetSite(api.Site{URL: cmp.Or(folder.LastAddress(a.clubDir()).URL, "http://"+host.DefaultAddress)})
	a.visit = &visit{club: c, client: api.InProcess(server.ToDirector())}
	return c, nil
}

func (a *app) clubOptions(create bool) folder.Options {
	return folder.Options{
		Dir: a.clubDir(), Server: a.nats, Create: create, Games: a.games, Warn: a.warn, Progress: a.longProgress(),
		Waiting: func() { a.tell("Waiting for another Cardroom command to finish with the club…") },
	}
}

// leave lets the next command have the club.
func (a *app) leave() error {
	v := a.visit
	if a.visit = nil; v == nil || v.club == nil {
		return nil
	}
	return v.club.Close()
}

func ask[In, Out any](ctx context.Context, a *app, question api.Question[In, Out], in In) (out Out, err error) {
	v, err := a.enter(ctx, false)
	if err != nil {
		return out, err
	}
	if out, err = question.Ask(ctx, v.client, in); err == nil {
		a.warnOfTime(ctx)
	}
	return out, err
}

// found is do for a command that makes sense in a club with nothing in it, and so
// makes the club if there is none. A dry run makes only a temporary one.
func found[In club.Command, Out any](ctx context.Context, a *app, action api.Action[In, Out], in In) (out Out, err error) {
	if a.dryRun && !folder.Exists(a.clubDir()) {
		if a.dir, err = os.MkdirTemp("", "cardroom-"); err != nil {
			return out, err
		}
		defer func() { err = cmp.Or(err, a.leave(), os.RemoveAll(a.dir)) }()
	}
	if _, err := a.enter(ctx, true); err != nil {
		return out, err
	}
	return do(ctx, a, action, in)
}

// errNothingToShow ends a command that is done, and has no result to print.
var errNothingToShow = errors.New("there is nothing to show")

// do sends an action and returns its result, or with --dry-run the result that it would have.
func do[In club.Command, Out any](ctx context.Context, a *app, action api.Action[In, Out], in In) (out Out, err error) {
	reply, err := submit(ctx, a, action, a.id, in)
	switch {
	case reply.Undone:
		a.tell("This command had landed already, and has since been undone. To do it again, give it a new --id.")
	case reply.Repeat:
		a.tell("This command had landed already, so nothing more was done.")
	}
	switch {
	case reply.Gone:
		return out, cmp.Or(a.print(nil, "What it was about is no longer there to show."), errNothingToShow)
	case reply.DryRun:
		return out, cmp.Or(a.printTrial(reply.Warnings), errNothingToShow)
	}
	return reply.Result, err
}

// printTrial is for the dry run of an action that has no preview, where the warnings are the result.
func (a *app) printTrial(warnings []string) error {
	tried := struct {
		DryRun   bool     `json:"dry_run"`
		Warnings []string `json:"warnings"`
	}{true, warnings}
	return a.print(tried, "%s%s", dryRunMark(true), cmp.Or(drawNews(warnings), "It can go ahead, and there is nothing to warn of."))
}

func submit[In club.Command, Out any](ctx context.Context, a *app, action api.Action[In, Out], id string, in In) (reply api.Reply[Out], err error) {
	v, err := a.enter(ctx, false)
	if err != nil {
		return reply, err
	}
	if a.dryRun {
		reply, err = action.Try(ctx, v.client, in)
	} else {
		reply, err = action.Do(ctx, v.client, id, in)
	}
	if reply.DryRun {
		return reply, err
	}
	for _, warning := range reply.Warnings {
		a.warn("%s", warning)
	}
	a.warnedOfTime = a.warnedOfTime || err == nil
	return reply, err
}
