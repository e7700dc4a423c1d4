package view

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// PotOf returns what a league has gathered, and what it has paid.
func PotOf(tx *projections.Tx, id events.LeagueID) (league.Pot, error) {
	return tx.Club().Pot(id, func(night events.TournamentID) (buyIns int, _ error) {
		listing, err := tx.Listing(night)
		if err != nil || listing.State != tournament.Finished {
			return 0, err
		}
		results, err := tx.Results(night)
		for _, finish := range results.Finishes {
			buyIns += finish.Entries
		}
		return buyIns, err
	})
}

// explainPot says nothing of a league that has never had one.
func explainPot(pot league.Pot, currency events.Currency) []remedy.Text {
	switch {
	case pot == league.Pot{}:
		return nil
	case pot.PaidOut == 0:
		return []remedy.Text{remedy.Say("The league's pot holds %s.", currency.Format(pot.Gathered))}
	case pot.Left() < 0:
		return []remedy.Text{remedy.Say("The league's pot has a shortfall of %s: it has paid out %s, and its nights now come to %s. No prize changes.",
			currency.Format(-pot.Left()), currency.Format(pot.PaidOut), currency.Format(pot.Gathered))}
	}
	return []remedy.Text{remedy.Say("The league's pot holds %s: it has gathered %s, and paid out %s.", currency.Format(pot.Left()), currency.Format(pot.Gathered), currency.Format(pot.PaidOut))}
}
