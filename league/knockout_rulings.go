package league

import "cardroom.example/cardroom.git/events"

// foldAwards adds each to its player's score in this round. Those of the earlier ruling
// are taken back from the round in which they were given.
func (k *knockout) foldAwards(f events.DisputeSettled) {
	was, now := k.awarded[f.Dispute], map[inRound]int{}
	for _, a := range k.awardsOf(f) {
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

func (k *knockout) settled(env Env, dispute *Dispute, settled events.DisputeSettled) ([]events.Fact, error) {
	var changed *table
	for score := range k.awarded[dispute.Dispute] { // all of one round, for which any table will do
		changed = k.tableAt(score.round, 1)
	}
	if settled.Ruling != events.Correct && (settled.Scores != nil || dispute.settlement().Scores != nil) { // correct warns for itself
		changed = dispute.table
	}
	if changed != nil {
		k.warnIfSettled(env, changed)
	}
	return k.scoredTables.settled(env, dispute, settled)
}
