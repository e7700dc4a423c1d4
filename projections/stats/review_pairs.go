package stats

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/digest"
)

// A direction is from one player to another.
type direction struct{ from, to events.PlayerID }

// pairSums adds up hands. Until they are ranked, it knows players by the ids that they were entered under.
type pairSums struct {
	named  []reviewedPlayer
	losses map[direction]*Losses
	shared []meeting // if two players were named, each way between them in each hand
}

// A meeting is what one player lost to one other in one hand.
type meeting struct {
	direction
	SharedHand
	ended int64 // the hand's seq
}

// add takes in some hands of the night of that name.
func (s *pairSums) add(night string, hands []digest.Hand) {
	for _, hand := range hands {
		for _, from := range hand.Seats {
			for _, to := range hand.Seats {
				if from.Player != to.Player {
					s.addMeeting(night, &hand, from, to)
				}
			}
		}
	}
}

func (s *pairSums) addMeeting(night string, hand *digest.Hand, from, to digest.Seat) {
	way, losses := direction{from.Player, to.Player}, lossesIn(hand, from, to)
	sum := s.losses[way]
	if sum == nil {
		sum = &Losses{}
		s.losses[way] = sum
	}
	*sum = sum.plus(losses)
	if len(s.named) == 2 && s.isWanted(way) {
		s.shared = append(s.shared, meeting{way, SharedHand{ID: hand.ID(night), Losses: losses}, hand.Ended})
	}
}

func lossesIn(hand *digest.Hand, from, to digest.Seat) Losses {
	losses := Losses{Hands: 1}
	for _, call := range hand.Calls {
		if call.Caller != from.Player || call.Called != to.Player {
			continue
		}
		losses.Calls++
		if call.Thrown {
			losses.Thrown++
		}
	}
	if from.Staked {
		losses.CoinHands = 1
	}
	if to.Won {
		losses.Coins = from.Lost
	}
	return losses
}

// isWanted reports whether everyone who was named is at one end of a direction or the other.
func (s *pairSums) isWanted(way direction) bool {
	for _, ids := range s.named {
		if !slices.Contains(ids, way.from) && !slices.Contains(ids, way.to) {
			return false
		}
	}
	return true
}

// ranked joins the entries that have been merged into one member, and returns the pairs that are wanted.
func (s *pairSums) ranked(tx *projections.Tx) ([]Pair, error) {
	club := tx.Club()
	betweenMembers := func(way direction) direction { return direction{club.Person(way.from), club.Person(way.to)} }
	pairs, toAll := map[direction]*Pair{}, map[events.PlayerID]Losses{}
	for entered, losses := range s.losses {
		way := betweenMembers(entered)
		toAll[way.from] = toAll[way.from].plus(*losses)
		if !s.isWanted(entered) {
			continue
		}
		if pairs[way] == nil {
			pairs[way] = &Pair{From: club.Name(way.from), To: club.Name(way.to)}
		}
		pairs[way].Losses = pairs[way].plus(*losses)
	}
	disputed, err := awaitingRulings(tx, s.shared)
	slices.SortStableFunc(s.shared, func(a, b meeting) int { return cmp.Compare(a.ended, b.ended) })
	for _, met := range s.shared {
		met.Disputed = disputed[met.ID]
		pair := pairs[betweenMembers(met.direction)]
		pair.Shared = append(pair.Shared, met.SharedHand)
	}

	ranked := make([]Pair, 0, len(pairs))
	for way, pair := range pairs {
		pair.Others = toAll[way.from].less(pair.Losses)
		ranked = append(ranked, *pair)
	}
	slices.SortFunc(ranked, func(a, b Pair) int {
		return cmp.Or(b.Thrown-a.Thrown, b.Coins-a.Coins, cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
	})
	return ranked, err
}

// awaitingRulings returns which of some meetings' hands have a dispute that is open.
func awaitingRulings(tx *projections.Tx, meetings []meeting) (map[events.HandID]bool, error) {
	ends := make([]int64, len(meetings))
	for i, met := range meetings {
		ends[i] = met.ended
	}
	disputed := map[events.HandID]bool{}
	return disputed, tx.EachCounted(projections.HandFilter{EndedAt: ends, Remarked: true}, func(hand projections.StoredHand) {
		disputed[hand.ID] = hand.AwaitsRuling()
	})
}
