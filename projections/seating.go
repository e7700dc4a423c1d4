package projections

import (
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// Seating is who sits where in one round.
type Seating struct {
	Tournament Tournament    `json:"tournament"`
	Round      int           `json:"round"`
	Tables     []SeatedTable `json:"tables"`
	Byes       []string      `json:"byes"`
}

// A SeatedTable is one table's players.
type SeatedTable struct {
	Table     int    `json:"table"`
	Seats     []Seat `json:"seats"`
	Rehearsal bool   `json:"rehearsal,omitzero"`
}

// A Seat is a player at a table, and their score there.
type Seat struct {
	Seat   events.Seat `json:"seat"`
	Player string      `json:"player"`
	Score  int         `json:"score"`
	Coins  *int        `json:"coins,omitzero"` // in a freezeout, if they are known
	Left   bool        `json:"left,omitzero"`  // they have dropped, and rank last here
	Away   bool        `json:"away,omitzero"`

	ID events.PlayerID `json:"-"`
}

// Seating returns the seats in a round, or with nil the seats now.
func (db *DB) Seating(ctx context.Context, name string, round *int) (Seating, error) {
	return aboutTournament(ctx, db, name, func(r *rows, t *league.Tournament, described Tournament) (Seating, error) {
		seating := Seating{Tournament: described, Round: t.Round(), Tables: []SeatedTable{}}
		if round != nil {
			seating.Round = *round
		}
		tables, byes, err := t.Seating(seating.Round)
		for _, table := range tables {
			seating.Tables = append(seating.Tables, SeatedTable{table.Number, r.seats(table), described.Rehearsal})
		}
		seating.Byes = r.names(byes)
		return seating, err
	})
}

func (r *rows) seats(table league.Table) []Seat {
	seats := make([]Seat, len(table.Seats))
	for i, seat := range table.Seats {
		seats[i] = Seat{seat.Seat, r.club.Name(seat.Player), seat.Score, seat.Coins, seat.Left, seat.Away, seat.Player}
	}
	return seats
}
