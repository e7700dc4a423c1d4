package projections

import (
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// A Revision is the seq of the last event that can have changed each sort of
// answer. While it stays the same, only time changes the answer.
type Revision struct {
	Anything int64
	Results  int64 // of the tournaments that are over, and so the leagues' points
	Leagues  int64 // with their standings, and their nights to come
	Night    int64 // one tournament, seen from outside the hands that Cardroom deals
	OffTable int64 // the hands that have ended, which no later play can change
}

// Revision returns how things stand, without working out any answer. With a name that no
// tournament has, Night is for all of them together.
func (db *DB) Revision(ctx context.Context, name string) (Revision, error) {
	return Read(ctx, db, func(tx *Tx) (Revision, error) {
		var id events.TournamentID
		if name != "" {
			id, _ = tx.club.Tournament(name)
		}
		return tx.Revision(id), nil
	})
}

// Revision returns how things stand. With an id of 0, Night is for all the tournaments together.
func (tx *Tx) Revision(id events.TournamentID) Revision {
	last := &tx.rows.revisions
	night := last.anyNight
	if id != 0 {
		night = last.nights[id]
	}
	return Revision{
		Anything: tx.Head().Seq,
		Results:  max(last.club, last.results),
		Leagues:  max(last.club, last.listings),
		Night:    max(last.club, night),
		OffTable: max(last.club, last.offTable),
	}
}

// revisions holds the seq of the last event of each sort. All before the rows were opened count as the club's.
type revisions struct {
	club     int64
	results  int64 // of a tournament that is over
	listings int64 // of any tournament's row, which is all that a league reads of one that is not over
	offTable int64 // that is no part of a hand
	anyNight int64
	nights   map[events.TournamentID]int64
}

func (r *revisions) note(e *events.Event, club *league.Club) {
	if e.Hand.IsZero() {
		r.offTable = e.Seq
	}
	switch {
	case league.ConcernsClub(*e):
		r.club = e.Seq
	case !insideHand(e) || club.Settings(e.Tournament).Cards != events.DealtCards:
		r.nights[e.Tournament], r.anyNight = e.Seq, e.Seq
	}
}
