package projections

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// A snapshot is just the events that one fold needs, so loading it runs the same
// code as living through them. A tournament's leaves out the insides of its
// finished dealt hands, which are most of the log.

// dispensable reports whether a snapshot can do without an event once its hand is over. With real
// cards it cannot, since undo can reach into any hand. A player's first move shows that they came.
func dispensable(t *tournament.Tournament, e *events.Event) bool {
	return insideHand(e) && t.Settings.Cards == events.DealtCards && !t.IsFirstMove(e)
}

// insideHand reports whether an event is a hand's, and neither its start nor its end.
func insideHand(e *events.Event) bool {
	switch e.Fact.(type) {
	case events.HandStarted, events.HandEnded:
		return false
	}
	return !e.Hand.IsZero()
}

// saveInPlay records which events are inside a tournament's dealt hands in play, if that has changed.
func (r *rows) saveInPlay(ctx context.Context, id events.TournamentID) error {
	t := r.unsaved[id]
	if t == nil {
		return nil
	}
	delete(r.unsaved, id)
	var seqs []int64
	for e := range t.InPlay() {
		if dispensable(t, e) {
			seqs = append(seqs, e.Seq)
		}
	}
	slices.Sort(seqs)
	return r.pages.SetInPlay(ctx, id, seqs)
}

// history returns a tournament's snapshot, under a veil.
func (r *rows) history(ctx context.Context, id events.TournamentID, veil *league.Veil) ([]events.Event, error) {
	if err := r.saveInPlay(ctx, id); err != nil {
		return nil, err
	}
	history, err := r.pages.Snapshot(ctx, id)
	for _, reset := range r.resets {
		at, _ := slices.BinarySearchFunc(history, reset.Seq, bySeq)
		history = slices.Insert(history, at, reset)
	}
	return veil.OverAll(history), err
}

func bySeq(e events.Event, seq int64) int { return cmp.Compare(e.Seq, seq) }

// maxFolds is how many tournaments stay folded in memory, unless more are running.
const maxFolds = 16

// forgetFolds frees the tournaments that are not running, if there are too many.
// Call it only after a commit, when each can be read again.
func (r *rows) forgetFolds() {
	if len(r.tournaments) > maxFolds {
		maps.DeleteFunc(r.tournaments, func(_ events.TournamentID, t *tournament.Tournament) bool { return t.State != tournament.Running })
	}
}

// tournament folds a tournament with the code that decides for it.
func (r *rows) tournament(ctx context.Context, id events.TournamentID) (*tournament.Tournament, error) {
	if t := r.tournaments[id]; t != nil {
		return t, nil
	}
	history, err := r.history(ctx, id, r.club.Veil())
	if err != nil {
		return nil, err
	}
	r.tournaments[id] = tournament.Fold(history)
	return r.tournaments[id], nil
}

// ErrMoved means that the rows no longer stand where a writer last saw them.
var ErrMoved = errors.New("the log has grown")

// FoldClub returns a fold of the club that is the caller's own, and where in the log it stands.
func (db *DB) FoldClub(ctx context.Context) (club *league.Club, head events.Head, err error) {
	err = db.Visit(ctx, func(tx *Tx) error {
		head = tx.Head()
		club = tx.rows.club.Clone()
		return nil
	})
	return club, head, err
}

// FoldTournament returns a fold of a tournament that is the caller's own, under the caller's veil, if the log still ends at head.
func (db *DB) FoldTournament(ctx context.Context, id events.TournamentID, head events.Head, veil *league.Veil) (*tournament.Tournament, error) {
	return Read(ctx, db, func(tx *Tx) (*tournament.Tournament, error) {
		r := tx.rows
		if r.Head.Hash != head.Hash {
			return nil, ErrMoved
		}
		history, err := r.history(ctx, id, nil)
		if err != nil {
			return nil, err
		}
		// The rows are about to need a fold of their own, and this saves reading the history twice.
		if r.tournaments[id] == nil {
			r.tournaments[id] = tournament.Fold(r.club.Veil().OverAll(history))
		}
		return tournament.Fold(veil.OverAll(history)), nil
	})
}
