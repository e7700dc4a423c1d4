package view

import (
	"fmt"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/tournament"
)

// Prices are a tournament's settings for money, besides its buy-in, fee and payout.
type Prices struct {
	Cuts       []events.Cut      `json:"cuts,omitempty"`
	Added      events.Hundredths `json:"added,omitzero"`
	FromPot    bool              `json:"from_pot,omitzero"` // a league's is where that came from
	RoundTo    events.Hundredths `json:"round_to,omitzero"`
	AutoPayout bool              `json:"auto_payout,omitzero"` // the payout goes by the entries
	Rebuy      events.Hundredths `json:"rebuy,omitzero"`
	Rebuys     int               `json:"rebuys,omitzero"`
	AddOn      events.Hundredths `json:"add_on,omitzero"`
	AddOnCoins int               `json:"add_on_coins,omitzero"`
	Bounty     events.Hundredths `json:"bounty,omitzero"`
}

func pricesOf(c events.CashSettings) Prices {
	return Prices{
		Cuts: c.Cuts, Added: c.Added, FromPot: c.PotOf != 0, RoundTo: c.RoundTo, AutoPayout: c.AutoPayout,
		Rebuy: c.Rebuy, Rebuys: c.Rebuys, AddOn: c.AddOn, AddOnCoins: c.AddOnCoins, Bounty: c.Bounty,
	}
}

// describeMoney says what a night costs and what it pays, or nothing if it has no money.
func describeMoney(t Tournament) remedy.Text {
	if !t.HasMoney {
		return remedy.Text{}
	}
	return remedy.Say("%s%s%s%s", describeBuyIn(t), describeShares(t), describeAdded(t), describePrizes(t))
}

// describePrizes goes on from the buy-in, with a sentence or more about the pool.
func describePrizes(t Tournament) (text string) {
	pays := fmt.Sprintf("pool of %s pays %s", t.Currency.Format(t.Pool), listed(t.Prizes, t.Currency.Format))
	switch {
	case t.State == tournament.Cancelled:
		return ". No prize was won"
	case t.Deal != nil:
		return ". After a deal, the " + pays
	case t.Pool > 0 && t.Players > 0:
		text += ". The " + pays
	case !t.AutoPayout && t.Payout != nil:
		text += ". The pool is paid " + listed(t.Payout, func(share events.Hundredths) string { return share.String() + "%" })
	}
	if t.AutoPayout {
		text += ". The more entries there are, the more places are paid"
	}
	if t.RoundTo > 0 {
		text += ". Prizes after the first are rounded down to " + t.Currency.Brief(t.RoundTo)
	}
	return text
}

func describeBuyIn(t Tournament) phrase.Worded {
	if t.BuyIn <= 0 {
		return phrase.Alike("Free to enter")
	}
	buyIn := t.Currency.Format(t.BuyIn)
	withheld := []string{"a fee of " + t.Currency.Format(t.Fee)}
	if t.Bounty > 0 {
		withheld = append(withheld, "a bounty of "+t.Currency.Format(t.Bounty))
	}
	for _, cut := range t.Cuts {
		if cut.Percent == 0 {
			withheld = append(withheld, t.Currency.Format(cut.Amount)+" for "+cut.Name)
		}
	}
	if t.Fee == 0 { // which a page does not mention
		return phrase.Either(priceLess(buyIn, withheld), priceLess(buyIn, withheld[1:]))
	}
	return phrase.Alike(priceLess(buyIn, withheld))
}

func priceLess(buyIn string, withheld []string) string {
	if len(withheld) == 0 {
		return buyIn + " to enter"
	}
	return buyIn + " to enter, less " + phrase.And(withheld)
}

// describeShares goes on from the buy-in, if any cut is a percentage.
func describeShares(t Tournament) string {
	var shares []string
	for _, cut := range t.Cuts {
		if cut.Percent > 0 {
			shares = append(shares, cut.Percent.String()+"% is for "+cut.Name)
		}
	}
	if shares == nil {
		return ""
	}
	prices := []string{"buy-in"}
	if t.Rebuy > 0 {
		prices = append(prices, "rebuy")
	}
	if t.AddOn > 0 {
		prices = append(prices, "add-on")
	}
	return ". Of each " + phrase.And(prices) + ", " + phrase.And(shares)
}

// describeAdded goes on from the buy-in, if money is added to the pool.
func describeAdded(t Tournament) remedy.Text {
	switch {
	case t.FromPot:
		return remedy.Say(". %s is added from the league's pot", t.Currency.Format(t.Added))
	case t.Added > 0:
		return remedy.Say(". %s is added", t.Currency.Format(t.Added))
	}
	return remedy.Text{}
}

func listed(amounts []events.Hundredths, write func(events.Hundredths) string) string {
	words := make([]string, len(amounts))
	for i, amount := range amounts {
		words[i] = write(amount)
	}
	return strings.Join(words, ", ")
}
