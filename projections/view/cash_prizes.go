package view

import (
	"fmt"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/amendment"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// A PrizeChange is what one amendment does to one player's winnings, which the treasurer may have handed over already.
type PrizeChange struct {
	Time   time.Time         `json:"time"`
	Player string            `json:"player"`
	Was    events.Hundredths `json:"prize_was"` // with any bounties
	Now    events.Hundredths `json:"prize"`
	Change events.Hundredths `json:"change"`
}

// addPrizeChanges lists whose winnings have been amended, and returns a note for each amendment that moved any money.
func (c *Cash) addPrizeChanges(tx *projections.Tx, t *tournament.Tournament) (notes []string, _ error) {
	history, err := tx.Revised(amendment.Subject{Night: t.ID})
	if err != nil {
		return nil, err
	}
	inAll := map[string]events.Hundredths{}
	for _, a := range history.Amendments() {
		cause, err := causeOf(tx, a.Command, nil)
		if err != nil {
			return nil, err
		}
		var told []string
		for _, change := range prizeChanges(tx, a, cause.time) {
			c.PrizeChanges = append(c.PrizeChanges, change)
			inAll[change.Player] += change.Change
			told = append(told, change.inWords(c.Currency))
		}
		if told != nil {
			notes = append(notes, remedy.Say("Prizes were amended %s: %s.", cause.signature(), phrase.And(told)).Plain)
		}
	}
	for i := range c.Players {
		c.Players[i].PrizeChange = inAll[c.Players[i].Player]
	}
	return notes, nil
}

func prizeChanges(tx *projections.Tx, a amendment.Amendment, at time.Time) (changes []PrizeChange) {
	for _, change := range a.Changes {
		if was, now := change.Was.Money(), change.Now.Money(); was != now {
			changes = append(changes, PrizeChange{at, tx.Club().Name(change.Player), was, now, now - was})
		}
	}
	return changes
}

// inWords gives "Ann gets 30.00 less (10.00, not 40.00)".
func (c PrizeChange) inWords(currency events.Currency) string {
	by := currency.Format(c.Change) + " more"
	if c.Change < 0 {
		by = currency.Format(-c.Change) + " less"
	}
	return fmt.Sprintf("%s gets %s (%s, not %s)", c.Player, by, currency.Format(c.Now), currency.Format(c.Was))
}
