package projections

import (
	"reflect"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/tournament"
)

// A Supposition is a result for a tournament that is still running.
type Supposition struct {
	Results       scoring.Event
	FinishedSince int64
}

// Supposing returns a read in which the leagues take some running tournaments to have finished.
// Nothing else does: their folds and their states are as they stand.
func (tx *Tx) Supposing(nights map[events.TournamentID]Supposition) *Tx {
	supposed := *tx
	supposed.supposed = nights
	return &supposed
}

// A keptHistory is a running tournament's snapshot. Once it has been asked for,
// it grows with the log, so that asking again holds up nobody's move.
type keptHistory struct {
	events []events.Event
	resets int // how many of the club's it has
}

// History returns the events from which [tournament.Fold] makes a spare fold of a tournament. They stay good
// after the read. They hold nothing of a dealt hand's inside but first moves, even if it is still in play.
func (tx *Tx) History(t *tournament.Tournament) ([]events.Event, error) {
	kept := Memo[keptHistory](tx, t)
	if kept.events != nil && kept.resets == len(tx.rows.resets) {
		return slices.Clip(kept.events), nil
	}
	history, err := tx.rows.history(tx.ctx, t.ID, tx.club.Veil())
	if err != nil {
		return nil, err
	}
	inPlay := map[int64]bool{}
	for e := range t.InPlay() {
		inPlay[e.Seq] = dispensable(t, e)
	}
	history = slices.DeleteFunc(history, func(e events.Event) bool { return inPlay[e.Seq] })
	*kept = keptHistory{history, len(tx.rows.resets)}
	return slices.Clip(history), nil
}

// keep adds an event to a tournament's history, if that is being kept.
func (r *rows) keep(t *tournament.Tournament, e *events.Event) {
	if kept, ok := r.memos[memoKey{t, reflect.TypeFor[keptHistory]()}].(*keptHistory); ok && kept.events != nil {
		kept.events = append(kept.events, r.club.Veil().Over(*e))
	}
}
