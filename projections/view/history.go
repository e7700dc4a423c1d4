package view

import (
	"slices"

	"cardroom.example/cardroom.git/engine/evidence"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// A History is all that the public may know of how a tournament went, outside its hands.
type History struct {
	Standings Standings
	Rounds    []BracketRound // none, where tables play on until they are broken up
	Disputes  []Dispute
	Receipts  []ReceiptCheck // every one that the night has had, oldest first
}

// HistoryOf tells how the tournament of that name went.
func HistoryOf(tx *projections.Tx, name string) (History, error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return History{}, err
	}
	standings, err := rankPlayers(tx, t)
	if err != nil {
		return History{}, err
	}
	receipts, err := receiptsOf(tx, t.ID)
	return History{standings, roundsOf(tx, t, standings.Tournament.Outline), describeDisputes(tx, t, t.Disputes, anyone), receipts}, err
}

// OpenlyDisputed reports whether a hand has a dispute that anyone may know of.
func OpenlyDisputed(t *tournament.Tournament, id events.HandID) bool {
	hand, err := t.Case(id)
	return err == nil && slices.ContainsFunc(hand.Disputes, anyone.mayKnowOf)
}

// An OpenHand is one of a tournament that has finished, all of whose cards anyone may see.
type OpenHand struct {
	Replay Replay // with each step's layout

	HasEvidence bool // it has a receipt, and names nobody who is hidden

	inside, outside []events.Event // its receipt
}

// OpenHandOf reads a hand once, for both its replay and its evidence.
func OpenHandOf(tx *projections.Tx, id string) (OpenHand, error) {
	hand, err := tx.StoredHand(id)
	if err != nil {
		return OpenHand{}, err
	}
	if hand.Of.State != tournament.Finished {
		return OpenHand{}, refusal.New(refusal.Forbidden, "%s has not finished, so its hands are not open.", hand.Of.Name)
	}
	replay, err := replayHand(tx, hand, Watcher{Layouts: true})
	outside := outsideReceipt(tx, hand)
	hasEvidence := replay.Receipt != "" && !withholdsEvidence(tx, hand, outside)
	return OpenHand{replay, hasEvidence, hand.Events, outside}, err
}

// Evidence returns the file that proves the hand, which must be one that HasEvidence.
func (h OpenHand) Evidence() ([]byte, error) { return evidence.Write(h.inside, h.outside) }

// A Cast is whoever a tournament's hands may name, as they are now called.
type Cast struct {
	Players  []string
	Disputes []Dispute // which name helpers too
}

// CastOf returns the cast of a tournament.
func CastOf(tx *projections.Tx, id events.TournamentID) (Cast, error) {
	t, err := tx.Tournament(id)
	if err != nil {
		return Cast{}, err
	}
	return Cast{Names(tx, slices.Concat(t.Players(), former(t))), describeDisputes(tx, t, t.Disputes, anyone)}, nil
}
