package projections

import (
	"context"
	"fmt"

	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Record is a finished hand in the notation, with all its cards.
type Record struct {
	ID   events.HandID `json:"id"`
	Text string        `json:"record"`
}

// Records writes out the hands with those ids, and then all of a tournament's, if one is named.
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
	return ask(ctx, db, func(r *rows) ([]Record, error) {
		records := make([]Record, len(ids))
		for i, id := range ids {
			hand, err := r.storedHand(ctx, id)
			if err != nil {
				return nil, err
			}
			result, over := hand.Result()
			if !over {
				return nil, refusal.New(refusal.Conflict, "%s has not been played to its end, so its cards are still secret.", hand.id).
					Advise("`cardroom hand replay %s` shows what the table has seen.", phrase.Arg(hand.id.String()))
			}
			notes := []string{fmt.Sprintf("%s, receipt %s", hand.id, result.Receipt)}
			if hand.rehearsal {
				notes = append(notes, "a rehearsal")
			}
			records[i] = Record{hand.id, notation.Write(hand.Hand, notes...)}
		}
		return records, nil
	})
}
