package api

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/cmd/internal/wire"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	maxPagesOfALink  = 8
	maxPublicScreens = 1000
)

// live is question for one that can also be watched. Each event then holds the
// whole answer, so a screen that reconnects needs no history.
func live[In, Out any](name string, who Role, answer func(context.Context, caller, In) (Out, error)) Question[In, Out] {
	once := answerOnce(answer)
	serve := func(w http.ResponseWriter, r *http.Request, c caller) {
		if c.Room == nil || !strings.Contains(r.Header.Get("Accept"), eventStream) {
			once(w, r, c)
			return
		}
		in, err := readQuery[In](r, c)
		if err == nil {
			s := screen{request: r, caller: c, query: in, answer: func(c caller) (any, error) { return answer(r.Context(), c, in) }}
			err = s.stream(w)
		}
		if err != nil {
			c.asking(in).respond(w, nil, err)
		}
	}
	declare[In, Out](Route{Method: http.MethodGet, Name: name, Who: who, Live: true, serve: serve})
	return Question[In, Out]{name}
}

// A screen is one page's watch on a question.
type screen struct {
	request *http.Request
	caller  caller
	query   any
	answer  func(caller) (any, error)

	watcher *room.Watcher
	shown   sharedView // if it is a spectator's
	own     drawing    // if it is a table's
}

// stream returns an error only if it has sent nothing.
func (s *screen) stream(w http.ResponseWriter) error {
	c, ctx := s.caller, s.request.Context()
	if c.role == Public {
		defer c.screens.Add(-1)
	}
	if c.role == Public && c.screens.Add(1) > maxPublicScreens || c.Room.Pages(c.link.Link) >= maxPagesOfALink {
		return refusal.New(refusal.Busy, "Too many pages are open.").Advise("Close one, and try again.")
	}
	watch, draw := c.Room.Watch, s.drawOwn
	if c.spectates(s.query) {
		watch, draw = c.Room.Spectate, s.drawShared
	}
	s.watcher = watch(c.link.Link)
	defer s.watcher.Close()
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()

	for out := (sender{w: w}); out.err == nil; {
		view, err := apart(ctx, draw)
		switch {
		case ctx.Err() != nil:
			return nil
		case err != nil && out.last.json == nil:
			return err
		case err != nil:
			out.refuse(err)
			return nil
		}
		out.show(view)
		out.beatUntil(ctx, s.watcher.Woken(), beat.C)
	}
	return nil
}

// apart draws on a goroutine of its own. Drawing needs a deep stack, which a thousand waiting
// screens would otherwise each keep, for the collector to shrink and the next move to grow again.
func apart(ctx context.Context, draw func(context.Context) (drawing, error)) (view drawing, err error) {
	var drawer sync.WaitGroup
	drawer.Go(func() {
		defer refusal.Recover(&err)
		view, err = draw(ctx)
	})
	drawer.Wait()
	return view, err
}

// readKey is done for each view, so that a link that is replaced goes dark.
func (s *screen) readKey(ctx context.Context) (caller, error) {
	c, err := s.caller.holder(ctx, s.caller.key)
	c.watching = true
	return c, err
}

func (s *screen) drawOwn(ctx context.Context) (drawing, error) {
	var view any
	var err error
	var drawn time.Duration
	s.watcher.Draw(ctx, func() room.Outlook {
		var c caller
		if c, err = s.readKey(ctx); err == nil {
			view, err = s.answer(c)
		}
		drawn = s.caller.Room.Age()
		if view, ok := view.(tableView); ok {
			return view.outlook()
		}
		return room.Outlook{}
	})
	if err != nil {
		return drawing{}, err
	}
	if view, ok := view.(tableView); ok {
		s.own, err = s.own.redraw(view, drawn)
		return s.own, err
	}
	encoded, err := wire.Marshal(view)
	return drawing{json: encoded}, err
}

// drawShared keeps to the view that it has until that changes, since the page counts its own clock down.
func (s *screen) drawShared(ctx context.Context) (drawing, error) {
	c, err := s.readKey(ctx)
	if err != nil {
		return drawing{}, err
	}
	now, _, err := c.versionOf(ctx, s.query)
	if err == nil && (s.shown.json == nil || now != s.shown.version) {
		s.shown, err = c.share(s.request, s.query, func() (any, error) { return s.answer(c) })
	}
	return drawing{json: s.shown.json}, err
}
