package tournament

import (
	"math/big"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// A Scorecard is one player's part in each round, from which their standing is added up.
type Scorecard struct {
	Rounds     []RoundResult
	Adjustment events.Hundredths // to their points
}

// A RoundResult is how a player did in one round that they were in.
type RoundResult struct {
	Round     int
	Table     int      // 0 for a bye
	Seat      Seat     // there
	Points    *big.Rat // if the round has given any
	Abandoned bool
}

// A pointsGiver is a format in which rounds are worth points.
type pointsGiver interface {
	// pointsFor returns what a seat, or with nil a bye, has earned in a round, or nil.
	pointsFor(*round, *seat) *big.Rat
}

// Scorecard returns a player's. Where play is continuous, it has no rounds.
func (t *Tournament) Scorecard(env league.Env, name string) (Scorecard, error) {
	e, err := t.entry(env, name)
	if err != nil || t.kind.continuous {
		return Scorecard{}, err
	}
	card := Scorecard{Adjustment: e.bonus}
	for _, r := range t.rounds {
		result := RoundResult{Round: r.Round, Abandoned: r.abandoned}
		sat, at := r.seatOf(e)
		switch {
		case sat != nil:
			result.Table, result.Seat = sat.table.number, t.describe(sat.table).Seats[at]
		case !slices.Contains(r.byes, e):
			continue
		}
		if format, ok := t.format.(pointsGiver); ok {
			result.Points = format.pointsFor(r, sat)
		}
		card.Rounds = append(card.Rounds, result)
	}
	return card, nil
}

// seatOf returns where an entry sat in a round, if it did, and its index among that table's seats.
func (r *round) seatOf(e *entry) (*seat, int) {
	for _, table := range r.tables {
		if at := slices.IndexFunc(table.seats, func(s *seat) bool { return s.entry == e }); at >= 0 {
			return table.seats[at], at
		}
	}
	return nil, 0
}
