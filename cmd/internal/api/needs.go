package api

import (
	"context"

	"cardroom.example/cardroom.git/projections"
)

// NeedsIn is the query for the seating needs, and for how they stand in a tournament if one is named.
type NeedsIn struct {
	Tournament string `schema:"tournament,omitempty"`
}

// Needs is the route for every member's seating needs.
var Needs = question("player/needs", Director, showNeeds)

func showNeeds(ctx context.Context, c caller, in NeedsIn) (projections.ClubNeeds, error) {
	needs, err := c.DB.ClubNeeds(ctx, in.Tournament)
	return unseal(c, needs), err
}
