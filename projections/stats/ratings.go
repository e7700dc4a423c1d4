package stats

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/rating"
)

// A Rating is how good a player is thought to be at one game.
type Rating struct {
	Player  string  `json:"player"`
	Mu      float64 `json:"mu"`
	Sigma   float64 `json:"sigma"`
	Rating  float64 `json:"rating"` // mu less three sigma
	Results int     `json:"results"`

	ClubRating int `json:"club_rating"` // what members are shown: 1000, and 20 for each unit of Rating
}

// Ratings ranks everyone who has played a game. Rehearsals are left out unless asked for.
func Ratings(tx *projections.Tx, name string, rehearsals bool) ([]Rating, error) {
	game, err := tx.Games().Find(name)
	if err != nil {
		return nil, err
	}
	contests, err := contestsOf(tx, game.Rules().Name, rehearsals)
	all := rate(contests)
	ranked := []Rating{}
	for _, player := range tx.Club().Players() {
		if rated, played := all[player]; played {
			ranked = append(ranked, describeRating(tx, player, rated))
		}
	}
	slices.SortStableFunc(ranked, func(a, b Rating) int { return cmp.Compare(b.Rating, a.Rating) })
	return ranked, err
}

func describeRating(tx *projections.Tx, player events.PlayerID, rated rating.Rating) Rating {
	return Rating{tx.Club().Name(player), rated.Mu, rated.Sigma, rated.Cautious(), rated.Results, rated.Whole()}
}

func rate(contests [][]scoring.Finish) rating.Ratings {
	all := rating.Ratings{}
	for _, contest := range contests {
		all.Update(contest)
	}
	return all
}

// countedNights returns the tournaments of a game, or with "" of any, that ratings and statistics take in, in the order played.
func countedNights(tx *projections.Tx, game string, rehearsals bool) ([]projections.ListingRow, error) {
	return tx.Listings(projections.ListingFilter{Game: game, States: []tournament.State{tournament.Running, tournament.Finished}, NoRehearsals: !rehearsals, ByDate: true})
}

// contestsOf returns the places at each table of those tournaments, and in each freezeout.
func contestsOf(tx *projections.Tx, game string, rehearsals bool) (contests [][]scoring.Finish, err error) {
	listings, err := countedNights(tx, game, rehearsals)
	for _, listing := range listings {
		t, err := tx.Tournament(listing.ID)
		if err != nil {
			return nil, err
		}
		for _, contest := range t.Contests() {
			contests = append(contests, asPeople(tx, contest))
		}
	}
	return contests, err
}
