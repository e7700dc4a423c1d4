package tournament

import (
	"iter"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// This file plays the hand at a table, a move at a time.

// A Hand is the one that a table is playing. With real cards, it may be the one
// that the table's next move will begin.
type Hand struct {
	*engine.Hand
	ID events.HandID
}

// Hand returns the hand at an open table. Playing it changes nothing.
func (t *Tournament) Hand(env league.Env, number int) (Hand, error) {
	table, err := t.openTable(number)
	if err != nil {
		return Hand{}, err
	}
	game, err := t.game(env)
	if err != nil {
		return Hand{}, err
	}
	if table.inPlay != nil {
		return table.resume(env.Club, game), nil
	}
	if why := t.waiting(env, table); why.Terminal != "" {
		return Hand{}, refusal.New(refusal.Conflict, "Table %d is between hands. %s", number, why)
	}
	return Hand{engine.Begin(game, t.nextStart(env, game, table)), t.nextID(table)}, nil
}

func (tb *table) resume(club *league.Club, game engine.Game) Hand {
	facts, hand := events.Facts(tb.inPlay), tb.latest()
	facts[0] = hand.startNamed(club)
	return Hand{engine.Resume(game, facts), hand.id}
}

// waiting says why a table with no hand in play has none to show, or returns "" if
// its players may begin one. Where Cardroom deals they never may: until the deal has
// landed, no such hand exists.
func (t *Tournament) waiting(env league.Env, table *table) remedy.Text {
	if table.isUnderWay() { // whatever would hold it up is too late
		return remedy.Text{}
	}
	why := t.hold(env)(table)
	if why.Terminal == "" && t.dealt() {
		return remedy.Say("The next is about to be dealt.")
	}
	return why
}

// Move decides on a move in a hand that Hand has returned, and plays it there.
func (t *Tournament) Move(hand Hand, move engine.Move) ([]events.Event, error) {
	if err := t.mustNotBePaused(t.tableOf(hand.ID)); err != nil {
		return nil, err
	}
	recorded := len(t.HandSoFar(hand.ID))
	if err := hand.Play(move); err != nil {
		return nil, err
	}
	return t.handEvents(hand.ID, hand.Facts()[recorded:]), nil
}

// TimeOut decides on the move of a seat that is to act and does not.
func (t *Tournament) TimeOut(env league.Env, hand Hand, seat events.Seat) ([]events.Event, error) {
	due, err := t.Move(hand, hand.Timeout(seat, t.dice(env, "timeout %s %d", hand.ID.Short(), len(hand.Facts()))))
	for i := range due {
		due[i].By = events.ByTimeout
	}
	return due, err
}

// timeouts makes the next move that a dealt hand wants from a player who has dropped.
func (t *Tournament) timeouts(env league.Env, game engine.Game) ([]events.Event, error) {
	for _, table := range t.round().deserted {
		if !t.dealt() || table.inPlay == nil || table.pausedBy() != nil {
			continue
		}
		if t.kind.continuous && t.free(table) { // it is about to be dealt again without them
			continue
		}
		hand := table.resume(env.Club, game)
		for _, letter := range hand.ToAct() {
			if table.seatAt(letter).left {
				return t.TimeOut(env, hand, letter)
			}
		}
	}
	return nil, nil
}

// HandSoFar returns the events of a hand in progress, as they were applied.
func (t *Tournament) HandSoFar(id events.HandID) []events.Event {
	if inPlay := t.tableOf(id).inPlay; inPlay != nil && inPlay[0].Hand == id {
		return slices.Clip(inPlay)
	}
	return nil
}

// InPlay yields the events of every hand in progress.
func (t *Tournament) InPlay() iter.Seq[*events.Event] {
	return func(yield func(*events.Event) bool) {
		if t.Round() == 0 {
			return
		}
		for _, table := range t.round().tables {
			for i := range table.inPlay {
				if !yield(&table.inPlay[i]) {
					return
				}
			}
		}
	}
}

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
func (t *Tournament) BotDice(env league.Env, hand Hand) *engine.Dice {
	return t.dice(env, "bot %s %d", hand.ID.Short(), len(hand.Facts()))
}
