package projections

import (
	"context"
	"fmt"

	"cardroom.example/cardroom.git/engine/evidence"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// A Record is a finished hand in the notation, with all its cards.
type Record struct {
	ID   events.HandID `json:"id"`
	Text string        `json:"record"`
}

// Records writes out the hands with those ids, and then all of a tournament's, if
// one is named. A corrected hand is written as it now counts.
func (db *DB) Records(ctx context.Context, ids []string, tournament string) ([]Record, error) {
	if tournament != "" {
		hands, err := db.Hands(ctx, tournament, "")
		if err != nil {
			return nil, err
		}
		for _, hand := range hands {
			ids = append(ids, hand.ID.String())
		}
	}
	return ask(ctx, db, func(r *rows) (records []Record, err error) {
		records = make([]Record, len(ids))
		for i := 0; i < len(ids) && err == nil; i++ {
			records[i], err = r.record(ctx, ids[i])
		}
		return records, err
	})
}

func (r *rows) record(ctx context.Context, id string) (Record, error) {
	hand, err := r.endedHand(ctx, id)
	if err != nil {
		return Record{}, err
	}
	result, _ := hand.Result()
	notes := []string{fmt.Sprintf("%s, receipt %s", hand.ID, result.Receipt)}
	if hand.of.Settings.Rehearsal {
		notes = append(notes, "a rehearsal")
	}
	for _, dispute := range r.disputes(hand.of, hand.Disputes, anyone) {
		if n := len(dispute.Rulings); n > 0 {
			notes = append(notes, dispute.Rulings[n-1].Says)
		}
	}
	if hand.Record != "" {
		notes = append(notes, "This is the corrected record. The receipt is the original's.")
		if hand.Hand, err = r.corrected(hand); err != nil {
			return Record{}, err
		}
	}
	return Record{hand.ID, notation.Write(hand.Hand, notes...)}, nil
}

// Evidence returns the file that proves a hand. It holds the seed, so until the
// tournament ends it is for the director alone.
func (db *DB) Evidence(ctx context.Context, id string, watcher Watcher) ([]byte, error) {
	return ask(ctx, db, func(r *rows) ([]byte, error) {
		hand, err := r.endedHand(ctx, id)
		if err != nil {
			return nil, err
		}
		if !hand.access().open(watcher) {
			return nil, refusal.New(refusal.Forbidden, "Until %s ends, a hand's evidence is for the director alone.", hand.of.Name)
		}
		return evidence.Write(hand.events, r.outsideReceipt(hand))
	})
}

// outsideReceipt returns the events that a hand's evidence needs besides its own.
// They are the same whoever asks, because the file is made to be handed on.
func (r *rows) outsideReceipt(hand storedHand) (outside []events.Event) {
	for _, dispute := range anyone.known(hand.Disputes) {
		outside = append(append(outside, dispute.Opened), dispute.Rulings...)
	}
	first, last := hand.events[0].Seq, hand.events[len(hand.events)-1].Seq
	for _, reset := range r.resets {
		if first < reset.Seq && reset.Seq < last {
			outside = append(outside, reset)
		}
	}
	return outside
}

func (r *rows) endedHand(ctx context.Context, id string) (storedHand, error) {
	hand, err := r.storedHand(ctx, id)
	switch {
	case err != nil:
		return hand, err
	case hand.GivenUp != "":
		return hand, refusal.New(refusal.Conflict, "%s was given up before its end, so it has no result and no receipt.", hand.ID).
			Advise("{%s|Its replay} shows how far it got.", remedy.See("hand/replay", hand.ID))
	case !hand.over():
		return hand, refusal.New(refusal.Conflict, "%s has not been played to its end, so its cards are still secret.", hand.ID).
			Advise("{%s|Its replay} shows what the table has seen.", remedy.See("hand/replay", hand.ID))
	}
	return hand, nil
}
