package site

import (
	"context"
	"sync"

	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections"
)

// Live is a club's site as it stands at each request.
type Live struct {
	DB *projections.DB

	mu       sync.Mutex // one page is made at a time, so that a crowd of readers takes no more from the players than one does
	site     *Site
	league   string // to which that site is narrowed
	revision int64
}

// File returns what is at an address now, in the whole site or in that of one league.
func (l *Live) File(ctx context.Context, league, address string) ([]byte, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	before, err := l.DB.Revision(ctx, "")
	if err != nil {
		return nil, err
	}
	now, err := New(context.WithoutCancel(ctx), l.DB, Options{League: league})
	if err != nil {
		return nil, err
	}
	after, err := l.DB.Revision(ctx, "") // since a night may have finished meanwhile
	if err != nil {
		return nil, err
	}
	if l.site != nil && l.league == league && l.revision == after.Results { // no result or name has changed
		now.history, now.careers = l.site.history, l.site.careers
	} else {
		l.site, l.league, l.revision = now, league, before.Results
	}
	data, err := now.File(ctx, address)
	if _, refused := refusal.From(err); err != nil && !refused {
		l.site = nil // which may have kept the failure
	}
	return data, err
}
