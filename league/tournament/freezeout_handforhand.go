package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/cash"
)

// HandForHand switches whether a freezeout's tables wait for each other.
type HandForHand struct {
	In
	On bool `json:"on"`
	league.Amending
}

// Purpose implements [FreezeoutRequest].
func (HandForHand) Purpose() Purpose { return ToPlay }

// Decide settles whether the tables wait for each other after every hand.
func (r HandForHand) Decide(f *Freezeout, env league.Env) ([]events.Event, error) {
	if err := f.mustBeRunning(); err != nil {
		return nil, err
	}
	switch {
	case r.On == f.handForHand.On:
		env.Warn("It was like that already.")
		return nil, nil
	case len(f.round().open) == 1:
		return nil, refusal.New(refusal.Conflict, "There is only one table, so there is nobody to wait for.")
	}
	return f.events(events.HandForHand{On: r.On, Bubble: f.handForHand.Bubble}), nil
}

// HandForHand reports whether the tables wait for each other after every hand.
func (f *Freezeout) HandForHand() bool { return f.handForHand.On && f.State == Running }

func (f *Freezeout) nextDeal() {
	for _, table := range f.round().open {
		table.ahead = false
	}
}

// dealUnderWay reports whether, hand for hand, some table has yet to finish this deal.
// With real cards only a table that records its hands can be waited for.
func (f *Freezeout) dealUnderWay() bool {
	if !f.handForHand.On {
		return false
	}
	ahead, behind := false, false
	for _, table := range f.round().open {
		if table.inPlay != nil || table.isUnderWay() {
			return true
		}
		recording := !f.dealt() && len(table.hands) > 0 && len(table.seats) > 1 && !table.hasLostCount() && !table.hasBrokeSeat()
		ahead = ahead || table.ahead
		behind = behind || recording && !table.ahead
	}
	return ahead && behind
}

// hasBrokeSeat reports whether someone with no coins is waiting, hand for hand, to go out.
func (tb *table) hasBrokeSeat() bool {
	return slices.ContainsFunc(tb.seats, func(s *seat) bool { return s.coins == 0 })
}

// bubble starts hand for hand when the next player out is the last to win
// nothing, and ends it after. In between, the director's word stands.
func (f *Freezeout) bubble(league.Env) []events.Fact {
	prizes := len(cash.Payout(f.Settings, f.buyIns))
	bubble := prizes > 0 && len(f.round().open) > 1 && f.seated() == prizes+1
	if bubble != f.handForHand.Bubble || f.handForHand.On && len(f.round().open) == 1 {
		return []events.Fact{events.HandForHand{On: bubble, Bubble: bubble}}
	}
	return nil
}
