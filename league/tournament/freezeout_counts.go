package tournament

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// With real cards, Cardroom knows a stack only from a recorded hand or a count. This file takes counts, and says which still hold.

// countLasts is how long real coins can be ranked by their last count: long enough to count a room's tables in turn.
const countLasts = 10 * time.Minute

// A countTaken says when a stack was last counted, or last changed by a recorded hand.
type countTaken struct {
	at    time.Time
	level int
}

// A Count is what is on record of one player's real coins.
type Count struct {
	Player events.PlayerID
	Coins  *int // nil if they have not been counted
	Age    time.Duration
	Level  int
	Stale  bool // play has gone on since, so no place can rest on it
}

// A census sums up the real coins of some players who are still in.
type census struct {
	coins     int // on record
	uncounted int // how many of the players have no count that holds
}

func (c *census) add(e *entry) {
	if !e.active() {
		return
	}
	c.coins += e.coins
	if e.count != counted {
		c.uncounted++
	}
}

func (f *Freezeout) foldCount(counted events.CoinsCounted, seq int64) {
	table := f.tableAt(1, counted.Table)
	table.markRecorded()
	table.coins = 0
	table.counted = seq
	for _, seat := range table.seats {
		f.restack(seat.entry, counted.Coins[seat.letter], nil)
		table.coins += seat.coins
	}
}

func (f *Freezeout) dateCounts(seats []*seat, at time.Time) {
	level, _ := levelAt(f.Settings.Levels, f.clockAt(at).Step)
	for _, s := range seats {
		s.taken = countTaken{at, level}
	}
}

// result decides on a count at a real-card table. Anyone with none is out.
func (f *Freezeout) result(env league.Env, table *table, given report) ([]events.Fact, error) {
	if _, err := f.realTable(table.number); err != nil {
		return nil, err
	}
	if !given.coins {
		return nil, refusal.New(refusal.Invalid, "A freezeout's table has no totals, only the coins that each player has.").
			Advise("Give those{, and add %s}.", asCoinsLeft)
	}
	coins, err := read(env.Club, given.totals, table.seats, table.seats, table.where())
	if err != nil {
		return nil, err
	}
	counts := slices.Collect(maps.Values(coins))
	if slices.Min(counts) < 0 || slices.Max(counts) == 0 {
		return nil, refusal.New(refusal.Invalid, "Nobody can have fewer than no coins, and somebody must have some.").Advise("Count them again.")
	}
	want, known := f.coinsAt(table, f.censusOfRoom)
	switch total := sum(counts); {
	case known && total != want && !f.restsOnOthers(table):
		return nil, refusal.New(refusal.Invalid, "The coins add up to %d, which is %s: table %d has %d.", total, surplus(total-want), table.number, want).
			Advise("Count them again. If coins really have come or gone, {say so with %s|that takes a penalty or a bonus}.", remedy.Do("tournament/adjust"))
	case f.untraced == 0 && total > f.issued-(f.seated()-len(table.seats)):
		return nil, refusal.New(refusal.Invalid, "The coins add up to %d, which leaves too few of the %d in play for the other tables.", total, f.issued).
			Advise("Count them again.")
	case known && total != want:
		env.Warn("With the other tables as last counted, that makes %d coins, which is %s. Count every table in one break to find out where.",
			f.issued+total-want, surplus(total-want))
	}
	return append(table.void(partRecorded), events.CoinsCounted{Table: table.number, Coins: coins}), nil
}

func (*Freezeout) correct(league.Env, *table, report, string) ([]events.Fact, error) {
	return nil, refusal.New(refusal.Conflict, "A freezeout has no totals to correct.").Advise("Count the coins again{, without %s}.", remedy.Omit("correct").Called("Send them as a count"))
}

// restsOnOthers reports whether a table's coins are known only from the other tables' counts, which may be out of date.
func (f *Freezeout) restsOnOthers(table *table) bool { return table.unsure && len(f.round().open) > 1 }

// An ExpectedCount is what a count of a table's real coins should add up to.
type ExpectedCount struct {
	Coins int
	Sure  bool // any other total is refused, and not only warned of
}

// CountsShouldReach returns that by table. It leaves out a table for which it is not known.
func (f *Freezeout) CountsShouldReach(numbers ...int) map[int]ExpectedCount {
	if f.dealt() {
		return nil
	}
	totals := map[int]ExpectedCount{}
	censusOfRoom := sync.OnceValue(f.censusOfRoom)
	for _, number := range numbers {
		tb, err := f.openTable(number)
		if err != nil {
			continue
		}
		if coins, known := f.coinsAt(tb, censusOfRoom); known {
			totals[number] = ExpectedCount{max(coins, 0), !f.restsOnOthers(tb)}
		}
	}
	return totals
}

// coinsAt returns what a count at a table should add up to, if that is known. A table that has lost
// track of its coins has all those that are not elsewhere. Only then is the room's census asked for.
func (f *Freezeout) coinsAt(tb *table, censusOfRoom func() census) (coins int, known bool) {
	if !tb.unsure {
		return tb.coins, true
	}
	var here census
	for _, s := range tb.seats {
		here.add(s.entry)
	}
	room := censusOfRoom()
	elsewhere := room.coins - here.coins
	return f.issued - elsewhere, f.untraced == 0 && room.uncounted == here.uncounted
}

func (f *Freezeout) censusOfRoom() (room census) {
	for _, e := range f.entries {
		room.add(e)
	}
	return room
}

// counts returns nothing where Cardroom deals, since it always knows the coins.
func (f *Freezeout) counts(env league.Env, of []*entry) (counts []Count) {
	if f.dealt() {
		return nil
	}
	level := f.Clock(env).Level
	for _, e := range of {
		count := Count{Player: e.player, Coins: f.coinsOf(e)}
		if e.count == counted {
			count.Age, count.Level = max(env.Now.Sub(e.taken.at), 0), e.taken.level
			overtaken := count.Level != level || count.Age > countLasts
			sincePlayEnded := f.TimeCalled(env) && !e.taken.at.Before(f.ends)
			count.Stale = overtaken && !sincePlayEnded
		}
		counts = append(counts, count)
	}
	return counts
}

// mustKnowCoins refuses to rank players by real coins that have not been counted, or not lately.
func (f *Freezeout) mustKnowCoins(env league.Env, ranked []*entry) error {
	var uncounted []*entry
	var stale []Count
	for _, count := range f.counts(env, ranked) {
		if count.Coins == nil {
			uncounted = append(uncounted, f.byPlayer[count.Player])
		} else if count.Stale {
			stale = append(stale, count)
		}
	}
	var refused *refusal.Error
	switch {
	case uncounted != nil:
		refused = refusal.New(refusal.Conflict, "The coins of %s have not been counted, so they cannot be ranked.", listNames(env, uncounted))
	case stale != nil:
		refused = refusal.New(refusal.Conflict, "Play has gone on since the coins were counted, so the players cannot be ranked by them.")
	default:
		return nil
	}
	refused.Details = phrase.FirstLines(describeCounts(env, stale))
	return refused.Advise("Count them{ with %s}, or name the players in order, the winner first.", remedy.Do("table/result").With("coins", true).Called("Count the coins"))
}

// describeCounts gives a line to each time that coins were counted, the oldest first.
func describeCounts(env league.Env, counts []Count) (lines []string) {
	slices.SortStableFunc(counts, func(a, b Count) int { return cmp.Compare(b.Age, a.Age) })
	for len(counts) > 0 {
		first := counts[0]
		var stacks []string
		for len(counts) > 0 && counts[0].Age == first.Age {
			stacks = append(stacks, fmt.Sprint(env.Club.Name(counts[0].Player), " ", *counts[0].Coins))
			counts = counts[1:]
		}
		age := phrase.Count(int(first.Age/time.Minute), "minute")
		lines = append(lines, fmt.Sprintf("Counted in level %d, %s ago: %s.", first.Level, age, strings.Join(stacks, ", ")))
	}
	return lines
}
