package view

import (
	"maps"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/amendment"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// A ReceiptCheck is what a receipt was given for, and whether that is still the result. It holds nothing that the public may not see.
type ReceiptCheck struct {
	Receipt    events.Receipt `json:"receipt"`
	Tournament string         `json:"tournament"`
	Hand       events.HandID  `json:"hand,omitzero"` // unless it is the receipt of the whole night
	Time       time.Time      `json:"time"`          // at which it was given
	Stands     bool           `json:"stands"`
	Amendments []Amendment    `json:"amendments"` // what has changed since, unless it stands; only a night's have changes

	Says  string `json:"says"`  // what it is and whether it stands, in words
	Plain string `json:"plain"` // the same as a page shows it
}

// CheckReceipt looks up a receipt of a hand or of a night.
func CheckReceipt(tx *projections.Tx, receipt events.Receipt) (ReceiptCheck, error) {
	row, found, err := tx.Receipt(receipt)
	switch {
	case err != nil:
		return ReceiptCheck{}, err
	case !found:
		return ReceiptCheck{}, refusal.New(refusal.NotFound, "No night or hand at this club has the receipt %s.", receipt).
			Advise("Check each letter and digit. If they are right, and it was given here, the record has been changed: tell the director.")
	}
	return checkReceipt(tx, row)
}

// receiptsOf checks every receipt that a night has had, oldest first.
func receiptsOf(tx *projections.Tx, id events.TournamentID) ([]ReceiptCheck, error) {
	rows, err := tx.Receipts(id)
	checks := make([]ReceiptCheck, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		checks[i], err = checkReceipt(tx, rows[i])
	}
	return checks, err
}

func checkReceipt(tx *projections.Tx, row projections.ReceiptRow) (ReceiptCheck, error) {
	last, err := tx.Event(row.Seq)
	if err != nil {
		return ReceiptCheck{}, err
	}
	check := ReceiptCheck{Receipt: row.Receipt, Tournament: tx.Club().TournamentName(row.Tournament), Time: last.Time}
	of := phrase.Alike(check.Tournament)
	if row.OfHand {
		check.Hand = last.Hand
		of = phrase.Either(last.Hand.String(), check.Tournament+", "+last.Hand.InWords())
		check.Amendments, err = changesToHand(tx, last)
	} else {
		check.Amendments, err = changesToNight(tx, row)
	}
	check.Stands = len(check.Amendments) == 0
	verdict := "That result stands."
	if !check.Stands {
		verdict = "That result no longer stands."
	}
	says := remedy.Say("%s is the receipt of %s, given at %s. %s", row.Receipt, of, phrase.Moment(last.Time), verdict)
	check.Says, check.Plain = says.Terminal, says.Plain
	return check, err
}

// changesToNight returns nothing if a night has the result that it had at a receipt, even if it has had others in between.
func changesToNight(tx *projections.Tx, receipt projections.ReceiptRow) ([]Amendment, error) {
	history, err := tx.Revised(amendment.Subject{Night: receipt.Tournament})
	if err != nil {
		return nil, err
	}
	var since Aftermath
	if since.Reopened, err = describeReopening(tx, history.Reopening()); err != nil {
		return nil, err
	}
	if len(amendment.Compare(history.Until(receipt.Seq).Given(), history.Given())) > 0 {
		since.Amendments, err = describeAmendments(tx, history, receipt.Seq)
	}
	return since.All(), err
}

// changesToHand returns nothing if the hand that an event ended still gives the same scores to the same players.
func changesToHand(tx *projections.Tx, end events.Event) (changes []Amendment, _ error) {
	t, err := tx.Tournament(end.Tournament)
	if err != nil {
		return nil, err
	}
	for _, e := range causesOfChange(tx, t, end) {
		c := causeIn(e, events.ReasonOf(e.Fact))
		what := remedy.Say("The hand was taken back.")
		if news := wording.Tell(e, wordingOf(tx, t)); news.Says != "" {
			what = remedy.Text{Terminal: news.Parts.String(), Plain: news.Parts.Plain()}
		}
		changes = append(changes, c.amendment(remedy.Say("Changed %s. %s", c.signature(), what)))
	}
	return changes, nil
}

// causesOfChange returns the events by which a hand's result is not the one that it ended with, oldest first.
func causesOfChange(tx *projections.Tx, t *tournament.Tournament, end events.Event) (causes []events.Event) {
	hand, err := t.Case(end.Hand)
	hasEnded := err == nil && t.HandSoFar(end.Hand) == nil
	scoresStand := hasEnded && !hand.Void && maps.Equal(hand.Scores, end.Fact.(events.HandEnded).Scores)
	if !scoresStand {
		causes = slices.DeleteFunc(slices.Clone(tx.Undos()), func(undo events.Event) bool { return !undo.Fact.(events.Undone).Covers(end.Seq) })
	}
	for _, e := range t.Changes {
		var changesIt bool
		switch f := e.Fact.(type) {
		case events.DisputeRuled:
			changesIt = !scoresStand && f.Hand == end.Hand
		case events.PlayerReplaced:
			changesIt = slices.ContainsFunc(hand.Players, func(c events.Chair) bool { return c.Player == f.Right })
		case events.TournamentCancelled:
			changesIt = true
		}
		if changesIt && e.Seq > end.Seq {
			causes = append(causes, e)
		}
	}
	return causes
}
