package store

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Proof is how much of a log has been found to be whole. The zero Proof is that of an empty log.
type Proof struct {
	Head  events.Head
	Hands int // whose receipts were worked out again

	// Sought is a receipt that someone noted, of a hand or of a point in the
	// chain, and Noted the last event that it covers, once that has been found.
	Sought events.Receipt
	Noted  *events.Event
	Undone bool // that event has since been taken back

	undoable int64 // the seq of that event or, since no undo covers a reason, of the one before
	hands    handBook
}

// Verify reads the whole log, and names the first message that fails.
func (l *Log) Verify(ctx context.Context, sought events.Receipt) (Proof, error) {
	proof := Proof{Sought: sought}
	_, err := l.Read(ctx, events.Head{}, func(m events.Message, head events.Head) error { return atMessage(head.Position, proof.Add(m)) })
	return proof, err
}

// Add checks the next message: its place in the chain, the numbering and order
// of its events, and the receipt of each hand that it ends.
func (p *Proof) Add(m events.Message) error {
	next, err := p.Head.Then(m)
	if err != nil {
		return err
	}
	if p.hands == nil {
		p.hands = handBook{}
	}
	var last *events.Event
	for last = range m.Events() {
		receipt, err := p.hands.add(*last)
		if err != nil {
			return err
		}
		if undone, ok := last.Fact.(events.Undone); ok && p.Noted != nil {
			p.Undone = p.Undone || undone.Covers(p.undoable)
		}
		if receipt != "" {
			if p.Hands++; receipt == p.Sought {
				p.note(last)
			}
		}
	}
	if p.Head = next; p.Sought != "" && m.Hash.Receipt() == p.Sought {
		p.note(last)
	}
	return nil
}

func (p *Proof) note(last *events.Event) {
	p.Noted, p.undoable = last, last.Seq
	if _, reason := last.Fact.(events.ReasonGiven); reason {
		p.undoable--
	}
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
