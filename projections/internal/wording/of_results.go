package wording

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/sentence"
)

// ofResults words scores, disputes, and whatever changes a result.
var ofResults = []row{
	worded(func(f events.TableTotalled, c Context) words {
		if f.Was == nil {
			return words{
				news:   playedOff(f, c),
				undone: say("the result of %s", Table(f.Round, f.Table)),
				about:  resultOf(f.Round, f.Table),
			}
		}
		changes, gains := corrections(f, c)
		return words{
			news:     say("Round %d, table %d is corrected: %s", f.Round, f.Table, changes),
			reason:   f.Reason,
			labelled: true,
			gains:    gains,
			undone:   say("the correction of %s", Table(f.Round, f.Table)),
			about:    resultOf(f.Round, f.Table),
		}
	}),
	worded(func(f events.CoinsCounted, _ Context) words {
		return words{
			undone: say("the count at table %d", f.Table),
			about:  countAt(f.Table),
		}
	}),
	worded(func(f events.PlayerAdjusted, c Context) words {
		news, gains := awards([]events.Award{{Player: f.Player, By: f.By}}, c)
		return words{
			news:    news,
			reason:  f.Reason,
			gains:   gains,
			undone:  say("the adjustment for %s", c.player(f.Player)),
			about:   penaltyOf(f.Player),
			lasting: true, // a second is as well as the first
		}
	}),
	worded(func(f events.PlayerReordered, c Context) words {
		player := c.player(f.Player)
		w := words{
			news:   say("%s <is|are> moved from %s to %s", player, phrase.Ordinal(f.Was), phrase.Ordinal(f.Place)),
			reason: f.Reason,
			undone: say("the change of place for %s", player),
			about:  placeOf(f.Player),
		}
		if f.Place == f.Was {
			w.news = say("%s <is|are> placed %s alone", player, phrase.Ordinal(f.Place))
		}
		return w
	}),
	worded(func(f events.DisputeOpened, _ Context) words {
		return words{undone: say("the dispute about %s", f.Hand)}
	}),
	worded(func(f events.DisputeRuled, c Context) words {
		effect, gains := rescoring(f.Ruling, f.Scores, c.HandSeats(f.Hand), c)
		w := c.ruling(f.Dispute, say("%s %s", phrase.Either("hand "+f.Hand.Short(), f.Hand.InWords()), effect), gains, f.Reason)
		w.hand = f.Hand
		w.undone = say("the ruling on %s", f.Hand)
		return w
	}),
	worded(func(f events.DisputeSettled, c Context) words {
		outcome, gains := settlement(f, c)
		w := c.ruling(f.Dispute, outcome, gains, f.Reason)
		w.undone = say("the ruling on %s", phrase.Either(fmt.Sprint("dispute d", f.Dispute), "a dispute"))
		return w
	}),
	worded(payment),

	// A screen lists the disputes and debts that its reader may know of.
	silent[events.DisputeRaised](),
	silent[events.ClaimConfided](),
	silent[events.DisputeWithdrawn](),
	silent[events.CoinsOwed](),

	// These are of one table only.
	silent[events.SheetKept](),
	silent[events.TableAgreed](),
}

// Table names a table by its round: "table 3 in round 2".
func Table(round, table int) string { return fmt.Sprintf("table %d in round %d", table, round) }

// corrections lists the totals that a correction changes: "Bo from 2 to 3".
func corrections(f events.TableTotalled, c Context) (_ sentence.Parts, gains []Gain) {
	var changes []sentence.Parts
	for _, chair := range c.TableSeats(f.Round, f.Table) {
		was, now := f.Was[chair.Seat], f.Scores[chair.Seat]
		if was != now {
			changes = append(changes, say("%s from %d to %d", c.player(chair.Player), was, now))
			gains = append(gains, Gain{To: c.Name(chair.Player), Amount: whole(now), Total: true})
		}
	}
	if f.PlayOff != nil {
		changes = append(changes, extraHands(f, c))
	}
	return sentence.Join(changes, ", "), gains
}

// playedOff says how a tie in a table's totals was broken, or nothing if there was none.
func playedOff(f events.TableTotalled, c Context) sentence.Parts {
	if f.PlayOff == nil {
		return nil
	}
	return say("Play-off at %s: %s", Table(f.Round, f.Table), extraHands(f, c))
}

// extraHands says who won each hand of a play-off: "Ann (+7) beat Bo (-1) in the extra hand".
func extraHands(f events.TableTotalled, c Context) sentence.Parts {
	chairs := c.TableSeats(f.Round, f.Table)
	var hands []sentence.Parts
	for i, scores := range f.PlayOff {
		name := "the extra hand"
		if len(f.PlayOff) > 1 {
			name = fmt.Sprint("extra hand ", i+1)
		}
		best := slices.Max(slices.Collect(maps.Values(scores)))
		var ahead, behind []sentence.Parts
		for _, seat := range slices.Sorted(maps.Keys(scores)) {
			scored := say("%s %s", c.sitter(chairs, seat), "("+phrase.Signed(scores[seat])+")")
			if scores[seat] == best {
				ahead = append(ahead, scored)
			} else {
				behind = append(behind, scored)
			}
		}
		if behind == nil {
			hands = append(hands, say("%s drew %s", sentence.And(ahead), name))
		} else {
			hands = append(hands, say("%s beat %s in %s", sentence.And(ahead), sentence.And(behind), name))
		}
	}
	return sentence.Join(hands, ", then ")
}

func awards(given []events.Award, c Context) (_ sentence.Parts, gains []Gain) {
	var each []sentence.Parts
	for _, award := range given {
		units := c.Unit()
		if math.Abs(award.By.Float()) != 1 {
			units += "s"
		}
		each = append(each, say("%s <is|are> adjusted by %s %s", c.player(award.Player), signed(award.By), units))
		gains = append(gains, Gain{To: c.Name(award.Player), Amount: award.By, Unit: c.Unit()})
	}
	return sentence.And(each), gains
}

func signed(by events.Hundredths) string {
	if by > 0 {
		return "+" + by.String()
	}
	return by.String()
}

func (c Context) ruling(dispute int, outcome sentence.Parts, gains []Gain, reason string) words {
	heading := say("%s", phrase.Either(fmt.Sprint("Ruling d", dispute), "Ruling"))
	if c.helper != "" {
		heading = say("%s by %s", heading, c.helper)
	}
	return words{
		news:     say("%s: %s", heading, outcome),
		signed:   true,
		reason:   reason,
		labelled: true,
		gains:    gains,
		dispute:  dispute,
		about:    rulingOn(dispute),
	}
}

// settlement says what the director decided about a table, or about the tournament.
func settlement(f events.DisputeSettled, c Context) (sentence.Parts, []Gain) {
	switch {
	case len(f.Awards) > 0:
		return awards(f.Awards, c)
	case f.Table != 0:
		effect, gains := rescoring(f.Ruling, f.Scores, c.TableSeats(f.Round, f.Table), c)
		return say("%s %s", Table(f.Round, f.Table), effect), gains
	}
	return say("everything stands"), nil
}

// rescoring says what a ruling makes of a hand or a table: "is adjusted by Ann -4, Bo +4".
func rescoring(r events.Ruling, scores map[events.Seat]int, chairs []events.Chair, c Context) (_ sentence.Parts, gains []Gain) {
	if !r.Rescores() {
		return say("%s", r.Effect()), nil
	}
	var each []sentence.Parts
	for _, seat := range slices.Sorted(maps.Keys(scores)) {
		sitter := c.sitter(chairs, seat)
		each = append(each, say("%s %s", sitter, phrase.Signed(scores[seat])))
		gains = append(gains, Gain{To: sitter.Called(), Amount: whole(scores[seat]), Total: r == events.Correct})
	}
	return say("%s %s", r.Effect(), sentence.Join(each, ", ")), gains
}

func payment(f events.CoinsMoved, c Context) words {
	paid := Gain{Amount: whole(f.Coins), Unit: "coin"}
	var between sentence.Parts
	if f.From != 0 {
		paid.From = c.Name(f.From)
		between = say(" from %s", c.player(f.From))
	}
	if f.To != 0 {
		paid.To = c.Name(f.To)
		between = say("%s to %s", between, c.player(f.To))
	}
	w := words{
		news:  say("%s %s%s", phrase.Count(f.Coins, "coin"), phrase.Agree(f.Coins, "goes", "go"), between),
		gains: []Gain{paid},
	}
	if f.Short > 0 {
		w.news = say("Of %s due%s, %d could not be moved: nobody's last coin is taken, and nobody who stays out is paid",
			phrase.Count(f.Coins+f.Short, "coin"), between, f.Short)
	}
	return w
}
