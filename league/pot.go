package league

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/internal/cash"
)

// A Pot is the money that a league's nights have set aside, to be added to the pool of a later one.
type Pot struct {
	Gathered events.Hundredths `json:"gathered"`
	PaidOut  events.Hundredths `json:"paid_out"`
}

// Left is below 0 if a night was changed after its part of the pot had been paid out.
func (p Pot) Left() events.Hundredths { return p.Gathered - p.PaidOut }

// Pot works out a league's. It is given how many buy-ins a tournament had, or 0 if that has not finished.
func (c *Club) Pot(of events.LeagueID, buyIns func(events.TournamentID) (int, error)) (pot Pot, _ error) {
	for _, id := range c.tournaments.IDs() {
		plan := c.plan(id)
		if plan.cancelled {
			continue
		}
		if plan.Cash.PotOf == of {
			pot.PaidOut += plan.Cash.Added
		}
		if cut := cash.Cut(plan.Settings, cash.Pot); cut > 0 && plan.League == of {
			n, err := buyIns(id)
			if err != nil {
				return pot, err
			}
			pot.Gathered += cash.Times(cut, n)
		}
	}
	return pot, nil
}
