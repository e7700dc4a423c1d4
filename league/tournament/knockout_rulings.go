package tournament

import (
	"maps"

	"cardroom.example/cardroom.git/events"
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
