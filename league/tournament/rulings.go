package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// A Ruling is what the director asks for.
type Ruling struct {
	Ruling events.Ruling
	Reason string

	Amounts []league.Amount // to adjust by, which only in a dispute about the tournament need not be whole

	Record *engine.Hand              // to correct a hand with
	Write  func(*engine.Hand) string // puts a hand into the notation, which this package does not know

	Totals []Total // to correct a table with
	Coins  bool    // the totals are the coins that each player has left
}

// A Decision is a ruling that has been made: on a hand, a table or the tournament.
type Decision struct {
	Event  events.Event // that stores it, once it has landed
	Ruling events.Ruling
	Reason string
	Scores map[events.Seat]int // of the hand or the table: as corrected, or else the adjustments to them
	Record string              // the corrected hand, in the notation
	Awards []events.Award      // the adjustments, where there are no such scores
}

func (t *Tournament) foldDecision(number int, decision Decision) {
	dispute, _ := t.Dispute(number)
	t.Changes = append(t.Changes, decision.Event)
	if dispute.hand != nil {
		was := dispute.hand.verdict()
		dispute.Rulings = append(dispute.Rulings, decision)
		dispute.hand.rescore(was)
		return
	}
	dispute.Rulings = append(dispute.Rulings, decision)
	dispute.giveAwards(t.awardsOf(decision.Awards))
	if dispute.table != nil {
		dispute.rescoreTable()
	}
}

// Rule decides a dispute, in place of any earlier ruling on it.
func (t *Tournament) Rule(env league.Env, number int, asked Ruling) ([]events.Event, error) {
	if t.State == Cancelled {
		return nil, t.mustBeRunning()
	}
	dispute, err := t.Dispute(number)
	if err != nil {
		return nil, err
	}
	reason, err := league.TidyWords("reason", asked.Reason)
	if err != nil {
		return nil, err
	}
	decision := Decision{Ruling: asked.Ruling, Reason: reason}
	judge := t.ruleOnHand
	if dispute.hand == nil {
		judge = t.ruleWithoutHand
	}
	facts, err := judge(env, dispute, asked, &decision)
	if err != nil {
		return nil, err
	}
	follows, err := t.format.ruled(env, dispute, decision)
	return t.decided(append(facts, follows...), err)
}

func (d *Dispute) warnIfRuledOn(env league.Env) {
	if !d.IsOpen() {
		env.Warn("This takes the place of the earlier ruling on this dispute, which was %q.", d.Decision().Ruling)
	}
}

func (r Ruling) wholeAmounts() ([]Total, error) {
	var totals []Total
	for _, amount := range r.Amounts {
		if amount.Number%100 != 0 {
			return nil, refusal.New(refusal.Invalid, "Scores are whole, and %s is not.", amount.Number).Advise("Give a number such as +2 or -3.")
		}
		totals = append(totals, Total{amount.Who, int(amount.Number / 100)})
	}
	return totals, nil
}

func readAmounts(club *league.Club, totals []Total, seats []*seat, where phrase.Worded) (map[events.Seat]int, error) {
	amounts, err := read(club, totals, seats, nil, where)
	if err == nil && !slices.ContainsFunc(totals, func(t Total) bool { return t.Number != 0 }) {
		err = nothingToAdjust()
	}
	return amounts, err
}

// overshoots reports whether an adjustment has taken a score past the most that it can be, either way. A most of 0 is no limit.
func overshoots(score, adjustment, most int) bool {
	tooHigh := adjustment > 0 && score > most
	tooLow := adjustment < 0 && score < -most
	return most > 0 && (tooHigh || tooLow)
}

func nothingToAdjust() error {
	return refusal.New(refusal.Invalid, "That would adjust nothing.").Advise("Give amounts such as Ann=+5 Bo=-5, or rule stand.")
}

func unknownRuling(ruling events.Ruling) error {
	return refusal.New(refusal.Invalid, "There is no ruling called %s.", phrase.Quote(string(ruling))).Advise("Rule stand, void, correct or adjust.")
}
