package api

import (
	"context"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// gridsKey is in a page's query when it asks for a preview. The reply then comes with its tables laid out.
const gridsKey = "grids"

type laidOut[Out any] struct {
	Reply[Out]
	Grids []export.Grid `json:"grids"`
}

// layOut adds to the reply of a preview the tables that show what would change.
func layOut[Out any](ctx context.Context, c caller, reply Reply[*Out]) (laidOut[*Out], error) {
	answer := laidOut[*Out]{Reply: reply}
	if reply.Result == nil {
		return answer, nil
	}
	var effects *view.Effects
	switch result := any(*reply.Result).(type) {
	case Amended:
		effects = &result.Effects
	case Ruled:
		effects = &result.Effects
	case Dropped:
		effects = result.Effects
	case Totalled:
		effects = result.Effects
	case Rescored:
		answer.Grids = export.RescoredGrids(result.Tables)
	case view.LeagueStandings:
		was, err := projections.ReadWith(ctx, c.DB, view.LeagueStandingsOf, result.League.Name)
		if _, refused := refusal.From(err); err != nil && !refused { // a formula that fails has no table to compare
			return answer, err
		}
		answer.Grids = []export.Grid{export.TrialGrid(was, result)}
	}
	if effects != nil {
		answer.Grids = export.EffectsGrids(*effects)
	}
	return answer, nil
}
