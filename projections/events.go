package projections

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/pages"
)

// A Span is the events of one command. The zero Span has none.
type Span struct {
	First, Last int64
}

// Events returns a command's events, secrets and all.
func (db *DB) Events(ctx context.Context, span Span) ([]events.Event, error) {
	return ask(ctx, db, func(r *rows) ([]events.Event, error) { return r.events(ctx, span) })
}

// events returns those of a span's events that the log has.
func (r *rows) events(ctx context.Context, span Span) ([]events.Event, error) {
	var seqs []int64
	for seq := max(span.First, 1); seq <= min(span.Last, r.pages.Count(pages.Log)); seq++ {
		seqs = append(seqs, seq)
	}
	return r.pages.At(ctx, seqs)
}

func (r *rows) event(ctx context.Context, seq int64) (events.Event, error) {
	return only(r.events(ctx, Span{seq, seq}))
}

// HandEvents returns the events of one hand, secrets and all.
func (db *DB) HandEvents(ctx context.Context, tournament events.TournamentID, id events.HandID) ([]events.Event, error) {
	return ask(ctx, db, func(r *rows) ([]events.Event, error) {
		t, err := r.tournament(ctx, tournament)
		if err != nil {
			return nil, err
		}
		hand, err := t.Case(id)
		if err != nil {
			return nil, nil //nolint:nilerr // it begins in a message that has yet to land
		}
		return r.handEvents(ctx, t, hand.ID)
	})
}

// handEvents returns the events of a hand, which must have begun.
func (r *rows) handEvents(ctx context.Context, t *tournament.Tournament, id events.HandID) ([]events.Event, error) {
	if inPlay := t.HandSoFar(id); inPlay != nil {
		return slices.Clone(inPlay), nil
	}
	var seqs []byte
	if err := r.one(ctx, "SELECT events FROM hands WHERE "+thisHand, handKey(t.ID, id), &seqs); err != nil {
		return nil, err
	}
	hand, err := r.pages.At(ctx, pages.UnpackSeqs(seqs))
	if err == nil && !allOf(id, hand) {
		err = damaged("the row of %s names events that are not that hand's", id)
	}
	return hand, err
}

func allOf(id events.HandID, hand []events.Event) bool {
	return hand != nil && !slices.ContainsFunc(hand, func(e events.Event) bool { return e.Hand != id })
}
