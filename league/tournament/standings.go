package tournament

import (
	"cmp"
	"math/big"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/internal/cash"
	"cardroom.example/cardroom.git/league/scoring"
)

// A Standing is one player's place. Points are exact, since a rounded third
// would break ties that should stand.
type Standing struct {
	Place   int
	Player  events.PlayerID
	Dropped bool
	Prize   events.Hundredths // were it to end now
	Won     bool              // play is over for them, so the prize is theirs
	ByDeal  bool              // the prize was agreed, whatever the place

	Disqualified bool // so Place is 0

	// In rounds:
	Points   *big.Rat // from the tables that have closed, with any adjustments
	Score    int      // from every hand that has ended
	Strength *big.Rat // the mean, over every meeting, of the opponent's points a round
	Rounds   int      // that gave points
	Final    *int     // their score there, if they play in it
	Team     string

	// Where players go out:
	InFreezeout
	InBracket
	Unranked bool // they are still in, and share first place only until more is known

	entry *entry
}

// Standings ranks everyone entered. Players who are level share a place, and the disqualified come last.
func (t *Tournament) Standings() []Standing {
	standings := t.ranked()
	t.award(moveUp(standings))
	if f, ok := t.Freezeout(); ok {
		f.awardBounties(standings)
	}
	return slices.DeleteFunc(standings, func(s Standing) bool { return s.entry.noShow })
}

// ranked returns the places that play gave, even to no-shows.
func (t *Tournament) ranked() []Standing {
	standings := make([]Standing, len(t.entries))
	for i, entry := range t.entries {
		standings[i] = Standing{
			Player: entry.player, entry: entry,
			Dropped: entry.dropped && !entry.ejected, Disqualified: entry.disqualified, Team: entry.team,
			InFreezeout: InFreezeout{Out: entry.out != nil, Entries: max(entry.entries, 1)},
		}
	}
	t.format.rank(standings)
	return standings
}

// Results returns the places as a league counts them. A disqualified player has place 0.
func (t *Tournament) Results() scoring.Event { return t.resultsOf(t.Standings()) }

func (t *Tournament) resultsOf(standings []Standing) scoring.Event {
	event := scoring.Event{BuyIn: t.Settings.BuyIn.Float()}
	for _, s := range standings {
		extras := cash.Due(t.Settings, cash.Purchases{Rebuys: s.Rebuys, AddOns: s.entry.addOns})
		event.Finishes = append(event.Finishes, scoring.Finish{Player: s.Player, Place: s.Place, Entries: s.Entries, Extras: extras.Float(), Knockouts: s.Knockouts})
	}
	return event
}

// Contests returns what ratings go by, in the order played: the places at each
// table that has closed, or where tables are continuous those of the whole night.
// The disqualified and the no-shows are left out.
func (t *Tournament) Contests() [][]scoring.Finish {
	contests := t.format.contests()
	for i, contest := range contests {
		contests[i] = slices.DeleteFunc(contest, func(f scoring.Finish) bool { return t.byPlayer[f.Player].forfeits() })
	}
	return contests
}

// rank sorts standings, the better first, and numbers their places.
func rank(standings []Standing, compare func(a, b Standing) int) {
	slices.SortStableFunc(standings, compare)
	places := make([]int, len(standings)) // apart, since compare may look at the places that they had
	for i := range standings {
		places[i] = i + 1
		if i > 0 && compare(standings[i-1], standings[i]) == 0 {
			places[i] = places[i-1]
		}
	}
	for i, place := range places {
		standings[i].Place = place
	}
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

// moveUp puts the disqualified and the no-shows last in ranked standings, with no place, and closes the gaps. It returns the others.
func moveUp(standings []Standing) (placed []Standing) {
	var vacated []int
	for i := range standings {
		s := &standings[i]
		if s.entry.forfeits() {
			vacated = append(vacated, s.Place)
			s.Place, s.Unranked = 0, false
			continue
		}
		above, _ := slices.BinarySearch(vacated, s.Place)
		s.Place -= above
	}
	if vacated != nil {
		slices.SortStableFunc(standings, func(a, b Standing) int { return falseFirst(a.entry.forfeits(), b.entry.forfeits()) })
	}
	return standings[:len(standings)-len(vacated)]
}
