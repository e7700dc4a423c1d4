package tournament

import (
	"cmp"
	"maps"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// This file rules on a dispute about a hand, and works out what the hand then comes to.

// rescore gives a hand's table the difference that a ruling has made to the hand's verdict.
func (h *playedHand) rescore(was Verdict) {
	now := h.verdict()
	for _, seat := range h.seats {
		seat.score += now.Scores[seat.letter] - was.Scores[seat.letter]
	}
	if h.end == nil || now.Void == was.Void {
		return
	}
	table := h.table
	table.owed = slices.DeleteFunc(slices.Clone(table.owed), func(owed *playedHand) bool { return owed == h })
	if now.Void {
		table.owed = append(table.owed, h)
		table.voided++
	} else {
		table.voided--
	}
}

// verdict returns what the hand comes to, by the rulings that count.
func (h *playedHand) verdict() Verdict { return h.verdictBy(h.decisionsExcept(nil)) }

// verdictIf returns what a dispute's hand would come to, were that decision to replace the dispute's ruling.
func (d *Dispute) verdictIf(decision Decision) Verdict {
	return d.hand.verdictBy(append(d.hand.decisionsExcept(d), decision))
}

// decisionsExcept returns the rulings that count on a hand's other disputes, oldest first.
func (h *playedHand) decisionsExcept(except *Dispute) (decisions []Decision) {
	for _, d := range h.disputes {
		if d != except && !d.IsOpen() {
			decisions = append(decisions, d.Decision())
		}
	}
	slices.SortFunc(decisions, func(a, b Decision) int { return cmp.Compare(a.Event.Seq, b.Event.Seq) })
	return decisions
}

// verdictBy takes the hand as played, or as the latest decision voids or corrects it, and then adds every adjustment.
func (h *playedHand) verdictBy(decisions []Decision) Verdict {
	v := Verdict{Scores: map[events.Seat]int{}, Void: h.void != ""}
	base := h.asPlayed()
	for _, decision := range decisions {
		switch decision.Ruling {
		case events.Void, events.Correct:
			base = decision.Scores
			v.Void = decision.Ruling == events.Void
			v.Record = decision.Record
		case events.Adjust:
			tally(v.Scores).add(decision.Scores, 1)
		}
	}
	for _, seat := range h.seats {
		v.Scores[seat.letter] += base[seat.letter]
	}
	return v
}

// ruleOnHand judges what is asked, fills in the decision, and returns the facts that store it.
func (t *Tournament) ruleOnHand(env league.Env, dispute *Dispute, asked Ruling, decision *Decision) (_ []events.Fact, err error) {
	hand := dispute.hand
	switch asked.Ruling {
	case events.Stand:
		if hand.void != "" && dispute.Decision().Ruling == events.Void {
			err = refusal.New(refusal.Conflict, "%s was given up before its end, so it has no result to stand.", hand.id).
				Advise("To make amends, rule adjust.")
		}
	case events.Void:
	case events.Correct:
		err = t.correctHand(env, hand, asked, decision)
	case events.Adjust:
		err = t.adjustHand(env, dispute, asked, decision)
	default:
		err = unknownRuling(asked.Ruling)
	}
	if err != nil {
		return nil, err
	}
	dispute.warnIfRuledOn(env)
	warnOfHandRuling(env, dispute, *decision)

	facts := []events.Fact{events.DisputeRuled{
		Dispute: dispute.Dispute, Hand: hand.id,
		Ruling: decision.Ruling, Reason: decision.Reason, Scores: decision.Scores, Record: decision.Record,
	}}
	if asked.Ruling == events.Void && hand.inPlay() {
		facts = append(facts, hand.table.void(events.ByRuling)...)
	}
	return facts, nil
}

// correctHand judges the record that is to replace a hand's, and gives the decision that record and its scores.
func (t *Tournament) correctHand(env league.Env, hand *playedHand, asked Ruling, decision *Decision) error {
	switch {
	case t.dealt():
		return refusal.New(refusal.Conflict, "Cardroom dealt %s, so its record is what happened, and cannot be corrected.", hand.id).Advise("Rule void or adjust.")
	case hand.end == nil:
		return refusal.New(refusal.Conflict, "%s has not been played to its end, so there is no record to replace.", hand.id).
			Advise("Rule void, and import the right record as the next hand.")
	case asked.Record == nil:
		return refusal.New(refusal.Invalid, "This dispute is about a hand, which is corrected with its record, and not with totals.").
			Advise("Give the record{ as a file}, or rule adjust.")
	}
	start := hand.startNamed(env.Club)
	game, err := t.game(env)
	if err != nil {
		return err
	}
	if err := fits(game.Rules(), start, asked.Record, hand.where()); err != nil {
		return err
	}
	corrected, err := replayAt(start, asked.Record)
	if err != nil {
		return err
	}
	result, _ := corrected.Result()
	decision.Scores = result.Scores
	decision.Record = asked.Write(corrected)
	return nil
}

// adjustHand gives the decision its adjustments. They may take no score further
// from 0 than a whole hand is worth. Short of that, a penalty may leave a score below 0.
func (t *Tournament) adjustHand(env league.Env, dispute *Dispute, asked Ruling, decision *Decision) error {
	hand := dispute.hand
	amounts, err := asked.wholeAmounts()
	if err != nil {
		return err
	}
	decision.Scores, err = readAmounts(env.Club, amounts, hand.seats, hand.where())
	if err != nil {
		return err
	}
	game, err := t.game(env)
	if err != nil {
		return err
	}
	rules := game.Rules()
	scores := dispute.verdictIf(*decision).Scores
	for _, seat := range hand.seats {
		score := scores[seat.letter]
		if overshoots(score, decision.Scores[seat.letter], rules.MaxScore) {
			return refusal.New(refusal.Invalid, "That would give %s %d for %s, and a hand of %s is worth at most %d.",
				env.Club.Name(seat.player), score, hand.id, rules.Title, rules.MaxScore).Advise("Adjust it by less.")
		}
	}
	return nil
}

// warnOfHandRuling says what else bears on a hand, where the ruling alone would mislead.
func warnOfHandRuling(env league.Env, dispute *Dispute, decision Decision) {
	hand := dispute.hand
	after := dispute.verdictIf(decision)
	stillChanged := after.Void || !maps.Equal(after.Scores, hand.asPlayed())
	if decision.Ruling == events.Stand && hand.end != nil && stillChanged {
		env.Warn("The ruling on another dispute about this hand still changes it. Rule on that one again to restore the hand.")
	}
	if hand.table.totalled > hand.began && !maps.Equal(after.Scores, hand.verdict().Scores) {
		env.Warn("The table's totals were given after this hand. The ruling is added to them, so if they allow for it already, correct them next.")
	}
}
