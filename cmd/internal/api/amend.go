package api

import (
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// Amended is what a change to one player's place did, or would.
type Amended struct {
	DryRun bool `json:"dry_run"`
	view.Effects
}

// The routes that change a player's place after the fact.
var (
	Disqualify = previewable("tournament/disqualify", Director, amended[tournament.Disqualify])
	Reorder    = previewable("tournament/reorder", Director, amended[tournament.Reorder])
	Unbust     = previewable("tournament/unbust", Director, amended[tournament.Unbust])
)

func amended[In club.Command](tx *projections.Tx, c caller, in In, done club.Outcome) (Amended, error) {
	tournament, _ := in.About()
	effects, err := effectsOf(tx, tournament, done)
	return Amended{c.previewing(), effects}, err
}
