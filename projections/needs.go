package projections

import (
	"context"

	"cardroom.example/cardroom.git/events"
)

// SeatingNeeds are how one player must be seated.
type SeatingNeeds struct {
	Player string   `json:"player"`
	Table  int      `json:"table,omitzero"` // that they sit at
	Apart  []string `json:"apart,omitzero"` // those with whom they are not to share one
}

// seatingNeeds returns nil for a player who has none.
func (r *rows) seatingNeeds(player events.PlayerID) *SeatingNeeds {
	needs := r.club.Needs(player)
	if needs.Table == 0 && needs.Apart == nil {
		return nil
	}
	described := &SeatingNeeds{Player: r.club.Name(player), Table: needs.Table}
	if needs.Apart != nil {
		described.Apart = r.names(needs.Apart)
	}
	return described
}

// ClubNeeds are all the members' seating needs, and those that a tournament does not meet. Both are empty until it is unsealed.
type ClubNeeds struct {
	Players []SeatingNeeds `json:"players,omitzero"`
	Unmet   []string       `json:"unmet,omitzero"` // in sentences

	players []SeatingNeeds
	unmet   []string
}

// Unsealed returns the needs as the director sees them.
func (n ClubNeeds) Unsealed() ClubNeeds {
	n.Players, n.Unmet = n.players, n.unmet
	return n
}

// ClubNeeds returns the seating needs, and how they stand in a tournament if one is named.
func (db *DB) ClubNeeds(ctx context.Context, tournament string) (ClubNeeds, error) {
	return ask(ctx, db, func(r *rows) (n ClubNeeds, _ error) {
		for _, player := range r.club.WithNeeds() {
			if needs := r.seatingNeeds(player); needs != nil {
				n.players = append(n.players, *needs)
			}
		}
		if tournament == "" {
			return n, nil
		}
		t, err := r.tournamentNamed(ctx, tournament)
		if err == nil {
			n.unmet = t.UnmetNeeds(r.club)
		}
		return n, err
	})
}
