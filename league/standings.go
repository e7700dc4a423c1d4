package league

import (
	"cmp"
	"math/big"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/scoring"
)

// roundPoints is what outscoring every opponent is worth. The mean is half of
// it at a table of any size, and so is a bye.
const roundPoints = 12

// A Standing is one player's place. Points are exact, since a rounded third
// would break ties that should stand.
type Standing struct {
	Place   int
	Player  events.PlayerID
	Dropped bool
	Entries int
	Prize   events.Hundredths // were it to end now
	Won     bool              // play is over for them, so the prize is theirs
	ByDeal  bool              // the prize was agreed, whatever the place

	// In rounds:
	Points   *big.Rat // from the tables that have closed, with any adjustments
	Score    int      // from every hand that has ended
	Strength *big.Rat // the mean, over every meeting, of the opponent's points a round
	Rounds   int      // that gave points
	Final    *int     // their score there, if they play in it

	// In a freezeout:
	Coins    *int // if they are known
	Out      bool
	Unranked bool // they are still in, and share first place only until the coins are counted

	entry *entry
}

// Standings ranks everyone entered. Players who are level share a place.
func (t *Tournament) Standings() []Standing {
	standings := make([]Standing, len(t.entries))
	for i, entry := range t.entries {
		standings[i] = Standing{Player: entry.player, Dropped: entry.dropped, Entries: max(entry.entries, 1), entry: entry}
	}
	if t.isFreezeout() {
		t.rankStacks(standings)
	} else {
		t.score(standings)
		t.rankRounds(standings)
	}
	t.award(standings)
	return standings
}

// rankRounds ranks standings that have been scored.
func (t *Tournament) rankRounds(standings []Standing) {
	rank(standings, t.compare)
	t.rankFinal(standings)
}

// Results returns the places as a league counts them.
func (t *Tournament) Results() scoring.Event {
	event := scoring.Event{BuyIn: t.Settings.BuyIn.Float()}
	for _, s := range t.Standings() {
		event.Finishes = append(event.Finishes, scoring.Finish{Player: s.Player, Place: s.Place, Entries: s.Entries})
	}
	return event
}

// Contests returns what ratings go by, in the order played: the places at each
// table that has closed, or those of a freezeout that has finished.
func (t *Tournament) Contests() (contests [][]scoring.Finish) {
	if t.isFreezeout() {
		if t.State == Finished {
			contests = append(contests, t.Results().Finishes)
		}
		return contests
	}
	for _, r := range t.rounds {
		for _, table := range r.tables {
			if table.closed && !r.abandoned {
				contests = append(contests, table.places())
			}
		}
	}
	return contests
}

func (tb *table) places() []scoring.Finish {
	places := make([]scoring.Finish, len(tb.seats))
	for i, seat := range tb.seats {
		places[i] = scoring.Finish{Player: seat.player, Place: 1}
		for _, other := range tb.seats {
			places[i].Place += max(compareSeats(seat, other), 0)
		}
	}
	return places
}

// rank sorts standings, the better first, and numbers their places.
func rank(standings []Standing, compare func(a, b Standing) int) {
	slices.SortStableFunc(standings, compare)
	places := make([]int, len(standings)) // apart, since compare may look at the places that they had
	for i := range standings {
		if places[i] = i + 1; i > 0 && compare(standings[i-1], standings[i]) == 0 {
			places[i] = places[i-1]
		}
	}
	for i, place := range places {
		standings[i].Place = place
	}
}

func (t *Tournament) score(standings []Standing) {
	of := make(map[*entry]*Standing, len(standings))
	for i := range standings {
		s := &standings[i]
		s.Points, s.Strength, of[s.entry] = new(big.Rat), new(big.Rat), s
	}
	met := map[*Standing][]*Standing{}
	for _, r := range t.rounds {
		if r.Final || r.abandoned {
			continue
		}
		for _, entry := range r.byes {
			of[entry].earn(big.NewRat(roundPoints, 2))
		}
		for _, table := range r.tables {
			for _, seat := range table.seats {
				s := of[seat.entry]
				if s.Score += seat.score; !table.closed {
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
	// Last, so that one player's penalty changes nobody else's tie-break.
	for entry, s := range of {
		s.Points.Add(s.Points, big.NewRat(int64(entry.bonus), 100))
	}
}

func (s *Standing) earn(points *big.Rat) {
	s.Points.Add(s.Points, points)
	s.Rounds++
}

// points is 12 × (opponents outscored + ½ × opponents tied) ÷ opponents. A
// player whose opponents never came has had a bye.
func (tb *table) points(of *seat) *big.Rat {
	if len(tb.seats) == 1 {
		return big.NewRat(roundPoints, 2)
	}
	halves := 0
	for _, other := range tb.seats {
		if other != of {
			halves += 1 + compareSeats(other, of)
		}
	}
	return big.NewRat(int64(roundPoints*halves), int64(2*(len(tb.seats)-1)))
}

// compareSeats puts the better seat first. One whose player has left ranks last.
func compareSeats(a, b *seat) int {
	if a.left || b.left {
		return falseFirst(a.left, b.left)
	}
	return cmp.Compare(b.score, a.score)
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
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

// rankFinal lifts the finalists to the top, by their scores there and then by their earlier places.
func (t *Tournament) rankFinal(standings []Standing) {
	if !t.InFinal() || t.round().abandoned {
		return
	}
	for i, s := range standings {
		if s.entry.seat != nil {
			standings[i].Final = new(s.entry.seat.score)
		}
	}
	rank(standings, func(a, b Standing) int {
		order := falseFirst(a.Final == nil, b.Final == nil)
		if a.Final != nil && b.Final != nil {
			order = compareSeats(a.entry.seat, b.entry.seat)
		}
		return cmp.Or(order, cmp.Compare(a.Place, b.Place))
	})
}
