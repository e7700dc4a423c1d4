package settings

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/cash"
	"cardroom.example/cardroom.git/league/internal/names"
)

const maxCuts = 20

// setPrice is the setter of a row that holds money.
func setPrice(d *Draft, row *Row) error {
	given := row.given(&d.Plan).Interface().(*events.Hundredths)
	if given == nil {
		return nil
	}
	row.stored(&d.Settings).SetInt(int64(*given))
	return checkPrice(d, row.Key, *given)
}

func checkPrice(d *Draft, key string, price events.Hundredths) error {
	if 0 <= price && price <= maxPrice {
		return nil
	}
	currency := d.Env.Club.Currency()
	return refusal.New(refusal.Invalid, "%s cannot be %s.", remedy.Change(key), currency.Brief(price)).
		Advise("Choose from %s to %s.", currency.Brief(0), currency.Brief(maxPrice))
}

// checkPrices looks at the prices together, once they have all been laid.
func checkPrices(d *Draft) error {
	if err := cmp.Or(fitsBuyIn(d.Env, d.Settings), fitsExtras(d.Env, d.Settings)); err != nil {
		return err
	}
	potIsNew := !cash.FeedsPot(d.Was) || d.Was.League != 0
	if d.League == 0 && cash.FeedsPot(d.Settings) && potIsNew {
		d.Env.Warn("This tournament is in no league, so its cut for the pot gathers in none.")
	}
	return nil
}

func fitsBuyIn(env league.Env, s events.Settings) error {
	withheld := cash.Withheld(s, cash.Purchases{BuyIns: 1})
	if withheld <= s.BuyIn {
		return nil
	}
	currency := env.Club.Currency()
	advice := remedy.Say("Give a %s that is all that a player pays.", remedy.Change("buy_in"))
	if slices.ContainsFunc(s.Cash.Cuts, isShare) {
		advice = remedy.Say("A cut's percentage is of the full price. Make a %s smaller, or raise the %s.", remedy.Change("cut"), remedy.Change("buy_in"))
	}
	if withheld == s.Fee {
		return refusal.New(refusal.Invalid, "The fee is part of the buy-in, so it cannot be %s out of %s.", currency.Format(s.Fee), currency.Format(s.BuyIn)).Advise("%s", advice)
	}
	return refusal.New(refusal.Invalid, "The fee, the cuts and the bounty come out of the buy-in, so they cannot be %s out of %s.", currency.Format(withheld), currency.Format(s.BuyIn)).
		Advise("%s", advice)
}

// fitsExtras refuses cuts whose percentages come to more than a rebuy or an add-on costs.
func fitsExtras(env league.Env, s events.Settings) error {
	for _, extra := range []struct {
		name string
		one  cash.Purchases
	}{
		{"a rebuy", cash.Purchases{Rebuys: 1}},
		{"an add-on", cash.Purchases{AddOns: 1}},
	} {
		if withheld, price := cash.Withheld(s, extra.one), cash.Due(s, extra.one); withheld > price {
			currency := env.Club.Currency()
			return refusal.New(refusal.Invalid, "The cuts come out of the price of %s, so they cannot be %s out of %s.", extra.name, currency.Format(withheld), currency.Format(price)).
				Advise("Give percentages that add up to 100 at most.")
		}
	}
	return nil
}

func isShare(cut events.Cut) bool { return cut.Percent > 0 }

func takesSomething(cut events.Cut) bool { return cut.Amount > 0 || cut.Percent > 0 }

func checkCut(d *Draft, cut events.Cut) error {
	switch {
	case cut.Percent < 0 || cut.Percent > cash.Whole:
		return refusal.New(refusal.Invalid, "A cut takes from 0 to 100%% of each price, and not %s%%.", cut.Percent).Advise("Give 50%% for half.")
	case cut.Percent != 0 && cut.Amount != 0:
		return refusal.New(refusal.Invalid, "A cut is an amount or a percentage, and not both.").Advise("Make two cuts of it, each with its own name.")
	}
	return checkPrice(d, "cut", cut.Amount)
}

func setCuts(d *Draft, _ *Row) error {
	c := &d.Cash
	cuts := slices.Clone(c.Cuts) // The earlier settings share the list.
	named := map[string]bool{}
	for _, cut := range d.Plan.Cuts {
		name, err := names.Tidy("cut", d.Env.Club.Title(cut.Name))
		if err := cmp.Or(err, checkCut(d, cut)); err != nil {
			return err
		}
		if named[names.Key(name)] {
			return refusal.New(refusal.Invalid, "The cut %s is given twice.", phrase.Quote(name)).Advise("Give it once, with its whole amount.")
		}
		named[names.Key(name)] = true
		cut.Name = name
		if names.Key(name) == cash.Pot {
			cut.Name = cash.Pot
		}
		if at := slices.IndexFunc(cuts, func(other events.Cut) bool { return names.Key(other.Name) == names.Key(name) }); at >= 0 {
			cuts[at] = cut
		} else if takesSomething(cut) {
			cuts = append(cuts, cut)
		}
		if len(named) > 2*maxCuts { // enough to end every cut, and begin as many
			return tooManyCuts()
		}
	}
	c.Cuts = nil
	for _, cut := range cuts {
		if takesSomething(cut) {
			c.Cuts = append(c.Cuts, cut)
		}
	}
	if len(c.Cuts) > maxCuts {
		return tooManyCuts()
	}
	return nil
}

func tooManyCuts() error {
	return refusal.New(refusal.Invalid, "A tournament has at most %d cuts.", maxCuts).Advise("Put the small ones together.")
}

func setAdded(d *Draft, _ *Row) error {
	typed := d.Plan.Added
	if names.Key(typed) == cash.Pot {
		return drawPot(d.Env, &d.Settings, d.Was.Cash)
	}
	amount, ok := events.ParseHundredths(typed)
	if !ok {
		return refusal.New(refusal.Invalid, "%s cannot be added to the pool.", phrase.Quote(typed)).
			Advise("Give {%s }an amount such as 25 or 7.50, or pot for what the league has gathered.", remedy.Change("added"))
	}
	d.Cash.PotOf = 0
	d.Cash.Added = amount
	return checkPrice(d, "added", amount)
}

// drawPot adds all that the league's pot holds, which takes in what this tournament had drawn before.
func drawPot(env league.Env, s *events.Settings, was events.CashSettings) error {
	if s.League == 0 {
		return refusal.New(refusal.Invalid, "A pot belongs to a league, and this tournament is in none.").
			Advise("Give it a %s, or add an amount.", remedy.Change("league"))
	}
	pot, err := env.Archive.Pot(s.League)
	if err != nil {
		return err
	}
	left := pot.Left()
	if was.PotOf == s.League {
		left += was.Added
	}
	if s.Cash.Added > 0 && s.Cash.PotOf == 0 {
		env.Warn("The pot takes the place of the %s that was added.", env.Club.Currency().Format(s.Cash.Added))
	}
	s.Cash.Added, s.Cash.PotOf = left, s.League
	if left <= 0 {
		env.Warn("The pot of %s is empty, so nothing is added. It gathers from the cut called pot, once a night has finished.", env.Club.LeagueName(s.League))
		s.Cash.Added, s.Cash.PotOf = 0, 0
	}
	return nil
}

func setPayout(d *Draft, _ *Row) (err error) {
	words := d.Plan.Payout
	d.Cash.AutoPayout = len(words) == 1 && strings.EqualFold(words[0], "auto")
	d.Payout = nil
	if d.Cash.AutoPayout {
		return nil
	}
	example := remedy.Say("Give the percentage for each place, as in {%s }50,30,20, or auto to go by the entries.", remedy.Change("payout"))
	d.Payout, err = league.ParseShares(words, "pool", example)
	return err
}

// payTheWinner gives the whole pool to the first place, if there can be a pool and it has no payout.
func payTheWinner(d *Draft) error {
	everything := cash.Purchases{BuyIns: 1, Rebuys: 1, AddOns: 1}
	if d.Payout == nil && !d.Cash.AutoPayout && cash.Pool(d.Settings, everything) > 0 {
		d.Payout = []events.Hundredths{cash.Whole}
	}
	return nil
}

// SameMoney reports whether two settings have the same prices and prizes.
func SameMoney(a, b events.Settings) bool {
	return a.BuyIn == b.BuyIn && a.Fee == b.Fee && slices.Equal(a.Payout, b.Payout) && reflect.DeepEqual(a.Cash, b.Cash)
}
