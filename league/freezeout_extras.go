package league

import (
	"cmp"
	"fmt"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
)

// extrasSettings lists what a freezeout can sell besides its buy-in.
func extrasSettings(c events.CashSettings) []Setting {
	const group = "Rebuys, add-ons and bounties"
	return []Setting{
		{Key: "rebuy", Label: "Price of a rebuy", Type: MoneySetting, Value: valueOf(c.Rebuy), Group: group},
		{Key: "rebuys", Label: "Rebuys each", Type: NumberSetting, Value: valueOf(c.Rebuys), Group: group, Otherwise: "1, with a price"},
		{Key: "add_on", Label: "Price of an add-on", Type: MoneySetting, Value: valueOf(c.AddOn), Group: group},
		{Key: "add_on_coins", Label: "Coins in an add-on", Type: NumberSetting, Value: valueOf(c.AddOnCoins), Group: group, Otherwise: "a starting stack"},
		{Key: "bounty", Label: "Bounty, out of the buy-in", Type: MoneySetting, Value: valueOf(c.Bounty), Group: group},
	}
}

func setExtras(env Env, s *events.Settings, plan CashPlan) error {
	c := &s.Cash
	return cmp.Or(
		offer{"rebuy", "rebuys", "Rebuys", &c.Rebuy, &c.Rebuys, 1, maxEntries}.set(env, plan.Rebuy, plan.Rebuys),
		offer{"add_on", "add_on_coins", "Add-ons", &c.AddOn, &c.AddOnCoins, s.Coins, maxCoins}.set(env, plan.AddOn, plan.AddOnCoins),
		Within(&c.Bounty, "bounty", plan.Bounty, 0, maxPrice),
	)
}

func dropExtras(c *events.CashSettings) {
	c.Rebuy, c.Rebuys = 0, 0
	c.AddOn, c.AddOnCoins = 0, 0
	c.Bounty = 0
}

// An offer is a pair of settings: a price, and how much is on sale at it.
type offer struct {
	priceKey, sizeKey string
	title             string

	price       *events.Hundredths
	size        *int
	usual, most int // sizes
}

// set takes a price alone to offer the usual size, and a 0 for either alone to end the offer.
func (o offer) set(env Env, price *events.Hundredths, size *int) error {
	wasFree := *o.size > 0 && *o.price == 0
	if err := cmp.Or(Within(o.price, o.priceKey, price, 0, maxPrice), Within(o.size, o.sizeKey, size, 0, o.most)); err != nil {
		return err
	}
	switch {
	case price != nil && *price > 0:
		*o.size = cmp.Or(*o.size, o.usual)
	case price != nil && size == nil:
		*o.size = 0
	case *o.size == 0:
		*o.price = 0
	case *o.price == 0 && !wasFree:
		env.Warn("%s have no price, so they are free.", o.title)
	}
	return nil
}

// describeExtras adds rebuys, add-ons and bounties to an outline, each only if the night has them.
func (f *freezeout) describeExtras(env Env, o *Outline) {
	c := f.Settings.Cash
	if c.Rebuys > 0 {
		o.Summary = append(o.Summary, Line{"Rebuys", fmt.Sprintf("%d each, %s, while late entry is open", c.Rebuys, priced(c.Rebuy))})
		o.Columns = append(o.Columns, Column{Key: "rebuys", Title: "Rebuys"})
		o.Actions = append(o.Actions, ActionRebuy)
	}
	if c.AddOnCoins > 0 {
		o.Summary = append(o.Summary, Line{"Add-on", fmt.Sprintf("%s, %s, while late entry is open", phrase.Count(c.AddOnCoins, "coin"), priced(c.AddOn))})
		o.Actions = append(o.Actions, ActionAddOn)
	}
	if c.Bounty > 0 || env.Club.ScoresKnockouts(f.Settings.League) {
		o.Columns = append(o.Columns, Column{Key: "knockouts", Title: "Knockouts", Decimals: AsNeeded})
		o.Actions = append(o.Actions, ActionCredit)
	}
	if c.Bounty > 0 {
		o.Columns = append(o.Columns, Column{Key: "bounty", Title: "Bounties", Decimals: 2})
	}
}

func priced(price events.Hundredths) string {
	if price == 0 {
		return "free"
	}
	return "at " + price.Money()
}
