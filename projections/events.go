package projections

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/pages"
)

// A Span is the events of one command. The zero Span has none.
type Span struct {
	First, Last int64
}

// Events returns those of a span's events that the log has, secrets and all.
func (tx *Tx) Events(span Span) ([]events.Event, error) {
	var seqs []int64
	for seq := max(span.First, 1); seq <= min(span.Last, tx.rows.pages.Count(pages.Log)); seq++ {
		seqs = append(seqs, seq)
	}
	return tx.shown(tx.rows.pages.At(tx.ctx, seqs))
}

// shown draws the club's veil over events that have been read. No event leaves a Tx without it.
func (tx *Tx) shown(stored []events.Event, err error) ([]events.Event, error) {
	return tx.club.Veil().OverAll(stored), err
}

// Event returns the event with a seq, which the log must have.
func (tx *Tx) Event(seq int64) (events.Event, error) { return only(tx.Events(Span{seq, seq})) }

// Latest returns up to that many of the events in a tournament's snapshot, the last first.
// Most are not wanted, so wanted is given each before its Fact has been decoded.
func (tx *Tx) Latest(id events.TournamentID, most int, wanted func(events.Event) bool) ([]events.Event, error) {
	return tx.shown(tx.rows.pages.Latest(tx.ctx, pages.Tournament(id), most, wanted))
}

// Last is Latest for one event, which there must be. With an id of 0, it looks among the club's events.
func (tx *Tx) Last(id events.TournamentID, wanted func(events.Event) bool) (events.Event, error) {
	if id == 0 {
		return only(tx.shown(tx.rows.pages.Latest(tx.ctx, pages.Club, 1, wanted)))
	}
	return only(tx.Latest(id, 1, wanted))
}

// Since returns the club's own events after a seq, in order with those in a tournament's snapshot unless its id is 0.
func (tx *Tx) Since(id events.TournamentID, seq int64) ([]events.Event, error) {
	since, err := tx.rows.pages.After(tx.ctx, pages.Club, seq)
	since = slices.DeleteFunc(since, func(e events.Event) bool { return e.Tournament != 0 })
	if err != nil || id == 0 {
		return tx.shown(since, err)
	}
	ofNight, err := tx.rows.pages.After(tx.ctx, pages.Tournament(id), seq)
	since = append(since, ofNight...)
	slices.SortFunc(since, func(a, b events.Event) int { return bySeq(a, b.Seq) })
	return tx.shown(since, err)
}

// Resets returns every events.TimeReset, oldest first.
func (tx *Tx) Resets() []events.Event { return tx.rows.resets }

// Undos returns every events.Undone, oldest first.
func (tx *Tx) Undos() []events.Event { return tx.rows.undone }

// IsUndone reports whether an event has been taken back.
func (tx *Tx) IsUndone(e events.Event) bool {
	later, _ := slices.BinarySearchFunc(tx.Undos(), e.Seq, bySeq)
	return slices.ContainsFunc(tx.Undos()[later:], func(undo events.Event) bool {
		return undo.Tournament == e.Tournament && undo.Fact.(events.Undone).Covers(e.Seq)
	})
}

// OutsideHands reports whether an event is outside a tournament's hands, and no aside.
func OutsideHands(e events.Event) bool {
	return e.Hand.IsZero() && (e.Fact != nil || e.Decode() == nil) && !e.Fact.Kind().Aside
}

// HandEvents returns the events of a hand, which must have begun, secrets and all.
func (tx *Tx) HandEvents(t *tournament.Tournament, id events.HandID) ([]events.Event, error) {
	if inPlay := t.HandSoFar(id); inPlay != nil {
		return slices.Clone(inPlay), nil
	}
	var seqs []byte
	if err := tx.rows.one(tx.ctx, "SELECT events FROM hands WHERE "+thisHand, handKey(t.ID, id), &seqs); err != nil {
		return nil, err
	}
	hand, err := tx.shown(tx.rows.pages.At(tx.ctx, pages.UnpackSeqs(seqs)))
	if err == nil && !allOf(id, hand) {
		err = damaged("the row of %s names events that are not that hand's", id)
	}
	return hand, err
}

func allOf(id events.HandID, hand []events.Event) bool {
	return hand != nil && !slices.ContainsFunc(hand, func(e events.Event) bool { return e.Hand != id })
}
