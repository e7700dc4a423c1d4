package tournament

import (
	"cmp"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
)

var defaultLevels = []events.Level{{Stake: 1}, {Stake: 2}, {Stake: 3}, {Stake: 5}, {Stake: 8}, {Stake: 12}, {Stake: 20}}

func configureFreezeout(d *settings.Draft) error {
	if err := mustSuitFreezeout(d); err != nil {
		return err
	}
	if d.Coins == 0 {
		d.FreezeoutSettings = events.FreezeoutSettings{
			Coins: d.Rules.Coins, Levels: defaultLevels, LevelTime: events.Duration(15 * time.Minute), LateUntil: 3, Entries: 1,
		}
	}
	if d.Plan.LevelTime != nil || d.Plan.LevelHands != nil {
		d.LevelTime, d.LevelHands = 0, 0
	}
	if err := d.LayThrough("level_hands"); err != nil {
		return err
	}
	if err := mustCountLevelsOneWay(d.Settings); err != nil {
		return err
	}
	if err := d.LayOwn(); err != nil {
		return err
	}
	c, was := &d.Cash, d.Was.Cash
	rebuys := offer{title: "Rebuys", price: &c.Rebuy, size: &c.Rebuys, usual: 1, wasFree: was.Rebuys > 0 && was.Rebuy == 0}
	rebuys.complete(d.Env, d.Plan.Rebuy, d.Plan.Rebuys)
	addOns := offer{title: "Add-ons", price: &c.AddOn, size: &c.AddOnCoins, usual: d.Coins, wasFree: was.AddOnCoins > 0 && was.AddOn == 0}
	addOns.complete(d.Env, d.Plan.AddOn, d.Plan.AddOnCoins)
	return nil
}

func mustSuitFreezeout(d *settings.Draft) error {
	switch {
	case d.Rules.Coins == 0:
		return refusal.New(refusal.Invalid, "%s is not played for coins, so nobody could go out of a freezeout.", d.Rules.Title).
			Advise("Play it {with %s|in rounds}, or choose a game with coins.", remedy.Give("format", events.Rounds))
	case d.Plan.RoundsPlan != settings.RoundsPlan{}:
		return refusal.New(refusal.Invalid, "Rounds, hands, pairing and finals do not belong to a freezeout.").
			Advise("Leave those {flags|settings} out, or {give %s|play it in rounds}.", remedy.Give("format", events.Rounds))
	case d.TableSize < 3:
		return refusal.New(refusal.Invalid, "At tables of 2, a freezeout with an odd number left would have someone sitting alone.").
			Advise("Choose a %s from 3 to %d.", remedy.Change("table_size"), d.Rules.MaxSeats)
	case d.Plan.LevelTime != nil && d.Plan.LevelHands != nil:
		return refusal.New(refusal.Invalid, "A level is timed or counted in hands, and not both.").
			Advise("{Give %s or %s|Give only one of them}.", remedy.Omit("level_time"), remedy.Omit("level_hands"))
	}
	return nil
}

func mustCountLevelsOneWay(s events.Settings) error {
	at := slices.IndexFunc(s.Levels, hasOwnLength)
	if at < 0 || s.LevelHands == 0 {
		return nil
	}
	return refusal.New(refusal.Invalid, "Levels are timed or counted in hands, and not both: %s has a length of its own.", s.Levels[at]).
		Advise("Give {%s|the levels} with no lengths, or time them all{ with %s}.", remedy.Change("levels"), remedy.Change("level_time"))
}

// An offer is a pair of settings: a price, and how much is on sale at it.
type offer struct {
	title   string
	price   *events.Hundredths
	size    *int
	usual   int  // the size, where only a price is given
	wasFree bool // it was on sale at no price before the plan
}

// complete takes a price alone to offer the usual size, and a 0 for either alone to end the offer.
func (o offer) complete(env league.Env, givenPrice *events.Hundredths, givenSize *int) {
	switch {
	case givenPrice != nil && *givenPrice > 0:
		*o.size = cmp.Or(*o.size, o.usual)
	case givenPrice != nil && givenSize == nil:
		*o.size = 0
	case *o.size == 0:
		*o.price = 0
	case *o.price == 0 && !o.wasFree:
		env.Warn("%s have no price, so they are free.", o.title)
	}
}

// TryLevels returns a slot for each step of the clock, as it would be if the tournament were a freezeout
// with those levels. One that has not started is taken to start now, or at a time of day that is given.
func (t *Tournament) TryLevels(env league.Env, words []string, levelTime events.Duration, start string) ([]Slot, error) {
	levels, err := settings.ParseLevels(words)
	if err != nil {
		return nil, err
	}
	ahead, err := t.spanAhead(env, start)
	if err != nil || t.State.Over() {
		return nil, err
	}
	tried := *t
	tried.Settings.Levels = levels
	tried.Settings.LevelTime = levelTime
	f := Freezeout{Tournament: &tried}
	return append(f.slotsBegun(env), f.slotsToCome(env, ahead)...), nil
}
