package view

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine/evidence"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/projections"
)

// A Record is a finished hand in the notation, with all its cards.
type Record struct {
	ID   events.HandID `json:"id"`
	Text string        `json:"record"`
}

// Records writes out the hands with those ids, and then all of a tournament's, if
// one is named. A corrected hand is written as it now counts.
func Records(tx *projections.Tx, ids []string, tournament string) ([]Record, error) {
	if tournament != "" {
		hands, err := Hands(tx, HandQuery{Tournament: tournament})
		if err != nil {
			return nil, err
		}
		for _, hand := range hands {
			ids = append(ids, hand.ID.String())
		}
	}
	records := make([]Record, len(ids))
	for i, id := range ids {
		record, err := writeRecord(tx, id)
		if err != nil {
			return nil, err
		}
		records[i] = record
	}
	return records, nil
}

func writeRecord(tx *projections.Tx, id string) (Record, error) {
	hand, err := endedHand(tx, id)
	if err != nil {
		return Record{}, err
	}
	result, _ := hand.Result()
	notes := []string{fmt.Sprintf("%s, receipt %s", hand.ID, result.Receipt)}
	if hand.Of.Settings.Rehearsal {
		notes = append(notes, "a rehearsal")
	}
	for _, dispute := range describeDisputes(tx, hand.Of, hand.Disputes, anyone) {
		if n := len(dispute.Rulings); n > 0 {
			notes = append(notes, dispute.Rulings[n-1].Says)
		}
	}
	if hand.Record != "" {
		notes = append(notes, "This is the corrected record. The receipt is the original's.")
		if hand.Hand, err = tx.Corrected(hand); err != nil {
			return Record{}, err
		}
	}
	return Record{hand.ID, notation.Write(hand.Hand, notes...)}, nil
}

// Evidence returns the file that proves a hand. It holds the seed, so until the
// tournament ends it is for the director alone.
func Evidence(tx *projections.Tx, id string, watcher Watcher) ([]byte, error) {
	hand, err := endedHand(tx, id)
	if err != nil {
		return nil, err
	}
	if !accessTo(hand).open(watcher) {
		return nil, refusal.New(refusal.Forbidden, "Until %s ends, a hand's evidence is for the director alone.", hand.Of.Name)
	}
	outside := outsideReceipt(tx, hand)
	if withholdsEvidence(tx, hand, outside) {
		return nil, refusal.New(refusal.Forbidden, "The evidence of %s is withheld, because it would name someone who has been anonymised.", hand.ID).
			Advise("{%s|Its replay} shows the hand, and its receipt.", remedy.See("hand/replay", hand.ID))
	}
	return evidence.Write(hand.Events, outside)
}

// withholdsEvidence reports whether a hand is a hidden member's, or its events name one. Evidence
// proves something only if it is exactly what was stored, so no name can be taken out of it.
func withholdsEvidence(tx *projections.Tx, hand projections.StoredHand, outside []events.Event) bool {
	veil := tx.Club().Veil()
	played := slices.ContainsFunc(hand.Players, func(chair events.Chair) bool { return veil.Hides(chair.Player) })
	return played || slices.ContainsFunc(hand.Events, veil.HasChanged) || slices.ContainsFunc(outside, veil.HasChanged)
}

// outsideReceipt returns the events that a hand's evidence needs besides its own.
// They are the same whoever asks, because the file is made to be handed on.
func outsideReceipt(tx *projections.Tx, hand projections.StoredHand) (outside []events.Event) {
	for _, dispute := range anyone.known(hand.Disputes) {
		outside = append(outside, dispute.Opened)
		for _, decision := range dispute.Rulings {
			outside = append(outside, decision.Event)
		}
	}
	first, last := hand.Events[0].Seq, hand.Events[len(hand.Events)-1].Seq
	for _, reset := range tx.Resets() {
		if first < reset.Seq && reset.Seq < last {
			outside = append(outside, reset)
		}
	}
	return outside
}

func endedHand(tx *projections.Tx, id string) (projections.StoredHand, error) {
	hand, err := tx.StoredHand(id)
	switch {
	case err != nil:
		return hand, err
	case hand.GivenUp != "":
		return hand, refusal.New(refusal.Conflict, "%s was given up before its end, so it has no result and no receipt.", hand.ID).
			Advise("{%s|Its replay} shows how far it got.", remedy.See("hand/replay", hand.ID))
	case !hand.Over():
		return hand, refusal.New(refusal.Conflict, "%s has not been played to its end, so its cards are still secret.", hand.ID).
			Advise("{%s|Its replay} shows what the table has seen.", remedy.See("hand/replay", hand.ID))
	}
	return hand, nil
}
