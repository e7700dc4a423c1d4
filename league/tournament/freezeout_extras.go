package tournament

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// This file sells a freezeout's rebuys and add-ons.

func (f *Freezeout) foldRebuy(bought events.PlayerRebought, seq int64) {
	e := f.byPlayer[bought.Player]
	e.rebuys++
	if e.out == nil {
		f.owe(debt{seq: seq, to: e, coins: bought.Coins, bought: true})
		return
	}
	f.bringBack(e)
	e.coins = bought.Coins
	e.began = bought.Coins
	e.count = asIssued
	e.bought = seq
	f.issued += bought.Coins
	f.reseating = true
}

func (f *Freezeout) foldAddOn(bought events.PlayerAddedOn, seq int64) {
	e := f.byPlayer[bought.Player]
	e.addOns++
	f.owe(debt{seq: seq, to: e, coins: bought.Coins, bought: true})
}

// Rebuy sells a freezeout's player another starting stack.
type Rebuy struct {
	In
	Player string `json:"player"`
}

// Purpose implements [FreezeoutRequest].
func (Rebuy) Purpose() Purpose { return ToRebuy }

// Decide records that a player buys another starting stack. One who is out is back in.
func (r Rebuy) Decide(f *Freezeout, env league.Env) ([]events.Event, error) {
	if err := f.mustSellRebuys(env); err != nil {
		return nil, err
	}
	e, err := f.entry(env, r.Player)
	if err != nil {
		return nil, err
	}
	if err := f.againstRebuy(e).refuse(env, e); err != nil {
		return nil, err
	}
	if e.out == nil && e.count == lost {
		env.Warn("The coins of %s have not been counted, so check that they have no more than %d.", env.Club.Name(e.player), f.Settings.Coins)
	}
	facts := []events.Fact{events.PlayerRebought{Player: e.player, Coins: f.Settings.Coins}}
	if e.out != nil && f.vacant(e.exit.spot) { // otherwise they are seated as a late entry is
		facts = append(facts, events.PlayerMoved{Player: e.player, To: e.exit.spot, Why: events.Arriving})
	}
	return f.events(facts...), nil
}

func (f *Freezeout) againstRebuy(e *entry) objection {
	switch {
	case e.disqualified:
		return f.isDisqualified
	case e.dropped:
		return f.hasDropped
	case e.rebuys >= f.Settings.Cash.Rebuys:
		return f.hadAllRebuys
	case e.out != nil, e.count == lost:
		return nil
	case e.coins+f.onOrder(e) > f.Settings.Coins:
		return f.hasTooManyCoins
	}
	return nil
}

func (f *Freezeout) hadAllRebuys(env league.Env, e *entry) error {
	return refusal.New(refusal.Conflict, "%s has had the %s that %s allows.", env.Club.Name(e.player), phrase.Count(e.rebuys, "rebuy"), f.Name).
		Advise("To allow another, {use %s|raise the limit}.", remedy.Set(f.Name, "rebuys", e.rebuys+1).Called("Allow %d rebuys each", e.rebuys+1))
}

func (f *Freezeout) hasTooManyCoins(env league.Env, e *entry) error {
	coins := phrase.Count(e.coins+f.onOrder(e), "coin")
	refused := refusal.New(refusal.Conflict, "%s has %s on record, and a rebuy is for someone with no more than %d.", env.Club.Name(e.player), coins, f.Settings.Coins)
	if f.dealt() {
		return refused
	}
	return refused.Advise("If they have lost some since, count their table's coins first{ with %s}.",
		remedy.Do("table/result", f.Name, e.spot().Table).Asking("totals").With("coins", true).Called("Count the coins"))
}

// onOrder returns the coins that a player has bought, and is still waiting for.
func (f *Freezeout) onOrder(e *entry) (coins int) {
	for _, d := range f.debts {
		if d.bought && d.to == e {
			coins += d.coins
		}
	}
	return coins
}

// AddOn sells some of a freezeout's players their add-on.
type AddOn struct {
	In
	Players []string `json:"players"`
}

// Purpose implements [FreezeoutRequest].
func (AddOn) Purpose() Purpose { return ToAddOn }

// Decide records that some players buy their add-on.
func (r AddOn) Decide(f *Freezeout, env league.Env) ([]events.Event, error) {
	if err := f.mustSellAddOns(env); err != nil {
		return nil, err
	}
	entries, err := f.activeEntries(env, r.Players)
	if err != nil {
		return nil, err
	}
	var facts []events.Fact
	for _, e := range entries {
		if err := againstAddOn(e).refuse(env, e); err != nil {
			return nil, err
		}
		facts = append(facts, events.PlayerAddedOn{Player: e.player, Coins: f.Settings.Cash.AddOnCoins})
	}
	return f.events(facts...), nil
}

func againstAddOn(e *entry) objection {
	if e.addOns > 0 {
		return hadAddOn
	}
	return nil
}

func hadAddOn(env league.Env, e *entry) error {
	return refusal.New(refusal.Conflict, "%s has had their add-on.", env.Club.Name(e.player)).Advise("There is one each, so leave them out.")
}

func (f *Freezeout) mustSellRebuys(env league.Env) error {
	return f.mustSell(env, "rebuy", "rebuy", f.Settings.Cash.Rebuys > 0)
}

func (f *Freezeout) mustSellAddOns(env league.Env) error {
	return f.mustSell(env, "add-on", "add_on", f.Settings.Cash.AddOnCoins > 0)
}

// mustSell refuses unless coins can be bought now. The key is that of the setting which prices them.
func (f *Freezeout) mustSell(env league.Env, what, key string, offered bool) error {
	if !offered {
		return refusal.New(refusal.Conflict, "%s has no %ss.", f.Name, what).
			Advise("To allow them, give them a price{ with %s}.", remedy.Set(f.Name, key, nil).Called("Set a price"))
	}
	if err := f.mustBeRunning(); err != nil {
		return err
	}
	return f.admit(env)
}

// describeExtras adds rebuys, add-ons and bounties to an outline, each only if the night has them.
func (f *Freezeout) describeExtras(env league.Env, o *Outline) {
	c, currency := f.Settings.Cash, env.Club.Currency()
	if c.Rebuys > 0 {
		o.Summary = append(o.Summary, summarise("Rebuys", "%d each, %s, while late entry is open", c.Rebuys, priced(currency, c.Rebuy)))
		o.Columns = append(o.Columns, rebuysColumn)
		o.Actions = append(o.Actions, ActionRebuy)
	}
	if c.AddOnCoins > 0 {
		o.Summary = append(o.Summary, summarise("Add-on", "%s, %s, while late entry is open", phrase.Count(c.AddOnCoins, "coin"), priced(currency, c.AddOn)))
		o.Actions = append(o.Actions, ActionAddOn)
	}
	if c.Bounty > 0 || env.Club.ScoresKnockouts(f.Settings.League) {
		o.Columns = append(o.Columns, knockoutsColumn)
		o.Actions = append(o.Actions, ActionCredit)
	}
	if c.Bounty > 0 {
		bounties := bountyColumn
		bounties.Currency = currency
		o.Columns = append(o.Columns, bounties)
	}
}

func priced(currency events.Currency, price events.Hundredths) string {
	if price == 0 {
		return "free"
	}
	return "at " + currency.Format(price)
}
