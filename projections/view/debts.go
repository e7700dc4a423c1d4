package view

import (
	"fmt"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// A Debt is coins that have yet to move, because whoever is to pay them, or has bought them, is in a hand.
type Debt struct {
	From  string        `json:"from"`        // nobody, if they were bought
	To    string        `json:"to,omitzero"` // nobody, if they leave the game
	Coins int           `json:"coins"`
	Hand  events.HandID `json:"hand,omitzero"` // that was ruled on
	Back  bool          `json:"back,omitzero"` // the payee is out, and comes back in with these coins
	Says  string        `json:"says"`
	Plain string        `json:"plain"` // the same as a page shows it
}

func debtsIn(tx *projections.Tx, t *tournament.Tournament) (debts []Debt) {
	freezeout, ok := t.Freezeout()
	if !ok {
		return nil
	}
	for _, owed := range freezeout.Owed() {
		if owed.From == 0 { // of coins that are to be issued, only those that were bought ever wait
			to := tx.Club().Name(owed.To)
			says := fmt.Sprintf("%s has bought %s, to come when the hand in play ends.", to, phrase.Count(owed.Coins, "coin"))
			debts = append(debts, Debt{To: to, Coins: owed.Coins, Says: says, Plain: says})
			continue
		}
		debt := Debt{From: tx.Club().Name(owed.From), Coins: owed.Coins, Hand: owed.Hand}
		payee := "the bank"
		cause := remedy.Say("as a penalty")
		if owed.To != 0 {
			debt.To = tx.Club().Name(owed.To)
			payee = debt.To
			at, _ := t.Whereabouts(owed.To)
			debt.Back = at.Out
		}
		if !owed.Hand.IsZero() {
			cause = remedy.Say("by the ruling on {hand %s|%s}", owed.Hand.Short(), owed.Hand)
		}
		says := remedy.Say("%s still owes %s to %s %s, and pays when the hand in play ends, or as many as leaves %s one coin.",
			debt.From, phrase.Count(debt.Coins, "coin"), payee, cause, debt.From)
		if debt.Back {
			says = remedy.Say("%s %s comes back in with what is paid.", says, debt.To)
		}
		debt.Says = says.Terminal
		debt.Plain = says.Plain
		debts = append(debts, debt)
	}
	return debts
}
