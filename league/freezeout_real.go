package league

import (
	"maps"
	"math"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// runningFreezeout is for the actions that only this format has.
func (t *Tournament) runningFreezeout() (*freezeout, error) {
	f, ok := t.format.(*freezeout)
	if !ok {
		return nil, refusal.New(refusal.Invalid, "%s is %s.", t.Name, t.kind.about).
			Advise("{For a player who leaves, use %s|A player who leaves is dropped}.", remedy.Do("tournament/drop", t.Name).Asking("player"))
	}
	return f, t.mustBeRunning()
}

// Bust decides that players are out of a real-card freezeout, the first named
// first, or with tie all in one place.
func (t *Tournament) Bust(env Env, names []string, tie bool) ([]events.Event, error) {
	return t.BustBy(env, names, tie, nil)
}

// BustBy is Bust, and says who put them out. For players who are out already, it says only that.
func (t *Tournament) BustBy(env Env, names []string, tie bool, by []string) ([]events.Event, error) {
	if fallen := t.alreadyOut(env, names); fallen != nil && len(by) > 0 && !t.dealt() {
		return t.decided(t.credits(env, fallen, by, t.entry))
	}
	f, err := t.runningFreezeout()
	if err != nil {
		return nil, err
	}
	if t.dealt() {
		return nil, refusal.New(refusal.Conflict, "Cardroom deals %s, and knows for itself who is out.", t.Name).
			Advise("{For a player who leaves, use %s|A player who leaves is dropped}.", remedy.Do("tournament/drop", t.Name).Asking("player"))
	}
	entries, err := t.activeEntries(env, names)
	if err != nil {
		return nil, err
	}
	if len(entries) >= t.Active() {
		return nil, refusal.New(refusal.Conflict, "That would leave nobody to win.").Advise("Leave the winner out.")
	}
	var facts []events.Fact
	for i, e := range entries {
		out := events.PlayerOut{Player: e.player, Wave: f.waves + 1, Busted: true}
		if !tie {
			out.Wave += i
		}
		facts = append(voidOnce(facts, e.seat.table, partRecorded), out)
	}
	credits, err := t.credits(env, entries, by, t.activeEntry)
	return t.decided(append(facts, credits...), err)
}

// result decides on a count at a real-card table. Anyone with none is out.
func (f *freezeout) result(env Env, table *table, totals []Total, asCoins bool) ([]events.Fact, error) {
	if _, err := f.realTable(table.number); err != nil {
		return nil, err
	}
	if !asCoins {
		return nil, refusal.New(refusal.Invalid, "A freezeout's table has no totals, only the coins that each player has.").
			Advise("Give those{, and add %s}.", asCoinsLeft)
	}
	coins, err := read(env.Club, totals, table.seats, table.seats, table.where())
	if err != nil {
		return nil, err
	}
	counts := slices.Collect(maps.Values(coins))
	if slices.Min(counts) < 0 || slices.Max(counts) == 0 {
		return nil, refusal.New(refusal.Invalid, "Nobody can have fewer than no coins, and somebody must have some.").Advise("Count them again.")
	}
	want, known := f.coinsAt(table)
	switch total := sum(counts); {
	case known && total != want:
		return nil, refusal.New(refusal.Invalid, "The coins add up to %d, which is %s: table %d has %d.", total, surplus(total-want), table.number, want).
			Advise("Count them again. If coins really have come or gone, {say so with %s|that takes a penalty or a bonus}.", remedy.Do("tournament/adjust"))
	case f.untraced == 0 && total > f.issued-(f.seated()-len(table.seats)):
		return nil, refusal.New(refusal.Invalid, "The coins add up to %d, which leaves too few of the %d in play for the other tables.", total, f.issued).
			Advise("Count them again.")
	case !known:
		f.warnIfCountsDisagree(env, table, total)
	}
	return append(table.void(partRecorded), events.CoinsCounted{Table: table.number, Coins: coins}), nil
}

// coinsAt returns what a count at a table must add up to, if that is known.
func (f *freezeout) coinsAt(table *table) (coins int, known bool) {
	if table.unsure && len(f.round().open) == 1 {
		return f.issued, f.untraced == 0
	}
	return table.coins, !table.unsure
}

// CountShouldReach returns what a count at a real-card freezeout's table must add up to, or 0 if that is not known.
func (t *Tournament) CountShouldReach(number int) int {
	f, isFreezeout := t.format.(*freezeout)
	table, err := t.realTable(number)
	if !isFreezeout || err != nil {
		return 0
	}
	if coins, known := f.coinsAt(table); known {
		return coins
	}
	if elsewhere, known := f.coinsElsewhere(table); known {
		return max(f.issued-elsewhere, 0)
	}
	return 0
}

// coinsElsewhere returns what the other tables have between them, if all the room's other coins are accounted for.
func (f *freezeout) coinsElsewhere(counting *table) (coins int, known bool) {
	for _, e := range f.active() {
		if e.spot().Table == counting.number {
			continue
		}
		if e.count != counted {
			return 0, false
		}
		coins += e.coins
	}
	return coins, f.untraced == 0
}

// warnIfCountsDisagree adds up the room, once a count that could not be checked leaves nobody uncounted.
func (f *freezeout) warnIfCountsDisagree(env Env, counting *table, total int) {
	elsewhere, known := f.coinsElsewhere(counting)
	total += elsewhere
	if known && total != f.issued {
		env.Warn("With the other tables as last counted, that makes %d coins, which is %s. Count every table in one break to find out where.", total, surplus(total-f.issued))
	}
}

func (*freezeout) correct(Env, *table, []Total, bool, string) ([]events.Fact, error) {
	return nil, refusal.New(refusal.Conflict, "A freezeout has no totals to correct.").Advise("Count the coins again{, without %s}.", remedy.Omit("correct").Called("Send them as a count"))
}

func (*freezeout) handsLeft(*table) int { return math.MaxInt }

func (f *freezeout) foldCount(counted events.CoinsCounted, seq int64) {
	table := f.tableAt(1, counted.Table)
	table.markRecorded()
	table.coins, table.counted = 0, seq
	for _, seat := range table.seats {
		f.restack(seat.entry, counted.Coins[seat.letter], nil)
		table.coins += seat.coins
	}
}
