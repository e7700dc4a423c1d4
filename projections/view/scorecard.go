package view

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// A Scorecard is what one player's standing in a tournament is added up from.
type Scorecard struct {
	Rounds     []RoundResult     `json:"rounds"`
	Adjustment events.Hundredths `json:"adjustment,omitzero"`  // to their points
	AdjustedBy string            `json:"adjusted_by,omitzero"` // who gave that, if a helper gave any of it: "Sam and the director"
}

// A RoundResult is how a player did in one round that they were in.
type RoundResult struct {
	Round     string   `json:"round"`          // as its format calls it
	Table     int      `json:"table,omitzero"` // none for a bye
	Score     int      `json:"score"`
	Adjusted  int      `json:"adjusted,omitzero"` // the part of Score that the director gave
	Points    *float64 `json:"points,omitzero"`   // if it has given any
	Abandoned bool     `json:"abandoned,omitzero"`
}

// ScorecardOf returns a player's results in a tournament.
func ScorecardOf(tx *projections.Tx, name, player string) (Scorecard, error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return Scorecard{}, err
	}
	outline := t.Outline(tx.Env())
	played, err := t.Scorecard(tx.Env(), player)
	card := Scorecard{Adjustment: played.Adjustment, AdjustedBy: adjustersOf(tx, t, player)}
	for _, in := range played.Rounds {
		result := RoundResult{
			Round: outline.Rounds[in.Round-1], Table: in.Table,
			Score: in.Seat.Score, Adjusted: in.Seat.Adjusted, Abandoned: in.Abandoned,
		}
		if in.Points != nil {
			points, _ := in.Points.Float64()
			result.Points = &points
		}
		card.Rounds = append(card.Rounds, result)
	}
	return card, err
}
