package api

import (
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// StartingAt is the query for a tournament's schedule. One that has not started may be given a time of day for that.
type StartingAt struct {
	Of
	Start string `schema:"start,omitempty"`
}

// Schedule is the route for a night's times.
var Schedule = question("tournament/schedule", anyone, read(func(tx *projections.Tx, _ caller, in StartingAt) (view.Schedule, error) {
	return view.ScheduleOf(tx, in.Tournament, in.Start)
}))
