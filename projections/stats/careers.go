package stats

import (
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
	Place      int // 0 if they were disqualified
	Rating     int // at its game afterwards, as members are shown it; 0 if it did not count towards that
}

// Careers returns every member's career, from some finished tournaments that are given in the order played, and
// the digests of their hands. Rehearsals count towards ratings and statistics only if asked for. It reads one
// tournament at a time, so that a night that is being played need not wait.
func Careers(ctx context.Context, db *projections.DB, finished []view.Listing, rehearsals bool, digestOf func(events.TournamentID) (*Digest, error)) (map[events.PlayerID]*Career, error) {
	all := &careers{of: map[events.PlayerID]*Career{}, ledgers: map[string]*ledger{}}
	for _, night := range finished {
		var hands *Digest
		var err error
		if rehearsals || !night.Rehearsal {
			if hands, err = digestOf(night.ID); err != nil {
				return nil, err
			}
		}
		err = db.Visit(ctx, func(tx *projections.Tx) error { return all.add(tx, night.ID, hands) })
		if err != nil {
			return nil, err
		}
	}
	return projections.Read(ctx, db, all.withRecords)
}

type careers struct {
	of      map[events.PlayerID]*Career
	ledgers map[string]*ledger // by game
}

// add takes in the next night. One that is given no hands does not count towards ratings and
// statistics. It changes nothing unless it succeeds, since a read that fails is tried again.
func (c *careers) add(tx *projections.Tx, id events.TournamentID, hands *Digest) error {
	t, err := tx.Tournament(id)
	if err != nil {
		return err
	}
	game, err := tx.Games().Find(t.Settings.Game)
	if err != nil {
		return err
	}
	var ratings rating.Ratings
	if hands != nil {
		name := game.Rules().Name
		if c.ledgers[name] == nil {
			c.ledgers[name] = newLedger(game)
		}
		c.ledgers[name].add(tx, t, hands)
		ratings = c.ledgers[name].ratings
	}
	for _, finish := range t.Results().Finishes {
		person := tx.Club().Person(finish.Player)
		outing := Outing{Tournament: id, Place: finish.Place}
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
