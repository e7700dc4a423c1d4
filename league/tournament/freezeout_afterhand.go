package tournament

import (
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
)

// This file tells a real-card table what will change once its hand has been entered.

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
