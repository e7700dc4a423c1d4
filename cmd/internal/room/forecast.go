package room

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"cardroom.example/cardroom.git/projections/view"
)

// The live table can change with any hand of any night, and with time alone. So the room works it out
// for everybody, away from the moves, and wakes the screens that show it only if it has changed.

const (
	// After working out a forecast, the room rests for so many times as long as that took,
	forecastRest = 10
	// and for so long for each phone that it may have woken.
	restForAPhone = 5 * time.Millisecond
)

type forecasts struct {
	working sync.Mutex
	latest  atomic.Pointer[view.Forecast]
}

// LastForecast is for a screen that stays open, and will be woken for the next. It never waits.
func (r *Room) LastForecast() *view.Forecast { return r.forecasts.latest.Load() }

// Forecast returns one that shows every command so far.
func (r *Room) Forecast(ctx context.Context) (*view.Forecast, error) {
	r.forecasts.working.Lock()
	defer r.forecasts.working.Unlock()
	last := r.LastForecast()
	next, err := view.ForecastAfter(ctx, r.club.DB, last)
	if err != nil || next == last {
		return next, err
	}
	r.forecasts.latest.Store(next)
	differs, seasons := next.Since(last)
	if differs {
		r.markUnlogged(Place{Player: noPlayer})
	}
	for _, night := range seasons {
		r.markUnlogged(Place{Tournament: night})
	}
	return next, nil
}

// keepForecasting brings the forecast up to date until the context ends.
func (r *Room) keepForecasting(ctx context.Context) {
	for ctx.Err() == nil {
		last, began := r.LastForecast(), time.Now()
		r.survive(ctx, r.refreshForecast)
		rest := max(r.opts.Pace, tick, forecastRest*time.Since(began))
		if next := r.LastForecast(); next != last {
			rest = max(rest, time.Duration(next.Players())*restForAPhone)
		}
		select {
		case <-time.After(rest):
		case <-ctx.Done():
		}
	}
}

func (r *Room) refreshForecast(ctx context.Context) {
	r.mu.Lock()
	idle := len(r.nights) == 0
	r.mu.Unlock()
	if !idle || !r.LastForecast().IsEmpty() {
		_, _ = r.Forecast(ctx) // A club that cannot be read is reported by every screen, and this is tried again.
	}
}
