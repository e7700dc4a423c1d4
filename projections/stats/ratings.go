package stats

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/projections"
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
	l, err := ledgerOf(tx, game, rehearsals, 0)
	if err != nil {
		return nil, err
	}
	var ranked []Rating
	for _, player := range tx.Club().Players() {
		if rated := l.ratingOf(tx, player); rated != nil {
			ranked = append(ranked, *rated)
		}
	}
	slices.SortStableFunc(ranked, func(a, b Rating) int { return cmp.Compare(b.Rating, a.Rating) })
	return ranked, nil
}
