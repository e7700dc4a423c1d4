package store

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Proof is what Verify found to be whole.
type Proof struct {
	Head  events.Head
	Hands int // whose receipts were worked out again
	// Noted is the last event that the receipt asked about covers, if there is one.
	Noted  *events.Event
	Undone bool // that event has since been taken back
}

// Verify reads the whole log, and checks the chain, the numbering and order of
// events, and each hand's receipt. It names the first message that fails. It also
// looks for a receipt that someone noted, of a hand or of a point in the chain.
func (l *Log) Verify(ctx context.Context, noted events.Receipt) (proof Proof, err error) {
	hands := handBook{}
	proof.Head, err = l.Read(ctx, events.Head{}, func(m events.Message, head events.Head) error {
		var last *events.Event
		for last = range m.Events() {
			receipt, err := hands.add(*last)
			if err != nil {
				return atMessage(head.Position, err)
			}
			if undone, ok := last.Fact.(events.Undone); ok && proof.Noted != nil {
				proof.Undone = proof.Undone || undone.Covers(proof.Noted.Seq)
			}
			if receipt != "" {
				if proof.Hands++; receipt == noted {
					proof.Noted = last
				}
			}
		}
		if noted != "" && m.Hash.Receipt() == noted {
			proof.Noted = last
		}
		return nil
	})
	return proof, err
}

// A handBook holds the events of each hand that may yet be added to.
type handBook map[events.HandID][]events.Event

// add returns the receipt of a hand that the event ends, having checked it.
func (b handBook) add(e events.Event) (events.Receipt, error) {
	if undone, ok := e.Fact.(events.Undone); ok {
		for id, hand := range b {
			b[id] = slices.DeleteFunc(hand, func(e events.Event) bool { return undone.Covers(e.Seq) })
		}
	}
	if e.Hand.IsZero() {
		return "", nil
	}
	b[e.Hand] = append(b[e.Hand], e)
	ended, ok := e.Fact.(events.HandEnded)
	if !ok {
		return "", nil
	}
	receipt, err := events.HandReceipt(b[e.Hand])
	if err == nil && receipt != ended.Receipt {
		err = refusal.New(refusal.Damaged, "Hand %s does not match its receipt.", e.Hand)
	}
	// With real cards, the move that ended it may be undone.
	if start, _ := b[e.Hand][0].Fact.(events.HandStarted); start.Dealt() {
		delete(b, e.Hand)
	}
	return receipt, err
}
