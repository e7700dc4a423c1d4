package store

import (
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Proof is what Verify found to be whole.
type Proof struct {
	Head  events.Head
	Hands int // whose receipts were worked out again
}

// Verify reads the whole log, and checks the chain, the numbering and order of
// events, and each hand's receipt. It names the first message that fails.
func (l *Log) Verify(ctx context.Context) (proof Proof, err error) {
	inPlay := map[events.HandID][]events.Event{}
	proof.Head, err = l.Read(ctx, events.Head{}, func(m events.Message, head events.Head) error {
		for e := range m.Events() {
			if e.Hand.IsZero() {
				continue
			}
			inPlay[e.Hand] = append(inPlay[e.Hand], *e)
			ended, ok := e.Fact.(events.HandEnded)
			if !ok {
				continue
			}
			receipt, err := events.HandReceipt(inPlay[e.Hand])
			if err != nil {
				return err
			}
			if receipt != ended.Receipt {
				return atMessage(head.Position, refusal.New(refusal.Damaged, "Hand %s does not match its receipt.", e.Hand))
			}
			delete(inPlay, e.Hand)
			proof.Hands++
		}
		return nil
	})
	return proof, err
}
