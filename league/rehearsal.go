package league

import (
	"cardroom.example/cardroom.git/engine"
)

// NextToPlay returns the table whose hand has waited longest, if any has one.
// It depends on the state alone, so a rehearsal ends the same however often it
// is stopped.
func (t *Tournament) NextToPlay() (number int, ok bool) {
	for _, hand := range t.round().dealt {
		if hand.inPlay() && hand.table.pausedBy() == nil {
			return hand.table.number, true
		}
	}
	return 0, false
}

// BotDice returns the dice for a bot's next move, which depend only on the hand so far.
func (t *Tournament) BotDice(env Env, hand Hand) *engine.Dice {
	return t.dice(env, "bot %s %d", hand.ID.Short(), len(hand.Facts()))
}
