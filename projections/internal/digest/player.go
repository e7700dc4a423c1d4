package digest

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
)

// A Player is what one night's hands add to someone's record.
type Player struct {
	ID         events.PlayerID
	Hands, Won int
	Statistics []int // in the order of the game's own
	Wagers     []Wager
}

// A Wager is a call whose odds are known.
type Wager struct {
	Chance float64
	Right  bool
}

// WagersOf returns those that one seat made among a hand's calls.
func WagersOf(seat events.Seat, calls []engine.Call) (wagers []Wager) {
	for _, call := range calls {
		if call.Caller == seat && call.Chance != nil {
			wagers = append(wagers, Wager{*call.Chance, call.Right})
		}
	}
	return wagers
}

// playerSums adds up each player's part in some hands.
type playerSums map[events.PlayerID]*Player

// add takes in the next hand.
func (all playerSums) add(p Played, analysis engine.Analysis) {
	result, _ := p.Result()
	for _, chair := range p.Players {
		statistics := p.Game().Statistics(p.Facts(), chair.Seat)
		if all[chair.Player] == nil {
			all[chair.Player] = &Player{ID: chair.Player, Statistics: make([]int, len(statistics))}
		}
		player := all[chair.Player]
		player.Hands++
		if slices.Contains(result.Winners, chair.Seat) {
			player.Won++
		}
		for i, tally := range statistics {
			player.Statistics[i] += tally.Count
		}
		player.Wagers = append(player.Wagers, WagersOf(chair.Seat, analysis.Calls)...)
	}
}
