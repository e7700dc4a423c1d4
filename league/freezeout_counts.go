package league

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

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

func (f *freezeout) dateCounts(seats []*seat, at time.Time) {
	level, _ := levelAt(f.Settings.Levels, f.clockAt(at).Step)
	for _, s := range seats {
		s.taken = countTaken{at, level}
	}
}

// counts returns nothing where Cardroom deals, since it always knows the coins.
func (f *freezeout) counts(env Env, of []*entry) (counts []Count) {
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
func (f *freezeout) mustKnowCoins(env Env, ranked []*entry) error {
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
func describeCounts(env Env, counts []Count) (lines []string) {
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
