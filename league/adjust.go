package league

import (
	"cmp"

	"cardroom.example/cardroom.git/events"
)

// Adjust decides on penalties and bonuses, in the unit of the format's Outline.
func (t *Tournament) Adjust(env Env, amounts []Amount, reason string) ([]events.Event, error) {
	if t.State == Cancelled {
		return nil, t.mustBeRunning()
	}
	return t.decided(t.format.adjust(env, amounts, reason))
}

// adjustments is the part of that which formats share. It finds each player, and has
// the format judge their amount and say what follows from it.
func (t *Tournament) adjustments(
	env Env, amounts []Amount, reason string,
	find func(Env, string) (*entry, error),
	judge func(*entry, events.Hundredths) ([]events.Fact, error),
) (facts []events.Fact, err error) {
	if reason, err = TidyWords("reason", reason); err != nil {
		return nil, err
	}
	for _, amount := range amounts {
		e, err := find(env, amount.Who)
		if err := cmp.Or(err, amount.Check()); err != nil {
			return nil, err
		}
		follows, err := judge(e, amount.Number)
		if err != nil {
			return nil, err
		}
		facts = append(facts, events.PlayerAdjusted{Player: e.player, By: amount.Number, Reason: reason})
		facts = append(facts, follows...)
	}
	return facts, nil
}
