package tournament

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// This file rules on a dispute about a table, or about the whole tournament. Where a table plays
// for its own scores, a ruling changes those. Any other ruling gives awards, as Adjust does.

// An award is an events.Award that stays with its entry, if that is given to another player.
type award struct {
	*entry
	by events.Hundredths
}

// giveAwards takes back the awards of a dispute's earlier ruling, and gives these in their place.
func (d *Dispute) giveAwards(awards []award) {
	for _, was := range d.awards {
		was.bonus -= was.by
	}
	d.awards = awards
	for _, now := range awards {
		now.bonus += now.by
	}
}

// rescoreTable counts a dispute's new ruling in its table's scores.
func (d *Dispute) rescoreTable() {
	decision := d.Decision()
	if decision.Scores != nil {
		d.table.markRecorded() // so that its seats stay as the ruling found them
	}
	d.offset = tally{}
	if decision.Ruling == events.Correct {
		for _, s := range d.table.seats {
			d.offset[s.letter] = decision.Scores[s.letter] - s.own()
		}
	}
	d.table.countRulings()
}

// countRulings works a table's scores out afresh, from the latest correction and every adjustment.
func (tb *table) countRulings() {
	correction := cmp.Or(tb.correction(), &Dispute{})
	for _, s := range tb.seats {
		own := s.own()
		s.corrected = correction.offset[s.letter]
		s.adjusted = 0
		for _, d := range tb.disputes {
			if ruled := d.Decision(); ruled.Ruling == events.Adjust {
				s.adjusted += ruled.Scores[s.letter]
			}
		}
		s.score = own + s.corrected + s.adjusted
	}
}

// correction returns the dispute whose ruling has given a table its totals, or nil.
func (tb *table) correction() (latest *Dispute) {
	given := tb.totalled
	for _, d := range tb.disputes {
		if decision := d.Decision(); decision.Ruling == events.Correct && decision.Event.Seq > given {
			latest = d
			given = decision.Event.Seq
		}
	}
	return latest
}

// own returns a seat's score, but for the rulings on its table.
func (s *seat) own() int { return s.score - s.corrected - s.adjusted }

// total returns what the table's totals give a seat. An adjustment is on top of them.
func (s *seat) total() int { return s.score - s.adjusted }

// scoreWithout leaves out what the ruling on a dispute has added.
func (s *seat) scoreWithout(dispute *Dispute) int {
	if ruled := dispute.Decision(); ruled.Ruling == events.Adjust {
		return s.score - ruled.Scores[s.letter]
	}
	return s.score
}

// ruleWithoutHand is ruleOnHand for a dispute about a table, or about the tournament.
func (t *Tournament) ruleWithoutHand(env league.Env, dispute *Dispute, asked Ruling, decision *Decision) (_ []events.Fact, err error) {
	switch {
	case asked.Ruling == events.Stand:
	case asked.Ruling == events.Void:
		err = refusal.New(refusal.Invalid, "Only a hand can be void, and this dispute is about %s.", t.Subject(dispute)).
			Advise("Rule stand or adjust, or open a dispute on the hand{ with %s}.", remedy.Do("dispute/open"))
	case asked.Ruling != events.Adjust && asked.Ruling != events.Correct:
		err = unknownRuling(asked.Ruling)
	case dispute.lostItsTable():
		err = refusal.New(refusal.Conflict, "The seating of %s has been undone since this dispute was opened.", t.Subject(dispute)).
			Advise("Rule stand, and open another if it is still needed.")
	case asked.Ruling == events.Correct:
		decision.Scores, err = t.correctedTotals(env, dispute, asked)
	case t.hasScores(dispute):
		decision.Scores, err = t.tableAmounts(env, dispute, asked)
	default:
		decision.Awards, err = t.awards(env, dispute, asked.Amounts)
	}
	if err != nil {
		return nil, err
	}
	dispute.warnIfRuledOn(env)
	if t.hasScores(dispute) {
		t.warnOfTableRuling(env, dispute, *decision)
	}
	return []events.Fact{events.DisputeSettled{
		Dispute: dispute.Dispute, Round: dispute.Round, Table: dispute.Table,
		Ruling: decision.Ruling, Reason: decision.Reason, Scores: decision.Scores, Awards: decision.Awards,
	}}, nil
}

// RulingOptions returns the rulings that make sense for a dispute about no hand, and whether
// they change its table's scores. If not, adjust acts as [Tournament.Adjust] does.
func (t *Tournament) RulingOptions(d *Dispute) (rulings []events.Ruling, scored bool) {
	switch {
	case d.lostItsTable():
		return []events.Ruling{events.Stand}, false
	case t.mayCorrect(d) != nil:
		return []events.Ruling{events.Stand, events.Adjust}, t.hasScores(d)
	}
	return []events.Ruling{events.Stand, events.Adjust, events.Correct}, true
}

// hasScores reports whether a dispute is about a table that plays a round for its own scores.
func (t *Tournament) hasScores(d *Dispute) bool { return d.table != nil && !t.kind.continuous }

// lostItsTable reports whether a dispute is about a table whose seating has been undone since.
func (d *Dispute) lostItsTable() bool { return d.Table != 0 && d.table == nil }

func (t *Tournament) mayCorrect(dispute *Dispute) error {
	switch {
	case dispute.table == nil:
		return refusal.New(refusal.Invalid, "This dispute is about all of %s, which has no totals to correct.", t.Name).
			Advise("Rule stand or adjust, or open a dispute on the table{ with %s}.", remedy.Do("dispute/open"))
	case t.kind.continuous:
		return refusal.New(refusal.Conflict, "The tables of %s have no totals to correct, only coins.", t.Name).Advise("Rule adjust.")
	case t.dealt():
		return refusal.New(refusal.Conflict, "Cardroom dealt %s, so its totals are those of its hands.", t.Name).
			Advise("Rule adjust, or open a dispute on the hand{ with %s}.", remedy.Do("dispute/open"))
	case !dispute.table.closed:
		return refusal.New(refusal.Conflict, "Table %d has no result in round %d, so there is nothing to correct.", dispute.Table, dispute.Round).
			Advise("Enter the right totals as its result, and rule stand.")
	}
	return nil
}

func (t *Tournament) correctedTotals(env league.Env, dispute *Dispute, asked Ruling) (map[events.Seat]int, error) {
	if err := t.mayCorrect(dispute); err != nil {
		return nil, err
	}
	if len(asked.Totals) == 0 {
		return nil, refusal.New(refusal.Invalid, "A table is corrected with its totals, and none are given.").Advise("Give every player's{, as in Ann=12 Bo=-12}.")
	}
	if err := t.mustSitAt(env.Club, dispute.table, asked.Totals); err != nil {
		return nil, err
	}
	facts, err := t.format.correct(env, dispute.table, report{totals: asked.Totals, coins: asked.Coins}, asked.Reason)
	if err != nil || facts == nil { // they are the totals already
		return dispute.table.totals(), err
	}
	return facts[0].(events.TableTotalled).Scores, nil
}

// tableAmounts reads the adjustments to a table's scores, which may take none further from 0 than a round is worth.
func (t *Tournament) tableAmounts(env league.Env, dispute *Dispute, asked Ruling) (map[events.Seat]int, error) {
	table := dispute.table
	game, err := t.game(env)
	if err != nil {
		return nil, err
	}
	totals, err := asked.wholeAmounts()
	if err := cmp.Or(err, t.mustSitAt(env.Club, table, totals)); err != nil {
		return nil, err
	}
	amounts, err := readAmounts(env.Club, totals, table.seats, table.where())
	if err != nil {
		return nil, err
	}
	rules := game.Rules()
	hands := max(table.round.settings.Hands, table.counting())
	most := rules.MaxScore * hands
	for _, s := range table.seats {
		score := s.scoreWithout(dispute) + amounts[s.letter]
		if overshoots(score, amounts[s.letter], most) {
			return nil, refusal.New(refusal.Invalid, "That would give %s %d %s, and %s of %s can be worth at most %d.",
				env.Club.Name(s.player), score, table.where(), phrase.Count(hands, "hand"), rules.Title, most).Advise("Adjust it by less.")
		}
	}
	return amounts, nil
}

// awards finds whom some amounts are for. In a dispute about a table, a letter is a seat there.
func (t *Tournament) awards(env league.Env, dispute *Dispute, amounts []league.Amount) (awards []events.Award, err error) {
	if len(amounts) == 0 {
		return nil, nothingToAdjust()
	}
	for _, amount := range amounts {
		e, err := t.awardee(env, dispute, amount.Who)
		if err := cmp.Or(err, amount.Check()); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(awards, func(a events.Award) bool { return a.Player == e.player }) {
			return nil, namedTwice(env.Club.Name(e.player))
		}
		awards = append(awards, events.Award{Player: e.player, By: amount.Number})
	}
	return awards, nil
}

func (t *Tournament) awardee(env league.Env, dispute *Dispute, who string) (*entry, error) {
	letter, isLetter := events.ParseSeat(who)
	if !isLetter || dispute.table == nil {
		return t.entry(env, who)
	}
	if s := dispute.table.seatAt(letter); s != nil {
		return s.entry, nil
	}
	return nil, refusal.New(refusal.NotFound, "Nobody sits in seat %s %s.", letter, dispute.table.where()).Advise("Give the player's name.")
}

func (t *Tournament) awardsOf(stored []events.Award) (awards []award) {
	for _, a := range stored {
		awards = append(awards, award{t.byPlayer[a.Player], a.By})
	}
	return awards
}

// awardChanges returns by how much each player's award differs from what the earlier ruling gave them.
func (t *Tournament) awardChanges(dispute *Dispute, decision Decision) map[*entry]events.Hundredths {
	changes := map[*entry]events.Hundredths{}
	for _, was := range dispute.awards {
		changes[was.entry] -= was.by
	}
	for _, now := range t.awardsOf(decision.Awards) {
		changes[now.entry] += now.by
	}
	return changes
}

// warnOfTableRuling says what else bears on a table, where the ruling alone would mislead.
func (t *Tournament) warnOfTableRuling(env league.Env, dispute *Dispute, decision Decision) {
	was := dispute.Decision()
	table := dispute.table
	changesIt := func(other *Dispute) bool {
		return other != dispute && (other.Decision().Ruling == events.Adjust || other == table.correction())
	}
	switch {
	case was.Ruling == events.Correct && decision.Ruling != events.Correct && table.totalled > was.Event.Seq:
		env.Warn("The table's totals have been given again since that ruling, and they stay as they are.")
	case decision.Ruling == events.Stand && slices.ContainsFunc(table.disputes, changesIt):
		env.Warn("The ruling on another dispute about this table still changes it. Rule on that one again to restore the table.")
	case decision.Ruling == events.Adjust && !table.closed && !t.dealt():
		env.Warn("This is added to the table's totals when they come, so they should not allow for it.")
	}
	if decision.Scores != nil && table.round.abandoned {
		env.Warn("Round %d was not completed, so this changes its scores, and no place.", dispute.Round)
	}
}
