package projections

import (
	"context"

	"cardroom.example/cardroom.git/engine/evidence"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
)

// A History is all that the public may know of how a tournament went, outside its hands.
type History struct {
	Standings Standings
	Rounds    []BracketRound // none, where tables play on until they are broken up
	Disputes  []Dispute
}

// History returns that of the tournament with a name.
func (db *DB) History(ctx context.Context, name string) (History, error) {
	return aboutTournament(ctx, db, name, func(r *rows, t *tournament.Tournament, described Tournament) (History, error) {
		standings, err := r.standings(ctx, t)
		return History{standings, r.rounds(t, described.Outline), r.disputes(t, t.Disputes, anyone)}, err
	})
}

// An OpenHand is one of a tournament that has finished, all of whose cards anyone may see.
type OpenHand struct {
	Replay Replay // with each step's layout

	counted storedHand // as corrected, if it has been
	outside []events.Event
}

// OpenHand reads a hand once, for both its replay and its evidence.
func (db *DB) OpenHand(ctx context.Context, id string) (OpenHand, error) {
	return ask(ctx, db, func(r *rows) (OpenHand, error) {
		hand, err := r.storedHand(ctx, id)
		if err != nil {
			return OpenHand{}, err
		}
		if hand.of.State != tournament.Finished {
			return OpenHand{}, refusal.New(refusal.Forbidden, "%s has not finished, so its hands are not open.", hand.of.Name)
		}
		replay, err := r.replay(hand, Watcher{Layouts: true})
		if err == nil && hand.Record != "" {
			hand.Hand, err = r.corrected(hand)
		}
		return OpenHand{replay, hand, r.outsideReceipt(hand)}, err
	})
}

// Evidence returns the file that proves the hand, which must be one that has a receipt.
func (h OpenHand) Evidence() ([]byte, error) { return evidence.Write(h.counted.events, h.outside) }
