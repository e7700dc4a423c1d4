package view

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
)

// PotOf returns what has gone into a league's pot, and what has left it.
func PotOf(tx *projections.Tx, id events.LeagueID) (league.Pot, error) { return tx.Club().Pot(id, tx) }

// explainPot says nothing of a league that has never had one.
func explainPot(pot league.Pot, currency events.Currency) []remedy.Text {
	in := amounts{currency: currency}.did("gathered", pot.Gathered).did("brought in", pot.Brought)
	out := amounts{currency: currency}.did("paid out", pot.PaidOut).did("carried over", pot.Carried)
	left := currency.Format(pot.Left())
	switch {
	case pot == league.Pot{}:
		return nil
	case pot.Left() < 0:
		had := currency.Format(pot.Gathered)
		if pot.Brought > 0 {
			had += ", besides the " + currency.Format(pot.Brought) + " that it brought in"
		}
		return []remedy.Text{remedy.Say("The league's pot has a shortfall of %s: it has %s, and its nights now come to %s. The sum that it paid out stays as it is.",
			currency.Format(-pot.Left()), phrase.And(out.parts), had)}
	case out.parts == nil:
		return []remedy.Text{remedy.Say("The league's pot holds %s.", left)}
	}
	return []remedy.Text{remedy.Say("The league's pot holds %s: it has %s, and %s.", left, phrase.And(in.parts), phrase.And(out.parts))}
}

// settlement says which leagues a pot's money has come from and gone to, and who has won it.
func settlement(club *league.Club, id events.LeagueID, prizes []SeasonPrize) (says []string) {
	currency := club.Currency()
	for _, carry := range club.BroughtTo(id) {
		says = append(says, currency.Format(carry.Amount)+" was brought from the pot of "+club.LeagueName(carry.League)+".")
	}
	var won []string
	for _, p := range prizes {
		won = append(won, p.Player+" "+currency.Format(p.Prize))
	}
	switch {
	case won != nil:
		says = append(says, "The pot pays "+phrase.And(won)+".")
	case club.Season(id).Payouts != nil:
		says = append(says, "The payout stays in the pot while nobody has a place to win it.")
	}
	for _, carry := range club.Season(id).Carries {
		says = append(says, currency.Format(carry.Amount)+" is carried to the pot of "+club.LeagueName(carry.To)+".")
	}
	return says
}
