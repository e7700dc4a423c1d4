package league

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
)

// A Hand is the one that a table is playing. With real cards, it may be the one
// that the table's next move will begin.
type Hand struct {
	*engine.Hand
	ID events.HandID
}

// Hand returns the hand at an open table. Playing it changes nothing.
func (t *Tournament) Hand(d Desk, number int) (Hand, error) {
	table, err := t.openTable(number)
	if err != nil {
		return Hand{}, err
	}
	game, err := t.game(d)
	if err != nil {
		return Hand{}, err
	}
	if table.inPlay == nil {
		return Hand{engine.Begin(game, t.nextStart(d, game, table)), t.handID(table, table.begun+1)}, nil
	}
	return Hand{engine.Resume(game, events.Facts(table.inPlay)), t.handID(table, table.begun)}, nil
}

// Move decides on a move in a hand that Hand has returned, and plays it there.
func (t *Tournament) Move(hand Hand, move engine.Move) ([]events.Event, error) {
	recorded := len(t.HandSoFar(hand.ID))
	if err := hand.Play(move); err != nil {
		return nil, err
	}
	return t.handEvents(hand.ID, hand.Facts()[recorded:]), nil
}

// NextToPlay returns the table at which bots should move next, if any has a
// hand in progress. It depends on the state alone, so that a rehearsal ends
// the same however often it is stopped.
func (t *Tournament) NextToPlay() (table int, ok bool) {
	for _, table := range t.round().tables {
		if table.inPlay != nil {
			return table.number, true
		}
	}
	return 0, false
}

// BotDice returns the dice for a bot's next move in a rehearsal. They depend on
// nothing but the hand so far, so one that is stopped carries on the same.
func (t *Tournament) BotDice(d Desk, hand Hand) *engine.Dice {
	return t.dice(d, "bot %s %d", hand.ID.Short(), len(hand.Facts()))
}

// HandSoFar returns the events of a hand in progress, as they were applied.
func (t *Tournament) HandSoFar(id events.HandID) []events.Event {
	return slices.Clip(t.tableAt(id.Round, id.Table).inPlay)
}

func (t *Tournament) handID(table *table, number int) events.HandID {
	return events.HandID{Tournament: t.Name, Round: table.round, Table: table.number, Number: number}
}

func (t *Tournament) deal(d Desk, game engine.Game, table *table) []events.Event {
	id := t.handID(table, table.begun+1)
	hand := engine.Deal(game, t.nextStart(d, game, table), t.seedFor(d, "deal %s", id.Short()))
	return t.handEvents(id, hand.Facts())
}

func (t *Tournament) nextStart(d Desk, game engine.Game, table *table) events.HandStarted {
	start := events.HandStarted{Game: t.Settings.Game, Variants: t.Settings.Variants}
	start.Seats, start.First = table.sitters(d.Club), t.firstSeat(d, game.Rules(), table)
	if game.Rules().Coins > 0 {
		start.Stake = 1
	}
	return start
}

// firstSeat is A in a table's first hand, and then the next occupied seat each
// hand, unless a variant gives it to the last winner.
func (t *Tournament) firstSeat(d Desk, rules *engine.Rules, table *table) events.Seat {
	if !rules.WinnerFirst(t.Settings.Variants) {
		next := slices.IndexFunc(table.seats, func(s *seat) bool { return s.letter > table.first })
		return table.seats[max(next, 0)].letter
	}
	if n := len(table.hands); n > 0 {
		return table.hands[n-1].Winners[0]
	}
	if t.Settings.Cards == events.RealCards {
		// The table must be told before anything is recorded, so there can be
		// no fresh draw. Seat letters were drawn, which makes A a random seat.
		return table.seats[0].letter
	}
	return engine.Pick(t.dice(d, "first %s", t.handID(table, table.begun+1).Short()), table.seats).letter
}
