package tournament

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
)

const (
	maxEntries = 100
	maxCoins   = 1_000_000
	maxStake   = 1_000_000_000
)

var defaultLevels = []events.Level{{Stake: 1}, {Stake: 2}, {Stake: 3}, {Stake: 5}, {Stake: 8}, {Stake: 12}, {Stake: 20}}

func freezeoutSettings(s events.Settings) []Setting {
	return append([]Setting{
		{Key: "coins", Label: "Coins each", Type: NumberSetting, Value: valueOf(s.Coins), Fixed: true},
		{Key: "levels", Label: "Stakes and breaks", Type: LevelsSetting, Value: listLevels(s.Levels, ",")},
		{Key: "level_time", Label: "Time for a level", Type: TimeSetting, Value: valueOf(s.LevelTime)},
		{Key: "level_hands", Label: "Or hands a level", Type: NumberSetting, Value: valueOf(s.LevelHands)},
		{Key: "late_until", Label: "Late entry through level", Type: NumberSetting, Value: strconv.Itoa(s.LateUntil)},
		{Key: "entries", Label: "Entries each", Type: NumberSetting, Value: valueOf(s.Entries)},
	}, extrasSettings(s.Cash)...)
}

func configureFreezeout(env league.Env, s *events.Settings, _ events.Settings, rules *engine.Rules, plan settings.Plan) error {
	switch {
	case rules.Coins == 0:
		return refusal.New(refusal.Invalid, "%s is not played for coins, so nobody could go out of a freezeout.", rules.Title).
			Advise("Play it {with %s|in rounds}, or choose a game with coins.", remedy.Give("format", events.Rounds))
	case plan.RoundsPlan != settings.RoundsPlan{}:
		return refusal.New(refusal.Invalid, "Rounds, hands, pairing and finals do not belong to a freezeout.").
			Advise("Leave those {flags|settings} out, or {give %s|play it in rounds}.", remedy.Give("format", events.Rounds))
	case s.TableSize < 3:
		return refusal.New(refusal.Invalid, "At tables of 2, a freezeout with an odd number left would have someone sitting alone.").
			Advise("Choose a %s from 3 to %d.", remedy.Change("table_size"), rules.MaxSeats)
	case plan.LevelTime != nil && plan.LevelHands != nil:
		return refusal.New(refusal.Invalid, "A level is timed or counted in hands, and not both.").
			Advise("{Give %s or %s|Give only one of them}.", remedy.Omit("level_time"), remedy.Omit("level_hands"))
	}
	if s.Coins == 0 {
		s.FreezeoutSettings = events.FreezeoutSettings{
			Coins: rules.Coins, Levels: defaultLevels, LevelTime: events.Duration(15 * time.Minute), LateUntil: 3, Entries: 1,
		}
	}
	if plan.LevelTime != nil || plan.LevelHands != nil {
		s.LevelTime, s.LevelHands = 0, 0
	}
	return cmp.Or(
		league.Within(&s.Coins, "coins", plan.Coins, 1, maxCoins),
		setLevels(s, plan.Levels),
		league.Within(&s.LevelTime, "level_time", plan.LevelTime, events.Duration(time.Millisecond), events.Duration(maxDuration)),
		league.Within(&s.LevelHands, "level_hands", plan.LevelHands, 1, maxHands),
		mustCountLevelsOneWay(s),
		league.Within(&s.LateUntil, "late_until", plan.LateUntil, 0, maxLevels),
		league.Within(&s.Entries, "entries", plan.Entries, 1, maxEntries),
		setExtras(env, s, plan.CashPlan),
	)
}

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

func setExtras(env league.Env, s *events.Settings, plan settings.CashPlan) error {
	c := &s.Cash
	return cmp.Or(
		offer{"rebuy", "rebuys", "Rebuys", &c.Rebuy, &c.Rebuys, 1, maxEntries}.set(env, plan.Rebuy, plan.Rebuys),
		offer{"add_on", "add_on_coins", "Add-ons", &c.AddOn, &c.AddOnCoins, s.Coins, maxCoins}.set(env, plan.AddOn, plan.AddOnCoins),
		league.Within(&c.Bounty, "bounty", plan.Bounty, 0, maxPrice),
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
func (o offer) set(env league.Env, price *events.Hundredths, size *int) error {
	wasFree := *o.size > 0 && *o.price == 0
	if err := cmp.Or(league.Within(o.price, o.priceKey, price, 0, maxPrice), league.Within(o.size, o.sizeKey, size, 0, o.most)); err != nil {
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

func listLevels(levels []events.Level, between string) string {
	words := make([]string, len(levels))
	for i, level := range levels {
		words[i] = level.String()
	}
	return strings.Join(words, between)
}

func setLevels(s *events.Settings, words []string) error {
	if words == nil {
		return nil
	}
	const example = "Give stakes of 1 or more, starting with one, and any breaks between them: 1,2,3,break:10m,5. A stake may have its own length: 1:20m."
	if len(words) == 0 || len(words) > maxLevels {
		return refusal.New(refusal.Invalid, "{%s takes|The levels can number} from 1 to %d.", remedy.Change("levels"), maxLevels).Advise(example)
	}
	s.Levels = make([]events.Level, len(words))
	for i, word := range words {
		level, ok := parseLevel(word)
		if !ok || i == 0 && level.Break > 0 {
			return refusal.New(refusal.Invalid, "%s cannot be step %d of {%s|the levels}.", phrase.Quote(word), i+1, remedy.Change("levels")).Advise(example)
		}
		s.Levels[i] = level
	}
	return nil
}

// parseLevel reads "2", "2:20m" or "break:10m".
func parseLevel(word string) (_ events.Level, ok bool) {
	what, howLong, timed := strings.Cut(strings.ToLower(word), ":")
	var length events.Duration
	if timed {
		err := length.UnmarshalText([]byte(howLong))
		if err != nil || time.Duration(length) < time.Millisecond || time.Duration(length) > maxDuration {
			return events.Level{}, false
		}
	}
	if what == "break" {
		return events.Level{Break: length}, timed
	}
	stake, err := strconv.Atoi(what)
	return events.Level{Stake: stake, Time: length}, err == nil && stake >= 1 && stake <= maxStake
}

func mustCountLevelsOneWay(s *events.Settings) error {
	at := slices.IndexFunc(s.Levels, hasOwnLength)
	if at < 0 || s.LevelHands == 0 {
		return nil
	}
	return refusal.New(refusal.Invalid, "Levels are timed or counted in hands, and not both: %s has a length of its own.", s.Levels[at]).
		Advise("Give {%s|the levels} with no lengths, or time them all{ with %s}.", remedy.Change("levels"), remedy.Change("level_time"))
}
