package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	eventStream = "text/event-stream"
	heartbeat   = 5 * time.Second
	// eventPatience is how long a screen has to take one event before it is dropped.
	eventPatience = 10 * time.Second

	maxPagesOfALink  = 8
	maxPublicScreens = 1000
)

// A placed view says what part of the room it shows. Any other is drawn again whatever happens.
type placed interface{ place() room.Place }

// live is question for one that can also be watched. Each event then holds the
// whole answer, so a screen that reconnects needs no history.
func live[In, Out any](name string, answer func(context.Context, caller, In) (Out, error)) Question[In, Out] {
	q := question(name, answer)
	once := routes["GET "+name]
	routes["GET "+name] = func(w http.ResponseWriter, r *http.Request, c caller) {
		if c.Room == nil || !strings.Contains(r.Header.Get("Accept"), eventStream) {
			once(w, r, c)
			return
		}
		in, err := readQuery[In](r, c)
		if err == nil {
			err = stream(w, r, c, func(c caller) (any, error) { return answer(r.Context(), c, in) })
		}
		if err != nil {
			respond(w, nil, err)
		}
	}
	return q
}

// stream returns an error only if it has sent nothing.
func stream(w http.ResponseWriter, r *http.Request, c caller, answer func(caller) (any, error)) error {
	if c.role == Public {
		defer c.screens.Add(-1)
	}
	if c.role == Public && c.screens.Add(1) > maxPublicScreens || c.Room.Pages(c.link.Link) >= maxPagesOfALink {
		return refusal.New(refusal.Busy, "Too many pages are open.").Advise("Close one, and try again.")
	}
	watcher := c.Room.Watch(c.link.Link)
	defer watcher.Close()
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()

	out := sender{w: w}
	for ctx := r.Context(); out.err == nil; {
		var view any
		var err error
		watcher.Draw(ctx, func() room.Place {
			// The key is read again each time, so that a link that is replaced goes dark.
			if c, err = c.holder(ctx, c.key); err == nil {
				view, err = answer(c)
			}
			if view, ok := view.(placed); ok {
				return view.place()
			}
			return room.Place{}
		})
		switch {
		case ctx.Err() != nil:
			return nil
		case err != nil && out.last == nil:
			return err
		case err != nil:
			_, failed := explain(err)
			out.send("refused", failed)
			return nil
		}
		out.send("view", view)
		out.beatUntil(ctx, watcher.Woken(), beat.C)
	}
	return nil
}

// A sender writes server-sent events, until one fails.
type sender struct {
	w    http.ResponseWriter
	last []byte // the last view
	err  error
}

func (s *sender) send(event string, value any) {
	data, err := json.Marshal(value)
	if s.err = cmp.Or(s.err, err); s.err != nil || bytes.Equal(data, s.last) {
		return
	}
	control := http.NewResponseController(s.w)
	if s.last == nil {
		s.w.Header().Set("Content-Type", eventStream)
		s.w.Header().Set("X-Accel-Buffering", "no") // or a proxy would hold events back
		s.err = control.SetReadDeadline(time.Time{})
	}
	if event == "view" {
		s.last = data
	}
	s.err = cmp.Or(s.err, control.SetWriteDeadline(time.Now().Add(eventPatience)))
	_, err = fmt.Fprintf(s.w, "event: %s\ndata: %s\n\n", event, data)
	s.err = cmp.Or(s.err, err, control.Flush())
}

// beatUntil shows that the line is still good while there is nothing to say.
func (s *sender) beatUntil(ctx context.Context, woken <-chan struct{}, beat <-chan time.Time) {
	for s.err == nil {
		select {
		case <-ctx.Done():
			s.err = ctx.Err()
		case <-woken:
			return
		case <-beat:
			s.send("beat", None{})
		}
	}
}
