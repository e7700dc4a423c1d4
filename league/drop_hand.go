package league

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// DropHand decides to give up the hand that a real-card table has begun to record, or that it
// has not dealt the one that it is taken to be playing. If a hand is named, no other is dropped.
func (t *Tournament) DropHand(env Env, number int, named events.HandID) ([]events.Event, error) {
	table, err := t.realTable(number)
	if err != nil {
		return nil, err
	}
	if table.inPlay == nil && !table.isUnderWay() {
		return nil, refusal.New(refusal.Conflict, "Table %d has no unfinished hand.", number)
	}
	current := t.nextID(table)
	if table.inPlay != nil {
		current = table.latest().id
	}
	if !named.IsZero() && named != current {
		return nil, refusal.New(refusal.Stale, "Table %d has gone on to another hand, so nothing was dropped.", number).Advise("Look again.")
	}
	if f, ok := t.format.(*freezeout); ok && table.isUnderWay() {
		return t.events(f.undeal(env, table)), nil
	}
	return t.decided(table.void("it was dropped unfinished"), t.mustNotBePaused(table))
}
