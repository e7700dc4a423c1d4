package league

import "cardroom.example/cardroom.git/events"

// Due returns events that follow, with nobody's say, from those applied so far:
// the next deal, an elimination, a move to another table. A command carries all
// of them, so the caller applies what Due returns and asks again, until there
// is nothing.
func (t *Tournament) Due(d Desk) ([]events.Event, error) {
	if t.State == Finished {
		if paid := t.payments(d); paid != nil {
			return t.events(paid...), nil
		}
		return t.events(t.eliminations(d)...), nil // by a ruling
	}
	if t.State != Running || t.midHand {
		return nil, nil
	}
	game, err := t.game(d)
	if err != nil {
		return nil, err
	}
	if due, err := t.timeouts(d, game); due != nil || err != nil {
		return due, err
	}
	stages := []func(Desk) []events.Fact{t.redeals, t.closings}
	if t.isFreezeout() {
		stages = []func(Desk) []events.Fact{t.payments, t.eliminations, t.arrivals, t.victory, t.bubble, t.levelUp, t.sendings, t.balancing, t.redeals}
	}
	for _, stage := range stages {
		if facts := stage(d); facts != nil {
			return t.events(facts...), nil
		}
	}
	return t.deals(d, game), nil
}
