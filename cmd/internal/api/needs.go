package api

import (
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// NeedsIn is the query for the seating needs, and for how they stand in a tournament if one is named.
type NeedsIn struct {
	Tournament string `schema:"tournament,omitempty"`
}

// Needs is the route for every member's seating needs.
var Needs = question("player/needs", Director, read(showNeeds))

func showNeeds(tx *projections.Tx, c caller, in NeedsIn) (view.ClubNeeds, error) {
	needs, err := view.ClubNeedsOf(tx, in.Tournament)
	return unseal(c, needs), err
}
