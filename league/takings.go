package league

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/internal/cash"
)

// Takings are a night's money in all. Due and Added always come to Fees, Cuts, Prizes and Bounties.
type Takings struct {
	Due, Added       events.Hundredths
	Fees             events.Hundredths
	Cuts             []events.Cut      // each with all that it has taken, as its Amount
	Prizes, Bounties events.Hundredths // whether they have been won yet or not
}

// TakingsOf returns what some purchases come to at a night's prices, and where that goes.
func TakingsOf(s events.Settings, bought Purchases) Takings {
	takings := Takings{
		Due:      cash.Due(s, bought),
		Added:    s.Cash.Added,
		Fees:     cash.Times(s.Fee, bought.BuyIns),
		Prizes:   cash.Pool(s, bought),
		Bounties: cash.Times(s.Cash.Bounty, bought.BuyIns),
	}
	for _, cut := range s.Cash.Cuts {
		cut.Amount = cash.Cut(s, cut, bought)
		takings.Cuts = append(takings.Cuts, cut)
	}
	return takings
}
