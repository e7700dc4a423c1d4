package tournament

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
	"cardroom.example/cardroom.git/league/settings"
)

const (
	maxPrice    events.Hundredths = 1_000_000_00
	wholePayout events.Hundredths = 100_00

	maxCuts = 20
)

// setMoney must follow setLeague, whose pot it may draw on.
func setMoney(env league.Env, s *events.Settings, was events.Settings, plan settings.Plan) error {
	err := cmp.Or(
		league.Within(&s.BuyIn, "buy_in", plan.BuyIn, 0, maxPrice),
		league.Within(&s.Fee, "fee", plan.Fee, 0, maxPrice),
		league.Within(&s.Cash.RoundTo, "round_to", plan.RoundTo, 0, maxPrice),
		setCuts(&s.Cash, plan.Cuts),
		setAdded(env, s, was.Cash, plan.Added),
		fitsBuyIn(*s),
		setPayout(s, plan.Payout),
	)
	potIsNew := cash.Cut(was, cash.Pot) == 0 || was.League != 0
	if err == nil && s.League == 0 && cash.Cut(*s, cash.Pot) > 0 && potIsNew {
		env.Warn("This tournament is in no league, so its cut for the pot gathers in none.")
	}
	return err
}

func fitsBuyIn(s events.Settings) error {
	withheld := cash.Withheld(s)
	if withheld <= s.BuyIn {
		return nil
	}
	advice := remedy.Say("Give a %s that is all that a player pays.", remedy.Change("buy_in"))
	if withheld == s.Fee {
		return refusal.New(refusal.Invalid, "The fee is part of the buy-in, so it cannot be %s out of %s.", s.Fee.Money(), s.BuyIn.Money()).Advise("%s", advice)
	}
	return refusal.New(refusal.Invalid, "The fee, the cuts and the bounty come out of the buy-in, so they cannot be %s out of %s.", withheld.Money(), s.BuyIn.Money()).
		Advise("%s", advice)
}

func setCuts(c *events.CashSettings, given []events.Cut) error {
	cuts := slices.Clone(c.Cuts) // which earlier settings share
	named := map[string]bool{}
	for _, cut := range given {
		name, err := names.Tidy("cut", cut.Name)
		if err := cmp.Or(err, league.Within(&cut.Amount, "cut", &cut.Amount, 0, maxPrice)); err != nil {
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
		} else if cut.Amount > 0 {
			cuts = append(cuts, cut)
		}
		if len(named) > 2*maxCuts { // enough to end every cut, and begin as many
			return tooManyCuts()
		}
	}
	c.Cuts = nil
	for _, cut := range cuts {
		if cut.Amount > 0 {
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

func setAdded(env league.Env, s *events.Settings, was events.CashSettings, typed string) error {
	switch {
	case typed == "":
		return nil
	case names.Key(typed) == cash.Pot:
		return drawPot(env, s, was)
	}
	amount, ok := events.ParseHundredths(typed)
	if !ok {
		return refusal.New(refusal.Invalid, "%s cannot be added to the pool.", phrase.Quote(typed)).
			Advise("Give {%s }an amount such as 25 or 7.50, or pot for what the league has gathered.", remedy.Change("added"))
	}
	s.Cash.PotOf = 0
	return league.Within(&s.Cash.Added, "added", &amount, 0, maxPrice)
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
		env.Warn("The pot takes the place of the %s that was added.", s.Cash.Added.Money())
	}
	s.Cash.Added, s.Cash.PotOf = left, s.League
	if left <= 0 {
		env.Warn("The pot of %s is empty, so nothing is added. It gathers from the cut called pot, once a night has finished.", env.Club.LeagueName(s.League))
		s.Cash.Added, s.Cash.PotOf = 0, 0
	}
	return nil
}

func setPayout(s *events.Settings, words []string) error {
	switch {
	case len(words) == 1 && strings.EqualFold(words[0], "auto"):
		s.Payout, s.Cash.AutoPayout = nil, true
		return nil
	case words == nil:
		everything := cash.Purchases{BuyIns: 1, Rebuys: 1, AddOns: 1}
		if s.Payout == nil && !s.Cash.AutoPayout && cash.Pool(*s, everything) > 0 {
			s.Payout = []events.Hundredths{wholePayout}
		}
		return nil
	}
	example := remedy.Say("Give the percentage for each place, as in {%s }50,30,20, or auto to go by the entries.", remedy.Change("payout"))
	s.Payout, s.Cash.AutoPayout = make([]events.Hundredths, len(words)), false
	for i, word := range words {
		share, ok := events.ParseHundredths(strings.TrimSuffix(word, "%"))
		if !ok || share <= 0 || share > wholePayout {
			return refusal.New(refusal.Invalid, "%s is not a share of the pool.", phrase.Quote(word)).Advise("%s", example)
		}
		s.Payout[i] = share
	}
	if total := sum(s.Payout); total != wholePayout {
		return refusal.New(refusal.Invalid, "The payout adds up to %s, and it must add up to 100.", total).Advise("%s", example)
	}
	return nil
}

func sameMoney(a, b events.Settings) bool {
	return a.BuyIn == b.BuyIn && a.Fee == b.Fee && slices.Equal(a.Payout, b.Payout) && reflect.DeepEqual(a.Cash, b.Cash)
}
