package stats

import (
	"cmp"
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/rating"
	"cardroom.example/cardroom.git/projections/view"
)

// A Career is what one member has done at the tournaments that have finished.
type Career struct {
	Outings []Outing     // in the order played
	Games   []GameRecord // those that they have played
}

// An Outing is how a player came out of one tournament.
type Outing struct {
	Tournament events.TournamentID
	Game, Date string
	Place      int // 0 if they were disqualified
	Rating     int // at its game afterwards, as members are shown it; 0 if it did not count towards that
}

// Careers returns every member's career, from some finished tournaments that are given in the order played.
// Rehearsals count towards ratings and statistics only if asked for. It reads one tournament at a time,
// so that a night that is being played need not wait.
func Careers(ctx context.Context, db *projections.DB, finished []view.Listing, rehearsals bool) (map[events.PlayerID]*Career, error) {
	all := &careers{rehearsals: rehearsals, of: map[events.PlayerID]*Career{}, ledgers: map[string]*ledger{}}
	for _, night := range finished {
		if err := db.Visit(ctx, func(tx *projections.Tx) error { return all.add(tx, night) }); err != nil {
			return nil, err
		}
	}
	return projections.Read(ctx, db, all.withRecords)
}

type careers struct {
	rehearsals bool // count towards ratings and statistics
	of         map[events.PlayerID]*Career
	ledgers    map[string]*ledger // by game
}

// add takes in the next night. It changes nothing unless it succeeds, since a read that fails is tried again.
func (c *careers) add(tx *projections.Tx, night view.Listing) error {
	results, err := tx.Results(night.ID)
	var ratings rating.Ratings
	if err == nil && (c.rehearsals || !night.Rehearsal) {
		ratings, err = c.rate(tx, night)
	}
	if err != nil {
		return err
	}
	for _, finish := range results.Finishes {
		person := tx.Club().Person(finish.Player)
		outing := Outing{Tournament: night.ID, Game: night.Game, Date: night.Date, Place: finish.Place}
		if rated, played := ratings[person]; played {
			outing.Rating = rated.Whole()
		}
		if c.of[person] == nil {
			c.of[person] = &Career{}
		}
		c.of[person].Outings = append(c.of[person].Outings, outing)
	}
	return nil
}

// rate adds a night to the ledger of its game, and returns everyone's rating at that game afterwards.
func (c *careers) rate(tx *projections.Tx, night view.Listing) (rating.Ratings, error) {
	game, gameErr := tx.Games().Find(night.Game)
	contests, contestsErr := tx.Contests(night.ID)
	players, playersErr := tx.PlayerDigests(night.ID, nil)
	if err := cmp.Or(gameErr, contestsErr, playersErr); err != nil {
		return nil, err
	}
	name := game.Rules().Name
	if c.ledgers[name] == nil {
		c.ledgers[name] = newLedger(game)
	}
	c.ledgers[name].add(tx.Club(), contests, players)
	return c.ledgers[name].ratings, nil
}

// withRecords completes the careers, once every night has been added.
func (c *careers) withRecords(tx *projections.Tx) (map[events.PlayerID]*Career, error) {
	for _, game := range tx.Games() {
		l := c.ledgers[game.Rules().Name]
		if l == nil {
			continue
		}
		for player, career := range c.of {
			if record := l.recordOf(tx, player); record != nil {
				career.Games = append(career.Games, *record)
			}
		}
	}
	return c.of, nil
}
