package stats

import (
	"cmp"
	"context"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections"
)

// handsAtOnce is how many hands a review reads before it lets other questions, and the writer, have a turn.
const handsAtOnce = 100

// A ReviewQuery says which pairs and which nights a review is of. The zero one is of the whole club.
type ReviewQuery struct {
	Player     string // only the pairs that they are in
	Other      string // only the two of them, with the hands that they shared
	League     string
	Rehearsals bool
}

// A Pair is what one player has lost to another. Two who have met make two pairs, one each way.
type Pair struct {
	From string `json:"from"`
	To   string `json:"to"`
	Losses
	// Others is the sum of From's losses to each other opponent. A hand is counted once for
	// each of those who was in it, so its rates can be set beside the pair's own.
	Others Losses       `json:"others"`
	Shared []SharedHand `json:"shared,omitzero"` // oldest first, if both were named
}

// Losses are two figures, each with its sample size.
type Losses struct {
	Hands     int `json:"hands"`      // shared
	Coins     int `json:"coins"`      // lost in the hands that the opponent won
	CoinHands int `json:"coin_hands"` // played for coins, and not ended for the player by a timeout or the director
	Thrown    int `json:"thrown"`     // calls that the player's own cards proved wrong
	Calls     int `json:"calls"`      // that the player made on the opponent
}

// A SharedHand is one hand's part in a Pair's figures.
type SharedHand struct {
	ID events.HandID `json:"id"`
	Losses
	Disputed bool `json:"disputed,omitzero"` // a dispute about it is waiting for a ruling
}

// Review sets what each player lost to each opponent beside what they lost to the rest, the most
// thrown calls first. It goes by the hands that have ended and are not void, as played or as corrected.
// Play goes on while it reads, so a ruling that lands meanwhile may show only in the next review.
func Review(ctx context.Context, db *projections.DB, of ReviewQuery) ([]Pair, error) {
	scope, err := projections.ReadWith(ctx, db, scopeOf, of)
	if err != nil {
		return nil, err
	}
	sums := newPairSums(scope)
	for batch := range slices.Chunk(scope.hands, handsAtOnce) {
		met, err := projections.ReadWith(ctx, db, meetings, batch)
		if err != nil {
			return nil, err
		}
		for _, m := range met {
			sums.add(m)
		}
	}
	return sums.ranked(), nil
}

// A reviewScope is a ReviewQuery, with its names looked up.
type reviewScope struct {
	named []events.PlayerID // none, one or two
	hands []int64           // the seq at which each ended, in order
}

func scopeOf(tx *projections.Tx, of ReviewQuery) (scope reviewScope, err error) {
	if scope.named, err = reviewed(tx, of); err != nil {
		return scope, err
	}
	nights, err := reviewedNights(tx, of)
	if err != nil || len(nights) == 0 {
		return scope, err
	}
	filter := projections.HandFilter{Tournaments: nights, Counted: true}
	// With one player named, every opponent's losses to the rest of the club are still wanted.
	if len(scope.named) == 2 {
		either := slices.Concat(tx.Club().IDs(scope.named[0]), tx.Club().IDs(scope.named[1]))
		filter.PlayedBy = [][]events.PlayerID{either}
	}
	scope.hands, err = tx.HandEnds(filter)
	return scope, err
}

func reviewed(tx *projections.Tx, of ReviewQuery) (named []events.PlayerID, _ error) {
	for _, name := range []string{of.Player, of.Other} {
		if name == "" {
			continue
		}
		id, err := tx.Club().Player(name)
		if err != nil {
			return nil, err
		}
		if slices.Contains(named, id) {
			return nil, refusal.New(refusal.Invalid, "Both of those names are %s's.", tx.Club().Name(id)).
				Advise("Name two different players, or just one.")
		}
		named = append(named, id)
	}
	return named, nil
}

// reviewedNights returns the tournaments that a review takes in. A league's are its own and those that it borrows.
func reviewedNights(tx *projections.Tx, of ReviewQuery) (nights []events.TournamentID, _ error) {
	inLeague := map[events.TournamentID]bool{}
	if of.League != "" {
		id, err := tx.LeagueNamed(of.League)
		if err != nil {
			return nil, err
		}
		for _, fixture := range tx.Club().Fixtures(id) {
			inLeague[fixture.Tournament] = inLeague[fixture.Tournament] || fixture.Removed == ""
		}
	}
	listings, err := countedNights(tx, "", of.Rehearsals)
	for _, listing := range listings {
		if of.League == "" || inLeague[listing.ID] {
			nights = append(nights, listing.ID)
		}
	}
	return nights, err
}

// pairSums adds meetings up.
type pairSums struct {
	named []events.PlayerID
	pairs map[[2]events.PlayerID]*Pair
	toAll map[events.PlayerID]Losses
}

func newPairSums(scope reviewScope) pairSums {
	return pairSums{scope.named, map[[2]events.PlayerID]*Pair{}, map[events.PlayerID]Losses{}}
}

func (s pairSums) add(m meeting) {
	s.toAll[m.from.id] = s.toAll[m.from.id].plus(m.Losses)
	for _, id := range s.named {
		if id != m.from.id && id != m.to.id {
			return
		}
	}
	key := [2]events.PlayerID{m.from.id, m.to.id}
	if s.pairs[key] == nil {
		s.pairs[key] = &Pair{From: m.from.name, To: m.to.name}
	}
	pair := s.pairs[key]
	pair.Losses = pair.plus(m.Losses)
	if len(s.named) == 2 {
		pair.Shared = append(pair.Shared, m.SharedHand)
	}
}

func (s pairSums) ranked() []Pair {
	pairs := make([]Pair, 0, len(s.pairs))
	for key, pair := range s.pairs {
		pair.Others = s.toAll[key[0]].less(pair.Losses)
		pairs = append(pairs, *pair)
	}
	slices.SortFunc(pairs, func(a, b Pair) int {
		return cmp.Or(b.Thrown-a.Thrown, b.Coins-a.Coins, cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
	})
	return pairs
}

func (l Losses) plus(m Losses) Losses {
	return Losses{l.Hands + m.Hands, l.Coins + m.Coins, l.CoinHands + m.CoinHands, l.Thrown + m.Thrown, l.Calls + m.Calls}
}

func (l Losses) less(m Losses) Losses {
	return Losses{l.Hands - m.Hands, l.Coins - m.Coins, l.CoinHands - m.CoinHands, l.Thrown - m.Thrown, l.Calls - m.Calls}
}
