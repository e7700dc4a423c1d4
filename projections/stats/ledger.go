package stats

import (
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/digest"
	"cardroom.example/cardroom.git/projections/internal/rating"
	"cardroom.example/cardroom.git/projections/view"
)

// A GameRecord is how a player has done at one game.
type GameRecord struct {
	Game       string          `json:"game"`
	Title      string          `json:"title"`
	Rating     *Rating         `json:"rating,omitzero"`
	Hands      int             `json:"hands"`
	Won        int             `json:"won"`
	Statistics []engine.Tally  `json:"statistics"`
	Calls      view.CallRecord `json:"calls,omitzero"` // if they have made any whose odds are known
}

// A ledger is how everyone has done at one game. Every rating and record comes from one.
// It knows a player by the id that they have after any merging.
type ledger struct {
	game     engine.Game
	contests []digest.Contest
	ratings  rating.Ratings
	nights   map[events.PlayerID][]digest.Player
}

func newLedger(game engine.Game) *ledger {
	return &ledger{game: game, ratings: rating.Ratings{}, nights: map[events.PlayerID][]digest.Player{}}
}

// ledgerOf rates everyone from the nights that count. It takes in the hands of one player, or with 0 of nobody.
func ledgerOf(tx *projections.Tx, game engine.Game, rehearsals bool, player events.PlayerID) (*ledger, error) {
	nights, err := countedNights(tx, game.Rules().Name, rehearsals)
	if err != nil {
		return nil, err
	}
	l := newLedger(game)
	for _, night := range nights {
		contests, err := tx.Contests(night.ID)
		var played []digest.Player
		if err == nil && player != 0 {
			played, err = tx.PlayerDigests(night.ID, tx.Club().IDs(player))
		}
		if err != nil {
			return nil, err
		}
		l.add(tx.Club(), contests, played)
	}
	return l, nil
}

// countedNights returns the tournaments of a game, or with "" of any, that ratings and statistics take in, in the order played.
func countedNights(tx *projections.Tx, game string, rehearsals bool) ([]projections.ListingRow, error) {
	return tx.Listings(projections.ListingFilter{
		Game:         game,
		States:       []tournament.State{tournament.Running, tournament.Finished},
		NoRehearsals: !rehearsals,
		ByDate:       true,
	})
}

// add takes in the next night to have been played.
func (l *ledger) add(club *league.Club, contests []digest.Contest, players []digest.Player) {
	for _, contest := range contests {
		for i, finish := range contest.Finishes {
			contest.Finishes[i].Player = club.Person(finish.Player)
		}
		l.contests = append(l.contests, contest)
		l.ratings.Update(contest.Finishes)
	}
	for _, player := range players {
		person := club.Person(player.ID)
		l.nights[person] = append(l.nights[person], player)
	}
}

// recordOf returns a player's record, or nil if they have not played the game.
func (l *ledger) recordOf(tx *projections.Tx, player events.PlayerID) *GameRecord {
	rules := l.game.Rules()
	record := &GameRecord{Game: rules.Name, Title: rules.Title, Rating: l.ratingOf(tx, player), Statistics: l.game.Statistics(nil, events.NoSeat)}
	if record.Rating == nil && l.nights[player] == nil {
		return nil
	}
	var wagers []digest.Wager
	for _, night := range l.nights[player] {
		record.Hands += night.Hands
		record.Won += night.Won
		for i, count := range night.Statistics {
			record.Statistics[i].Count += count
		}
		wagers = append(wagers, night.Wagers...)
	}
	record.Calls = view.CallRecordOf(wagers)
	return record
}

// ratingOf returns a player's rating, or nil if they have had no result.
func (l *ledger) ratingOf(tx *projections.Tx, player events.PlayerID) *Rating {
	rated, played := l.ratings[player]
	if !played {
		return nil
	}
	return &Rating{tx.Club().Name(player), rated.Mu, rated.Sigma, rated.Cautious(), rated.Results, rated.Whole()}
}
