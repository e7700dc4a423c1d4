package view

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// An Index is a club's leagues, tournaments and members, each with the number that stays with it through any renaming.
type Index struct {
	Leagues     []IndexedLeague     // oldest first
	Tournaments []IndexedTournament // in the order played, and then those with no date
	ToCome      []IndexedTournament // of those, the ones that are ahead as of the log's last event, the next first
	Players     []IndexedPlayer     // in the order that they joined
}

// An IndexedLeague is a league, and the tournaments that are or were its events, with its playoff.
type IndexedLeague struct {
	ID          events.LeagueID
	Name        string
	Closed      bool
	Tournaments []events.TournamentID
}

// An IndexedTournament is a Listing with the title of its game.
type IndexedTournament struct {
	Listing
	Title string
}

// An IndexedPlayer is a member, and each id that counts for them.
type IndexedPlayer struct {
	ID   events.PlayerID
	Name string
	IDs  []events.PlayerID // their own, and any that have been merged into it
}

// IndexOf returns what the club has.
func IndexOf(tx *projections.Tx) (index Index, _ error) {
	for _, id := range tx.Club().Leagues() {
		season := IndexedLeague{ID: id, Name: tx.Club().LeagueName(id), Closed: tx.Club().Season(id).ClosedAt != 0}
		for _, fixture := range tx.Club().Fixtures(id) {
			if fixture.Tournament != 0 {
				season.Tournaments = append(season.Tournaments, fixture.Tournament)
			}
		}
		if playoff := tx.Club().Season(id).Playoff; playoff != 0 && !slices.Contains(season.Tournaments, playoff) {
			season.Tournaments = append(season.Tournaments, playoff)
		}
		index.Leagues = append(index.Leagues, season)
	}
	for _, id := range tx.Club().Players() {
		index.Players = append(index.Players, IndexedPlayer{id, tx.Club().Name(id), tx.Club().IDs(id)})
	}
	listings, err := tx.Listings(projections.ListingFilter{ByDate: true})
	for _, listing := range listings {
		game, err := tx.Games().Find(listing.Game)
		if err != nil {
			return index, err
		}
		index.Tournaments = append(index.Tournaments, IndexedTournament{listingOf(tx, listing), game.Rules().Title})
	}
	index.ToCome = ToCome(index.Tournaments, dayOf(tx.Head().Time))
	return index, err
}
