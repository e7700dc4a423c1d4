package league

import (
	"maps"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

func (t *Tournament) mustBeFreezeout() error {
	if !t.isFreezeout() {
		return refusal.New(refusal.Invalid, "%s is played in rounds, where nobody goes out.", t.Name).
			Advise("For a player who leaves, use `cardroom tournament drop %s PLAYER`.", phrase.Arg(t.Name))
	}
	return t.mustBeRunning()
}

// Bust decides that players are out of a real-card freezeout, the first named
// first, or with tie all in one place.
func (t *Tournament) Bust(d Desk, names []string, tie bool) ([]events.Event, error) {
	if err := t.mustBeFreezeout(); err != nil {
		return nil, err
	}
	if t.dealt() {
		return nil, refusal.New(refusal.Conflict, "Cardroom deals %s, and knows for itself who is out.", t.Name).
			Advise("For a player who leaves, use `cardroom tournament drop %s PLAYER`.", phrase.Arg(t.Name))
	}
	entries, err := t.activeEntries(d, names)
	if err != nil {
		return nil, err
	}
	if len(entries) >= t.Active() {
		return nil, refusal.New(refusal.Conflict, "That would leave nobody to win.").Advise("Leave the winner out.")
	}
	var facts []events.Fact
	for i, e := range entries {
		out := events.PlayerOut{Player: e.player, Wave: t.waves + 1, Busted: true}
		if !tie {
			out.Wave += i
		}
		facts = append(voidOnce(facts, e.seat.table, partRecorded), out)
	}
	return t.events(facts...), nil
}

// countCoins decides on a count at a real-card table. Anyone with none is out.
func (t *Tournament) countCoins(d Desk, table *table, totals []Total, asCoins bool) ([]events.Event, error) {
	if !asCoins {
		return nil, refusal.New(refusal.Invalid, "A freezeout's table has no totals, only the coins that each player has.").
			Advise("Give those, and add --coins.")
	}
	coins, err := read(d.Club, totals, table.seats, table.seats, table.where())
	if err != nil {
		return nil, err
	}
	counts := slices.Collect(maps.Values(coins))
	if slices.Min(counts) < 0 || slices.Max(counts) == 0 {
		return nil, refusal.New(refusal.Invalid, "Nobody can have fewer than no coins, and somebody must have some.").Advise("Count them again.")
	}
	want, known := table.coins, !table.unsure
	if !known && len(t.round().open) == 1 {
		want, known = t.issued, !t.untraced
	}
	switch total := sum(counts); {
	case known && total != want:
		return nil, refusal.New(refusal.Invalid, "The coins add up to %d, which is %s: table %d has %d.", total, surplus(total-want), table.number, want).
			Advise("Count them again. If coins really have come or gone, say so with `cardroom tournament adjust`.")
	case !t.untraced && total > t.issued-(t.seated()-len(table.seats)):
		return nil, refusal.New(refusal.Invalid, "The coins add up to %d, which leaves too few of the %d in play for the other tables.", total, t.issued).
			Advise("Count them again.")
	case !known:
		t.warnIfCountsDisagree(d, table, total)
	}
	return t.events(append(table.void(partRecorded), events.CoinsCounted{Table: table.number, Coins: coins})...), nil
}

// warnIfCountsDisagree adds up the room, once a count that could not be checked leaves nobody uncounted.
func (t *Tournament) warnIfCountsDisagree(d Desk, counting *table, total int) {
	for _, e := range t.active() {
		if e.seat.table == counting {
			continue
		}
		if e.count != counted {
			return
		}
		total += e.coins
	}
	if total != t.issued && !t.untraced {
		d.Warn("With the other tables as last counted, that makes %d coins, which is %s. Count every table in one break to find out where.", total, surplus(total-t.issued))
	}
}

// SetHandForHand decides whether a freezeout's tables wait for each other after every hand.
func (t *Tournament) SetHandForHand(d Desk, on bool) ([]events.Event, error) {
	switch err := t.mustBeFreezeout(); {
	case err != nil:
		return nil, err
	case on == t.handForHand.On:
		d.Warn("It was like that already.")
		return nil, nil
	case len(t.round().open) == 1:
		return nil, refusal.New(refusal.Conflict, "There is only one table, so there is nobody to wait for.")
	}
	return t.events(events.HandForHand{On: on, Bubble: t.handForHand.Bubble}), nil
}

// HandForHand reports whether the tables wait for each other after every hand.
func (t *Tournament) HandForHand() bool { return t.handForHand.On && t.State == Running }
