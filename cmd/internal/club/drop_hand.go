package club

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// DropHand gives up the hand that a real-card table has begun to record, or says that it has not dealt yet.
type DropHand struct {
	tournament.In
	Table int           `json:"table"`
	Hand  events.HandID `json:"hand,omitzero"` // if it is given, no other is dropped
	league.Amending
}

func (c DropHand) decide(t *turn) error {
	if err := t.mayRecord(t.night.Round(), c.Table); err != nil {
		return err
	}
	return t.do(t.night.DropHand(t.env, c.Table, c.Hand))
}
