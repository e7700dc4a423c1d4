package projections

import (
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// Standings is a tournament's table of places.
type Standings struct {
	Tournament Tournament `json:"tournament"`
	Rows       []Standing `json:"rows"`
}

// A Standing is one player's place. It has the fields of one format or the other.
type Standing struct {
	Place    int    `json:"place"`
	Player   string `json:"player"`
	Unranked bool   `json:"unranked,omitzero"` // still in, and Place tells nothing until the coins are counted
	*InRounds
	*InFreezeout
	Prize     *events.Hundredths `json:"prize,omitzero"` // if there is a pool; 0 until one is won
	ByDeal    bool               `json:"by_deal,omitzero"`
	Dropped   bool               `json:"dropped,omitzero"`
	Rehearsal bool               `json:"rehearsal,omitzero"`
}

// InRounds is what a place in rounds rests on.
type InRounds struct {
	Points   float64 `json:"points"`
	Score    int     `json:"score"`
	Strength float64 `json:"strength"` // of opponents
	Rounds   int     `json:"rounds"`
	Final    *int    `json:"final,omitzero"` // their score there
}

// InFreezeout is what a place in a freezeout rests on.
type InFreezeout struct {
	Coins   *int `json:"coins"` // nil until real ones are counted
	Out     bool `json:"out"`
	Entries int  `json:"entries"`
	Owed    int  `json:"owed,omitzero"` // the coins still to come to them, or below 0 to be paid
}

// Standings ranks a tournament's players, as of a seq, a time or a day, or with "" now.
func (db *DB) Standings(ctx context.Context, name, asOf string) (Standings, error) {
	return ask(ctx, db, func(r *rows) (none Standings, err error) {
		if r, err = r.asOf(ctx, asOf); err != nil {
			return none, err
		}
		t, err := r.tournamentNamed(ctx, name)
		if err != nil {
			return none, err
		}
		return r.standings(ctx, t)
	})
}

func (r *rows) standings(ctx context.Context, t *league.Tournament) (Standings, error) {
	described, err := r.describe(ctx, t)
	standings := Standings{Tournament: described, Rows: []Standing{}}
	for _, s := range t.Standings() {
		standings.Rows = append(standings.Rows, r.standing(described, s))
	}
	return standings, err
}

func (r *rows) standing(t Tournament, s league.Standing) Standing {
	row := Standing{Place: s.Place, Player: r.club.Name(s.Player), Unranked: s.Unranked, ByDeal: s.ByDeal, Dropped: s.Dropped, Rehearsal: t.Rehearsal}
	if !s.Won {
		s.Prize = 0
	}
	if t.Pool > 0 {
		row.Prize = &s.Prize
	}
	if t.Format == events.Freezeout {
		row.InFreezeout = &InFreezeout{s.Coins, s.Out, s.Entries, owedTo(row.Player, t.Owed)}
		return row
	}
	points, _ := s.Points.Float64()
	strength, _ := s.Strength.Float64()
	row.InRounds = &InRounds{points, s.Score, strength, s.Rounds, s.Final}
	return row
}
