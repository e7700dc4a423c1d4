package tournament

import (
	"cmp"
	"fmt"
	"math/big"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/scoring"
)

// roundPoints is what outscoring every opponent is worth. The mean is half of
// it at a table of any size, and so is a bye.
const roundPoints = 12

func (r *rounds) rank(standings []Standing) {
	r.score(standings)
	r.rankScored(standings)
}

func (r *rounds) rankScored(standings []Standing) {
	rank(standings, r.compare)
	r.rankFinal(standings)
}

func (r *rounds) score(standings []Standing) {
	of := make(map[*entry]*Standing, len(standings))
	for i := range standings {
		s := &standings[i]
		s.Points = new(big.Rat)
		s.Strength = new(big.Rat)
		of[s.entry] = s
	}
	met := map[*Standing][]*Standing{}
	for _, past := range r.rounds {
		if past.Final || past.abandoned {
			continue
		}
		for _, entry := range past.byes {
			of[entry].earn(big.NewRat(roundPoints, 2))
		}
		for _, table := range past.tables {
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
	// Last, so that one player's penalty changes nobody else's tie-break.
	for entry, s := range of {
		s.Points.Add(s.Points, big.NewRat(int64(entry.bonus), 100))
	}
}

func (s *Standing) earn(points *big.Rat) {
	s.Points.Add(s.Points, points)
	s.Rounds++
}

func (r *rounds) pointsFor(past *round, sat *seat) *big.Rat {
	switch {
	case past.Final || past.abandoned:
		return nil
	case sat == nil:
		return big.NewRat(roundPoints, 2)
	case sat.table.closed:
		return sat.table.points(sat)
	}
	return nil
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

// compare puts the better standing first.
func (r *rounds) compare(a, b Standing) int {
	first, second := b.Points.Cmp(a.Points), cmp.Compare(b.Score, a.Score)
	if r.Settings.RankBy == events.RankByScore {
		first, second = second, first
	}
	if order := cmp.Or(first, second); order != 0 {
		return order
	}
	return b.Strength.Cmp(a.Strength)
}

// rankFinal lifts the finalists to the top, by their scores there and then by their earlier places.
func (r *rounds) rankFinal(standings []Standing) {
	if !r.InFinal() || r.round().abandoned {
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

// warnIfPlacesStay says when adjustments leave a place or a prize as it is, whatever their size.
func (r *rounds) warnIfPlacesStay(env league.Env, changes map[*entry]events.Hundredths) {
	byScore := remedy.Say("To change a score, {use %s or %s|correct a result or rule on a dispute}.",
		remedy.Do("table/result").With("correct", true).Brief().Called("Correct a result"), remedy.Do("dispute/rule"))
	standings, after := r.Standings(), r.placesAfter(changes)
	for _, s := range standings {
		if changes[s.entry] == 0 || s.Disqualified {
			continue
		}
		name := env.Club.Name(s.Player)
		stays := fmt.Sprintf("%s stays %s", name, phrase.Ordinal(s.Place))
		switch {
		case after[s.entry] != s.Place:
		case s.Final != nil:
			env.Advise("%s: the final decides that place, and points only break a tie in it. %s", stays, byScore)
		case r.Settings.RankBy == events.RankByScore:
			env.Advise("%s: places in %s go by score, and points only break a tie. %s", stays, r.Name, byScore)
		case changes[s.entry] > 0 && s.Place > 1 && standings[s.Place-2].Final != nil:
			env.Warn("%s: points cannot lift anyone above the finalists.", stays)
		}
		if s.ByDeal {
			env.Warn("The prize of %s was fixed by a deal, and stays %s.", name, env.Club.Currency().Format(s.Prize))
		}
	}
}

// placesAfter returns the places, were some points to change.
func (r *rounds) placesAfter(changes map[*entry]events.Hundredths) map[*entry]int {
	standings := r.Standings()
	for _, s := range standings {
		s.Points.Add(s.Points, big.NewRat(int64(changes[s.entry]), 100))
	}
	r.rankScored(standings)
	moveUp(standings)
	places := make(map[*entry]int, len(standings))
	for _, s := range standings {
		places[s.entry] = s.Place
	}
	return places
}

func (r *rounds) contests() (contests [][]scoring.Finish) {
	for _, past := range r.rounds {
		for _, table := range past.tables {
			if table.closed && !past.abandoned {
				contests = append(contests, table.places(compareSeats))
			}
		}
	}
	return contests
}

func (r *rounds) columns() []Column {
	points, score := pointsColumn, scoreColumn
	if r.Settings.RankBy == events.RankByScore {
		points.Brief, score.Brief = 2, 1
	}
	return []Column{points, score, strengthColumn, finalColumn}
}

func (r *rounds) explain() []string {
	order := "points, then score"
	if r.Settings.RankBy == events.RankByScore {
		order = "score, then points"
	}
	if r.InFinal() {
		order = "the final, then " + order
	}
	notes := []string{"Places go by " + order + ", then opponents' mean points a round."}
	if r.CountOpenTables() > 0 && !r.InFinal() {
		notes = append(notes, "A table gives its points when it closes.")
	}
	return notes
}
