package league

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/internal/cash"
	"cardroom.example/cardroom.git/league/scoring"
)

// An Ending is what was settled when a season closed, or has been since. An open season has the zero Ending.
type Ending struct {
	Playoff events.TournamentID // whose winner is the champion, or 0 if the table decides
	Payouts []Payout            // more than one if the pot has grown since it was first paid out
	Carries []events.PotCarried // likewise
}

// A Payout is money from a pot that goes by a season's final places.
type Payout struct {
	events.PotPaidOut
	Seq int64
}

func (c *Club) applyToEndings(e events.Event) {
	switch f := e.Fact.(type) {
	case events.PlayoffNamed:
		c.Season(f.League).Playoff = f.Playoff
	case events.PotPaidOut:
		s := c.Season(f.League)
		s.Payouts = append(s.Payouts, Payout{f, e.Seq})
	case events.PotCarried:
		s := c.Season(f.League)
		s.Carries = append(s.Carries, f)
	case events.LeagueClosed:
		if f.Back {
			c.Season(f.League).Ending = Ending{}
		}
	}
}

// DecidedBy returns the leagues whose playoff a tournament is.
func (c *Club) DecidedBy(playoff events.TournamentID) []events.LeagueID {
	return slices.DeleteFunc(c.Leagues(), func(id events.LeagueID) bool { return c.Season(id).Playoff != playoff })
}

// A Podium is a closed season's final places, the best first. They are its playoff's, or else those of the players
// who have qualified on its table. It is empty while the playoff has no result, and for a season that is open.
type Podium []Finalist

// A Finalist is one player's place on a [Podium].
type Finalist struct {
	Player events.PlayerID // the id that they played under, which a merge does not change
	Place  int
}

// Podium returns a league's final places, given its table.
func (c *Club) Podium(id events.LeagueID, tally Tally, table []scoring.Standing, nights Nights) (podium Podium, err error) {
	switch s := c.Season(id); {
	case s.Playoff != 0:
		podium, err = playoffPlaces(s.Playoff, nights)
	case s.ClosedAt != 0:
		for _, row := range table {
			if row.Needs == 0 {
				podium = append(podium, Finalist{tally.RowID(row.Player), row.Place})
			}
		}
	}
	// Those who share a place are kept in one order, so that an odd cent stays with the same player.
	slices.SortFunc(podium, func(a, b Finalist) int { return cmp.Or(cmp.Compare(a.Place, b.Place), cmp.Compare(a.Player, b.Player)) })
	return podium, err
}

// PodiumOf is Podium, for a caller that has not worked out the table.
func (c *Club) PodiumOf(id events.LeagueID, nights Nights) (Podium, error) {
	held, heldErr := c.Held(id, nights)
	tally, err := c.Tally(id, held, nights)
	if err := cmp.Or(heldErr, err); err != nil {
		return nil, err
	}
	table, _ := tally.Standings() // a formula that fails has no table, and so gives no places
	return c.Podium(id, tally, table, nights)
}

func playoffPlaces(playoff events.TournamentID, nights Nights) (podium Podium, _ error) {
	if since, err := nights.FinishedSince(playoff); since == 0 {
		return nil, err
	}
	results, err := nights.Results(playoff)
	for _, finish := range results.Finishes {
		if finish.Place > 0 {
			podium = append(podium, Finalist{finish.Player, finish.Place})
		}
	}
	return podium, err
}

// Champion reports whether the finalist has won the season, alone or jointly.
func (f Finalist) Champion() bool { return f.Place == 1 }

// Prizes returns what some payouts give each finalist. With fewer finalists than shares, the places that exist share it all.
func (p Podium) Prizes(payouts []Payout) []events.Hundredths {
	places := make([]int, len(p))
	for i, finalist := range p {
		places[i] = finalist.Place
	}
	won := make([]events.Hundredths, len(p))
	for _, payout := range payouts {
		prizes := cash.Apportion(payout.Amount, payout.Shares[:min(len(payout.Shares), len(p))])
		for i, prize := range cash.ByPlace(prizes, places) {
			won[i] += prize
		}
	}
	return won
}
