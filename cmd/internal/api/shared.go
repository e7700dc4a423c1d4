package api

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/wire"
	"cardroom.example/cardroom.git/projections"
)

const (
	// A view may show a clock, which a screen counts down from when it arrives.
	clockTolerance = 200 * time.Millisecond
	maxSharedViews = 256
	maxSharedBytes = 64 << 20
)

// A scoped query has the same answer whoever asks it, and says what can change that.
type scoped interface{ scope() scope }

type scope struct {
	leagues    bool   // it shows leagues, or else it shows
	tournament string // one tournament from outside its hands, or with "" all of them
	clock      bool
	live       bool // the leagues are shown as their running nights would leave them
}

// A version is the state of whatever a view shows.
type version struct {
	seq   int64
	epoch int64 // of the room, for what changes outside the log
}

// sharedViews holds the answers that spectators get. Each is worked out once for
// each change that can touch it, and only one at a time, so that however many are
// watching they take no more from the players than one does.
type sharedViews struct {
	working sync.Mutex

	mu    sync.Mutex
	views map[string]sharedView
	bytes int
}

type sharedView struct {
	json    json.RawMessage
	version version
	made    time.Time
}

// spectates reports whether a caller's question is answered from the shared views.
func (c caller) spectates(query any) bool {
	_, same := query.(scoped)
	return c.Room != nil && (c.role == Public || same && !c.link.RunsNights())
}

// versionOf returns how far what a query shows has got, and whether that includes a clock.
func (c caller) versionOf(ctx context.Context, query any) (_ version, clock bool, err error) {
	var revision projections.Revision
	of, narrow := query.(scoped)
	if !narrow {
		revision, err = c.DB.Revision(ctx, "")
		return version{revision.Anything, c.Room.Epoch()}, true, err
	}
	s := of.scope()
	revision, err = c.DB.Revision(ctx, s.tournament)
	switch {
	case s.live: // The room's epoch moves with its forecast. A question cannot wait for that, and so is asked again as a clock is.
		return version{revision.Leagues, c.Room.Epoch()}, true, err
	case s.leagues:
		return version{seq: revision.Leagues}, false, err
	}
	return version{revision.Night, c.Room.Epoch()}, s.clock, err
}

// share returns the view that a request asks for, and works it out only if that has not been done.
func (c caller) share(r *http.Request, query any, answer func() (any, error)) (sharedView, error) {
	s, key := &c.shared, r.PathValue("route")+"?"+r.URL.RawQuery
	wanted, clock, err := c.versionOf(r.Context(), query)
	if err != nil {
		return sharedView{}, err
	}
	asked := c.Now()
	serves := func(view sharedView) bool {
		current := view.version.seq >= wanted.seq && view.version.epoch >= wanted.epoch
		return view.json != nil && current && (!clock || asked.Sub(view.made).Abs() < clockTolerance)
	}
	if view := s.get(key); serves(view) {
		return view, nil
	}

	s.working.Lock()
	defer s.working.Unlock()
	if view := s.get(key); serves(view) { // whoever was ahead in the queue has done it
		return view, nil
	}
	view := sharedView{version: wanted, made: c.Now()}
	value, err := answer()
	if err != nil {
		return view, err
	}
	if view.json, err = wire.Marshal(value); err == nil {
		s.put(key, view)
	}
	return view, err
}

func (s *sharedViews) get(key string) sharedView {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.views[key]
}

// put begins afresh when there is no room. The few views that many are watching are soon back.
func (s *sharedViews) put(key string, view sharedView) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.views == nil || len(s.views) >= maxSharedViews || s.bytes > maxSharedBytes {
		s.views, s.bytes = map[string]sharedView{}, 0
	}
	s.bytes += len(view.json) - len(s.views[key].json)
	s.views[key] = view
}
