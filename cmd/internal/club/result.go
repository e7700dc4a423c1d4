package club

import (
	"cmp"

	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
)

// Result closes a real-card table with its totals, or corrects them.
type Result struct {
	tournament.In
	Round   *int               `json:"round,omitzero"`
	Table   int                `json:"table"`
	Totals  []tournament.Total `json:"totals"`
	Coins   bool               `json:"coins,omitzero"`
	Correct bool               `json:"correct,omitzero" only:"director" may:"correct a result"`
	Reason  string             `json:"reason,omitzero"`

	PutOut  []tournament.PutOut  `json:"put_out,omitzero"`  // with a freezeout's count
	PlayOff [][]tournament.Total `json:"play_off,omitzero"` // with a knockout's tied totals: the scores of each extra hand
}

func (c Result) decide(t *turn) error {
	round := *cmp.Or(c.Round, new(t.night.Round()))
	if err := cmp.Or(t.asKeeper(), t.mayRecord(round, c.Table)); err != nil {
		return err
	}
	if t.from.Table != 0 && (c.Correct || t.mode == Preview) {
		return refusal.New(refusal.Forbidden, "Only the director corrects a result.").Advise("Undo your entry, or ask them.")
	}
	if c.Correct {
		return t.do(t.night.Correct(t.env, round, c.Table, c.Totals, c.Coins, c.Reason, c.PlayOff...))
	}
	result, err := t.night.Result(t.env, round, c.Table, c.Totals, c.Coins, c.PlayOff...)
	if err != nil {
		return err
	}
	credits, err := t.night.CreditCount(t.env, result, c.PutOut)
	if err != nil {
		return err
	}
	if err := t.do(result, nil); err != nil {
		return err
	}
	return t.do(credits, nil)
}
