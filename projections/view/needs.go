package view

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// SeatingNeeds are how one player must be seated.
type SeatingNeeds struct {
	Player string   `json:"player"`
	Table  int      `json:"table,omitzero"` // that they sit at
	Apart  []string `json:"apart,omitzero"` // those with whom they are not to share one
}

// SeatingNeedsOf returns nil for a player who has none.
func SeatingNeedsOf(tx *projections.Tx, player events.PlayerID) *SeatingNeeds {
	needs := tx.Club().Needs(player)
	if needs.Table == 0 && needs.Apart == nil {
		return nil
	}
	described := &SeatingNeeds{Player: tx.Club().Name(player), Table: needs.Table}
	if needs.Apart != nil {
		described.Apart = Names(tx, needs.Apart)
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

// ClubNeedsOf returns the seating needs, and how they stand in a tournament if one is named.
func ClubNeedsOf(tx *projections.Tx, tournament string) (n ClubNeeds, _ error) {
	for _, player := range tx.Club().WithNeeds() {
		if needs := SeatingNeedsOf(tx, player); needs != nil {
			n.players = append(n.players, *needs)
		}
	}
	if tournament == "" {
		return n, nil
	}
	t, err := tx.TournamentNamed(tournament)
	if err == nil {
		n.unmet = t.UnmetNeeds(tx.Club())
	}
	return n, err
}
