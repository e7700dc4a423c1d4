// Package cash does a night's sums, in whole cents. It keeps no running total: every
// figure follows from what has been bought and what it costs now, so that whatever changes,
//
//	due + added = fees + cuts + pool + bounties.
package cash

import (
	"slices"

	"cardroom.example/cardroom.git/events"
)

// Pot names the cut that gathers in a league.
const Pot = "pot"

// Whole is 100%, as a share.
const Whole = events.Hundredths(100_00)

// Purchases counts what one player has bought, or a whole field.
type Purchases struct {
	BuyIns, Rebuys, AddOns int
}

// Add counts some more purchases in, that many times.
func (p *Purchases) Add(more Purchases, times int) {
	p.BuyIns += more.BuyIns * times
	p.Rebuys += more.Rebuys * times
	p.AddOns += more.AddOns * times
}

// Due returns what some purchases cost.
func Due(s events.Settings, bought Purchases) events.Hundredths {
	return Times(s.BuyIn, bought.BuyIns) + Times(s.Cash.Rebuy, bought.Rebuys) + Times(s.Cash.AddOn, bought.AddOns)
}

// Times returns what so many cost at a price.
func Times(price events.Hundredths, n int) events.Hundredths { return price * events.Hundredths(n) }

// Withheld returns the part of some purchases that does not go into the pool.
func Withheld(s events.Settings, bought Purchases) events.Hundredths {
	withheld := Times(s.Fee+s.Cash.Bounty, bought.BuyIns)
	for _, cut := range s.Cash.Cuts {
		withheld += Cut(s, cut, bought)
	}
	return withheld
}

// Cut returns what one cut takes out of some purchases. Its share of each price is rounded down to the cent.
func Cut(s events.Settings, cut events.Cut, bought Purchases) events.Hundredths {
	shareOf := func(price events.Hundredths) events.Hundredths { return price * cut.Percent / Whole }
	return Times(cut.Amount+shareOf(s.BuyIn), bought.BuyIns) +
		Times(shareOf(s.Cash.Rebuy), bought.Rebuys) +
		Times(shareOf(s.Cash.AddOn), bought.AddOns)
}

// FeedsPot reports whether a night has a cut for its league's pot.
func FeedsPot(s events.Settings) bool { return slices.ContainsFunc(s.Cash.Cuts, isForPot) }

// ForPot returns what some purchases set aside for a league's pot.
func ForPot(s events.Settings, bought Purchases) events.Hundredths {
	at := slices.IndexFunc(s.Cash.Cuts, isForPot)
	if at < 0 {
		return 0
	}
	return Cut(s, s.Cash.Cuts[at], bought)
}

func isForPot(cut events.Cut) bool { return cut.Name == Pot }

// Pool returns the money that is played for by place.
func Pool(s events.Settings, bought Purchases) events.Hundredths {
	return Due(s, bought) - Withheld(s, bought) + s.Cash.Added
}

// Payout returns each place's percentage of the pool, with so many entries.
func Payout(s events.Settings, entries int) []events.Hundredths {
	switch {
	case !s.Cash.AutoPayout:
		return s.Payout
	case entries <= 5:
		return []events.Hundredths{100_00}
	case entries <= 10:
		return []events.Hundredths{65_00, 35_00}
	case entries <= 20:
		return []events.Hundredths{50_00, 30_00, 20_00}
	case entries <= 35:
		return []events.Hundredths{40_00, 28_00, 19_00, 13_00}
	}
	return []events.Hundredths{36_00, 25_00, 17_00, 12_00, 10_00}
}

// Prizes returns the prize for each place. With fewer places than the payout has, they share the whole pool.
func Prizes(s events.Settings, bought Purchases, places int) []events.Hundredths {
	payout := Payout(s, bought.BuyIns)
	prizes := Apportion(Pool(s, bought), payout[:min(len(payout), places)])
	if s.Cash.RoundTo == 0 {
		return prizes
	}
	for place := 1; place < len(prizes); place++ {
		odd := prizes[place] % s.Cash.RoundTo
		prizes[place] -= odd
		prizes[0] += odd
	}
	return prizes
}
