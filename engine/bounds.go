package engine

// Bounds are what the scores at one table can be, at a stake of 1. A game
// states those of one hand, and both a summary and a table's totals are held to them.
type Bounds struct {
	Least  int // the lowest that a score can be
	Own    int // what every player can score, whatever the others do
	Shared int // what they can score beyond that, between them all

	// LowSum is a sum below which the scores are far more likely to be a slip than true. It may be 0.
	LowSum int
}

// Most returns the highest that a score can be.
func (b Bounds) Most() int { return b.Own + b.Shared }

// Taken returns how much of Shared a score takes up.
func (b Bounds) Taken(score int) int { return max(score-b.Own, 0) }

// Over returns the bounds on the totals of that many hands.
func (b Bounds) Over(hands int) Bounds {
	return Bounds{Least: b.Least * hands, Own: b.Own * hands, Shared: b.Shared * hands, LowSum: b.LowSum * hands}
}

// Or returns bounds that allow whatever either does.
func (b Bounds) Or(other Bounds) Bounds {
	return Bounds{
		Least: min(b.Least, other.Least), Own: max(b.Own, other.Own),
		Shared: max(b.Shared, other.Shared), LowSum: min(b.LowSum, other.LowSum),
	}
}
