package club

import (
	"context"
	"sync"
	"time"
)

// Refresh learns what other processes have written, if any can have: whatever
// was acknowledged before it was called is then in the projections.
//
// It asks the server for itself, and not in turn under the projections' lock,
// so that when the server is silent each caller waits only its own time.
func (c *Club) Refresh(ctx context.Context) error {
	if !c.log.Shared() {
		return nil
	}
	end, err := c.log.End(ctx)
	if err != nil || end == c.refreshed.Load() {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	caughtUp := make(chan error, 1)
	go func() { caughtUp <- c.catchUp(ctx) }()
	// A long log may take any time to fold, so the wait lasts as long as the server answers.
	for {
		select {
		case err := <-caughtUp:
			return err
		case <-time.After(choreTime):
		}
		if _, err := c.log.End(ctx); err != nil {
			return err
		}
	}
}

func (c *Club) catchUp(ctx context.Context) error {
	head, err := c.DB.CatchUp(ctx)
	if err == nil {
		c.refreshed.Store(head.Position)
	}
	return err
}

// Follow keeps the projections up with other processes' writes, until stop is called.
func (c *Club) Follow(ctx context.Context) (stop func(), err error) {
	if !c.log.Shared() {
		return func() {}, nil
	}
	// The ticker makes up for whatever the follower misses while a server is down.
	appended, ticker := make(chan struct{}, 1), time.NewTicker(choreTime)
	unfollow, err := c.log.Follow(ctx, func() {
		select {
		case appended <- struct{}{}:
		default:
		}
	})
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	var following sync.WaitGroup
	following.Go(func() {
		for ctx.Err() == nil {
			select {
			case <-appended:
			case <-ticker.C:
			case <-ctx.Done():
			}
			_ = c.Refresh(ctx) // each request tries for itself, and says why it cannot
		}
	})
	return func() {
		unfollow()
		cancel()
		following.Wait()
	}, nil
}
