package tournament

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
)

// This file tells a real-card table what will change once its hand has been entered.

// AfterHand says what is waiting for the hand at a real-card table to be entered.
// A move is as it would be made if the hand put nobody out, and no other table ended one first.
func (f *Freezeout) AfterHand(env league.Env, number int) (sentences []string) {
	if f.dealt() || f.State != Running {
		return nil
	}
	tb, err := f.tableIn(1, number)
	if err != nil || tb.inPlay == nil && !tb.isUnderWay() {
		return nil
	}
	if f.TimeCalled(env) {
		return []string{"After this hand, play ends."}
	}
	for _, change := range slices.Concat(f.payingAfter(env, tb), f.leavingAfter(env, tb), f.joiningAfter(env, tb), f.stakeAfter(env, tb)) {
		sentences = append(sentences, "After this hand, "+change+".")
	}
	return sentences
}

// payingAfter says which debts are waiting for the hand at a real-card table to be entered.
func (f *Freezeout) payingAfter(env league.Env, tb *table) (changes []string) {
	for _, owed := range f.debts {
		if owed.hand == nil || owed.from == nil || owed.from.spot().Table != tb.number {
			continue
		}
		to := "the bank"
		if owed.to != nil {
			to = env.Club.Name(owed.to.player)
		}
		changes = append(changes, env.Club.Name(owed.from.player)+" pays "+to+" up to "+phrase.Count(owed.coins, "coin")+" by a ruling")
	}
	return changes
}

func (f *Freezeout) leavingAfter(env league.Env, tb *table) (changes []string) {
	for _, sent := range f.sent {
		if e := f.byPlayer[sent.Player]; e != nil && e.spot().Table == tb.number {
			changes = append(changes, fmt.Sprintf("%s moves to table %d", env.Club.Name(e.player), sent.Table))
		}
	}
	n := f.needs(env.Club)
	shortest, longest := f.round().spread()
	switch needed := f.tablesNeeded(); {
	case changes != nil || !f.waitsFor(n, tb):
		return changes
	case needed == 1 && len(f.round().open) > 1:
		return []string{"everyone goes to the final table"}
	case needed < len(f.round().open) && tb == f.toBreak(n):
		return []string{"this table is broken up"}
	case longest-shortest >= 2:
		for _, fact := range f.evening(env, n, func(other *table) bool { return other == tb }) {
			if moved, ok := fact.(events.PlayerMoved); ok {
				return []string{f.foretell(env, tb, moved)}
			}
		}
	}
	if f.losesPlayerToNeed(n, tb) { // whose need it is stays private
		return []string{"someone here changes tables"}
	}
	return nil
}

// foretell words a move that evens out the tables. Of those that are as long, the first to enter its hand gives up a player.
func (f *Freezeout) foretell(env league.Env, tb *table, moved events.PlayerMoved) string {
	move := fmt.Sprintf("%s moves to table %d", env.Club.Name(moved.Player), moved.To.Table)
	isAsLong := func(other *table) bool { return other != tb && len(other.seats) == len(tb.seats) }
	if slices.ContainsFunc(f.round().open, isAsLong) {
		return move + ", unless another table sends someone first"
	}
	return move
}

func (f *Freezeout) joiningAfter(env league.Env, tb *table) []string {
	var waiting []*entry
	for _, s := range tb.seats {
		if s.awaitsDeal() {
			waiting = append(waiting, s.entry)
		}
	}
	if waiting == nil {
		return nil
	}
	return []string{listNames(env, waiting) + phrase.Agree(len(waiting), " is", " are") + " dealt in"}
}

func (f *Freezeout) stakeAfter(env league.Env, tb *table) []string {
	var stake int
	if tb.inPlay != nil {
		stake = tb.start().Stake
	} else {
		stake = tb.underWay.stake
	}
	now := f.Clock(env)
	if now.Break {
		now.Stake = now.NextStake
	}
	if now.Stake == stake {
		return nil
	}
	return []string{fmt.Sprint("the stake is ", now.Stake)}
}
