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
func explainPot(pot league.Pot) []remedy.Text {
	switch {
	case pot == league.Pot{}:
		return nil
	case pot.PaidOut == 0:
		return []remedy.Text{remedy.Say("The league's pot holds %s.", pot.Gathered.Money())}
	case pot.Left() < 0:
		return []remedy.Text{remedy.Say("The league's pot has a shortfall of %s: it has paid out %s, and its nights now come to %s. No prize changes.",
			(-pot.Left()).Money(), pot.PaidOut.Money(), pot.Gathered.Money())}
	}
	return []remedy.Text{remedy.Say("The league's pot holds %s: it has gathered %s, and paid out %s.", pot.Left().Money(), pot.Gathered.Money(), pot.PaidOut.Money())}
}
