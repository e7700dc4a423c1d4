package tournament

import (
	"cmp"
	"maps"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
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
func (t *Tournament) Rule(env league.Env, number int, r Ruling) ([]events.Event, error) {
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
	if ruled.Reason, err = league.TidyWords("reason", r.Reason); err != nil {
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
func (t *Tournament) mustBeInRange(env league.Env, hand *playedHand, ruled events.DisputeRuled) error {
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
func (t *Tournament) warnOfRuling(env league.Env, hand *playedHand, dispute *Dispute, ruled events.DisputeRuled) {
	warnIfReplacing(env, dispute.ruling().Ruling)
	now := hand.verdict(ruled)
	if ruled.Ruling == events.Stand && hand.void == "" && (now.Void || !maps.Equal(now.Scores, hand.asPlayed())) && hand.end != nil {
		env.Warn("The ruling on another dispute about this hand still changes it. Rule on that one again to restore the hand.")
	}
	if hand.table.totalled > hand.began && !maps.Equal(now.Scores, hand.verdict().Scores) {
		env.Warn("The table's totals were given after this hand. The ruling is added to them, so if they allow for it already, correct them next.")
	}
}

func (t *Tournament) correct(env league.Env, hand *playedHand, r Ruling, ruled *events.DisputeRuled) error {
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

func (h *playedHand) amounts(club *league.Club, r Ruling) (map[events.Seat]int, error) {
	totals, err := r.wholeAmounts()
	if err != nil {
		return nil, err
	}
	return readAmounts(club, totals, h.seats, "in "+h.id.String())
}

func readAmounts(club *league.Club, totals []Total, seats []*seat, where string) (map[events.Seat]int, error) {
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

func warnIfReplacing(env league.Env, was events.Ruling) {
	if was != "" {
		env.Warn("This takes the place of the earlier ruling on this dispute, which was %q.", was)
	}
}

// An award is an events.Award that stays with its entry, if that is given to another player.
type award struct {
	*entry
	by events.Hundredths
}

func (t *Tournament) awardsOf(f events.DisputeSettled) (awards []award) {
	for _, a := range f.Awards {
		awards = append(awards, award{t.byPlayer[a.Player], a.By})
	}
	return awards
}

// settlement returns the ruling that counts on a dispute about no hand. It is zero while that is open.
func (d *Dispute) settlement() (f events.DisputeSettled) {
	if n := len(d.Rulings); n > 0 {
		f = d.Rulings[n-1].Fact.(events.DisputeSettled)
	}
	return f
}

func (d *Dispute) ruledAt() int64 { return d.Rulings[len(d.Rulings)-1].Seq }

func (t *Tournament) settle(e events.Event, f events.DisputeSettled) {
	dispute, _ := t.Dispute(f.Dispute)
	dispute.Rulings, t.Changes = append(dispute.Rulings, e), append(t.Changes, e)

	for _, was := range dispute.awards {
		was.bonus -= was.by
	}
	dispute.awards = t.awardsOf(f)
	for _, now := range dispute.awards {
		now.bonus += now.by
	}

	table := dispute.table
	if table == nil {
		return
	}
	if f.Scores != nil {
		table.markRecorded() // so that its seats stay as the ruling found them
	}
	dispute.offset = tally{}
	if f.Ruling == events.Correct {
		for _, s := range table.seats {
			dispute.offset[s.letter] = f.Scores[s.letter] - s.own()
		}
	}
	table.countRulings()
}

// tablesChangedBy returns those of this round whose players a ruling, yet to be applied, gives to or takes from.
func (t *Tournament) tablesChangedBy(f events.DisputeSettled) (tables []int) {
	dispute, _ := t.Dispute(f.Dispute)
	if f.Round == t.Round() && (f.Scores != nil || dispute.settlement().Scores != nil) {
		tables = append(tables, f.Table)
	}
	for _, a := range slices.Concat(dispute.awards, t.awardsOf(f)) {
		tables = append(tables, a.spot().Table)
	}
	return tables
}

// own returns a seat's score, but for the rulings on its table.
func (s *seat) own() int { return s.score - s.corrected - s.adjusted }

// total returns what the table's totals give a seat. An adjustment is on top of them.
func (s *seat) total() int { return s.score - s.adjusted }

// correction returns the dispute whose ruling has given a table its totals, or nil.
func (tb *table) correction() (latest *Dispute) {
	for _, d := range tb.disputes {
		if d.settlement().Ruling == events.Correct && d.ruledAt() > tb.totalled && (latest == nil || d.ruledAt() > latest.ruledAt()) {
			latest = d
		}
	}
	return latest
}

// countRulings works a table's scores out afresh, from the latest correction and every adjustment.
func (tb *table) countRulings() {
	correction := cmp.Or(tb.correction(), &Dispute{})
	for _, s := range tb.seats {
		own := s.own()
		s.corrected, s.adjusted = correction.offset[s.letter], 0
		for _, d := range tb.disputes {
			if ruled := d.settlement(); ruled.Ruling == events.Adjust {
				s.adjusted += ruled.Scores[s.letter]
			}
		}
		s.score = own + s.corrected + s.adjusted
	}
}

// RulingOptions returns the rulings that make sense for a dispute about no hand, and whether
// they change its table's scores. If not, adjust acts as [Tournament.Adjust] does.
func (t *Tournament) RulingOptions(d *Dispute) (rulings []events.Ruling, scored bool) {
	switch {
	case d.Table != 0 && d.table == nil:
		return []events.Ruling{events.Stand}, false
	case t.mayCorrect(d) != nil:
		return []events.Ruling{events.Stand, events.Adjust}, t.hasScores(d)
	}
	return []events.Ruling{events.Stand, events.Adjust, events.Correct}, true
}

// hasScores reports whether a dispute is about a table that plays a round for its own scores.
func (t *Tournament) hasScores(d *Dispute) bool { return d.table != nil && !t.kind.continuous }

// ruleWithoutHand decides a dispute about a table, or about the tournament.
func (t *Tournament) ruleWithoutHand(env league.Env, dispute *Dispute, r Ruling) (_ []events.Event, err error) {
	settled := events.DisputeSettled{Dispute: dispute.Dispute, Round: dispute.Round, Table: dispute.Table, Ruling: r.Ruling}
	if settled.Reason, err = league.TidyWords("reason", r.Reason); err != nil {
		return nil, err
	}
	switch {
	case r.Ruling == events.Stand:
	case r.Ruling == events.Void:
		err = refusal.New(refusal.Invalid, "Only a hand can be void, and this dispute is about %s.", t.Subject(dispute)).
			Advise("Rule stand or adjust, or open a dispute on the hand{ with %s}.", remedy.Do("dispute/open"))
	case r.Ruling != events.Adjust && r.Ruling != events.Correct:
		err = unknownRuling(r.Ruling)
	case dispute.Table != 0 && dispute.table == nil:
		err = refusal.New(refusal.Conflict, "The seating of %s has been undone since this dispute was opened.", t.Subject(dispute)).
			Advise("Rule stand, and open another if it is still needed.")
	case r.Ruling == events.Correct:
		settled.Scores, err = t.correctedTotals(env, dispute, r)
	case t.hasScores(dispute):
		settled.Scores, err = t.tableAmounts(env, dispute, r)
	default:
		settled.Awards, err = t.awards(env, dispute, r.Amounts)
	}
	if err != nil {
		return nil, err
	}
	t.warnOfSettlement(env, dispute, settled)
	follows, err := t.format.settled(env, dispute, settled)
	return t.decided(slices.Insert(follows, 0, events.Fact(settled)), err)
}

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

func (t *Tournament) correctedTotals(env league.Env, dispute *Dispute, r Ruling) (map[events.Seat]int, error) {
	if err := t.mayCorrect(dispute); err != nil {
		return nil, err
	}
	if len(r.Totals) == 0 {
		return nil, refusal.New(refusal.Invalid, "A table is corrected with its totals, and none are given.").Advise("Give every player's{, as in Ann=12 Bo=-12}.")
	}
	if err := t.mustSitAt(env.Club, dispute.table, r.Totals); err != nil {
		return nil, err
	}
	facts, err := t.format.correct(env, dispute.table, r.Totals, r.Coins, r.Reason)
	if err != nil || facts == nil { // they are the totals already
		return dispute.table.tally(), err
	}
	return facts[0].(events.TableTotalled).Scores, nil
}

// tableAmounts reads the adjustments to a table's scores, which may take none further from 0 than a round is worth.
func (t *Tournament) tableAmounts(env league.Env, dispute *Dispute, r Ruling) (map[events.Seat]int, error) {
	table := dispute.table
	game, err := t.game(env)
	if err != nil {
		return nil, err
	}
	totals, err := r.wholeAmounts()
	if err := cmp.Or(err, t.mustSitAt(env.Club, table, totals)); err != nil {
		return nil, err
	}
	amounts, err := readAmounts(env.Club, totals, table.seats, table.where())
	if err != nil {
		return nil, err
	}
	rules, hands := game.Rules(), max(table.round.settings.Hands, table.counting())
	most := rules.MaxScore * hands
	for _, s := range table.seats {
		by, score := amounts[s.letter], s.scoreWithout(dispute)+amounts[s.letter]
		if most > 0 && (by > 0 && score > most || by < 0 && score < -most) {
			return nil, refusal.New(refusal.Invalid, "That would give %s %d %s, and %s of %s can be worth at most %d.",
				env.Club.Name(s.player), score, table.where(), phrase.Count(hands, "hand"), rules.Title, most).Advise("Adjust it by less.")
		}
	}
	return amounts, nil
}

// scoreWithout leaves out what the ruling on a dispute has added.
func (s *seat) scoreWithout(dispute *Dispute) int {
	if ruled := dispute.settlement(); ruled.Ruling == events.Adjust {
		return s.score - ruled.Scores[s.letter]
	}
	return s.score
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

// changes returns by how much each player's award differs from what the earlier ruling gave them.
func (t *Tournament) changes(dispute *Dispute, settled events.DisputeSettled) map[*entry]events.Hundredths {
	changes := map[*entry]events.Hundredths{}
	for _, was := range dispute.awards {
		changes[was.entry] -= was.by
	}
	for _, now := range t.awardsOf(settled) {
		changes[now.entry] += now.by
	}
	return changes
}

// warnOfSettlement says what else bears on a table, where the ruling alone would mislead.
func (t *Tournament) warnOfSettlement(env league.Env, dispute *Dispute, settled events.DisputeSettled) {
	was := dispute.settlement().Ruling
	warnIfReplacing(env, was)
	if !t.hasScores(dispute) {
		return
	}
	table := dispute.table
	changesIt := func(other *Dispute) bool {
		return other != dispute && (other.settlement().Ruling == events.Adjust || other == table.correction())
	}
	switch {
	case was == events.Correct && settled.Ruling != events.Correct && table.totalled > dispute.ruledAt():
		env.Warn("The table's totals have been given again since that ruling, and they stay as they are.")
	case settled.Ruling == events.Stand && slices.ContainsFunc(table.disputes, changesIt):
		env.Warn("The ruling on another dispute about this table still changes it. Rule on that one again to restore the table.")
	case settled.Ruling == events.Adjust && !table.closed && !t.dealt():
		env.Warn("This is added to the table's totals when they come, so they should not allow for it.")
	}
	if settled.Scores != nil && table.round.abandoned {
		env.Warn("Round %d was not completed, so this changes its scores, and no place.", dispute.Round)
	}
}
