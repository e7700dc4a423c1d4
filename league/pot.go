package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/internal/cash"
)

// Purchases counts the buy-ins, rebuys and add-ons of a night.
type Purchases = cash.Purchases

// Tills answers what a season's pot asks about its tournaments.
type Tills interface {
	Nights
	// Purchases returns all that has been bought at a tournament.
	Purchases(events.TournamentID) (Purchases, error)
}

// A Pot is the money that a league has set aside, for the pool of a later night or for the end of the season.
type Pot struct {
	Gathered events.Hundredths `json:"gathered"`         // from its finished nights
	Brought  events.Hundredths `json:"brought,omitzero"` // from other leagues
	PaidOut  events.Hundredths `json:"paid_out"`         // into nights' pools, and as the season's prizes
	Carried  events.Hundredths `json:"carried,omitzero"` // to other leagues
}

// Left is below 0 if money was taken back, or a night was changed, after that part of the pot had been spent.
func (p Pot) Left() events.Hundredths { return p.Gathered + p.Brought - p.PaidOut - p.Carried }

// Pot works out a league's pot. A payout that nobody has a place to win stays in it.
func (c *Club) Pot(of events.LeagueID, tills Tills) (pot Pot, err error) {
	if pot.Gathered, err = c.gathered(of, tills); err != nil {
		return pot, err
	}
	for _, night := range c.DrawingOn(of) {
		pot.PaidOut += c.plan(night).Cash.Added
	}
	for _, carry := range c.BroughtTo(of) {
		pot.Brought += carry.Amount
	}
	s := c.Season(of)
	for _, carry := range s.Carries {
		pot.Carried += carry.Amount
	}
	if s.Payouts == nil {
		return pot, nil
	}
	podium, err := c.PodiumOf(of, tills)
	pot.PaidOut += cash.Sum(podium.Prizes(s.Payouts))
	return pot, err
}

// gathered adds up the cuts for the pot at a league's finished nights, whether or not they are on its table.
func (c *Club) gathered(of events.LeagueID, tills Tills) (total events.Hundredths, _ error) {
	for _, night := range c.Tournaments(of) {
		settings := c.Settings(night)
		if !cash.FeedsPot(settings) {
			continue
		}
		since, err := tills.FinishedSince(night)
		if err != nil {
			return 0, err
		}
		if since == 0 {
			continue
		}
		bought, err := tills.Purchases(night)
		if err != nil {
			return 0, err
		}
		total += cash.ForPot(settings, bought)
	}
	return total, nil
}

// DrawingOn returns the tournaments that have money from a league's pot in their pools.
func (c *Club) DrawingOn(of events.LeagueID) []events.TournamentID {
	return slices.DeleteFunc(c.tournaments.IDs(), func(id events.TournamentID) bool {
		return c.plan(id).Cash.PotOf != of || c.plan(id).cancelled
	})
}

// BroughtTo returns what other leagues have carried to a league's pot.
func (c *Club) BroughtTo(id events.LeagueID) (carries []events.PotCarried) {
	for _, s := range c.seasons {
		for _, carry := range s.Carries {
			if carry.To == id {
				carries = append(carries, carry)
			}
		}
	}
	return carries
}
