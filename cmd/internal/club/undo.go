package club

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// Undo takes back the last action in a tournament, or a scorekeeper's or an assistant's own last.
type Undo struct {
	tournament.In
	Seq int64 `json:"seq,omitzero"` // of the action that a dry run named; no other is then taken back
	league.Amending
}

func (c Undo) decide(t *turn) error {
	if err := t.asKeeper(); err != nil {
		return err
	}
	undone, err := t.night.UndoBy(t.env.Club, t.from)
	if err != nil {
		return err
	}
	action := undone[0].Fact.(events.Undone)
	if c.Seq != 0 && action.First != c.Seq {
		return refusal.New(refusal.Stale, "Something else has been entered since, so nothing was taken back.").Advise("Look again.")
	}
	if err := t.night.MayUndo(t.env.Club, action); err != nil {
		return err
	}
	// Nothing is due, since the tournament goes back to where it once rested.
	return t.record(undone[0])
}
