package projections

import (
	"context"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
)

// Seating is who sits where in one round.
type Seating struct {
	Tournament Tournament    `json:"tournament"`
	Round      int           `json:"round"`
	Tables     []SeatedTable `json:"tables"`
	Byes       []string      `json:"byes"`

	Summary []engine.Verb `json:"summary,omitzero"` // what a score sheet records of each hand, with real cards
}

// A SeatedTable is one table's players.
type SeatedTable struct {
	Table     int    `json:"table"`
	Seats     []Seat `json:"seats"`
	Rehearsal bool   `json:"rehearsal,omitzero"`
	tournament.Shortfall
}

func (r *rows) seatedTable(table tournament.Table) SeatedTable {
	return SeatedTable{Table: table.Number, Seats: r.seats(table), Shortfall: table.Shortfall}
}

// A Seat is a player at a table, and their score there.
type Seat struct {
	Seat   events.Seat `json:"seat"`
	Player string      `json:"player"`
	Score  int         `json:"score"`
	Coins  *int        `json:"coins,omitzero"` // in a freezeout, if they are known
	Left   bool        `json:"left,omitzero"`  // they have dropped, and rank last here
	Away   bool        `json:"away,omitzero"`

	Adjusted int             `json:"adjusted,omitzero"` // the part of Score that the director gave
	Fate     tournament.Fate `json:"fate,omitzero"`     // in a bracket, once it is known

	ID events.PlayerID `json:"-"`
}

// Seating returns the seats in a round, or with nil the seats now.
func (db *DB) Seating(ctx context.Context, name string, round *int) (Seating, error) {
	return aboutTournament(ctx, db, name, func(r *rows, t *tournament.Tournament, described Tournament) (Seating, error) {
		seating := Seating{Tournament: described, Round: t.Round(), Tables: []SeatedTable{}}
		if round != nil {
			seating.Round = *round
		}
		if game, err := r.games.Find(t.Settings.Game); err == nil && t.Settings.Cards == events.RealCards {
			seating.Summary = game.Rules().SummaryVerbs(t.Settings.Variants)
		}
		tables, byes, err := t.Seating(seating.Round)
		for _, table := range tables {
			seated := r.seatedTable(table)
			seated.Rehearsal = described.Rehearsal
			seating.Tables = append(seating.Tables, seated)
		}
		seating.Byes = r.names(byes)
		return seating, err
	})
}

// A BracketRound is one column of a bracket.
type BracketRound struct {
	Name   string        `json:"name"`
	Tables []SeatedTable `json:"tables"`
	Byes   []string      `json:"byes"`
}

// bracket returns every round so far, if the format draws them side by side.
func (r *rows) bracket(t *tournament.Tournament, o tournament.Outline) []BracketRound {
	if !o.Bracket {
		return nil
	}
	return r.rounds(t, o)
}

func (r *rows) rounds(t *tournament.Tournament, o tournament.Outline) (rounds []BracketRound) {
	for i, name := range o.Rounds {
		tables, byes, _ := t.Seating(i + 1) // it has a name, so it is there
		round := BracketRound{Name: name, Tables: []SeatedTable{}, Byes: r.names(byes)}
		for _, table := range tables {
			round.Tables = append(round.Tables, r.seatedTable(table))
		}
		rounds = append(rounds, round)
	}
	return rounds
}

func (r *rows) seats(table tournament.Table) []Seat {
	seats := make([]Seat, len(table.Seats))
	for i, seat := range table.Seats {
		seats[i] = Seat{
			Seat: seat.Seat, Player: r.club.Name(seat.Player), ID: seat.Player,
			Score: seat.Score, Coins: seat.Coins, Adjusted: seat.Adjusted,
			Left: seat.Left, Away: seat.Away, Fate: seat.Fate,
		}
	}
	return seats
}
