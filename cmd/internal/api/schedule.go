package api

import (
	"context"

	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// StartingAt is the query for a tournament's schedule. One that has not started may be given a time of day for that.
type StartingAt struct {
	Of
	Start string `schema:"start,omitempty"`
}

// Schedule is the route for a night's times.
var Schedule = question("tournament/schedule", anyone, func(ctx context.Context, c caller, in StartingAt) (view.Schedule, error) {
	return projections.Read(ctx, c.DB, func(tx *projections.Tx) (view.Schedule, error) {
		return view.ScheduleOf(tx, in.Tournament, in.Start)
	})
})
