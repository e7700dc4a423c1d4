package stats

import (
	"maps"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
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
	contests [][]scoring.Finish // the places at each table, and in each freezeout
	ratings  rating.Ratings
	records  map[events.PlayerID]*GameRecord
}

func newLedger(game engine.Game) *ledger {
	return &ledger{game: game, ratings: rating.Ratings{}, records: map[events.PlayerID]*GameRecord{}}
}

// ledgerOf rates everyone from the nights that count. It reads the hands of one player, or with 0 of nobody.
func ledgerOf(tx *projections.Tx, game engine.Game, rehearsals bool, player events.PlayerID) (*ledger, error) {
	nights, err := countedNights(tx, game.Rules().Name, rehearsals)
	if err != nil {
		return nil, err
	}
	l := newLedger(game)
	for _, night := range nights {
		t, err := tx.Tournament(night.ID)
		if err != nil {
			return nil, err
		}
		hands, err := digestOfPlayer(tx, night.ID, player)
		if err != nil {
			return nil, err
		}
		l.add(tx, t, hands)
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

// add takes in the next night to have been played, and the digest of its hands.
func (l *ledger) add(tx *projections.Tx, t *tournament.Tournament, hands *Digest) {
	club := tx.Club()
	for _, contest := range t.Contests() {
		for i, finish := range contest {
			contest[i].Player = club.Person(finish.Player)
		}
		l.contests = append(l.contests, contest)
		l.ratings.Update(contest)
	}
	noShows := t.NoShows()
	for _, entered := range slices.Sorted(maps.Keys(hands.of)) {
		if slices.Contains(noShows, entered) { // Hands were dealt to them, and they played none.
			continue
		}
		person := club.Person(entered)
		if l.records[person] == nil {
			l.records[person] = l.blankRecord()
		}
		l.records[person].add(hands.of[entered])
	}
}

func (l *ledger) blankRecord() *GameRecord {
	rules := l.game.Rules()
	return &GameRecord{Game: rules.Name, Title: rules.Title, Statistics: l.game.Statistics(nil, events.NoSeat)}
}

func (g *GameRecord) add(p *playerDigest) {
	g.Hands += p.hands
	g.Won += p.won
	for i, tally := range p.statistics {
		g.Statistics[i].Count += tally.Count
	}
	for _, call := range p.calls {
		g.Calls.Add(call)
	}
}

// recordOf returns a player's record, or nil if they have not played the game.
func (l *ledger) recordOf(tx *projections.Tx, player events.PlayerID) *GameRecord {
	record, rated := l.records[player], l.ratingOf(tx, player)
	if rated == nil {
		return record
	}
	if record == nil { // only their totals were ever entered
		record = l.blankRecord()
	}
	record.Rating = rated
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
