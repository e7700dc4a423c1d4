package league

import (
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
)

// botPace is how long people would take over a hand that bots play at once.
const botPace = 90 * time.Second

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
func (t *Tournament) BotDice(d Desk, hand Hand) *engine.Dice {
	return t.dice(d, "bot %s %d", hand.ID.Short(), len(hand.Facts()))
}

// Hurry decides what bots do to a freezeout's clock. They skip a break, and move
// on from a timed level once a table has played as many hands as people would
// have. At their speed the stake would otherwise never rise, nor the night end.
func (t *Tournament) Hurry(d Desk) []events.Event {
	if !t.isFreezeout() || t.State != Running {
		return nil
	}
	now := t.reading(d.Now)
	timed, hands := t.Settings.LevelHands == 0, max(1, int(time.Duration(t.Settings.LevelTime)/botPace))
	if t.stepAt(now.Step).Break > 0 || timed && t.someTableHasPlayed(hands, now.Step) {
		return t.events(t.startOf(now.Step+1, now.Paused))
	}
	return nil
}
