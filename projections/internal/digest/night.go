package digest

import (
	"maps"
	"slices"

	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/tournament"
)

// A Night is the digest of some of a tournament's hands, and of its places.
// Each part is stored by itself, since most questions need only one.
type Night struct {
	Contests []Contest // for ratings
	Players  []Player  // for careers, in the order of their ids
	Hands    []Hand    // for the review and the report, oldest first
}

// A Contest is the places at one table, or in one freezeout.
type Contest struct{ Finishes []scoring.Finish }

// ContestsOf returns those that a tournament has settled.
func ContestsOf(t *tournament.Tournament) (contests []Contest) {
	for _, finishes := range t.Contests() {
		contests = append(contests, Contest{finishes})
	}
	return contests
}

// NightOf digests the hands that eachHand visits.
func NightOf(t *tournament.Tournament, eachHand func(visit func(Played)) error) (Night, error) {
	night, players := Night{Contests: ContestsOf(t)}, playerSums{}
	err := eachHand(func(hand Played) {
		analysis := hand.Analysis()
		night.Hands = append(night.Hands, handOf(hand, analysis))
		players.add(hand, analysis)
	})
	for _, absent := range t.NoShows() { // Hands were dealt to them, and they played none.
		delete(players, absent)
	}
	for _, id := range slices.Sorted(maps.Keys(players)) {
		night.Players = append(night.Players, *players[id])
	}
	return night, err
}
