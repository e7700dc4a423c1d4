package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/wire"
)

const (
	eventStream = "text/event-stream"
	heartbeat   = 5 * time.Second
	// eventPatience is how long a screen has to take one event before it is dropped.
	eventPatience = 10 * time.Second
)

// A drawing is a view that is ready to be sent.
type drawing struct {
	json json.RawMessage

	// A table's view also has its clocks, and when they end. A clock
	// that has been put back may read the same, and yet end later.
	clocks, ends clocks
}

// A sender writes server-sent events, until one fails.
type sender struct {
	w    http.ResponseWriter
	last drawing
	err  error
}

// show sends a view, unless the screen has it already.
func (s *sender) show(view drawing) {
	if bytes.Equal(view.json, s.last.json) && reflect.DeepEqual(view.ends, s.last.ends) {
		return
	}
	if s.last.json == nil {
		s.w.Header().Set("Content-Type", eventStream)
		s.w.Header().Set("X-Accel-Buffering", "no")       // or a proxy would hold events back
		s.w.Header().Set("Transfer-Encoding", "identity") // as a chunk, an event takes several writes
		s.err = http.NewResponseController(s.w).SetReadDeadline(time.Time{})
	}
	s.last = view
	s.send("view", view.json)
}

func (s *sender) refuse(cause error) {
	_, failed := asking{}.explain(cause)
	data, _ := wire.Marshal(failed) // it is only text
	s.send("refused", data)
}

func (s *sender) send(event string, data []byte) {
	control := http.NewResponseController(s.w)
	s.err = cmp.Or(s.err, control.SetWriteDeadline(time.Now().Add(eventPatience)))
	_, err := fmt.Fprintf(s.w, "event: %s\ndata: %s\n\n", event, data)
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
			s.send("beat", []byte("{}"))
		}
	}
}
