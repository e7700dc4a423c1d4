package projections

import (
	"context"

	"cardroom.example/cardroom.git/events"
)

// An Index is a club's leagues, tournaments and members, each with the number that stays with it through any renaming.
type Index struct {
	Leagues     []IndexedLeague     // oldest first
	Tournaments []IndexedTournament // in the order played, and then those with no date
	Players     []IndexedPlayer     // in the order that they joined
}

// An IndexedLeague is a league, and the tournaments that are or were its events.
type IndexedLeague struct {
	ID          events.LeagueID
	Name        string
	Closed      bool
	Tournaments []events.TournamentID
}

// An IndexedTournament is a Listing with its number, and the title of its game.
type IndexedTournament struct {
	ID events.TournamentID
	Listing
	Title string
}

// An IndexedPlayer is a member, and all else that they have been known by.
type IndexedPlayer struct {
	ID         events.PlayerID
	Name       string
	IDs        []events.PlayerID // their own, and any that have been merged into it
	OtherNames []string
}

// Index returns what the club has.
func (db *DB) Index(ctx context.Context) (Index, error) {
	return ask(ctx, db, func(r *rows) (index Index, _ error) {
		for _, id := range r.club.Leagues() {
			season := IndexedLeague{ID: id, Name: r.club.LeagueName(id), Closed: r.club.Season(id).ClosedAt != 0}
			for _, fixture := range r.club.Fixtures(id) {
				if fixture.Tournament != 0 {
					season.Tournaments = append(season.Tournaments, fixture.Tournament)
				}
			}
			index.Leagues = append(index.Leagues, season)
		}
		for _, id := range r.club.Players() {
			index.Players = append(index.Players, IndexedPlayer{id, r.club.Name(id), r.club.IDs(id), r.club.OtherNames(id)})
		}
		listings, err := r.listings(ctx, "ORDER BY date = '', date, id")
		for _, listing := range listings {
			game, err := r.games.Find(listing.Game)
			if err != nil {
				return index, err
			}
			index.Tournaments = append(index.Tournaments, IndexedTournament{listing.id, listing, game.Rules().Title})
		}
		return index, err
	})
}
