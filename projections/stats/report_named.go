package stats

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// Named is the hands that a tournament's reports have named: the one that it has now, and any that were sent out before.
type Named struct {
	Knockouts int // that its report names a hand for

	hands map[string]bool // by their short ids
}

// Has reports whether a hand is one of them. It may not be so for a disputed hand that only an earlier report named.
func (n Named) Has(hand events.HandID) bool { return n.hands[hand.Short()] }

// NamedIn returns the hands that a finished tournament's reports have named.
//
// The log does not say when a report was sent. But only a ruling changes a hand, so whichever an earlier report
// picked out has since been disputed, or else was the best of the undisputed hands when the night had some receipt.
func NamedIn(tx *projections.Tx, id events.TournamentID) (Named, error) {
	t, err := tx.Tournament(id)
	if err != nil {
		return Named{}, err
	}
	picked, err := highlightsOf(tx, t)
	if err != nil {
		return Named{}, err
	}
	receipts, err := tx.Receipts(id)
	named := Named{hands: map[string]bool{}}
	note := func(lines []ReportLine) {
		for _, line := range lines {
			if !line.Hand.IsZero() {
				named.hands[line.Hand.Short()] = true
			}
		}
	}
	note(tellFalls(tx, t))
	named.Knockouts = len(named.hands)
	_, rulings := tellChanges(tx, t)
	note(rulings)
	for _, kind := range []highlight{picked.biggest, picked.longest, picked.bluff} {
		note([]ReportLine{{Hand: kind.best.hand}})
		for _, receipt := range receipts {
			note([]ReportLine{{Hand: kind.undisputedAt(receipt.Seq).hand}})
		}
	}
	return named, err
}
