package club

import (
	"context"
	"sync"
	"time"
)

// Refresh learns what other processes have written, if any can have.
func (c *Club) Refresh(ctx context.Context) (err error) {
	if c.log.Shared() {
		_, err = c.DB.CatchUp(ctx)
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
