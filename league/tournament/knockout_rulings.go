package tournament

import (
	"maps"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// This file has the director's changes to a knockout's scores: adjustments, corrections and rulings.

// foldAwards adds each to its player's score in this round. Those of the earlier ruling
// are taken back from the round in which they were given.
func (k *knockout) foldAwards(f events.DisputeSettled) {
	was, now := k.awarded[f.Dispute], map[inRound]int{}
	for _, a := range k.awardsOf(f.Awards) {
		now[inRound{a.entry, k.Round()}] = int(a.by / 100)
	}
	for score, by := range was {
		k.adjusted[score] -= by
	}
	for score, by := range now {
		k.adjusted[score] += by
	}
	for _, e := range k.entries {
		if score := (inRound{e, k.Round()}); e.seat != nil && was[score] != now[score] {
			k.noteChange(e.seat.table)
		}
	}
	k.awarded[f.Dispute] = now
}

// foldTableRuling has corrected totals take the place of a play-off, for as long as the ruling holds.
func (k *knockout) foldTableRuling(f events.DisputeSettled) {
	dispute, _ := k.Dispute(f.Dispute)
	tb := dispute.table
	if tb == nil {
		return
	}
	k.noteChange(tb)
	switch {
	case f.Ruling == events.Correct:
		if p := k.playOffs[tb]; p != nil && k.setAside[tb] == nil {
			k.setAside[tb] = p
		}
		delete(k.playOffs, tb)
	case tb.correction() == nil && k.setAside[tb] != nil:
		k.playOffs[tb] = k.setAside[tb]
		delete(k.setAside, tb)
	}
	// A play-off that began from corrected totals begins from whatever they are now.
	if p := k.playOffs[tb]; p != nil && tb.totalled < p.began {
		p.given.add(p.corrected, -1)
		p.corrected = tb.corrections()
		p.given.add(p.corrected, 1)
	}
}

func (tb *table) corrections() tally {
	corrected := tally{}
	for _, s := range tb.seats {
		corrected[s.letter] = s.corrected
	}
	return corrected
}

// adjust changes the score at a player's table.
func (k *knockout) adjust(env league.Env, amounts []league.Amount, reason string) ([]events.Fact, error) {
	if err := k.mayAdjust(); err != nil {
		return nil, err
	}
	return k.adjustments(env, amounts, reason, k.activeEntry, func(e *entry, by events.Hundredths) ([]events.Fact, error) {
		if by%100 != 0 {
			return nil, refusal.New(refusal.Invalid, "A table's scores are whole, and %s is not.", by)
		}
		return nil, againstBye(e).refuse(env, e)
	})
}

func (k *knockout) mayAdjust() error {
	if k.State == Registering || !k.counts(k.round()) {
		return k.mustBeRunning()
	}
	return nil
}

// againstBye objects to adjusting the score of a player who has no seat in this round.
func againstBye(e *entry) objection {
	if e.seat != nil {
		return nil
	}
	return hasNoScore
}

func hasNoScore(env league.Env, e *entry) error {
	return refusal.New(refusal.Conflict, "%s has a bye, and so no score to adjust.", env.Club.Name(e.player)).Advise("Adjust it in the next round.")
}

// correct takes tied totals with no play-off, unlike result: the table then opens again to play one.
func (k *knockout) correct(env league.Env, tb *table, given report, reason string) ([]events.Fact, error) {
	corrected, err := k.correctionOf(env, tb, given, reason)
	if err != nil {
		return nil, err
	}
	if len(given.playOff) > 0 {
		corrected.PlayOff, err = k.breakTie(env, tb, []tally{corrected.Scores}, given.playOff)
		if err != nil {
			return nil, err
		}
	}
	facts := unlessOnRecord(env, tb, corrected)
	if facts != nil {
		k.warnIfSettled(env, tb)
	}
	return facts, nil
}

func (k *knockout) ruled(env league.Env, dispute *Dispute, decision Decision) ([]events.Fact, error) {
	if changed := k.changedBy(dispute, decision); changed != nil {
		k.warnIfSettled(env, changed)
	}
	return k.scoredTables.ruled(env, dispute, decision)
}

// changedBy returns a table of the round whose scores a decision would change, or nil. It passes
// over a correction of totals, which has warned for itself.
func (k *knockout) changedBy(dispute *Dispute, decision Decision) *table {
	if hand := dispute.hand; hand != nil {
		if maps.Equal(dispute.verdictIf(decision).Scores, hand.verdict().Scores) {
			return nil
		}
		return hand.table
	}
	if decision.Ruling != events.Correct && (decision.Scores != nil || dispute.Decision().Scores != nil) {
		return dispute.table
	}
	for score := range k.awarded[dispute.Dispute] { // The awards that it takes back are all of one round.
		return k.tableAt(score.round, 1)
	}
	return nil
}

// counts reports whether a round's scores can still change a place.
func (k *knockout) counts(r *round) bool {
	if k.State == Finished {
		return r.Final && r.tables[0].closed
	}
	return r == k.round()
}

func (k *knockout) warnIfSettled(env league.Env, tb *table) {
	if !k.counts(tb.round) {
		env.Warn("Round %d is over, so this changes its scores, and no seat and no place.", tb.round.Round)
	}
}
