package club

import (
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
)

// mustComeFirst refuses a move that somebody else's entry has overtaken, and says who entered what.
func (t *turn) mustComeFirst(c Move) error {
	enter := func(hand tournament.Hand) error { return t.tryOut(c, hand) }
	if c.Hand != 0 {
		if err := t.night.MustNotBeEntered(t.env, c.Table, c.Hand, enter); err != nil {
			return err
		}
	}
	if c.After != 0 && c.After != t.night.LastChangeAt(c.Table) {
		refused := refusal.New(refusal.Stale, "Table %d's record or its seats had been changed from somewhere else, so that did not count.", c.Table)
		refused.Details = t.night.EnteredSince(t.env, c.Table, c.After, enter)
		return refused
	}
	if c.Hand != 0 && !c.Another {
		return t.night.MustNotRepeat(t.env, c.Table, enter)
	}
	return nil
}

// tryOut plays a move's lines in a hand, and records nothing.
func (t *turn) tryOut(c Move, hand tournament.Hand) error {
	for _, line := range append([]string{c.Move}, c.Then[:min(len(c.Then), maxLines)]...) {
		move, err := t.readLine(hand.Game().Rules(), c.Table, hand, line)
		if err != nil {
			return err
		}
		if err := hand.Play(move); err != nil {
			return err
		}
	}
	return nil
}
