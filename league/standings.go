package league

import (
	"cmp"
	"math/big"
	"slices"

	"cardroom.example/cardroom.git/events"
)

// roundPoints is what outscoring every opponent is worth. The mean is half of
// it at a table of any size, and so is a bye.
const roundPoints = 12

// A Standing is one player's place. Points are exact, since a rounded third
// would break ties that should stand.
type Standing struct {
	Place    int
	Player   events.PlayerID
	Points   *big.Rat // from the tables that have closed
	Score    int      // from every hand that has ended
	Strength *big.Rat // the mean, over every meeting, of the opponent's points a round
	Rounds   int      // that gave points
}

// Standings ranks everyone entered. Players who are level share a place.
func (t *Tournament) Standings() []Standing {
	standings := make([]Standing, len(t.entries))
	of := make(map[*entry]*Standing, len(t.entries))
	for i, entry := range t.entries {
		standings[i] = Standing{Player: entry.player, Points: new(big.Rat), Strength: new(big.Rat)}
		of[entry] = &standings[i]
	}
	met := map[*Standing][]*Standing{}
	for _, r := range t.rounds {
		for _, entry := range r.byes {
			of[entry].earn(big.NewRat(roundPoints, 2))
		}
		for _, table := range r.tables {
			for _, seat := range table.seats {
				s := of[seat.entry]
				s.Score += seat.score
				if !table.closed {
					continue
				}
				s.earn(table.points(seat))
				for _, other := range table.seats {
					if other != seat {
						met[s] = append(met[s], of[other.entry])
					}
				}
			}
		}
	}
	for s, opponents := range met {
		for _, opponent := range opponents {
			share := big.NewRat(1, int64(opponent.Rounds*len(opponents)))
			s.Strength.Add(s.Strength, share.Mul(share, opponent.Points))
		}
	}
	slices.SortStableFunc(standings, t.compare)
	for i := range standings {
		if standings[i].Place = i + 1; i > 0 && t.compare(standings[i-1], standings[i]) == 0 {
			standings[i].Place = standings[i-1].Place
		}
	}
	return standings
}

func (s *Standing) earn(points *big.Rat) {
	s.Points.Add(s.Points, points)
	s.Rounds++
}

// points is 12 × (opponents outscored + ½ × opponents tied) ÷ opponents.
func (tb *table) points(of *seat) *big.Rat {
	halves := 0
	for _, other := range tb.seats {
		if other != of {
			halves += 1 + cmp.Compare(of.score, other.score)
		}
	}
	return big.NewRat(int64(roundPoints*halves), int64(2*(len(tb.seats)-1)))
}

// compare puts the better standing first.
func (t *Tournament) compare(a, b Standing) int {
	first, second := b.Points.Cmp(a.Points), cmp.Compare(b.Score, a.Score)
	if t.Settings.RankBy == events.RankByScore {
		first, second = second, first
	}
	if order := cmp.Or(first, second); order != 0 {
		return order
	}
	return b.Strength.Cmp(a.Strength)
}
