package api

import (
	"context"

	"cardroom.example/cardroom.git/projections"
)

// StartingAt is the query for a tournament's schedule. One that has not started may be given a time of day for that.
type StartingAt struct {
	Of
	Start string `schema:"start,omitempty"`
}

// Schedule is the route for a night's times.
var Schedule = question("tournament/schedule", anyone, func(ctx context.Context, c caller, in StartingAt) (projections.Schedule, error) {
	return c.DB.Schedule(ctx, in.Tournament, in.Start)
})

// overrunOf warns that a night's rounds will not fit, while something can still be done about it.
func overrunOf(ctx context.Context, c caller, floor *projections.Floor) (string, error) {
	if floor == nil || floor.Clock.UntilEnd == 0 {
		return "", nil
	}
	schedule, err := c.DB.Schedule(ctx, floor.Tournament.Name, "")
	return schedule.Overrun, err
}
