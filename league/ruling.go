package league

import (
	"maps"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Ruling is what the director asks for.
type Ruling struct {
	Ruling  events.Ruling
	Reason  string
	Amounts []Total                   // to adjust by
	Record  *engine.Hand              // to correct it with
	Write   func(*engine.Hand) string // puts a hand into the notation, which this package does not know

	Decimals []Amount // more to adjust by, which in a dispute about the tournament need not be whole
	Totals   []Total  // to correct a table with
	Coins    bool     // those are the coins that each player has left
}

func (r Ruling) amounts() (amounts []Amount) {
	for _, whole := range r.Amounts {
		amounts = append(amounts, Amount{whole.Who, events.Hundredths(whole.Number) * 100})
	}
	return append(amounts, r.Decimals...)
}

func (r Ruling) wholeAmounts() ([]Total, error) {
	totals := slices.Clone(r.Amounts)
	for _, amount := range r.Decimals {
		if amount.Number%100 != 0 {
			return nil, refusal.New(refusal.Invalid, "Scores are whole, and %s is not.", amount.Number).Advise("Give a number such as +2 or -3.")
		}
		totals = append(totals, Total{amount.Who, int(amount.Number / 100)})
	}
	return totals, nil
}

func (t *Tournament) rule(e events.Event, f events.DisputeRuled) {
	hand := t.handAt(f.Hand)
	table, was := hand.table, hand.verdict()
	dispute, _ := t.Dispute(f.Dispute)
	dispute.Rulings, t.Changes = append(dispute.Rulings, e), append(t.Changes, e)

	now := hand.verdict()
	for _, seat := range hand.seats {
		seat.score += now.Scores[seat.letter] - was.Scores[seat.letter]
	}
	if hand.end != nil && now.Void != was.Void {
		table.owed = slices.DeleteFunc(slices.Clone(table.owed), func(h *playedHand) bool { return h == hand })
		if now.Void {
			table.owed = append(table.owed, hand)
			table.voided++
		} else {
			table.voided--
		}
	}
}

// Rule decides a dispute, in place of any earlier ruling on it.
func (t *Tournament) Rule(env Env, number int, r Ruling) ([]events.Event, error) {
	if t.State == Cancelled {
		return nil, t.mustBeRunning()
	}
	dispute, err := t.Dispute(number)
	if err != nil {
		return nil, err
	}
	if dispute.Hand.IsZero() {
		return t.ruleWithoutHand(env, dispute, r)
	}
	hand := t.handAt(dispute.Hand)
	ruled := events.DisputeRuled{Dispute: number, Hand: hand.id, Ruling: r.Ruling}
	if ruled.Reason, err = TidyWords("reason", r.Reason); err != nil {
		return nil, err
	}
	switch r.Ruling {
	case events.Stand:
		if hand.void != "" && dispute.ruling().Ruling == events.Void {
			return nil, refusal.New(refusal.Conflict, "%s was given up before its end, so it has no result to stand.", hand.id).
				Advise("To make amends, rule adjust.")
		}
	case events.Void:
	case events.Correct:
		err = t.correct(env, hand, r, &ruled)
	case events.Adjust:
		ruled.Scores, err = hand.amounts(env.Club, r)
	default:
		err = unknownRuling(r.Ruling)
	}
	if err != nil {
		return nil, err
	}
	if err := t.mustBeInRange(env, hand, ruled); err != nil {
		return nil, err
	}
	t.warnOfRuling(env, hand, dispute, ruled)
	facts := []events.Fact{ruled}
	if r.Ruling == events.Void && hand.inPlay() {
		facts = append(facts, hand.table.void("the director ruled so")...)
	}
	return t.events(append(facts, t.format.ruled(env, hand, ruled)...)...), nil
}

// mustBeInRange refuses an adjustment that takes a score further from 0 than a
// whole hand is worth. Short of that, a penalty may leave one below 0.
func (t *Tournament) mustBeInRange(env Env, hand *playedHand, ruled events.DisputeRuled) error {
	game, err := t.game(env)
	if err != nil || ruled.Ruling != events.Adjust || game.Rules().MaxScore == 0 {
		return err
	}
	rules, scores := game.Rules(), hand.verdict(ruled).Scores
	for _, seat := range hand.seats {
		by, score := ruled.Scores[seat.letter], scores[seat.letter]
		if by > 0 && score > rules.MaxScore || by < 0 && score < -rules.MaxScore {
			return refusal.New(refusal.Invalid, "That would give %s %d for %s, and a hand of %s is worth at most %d.",
				env.Club.Name(seat.player), score, hand.id, rules.Title, rules.MaxScore).Advise("Adjust it by less.")
		}
	}
	return nil
}

// warnOfRuling says what else bears on a hand, where the ruling alone would mislead.
func (t *Tournament) warnOfRuling(env Env, hand *playedHand, dispute *Dispute, ruled events.DisputeRuled) {
	warnIfReplacing(env, dispute.ruling().Ruling)
	now := hand.verdict(ruled)
	if ruled.Ruling == events.Stand && hand.void == "" && (now.Void || !maps.Equal(now.Scores, hand.asPlayed())) && hand.end != nil {
		env.Warn("The ruling on another dispute about this hand still changes it. Rule on that one again to restore the hand.")
	}
	if hand.table.totalled > hand.began && !maps.Equal(now.Scores, hand.verdict().Scores) {
		env.Warn("The table's totals were given after this hand. The ruling is added to them, so if they allow for it already, correct them next.")
	}
}

func (t *Tournament) correct(env Env, hand *playedHand, r Ruling, ruled *events.DisputeRuled) error {
	switch {
	case t.dealt():
		return refusal.New(refusal.Conflict, "Cardroom dealt %s, so its record is what happened, and cannot be corrected.", hand.id).Advise("Rule void or adjust.")
	case hand.end == nil:
		return refusal.New(refusal.Conflict, "%s has not been played to its end, so there is no record to replace.", hand.id).
			Advise("Rule void, and import the right record as the next hand.")
	case r.Record == nil:
		return refusal.New(refusal.Invalid, "This dispute is about a hand, which is corrected with its record, and not with totals.").
			Advise("Give the record{ as a file}, or rule adjust.")
	}
	start := hand.startNamed(env.Club)
	game, err := t.game(env)
	if err != nil {
		return err
	}
	if err := fits(game.Rules(), start, r.Record, "in "+hand.id.String()); err != nil {
		return err
	}
	corrected, err := replayAt(start, r.Record)
	if err != nil {
		return err
	}
	result, _ := corrected.Result()
	ruled.Scores, ruled.Record = result.Scores, r.Write(corrected)
	return nil
}

func (h *playedHand) amounts(club *Club, r Ruling) (map[events.Seat]int, error) {
	totals, err := r.wholeAmounts()
	if err != nil {
		return nil, err
	}
	return readAmounts(club, totals, h.seats, "in "+h.id.String())
}

func readAmounts(club *Club, totals []Total, seats []*seat, where string) (map[events.Seat]int, error) {
	amounts, err := read(club, totals, seats, nil, where)
	if err == nil && !slices.ContainsFunc(totals, func(t Total) bool { return t.Number != 0 }) {
		err = nothingToAdjust()
	}
	return amounts, err
}

func nothingToAdjust() error {
	return refusal.New(refusal.Invalid, "That would adjust nothing.").Advise("Give amounts such as Ann=+5 Bo=-5, or rule stand.")
}

func unknownRuling(ruling events.Ruling) error {
	return refusal.New(refusal.Invalid, "There is no ruling called %s.", phrase.Quote(string(ruling))).Advise("Rule stand, void, correct or adjust.")
}

func warnIfReplacing(env Env, was events.Ruling) {
	if was != "" {
		env.Warn("This takes the place of the earlier ruling on this dispute, which was %q.", was)
	}
}
