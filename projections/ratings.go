package projections

import (
	"cmp"
	"context"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/tournament"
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
func (db *DB) Ratings(ctx context.Context, name string, rehearsals bool) ([]Rating, error) {
	return ask(ctx, db, func(r *rows) ([]Rating, error) {
		game, err := r.games.Find(name)
		if err != nil {
			return nil, err
		}
		contests, err := r.contests(ctx, game.Rules().Name, rehearsals)
		all := rate(contests)
		ranked := []Rating{}
		for _, player := range r.club.Players() {
			if rated, played := all[player]; played {
				ranked = append(ranked, r.rating(player, rated))
			}
		}
		slices.SortStableFunc(ranked, func(a, b Rating) int { return cmp.Compare(b.Rating, a.Rating) })
		return ranked, err
	})
}

func (r *rows) rating(player events.PlayerID, rated rating.Rating) Rating {
	return Rating{r.club.Name(player), rated.Mu, rated.Sigma, rated.Cautious(), rated.Results, rated.Whole()}
}

func rate(contests [][]scoring.Finish) rating.Ratings {
	all := rating.Ratings{}
	for _, contest := range contests {
		all.Update(contest)
	}
	return all
}

// counted returns the tournaments of a game that ratings and statistics take in, in the order played.
func (r *rows) counted(ctx context.Context, game string, rehearsals bool) ([]Listing, error) {
	return r.listings(ctx, "WHERE game = ? AND state IN (?, ?) AND (? OR NOT rehearsal) ORDER BY date, id", game, tournament.Running, tournament.Finished, rehearsals)
}

// contests returns the places at each table of those tournaments, and in each freezeout.
func (r *rows) contests(ctx context.Context, game string, rehearsals bool) (contests [][]scoring.Finish, err error) {
	listings, err := r.counted(ctx, game, rehearsals)
	for _, listing := range listings {
		t, err := r.tournament(ctx, listing.id)
		if err != nil {
			return nil, err
		}
		for _, contest := range t.Contests() {
			contests = append(contests, r.asPeople(contest))
		}
	}
	return contests, err
}
