package view

import (
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
)

// A Taking is money that one person took, or below 0 gave back.
type Taking struct {
	Helper string            `json:"helper,omitzero"` // absent for the director
	Amount events.Hundredths `json:"amount"`
}

func (t Taking) taker() string { return events.ByDirector.Author(t.Helper) }

// addTakings says who took each payment, unless the director took them all. The book's accounts are the sheet's players.
func (c *Cash) addTakings(book tournament.Book) {
	if !slices.ContainsFunc(book.Accounts, hasPaidAHelper) {
		return
	}
	for i, account := range book.Accounts {
		line := &c.Players[i]
		for _, payment := range account.Payments {
			taking := Taking{payment.Helper, payment.Amount}
			line.Payments = append(line.Payments, taking)
			c.Takings = withTaking(c.Takings, taking)
			if payment.Helper != "" {
				line.Helper = payment.Helper
			}
		}
	}
	slices.SortFunc(c.Takings, func(a, b Taking) int { return strings.Compare(a.Helper, b.Helper) })
}

func hasPaidAHelper(a tournament.Account) bool {
	return slices.ContainsFunc(a.Payments, func(p tournament.Payment) bool { return p.Helper != "" })
}

// withTaking adds a taking to its taker's total.
func withTaking(totals []Taking, taking Taking) []Taking {
	at := slices.IndexFunc(totals, func(total Taking) bool { return total.Helper == taking.Helper })
	if at < 0 {
		return append(totals, taking)
	}
	totals[at].Amount += taking.Amount
	return totals
}

// TakenBy says who took the player's money: "Sam", or if several did, "Sam 10.00 and the director 5.00".
func (a Account) TakenBy(currency events.Currency) string {
	var totals []Taking
	for _, payment := range a.Payments {
		totals = withTaking(totals, payment)
	}
	if len(totals) == 1 {
		return totals[0].taker()
	}
	var each []string
	for _, total := range totals {
		each = append(each, total.taker()+" "+currency.Format(total.Amount))
	}
	return phrase.And(each)
}

// takingTotals says what each person has taken in all, so that each one's box can be squared.
func (c Cash) takingTotals() []string {
	taken := c.amounts()
	for _, total := range c.Takings {
		taken = taken.and(total.Amount, "by "+total.taker())
	}
	return taken.after("Taken")
}
