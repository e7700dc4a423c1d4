package digest

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
)

// Merit is a hand's claim to each of the three places in a night's report. Zero is no claim.
type Merit struct {
	Moved int     // the coins that changed hands or, in a game of points, the gap that it opened
	Odds  float64 // against its longest call that came off
	Bluff int     // what its best bluff won or risked
}

func meritOf(p Played, analysis engine.Analysis) Merit {
	merit := Merit{Moved: p.moved(), Bluff: p.BestBluff(analysis).Worth}
	if call := p.LongestCall(analysis); call.Chance != nil {
		merit.Odds = 1 - *call.Chance
	}
	return merit
}

// moved goes by the scores after rulings. A hand whose best score is that of someone who never came moved nothing.
func (p Played) moved() (coins int) {
	byScore := func(a, b events.Chair) int { return p.Scores[a.Seat] - p.Scores[b.Seat] }
	best, worst := slices.MaxFunc(p.Players, byScore), slices.MinFunc(p.Players, byScore)
	if p.timedOutThroughout(best.Seat) {
		return 0
	}
	if p.Start().Stake == 0 {
		return byScore(best, worst)
	}
	for _, chair := range p.Players {
		coins += max(p.Scores[chair.Seat], 0)
	}
	return coins
}

// LongestCall returns the least likely call that a player made and got right, or the zero Call. Of equals it is the first.
func (p Played) LongestCall(analysis engine.Analysis) (longest engine.Call) {
	for _, call := range analysis.Calls {
		cameOff := call.Right && call.Chance != nil && !p.madeFor(call.Fact)
		if cameOff && (longest.Chance == nil || *call.Chance < *longest.Chance) {
			longest = call
		}
	}
	return longest
}

// BestBluff returns the bluff of a player's own that was worth the most, or the zero Bluff. Of equals it is the first.
func (p Played) BestBluff(analysis engine.Analysis) (best engine.Bluff) {
	for _, bluff := range analysis.Bluffs {
		if bluff.Worth > best.Worth && !p.madeFor(bluff.Fact) {
			best = bluff
		}
	}
	return best
}
