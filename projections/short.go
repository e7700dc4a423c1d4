package projections

import (
	"context"
	"maps"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// shortFolds are the club and some tournaments, folded with short names. They are kept
// from read to read, since a site is made of thousands.
type shortFolds struct {
	revision    Revision
	club        *league.Club
	tournaments map[events.TournamentID]*tournament.Tournament
}

// WithShortNames returns the present as a wider audience is shown it. Whatever is worked out from
// that read has names such as "Ann L.", in titles too, and no reason or claim: see [league.Veil].
func (tx *Tx) WithShortNames() *Tx {
	r, now := tx.rows, tx.Revision(0)
	if r.short == nil || r.short.revision.Results != now.Results {
		r.short = &shortFolds{now, r.club.WithShortNames(), map[events.TournamentID]*tournament.Tournament{}}
	}
	if r.short.revision != now {
		r.short.revision = now
		maps.DeleteFunc(r.short.tournaments, func(_ events.TournamentID, t *tournament.Tournament) bool { return !t.State.Over() })
	}
	return &Tx{ctx: tx.ctx, rows: r, club: r.short.club, short: r.short}
}

func (tx *Tx) shortTournament(id events.TournamentID) (*tournament.Tournament, error) {
	folds := tx.short.tournaments
	if folds[id] != nil {
		return folds[id], nil
	}
	history, err := tx.rows.history(tx.ctx, id, tx.club.Veil())
	if err != nil {
		return nil, err
	}
	if len(folds) >= maxFolds {
		clear(folds)
	}
	folds[id] = tournament.Fold(history)
	return folds[id], nil
}

// WithShortNames returns the same projections, with [Tx.WithShortNames] for every read.
func (db *DB) WithShortNames() *DB { return &DB{cache: db.cache, short: true} }

// begin returns a read of the rows, which must be up to date.
func (db *DB) begin(ctx context.Context) *Tx {
	tx := db.rows.read(ctx)
	if db.short {
		return tx.WithShortNames()
	}
	return tx
}
