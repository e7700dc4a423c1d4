package stats

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/digest"
)

// handsAtOnce is how many hands of a running night a review reads before it lets other questions, and the writer, have a turn.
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
	sums := &pairSums{named: scope.named, losses: map[direction]*Losses{}}
	for _, part := range scope.parts {
		hands, err := projections.Read(ctx, db, part.hands)
		if err != nil {
			return nil, err
		}
		sums.add(part.night.Name, hands)
	}
	return projections.Read(ctx, db, sums.ranked)
}

// A reviewScope is a ReviewQuery, with its names looked up.
type reviewScope struct {
	named []reviewedPlayer // none, one or two
	parts []reviewPart
}

// A reviewedPlayer is every id that counts for one member.
type reviewedPlayer = []events.PlayerID

// A reviewPart is as much as a review reads at once: a finished night, or some hands of one that is running.
type reviewPart struct {
	night projections.ListingRow
	ended []int64 // the seqs of those hands
}

// hands leaves out any that has been voided or undone since the review began.
func (p reviewPart) hands(tx *projections.Tx) ([]digest.Hand, error) {
	if p.ended == nil {
		return tx.HandDigests(p.night.ID)
	}
	night, err := tx.Digest(projections.HandFilter{Tournament: p.night.ID, EndedAt: p.ended})
	return night.Hands, err
}

func scopeOf(tx *projections.Tx, of ReviewQuery) (scope reviewScope, err error) {
	if scope.named, err = reviewed(tx, of); err != nil {
		return scope, err
	}
	nights, err := reviewedNights(tx, of)
	if err != nil {
		return scope, err
	}
	for _, night := range nights {
		if night.State == tournament.Finished {
			scope.parts = append(scope.parts, reviewPart{night: night})
			continue
		}
		filter := projections.HandFilter{Tournament: night.ID, Counted: true}
		// With one player named, every opponent's losses to the rest of the club are still wanted.
		if len(scope.named) == 2 {
			filter.PlayedBy = [][]events.PlayerID{slices.Concat(scope.named...)}
		}
		ends, err := tx.HandEnds(filter)
		if err != nil {
			return scope, err
		}
		for batch := range slices.Chunk(ends, handsAtOnce) {
			scope.parts = append(scope.parts, reviewPart{night, batch})
		}
	}
	return scope, nil
}

func reviewed(tx *projections.Tx, of ReviewQuery) (named []reviewedPlayer, _ error) {
	for _, name := range []string{of.Player, of.Other} {
		if name == "" {
			continue
		}
		id, err := tx.Club().Player(name)
		if err != nil {
			return nil, err
		}
		if named != nil && slices.Contains(named[0], id) {
			return nil, refusal.New(refusal.Invalid, "Both of those names are %s's.", tx.Club().Name(id)).
				Advise("Name two different players, or just one.")
		}
		named = append(named, tx.Club().IDs(id))
	}
	return named, nil
}

// reviewedNights returns the tournaments that a review takes in. A league's are its own and those that it borrows.
func reviewedNights(tx *projections.Tx, of ReviewQuery) (nights []projections.ListingRow, _ error) {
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
			nights = append(nights, listing)
		}
	}
	return nights, err
}

func (l Losses) plus(m Losses) Losses {
	return Losses{l.Hands + m.Hands, l.Coins + m.Coins, l.CoinHands + m.CoinHands, l.Thrown + m.Thrown, l.Calls + m.Calls}
}

func (l Losses) less(m Losses) Losses {
	return Losses{l.Hands - m.Hands, l.Coins - m.Coins, l.CoinHands - m.CoinHands, l.Thrown - m.Thrown, l.Calls - m.Calls}
}
