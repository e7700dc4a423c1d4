package settings

import (
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// The limits that a night's own rules share with its settings.
const (
	MaxLevels   = 1000
	MaxStake    = 1_000_000_000
	MaxDuration = 24 * time.Hour
)

const (
	maxRounds    = 100
	maxHands     = 1000
	maxEntries   = 100
	maxCoins     = 1_000_000
	maxPrice     = events.Hundredths(1_000_000_00)
	maxTime      = events.Duration(MaxDuration)
	maxShotClock = events.Duration(time.Hour)
)

var (
	inRounds    = []events.Format{events.Rounds}
	inFreezeout = []events.Format{events.Freezeout}
	inKnockout  = []events.Format{events.Knockout}
)

// The groups of settings that most clubs never use.
const (
	poolGroup   = "Cuts, added money and rounding"
	extrasGroup = "Rebuys, add-ons and bounties"
	teamsGroup  = "Teams"
	datesGroup  = "Date, or a time to start or end by"
)

const theShape = "the format, the cards, the ranking or the starting coins"

// table has every setting, in the order in which a plan is checked. So the first row
// that is wrong gives the refusal, and a row may rely on those above it.
var table = slices.Concat(basics, ofFormats, ofAnyNight)

// basics are the settings that a format's own depend on.
var basics = []*Row{
	{
		Key: "cards", Type: OneOf, Set: choose, Changes: UntilTheStart, TooLate: theShape,
		Choices: []Choice{{string(events.DealtCards), "Dealt to phones"}, {string(events.RealCards), "Real cards"}},
		Label:   "Cards", Section: Basics, Suggests: string(events.RealCards),
		Help: "dealt by Cardroom (the default), or real",
	},
	{
		// The formats are not known here, so [Draft.SetFormat] is given them, and the flag's help lists them.
		Key: "format", Type: Format, Changes: UntilTheStart, TooLate: theShape,
		Label: "Format", Section: Basics,
	},
	{
		Key: "table_size", Type: Seats, Set: setTableSize,
		Label: "Most at a table", Section: Basics,
		Help: "the most players at a table (default the game's)",
	},
}

// ofFormats are the settings that only some formats have.
var ofFormats = []*Row{
	{
		Key: "pairing", Type: OneOf, Set: choose, Formats: inRounds,
		Choices: []Choice{
			{string(events.SocialPairing), "Social: meet everyone"},
			{string(events.SwissPairing), "Swiss: by standings"},
			{string(events.RandomPairing), "Random"},
		},
		Label: "Pairing",
		Help:  "social (the default), swiss or random",
	},
	{
		Key: "rank_by", Type: OneOf, Set: choose, Formats: inRounds, Changes: UntilTheStart, TooLate: theShape,
		Choices: []Choice{{string(events.RankByPoints), "Points for each round"}, {string(events.RankByScore), "Total score"}},
		Label:   "Places go by", Noun: "ranking",
		Help: "points (the default) or score",
	},
	{
		Key: "rounds", Type: Number, Set: within(1, maxRounds), Formats: inRounds,
		Label: "Rounds",
		Help:  "how many (default the game's)",
	},
	{
		Key: "team_best", Type: Number, Set: within(0, league.MaxEntrants), Formats: inRounds, Changes: AtAnyTime,
		Label: "Players who count for a team", Noun: "players who count for a team", Group: teamsGroup,
		Help: "how many of a team's players count (default as many as the smallest team has)",
	},
	{
		Key: "hands", Type: Number, Set: within(1, maxHands), Formats: []events.Format{events.Rounds, events.Knockout},
		Label: "Hands a round",
		Help:  "hands at each table (default the game's)",
	},
	{
		Key: "round_time", Type: Time, Set: within(0, maxTime), Formats: inRounds,
		Label: "Time for a round",
		Help:  "a clock for each, as 30m",
	},
	{
		Key: "final", Type: Number, Set: upToAFullTable(0), Formats: inRounds,
		Label: "Players in a final",
		Help:  "add a final for this many",
	},

	{
		Key: "coins", Type: Number, Set: within(1, maxCoins), Formats: inFreezeout, Changes: UntilTheStart, TooLate: theShape,
		Label: "Coins each",
		Help:  "what each player starts with (default the game's)",
	},
	{
		Key: "levels", Type: Levels, Set: setLevels, Formats: inFreezeout,
		Label: "Stakes and breaks",
		Help:  "the stakes, with any length of their own as 2:20m, and breaks as break:10m (default 1,2,3,5,8,12,20)",
	},
	{
		Key: "level_time", Type: Time, Set: within(events.Duration(time.Millisecond), maxTime), Formats: inFreezeout,
		Label: "Time for a level", Rival: "level_hands",
		Help: "how long a level lasts (default 15m)",
	},
	{
		Key: "level_hands", Type: Number, Set: within(1, maxHands), Formats: inFreezeout,
		Label: "Or hands a level", Noun: "hands in a level", Rival: "level_time",
		Help: "end a level once a table has played this many hands in it",
	},
	{
		Key: "late_until", Type: Number, Set: within(0, MaxLevels), Formats: inFreezeout,
		Label: "Late entry through level", Noun: "last level for late entry", ShowsZero: true,
		Help: "the last level in which anyone may enter (default 3)",
	},
	{
		Key: "entries", Type: Number, Set: within(1, maxEntries), Formats: inFreezeout,
		Label: "Entries each",
		Help:  "how often each player may enter (default 1)",
	},
	{
		Key: "rebuy", Type: Money, Set: setPrice, Formats: inFreezeout, Changes: AtAnyTime,
		Label: "Price of a rebuy", Noun: "price of a rebuy", Group: extrasGroup, Funds: true,
		Help: "the price of another starting stack, or 0 for no rebuys",
	},
	{
		Key: "rebuys", Type: Number, Set: within(0, maxEntries), Formats: inFreezeout, Changes: AtAnyTime,
		Label: "Rebuys each", Group: extrasGroup, Otherwise: "1, with a price",
		Help: "how often each player may rebuy (default 1)",
	},
	{
		Key: "add_on", Type: Money, Set: setPrice, Formats: inFreezeout, Changes: AtAnyTime,
		Label: "Price of an add-on", Noun: "price of an add-on", Group: extrasGroup, Funds: true,
		Help: "the price of an add-on, or 0 for none",
	},
	{
		Key: "add_on_coins", Type: Number, Set: within(0, maxCoins), Formats: inFreezeout, Changes: AtAnyTime,
		Label: "Coins in an add-on", Noun: "coins in an add-on", Group: extrasGroup, Otherwise: "a starting stack",
		Help: "the coins in it (default a starting stack)",
	},
	{
		Key: "bounty", Type: Money, Set: setPrice, Formats: inFreezeout, Changes: AtAnyTime,
		Label: "Bounty, out of the buy-in", Group: extrasGroup, Funds: true,
		Help: "the part of each buy-in that goes to whoever puts that player out",
	},

	{
		Key: "advance", Type: Number, Set: upToAFullTable(1), Formats: inKnockout,
		Label: "Going on from each table", Otherwise: "half a full table",
		Help: "how many go on from each table (default half the table size, rounded down)",
	},
	{
		Key: "draw", Type: OneOf, Set: choose, Formats: inKnockout, Changes: UntilTheStart,
		Choices: []Choice{{string(events.RandomDraw), "By lot"}, {string(events.RankedDraw), "Ranked in the order entered"}},
		Label:   "The draw",
		Help:    "random (the default), or ranked in the order registered",
	},
}

// ofAnyNight are the rest of the settings, which every format has.
var ofAnyNight = []*Row{
	{
		Key: "variants", Type: Variants, Set: setVariants,
		Label: "Variants",
		Help:  "optional rules, with commas between, or none (default the game's usual ones)",
	},
	{
		Key: "shot_clock", Type: Seconds, Set: within(0, maxShotClock), Then: followShotClock, Changes: AtAnyTime,
		Label: "Seconds to move", Section: Clocks, Needs: DealtCards, Blank: "no limit",
		Help: "under serve, the time for a move, or off (default 30s)",
	},
	{
		Key: "challenge_clock", Type: Seconds, Set: within(0, maxShotClock), Changes: AtAnyTime,
		Label: "Seconds to challenge", Section: Clocks, Needs: DealtCards, Blank: "no limit",
		Help: "and to challenge (default 20s, or the shot clock if that is shorter)",
	},
	{
		Key: "date", Type: Date, Set: setDate, Changes: AtAnyTime,
		Label: "Date", Section: Dates, Group: datesGroup, Alone: true,
		Help: "its `day`, as 2027-01-08 (default the day that it starts)",
	},
	{
		Key: "at", Type: TimeOfDay, Set: setTimeOfDay, Changes: AtAnyTime,
		Label: "Starts at", Noun: "starting time", Section: Dates, Group: datesGroup, Alone: true,
		Help: "the `time` of day at which it is to start, as 19:30, or none",
	},
	{
		Key: "end_by", Type: TimeOfDay, Set: setTimeOfDay, Changes: UntilTheFinish,
		Label: "End by", Noun: "time to end by", Section: Dates, Group: datesGroup, Alone: true,
		Help: "the `time` of day at which the last hand is called, as 22:30, or none",
	},
	{
		Key: "league", Type: League, Set: setLeague, Then: keepRehearsalsApart, Changes: AtAnyTime,
		Label: "Season", Section: Basics, Alone: true,
		Help: "the league that it counts for, or none",
	},
	{
		Key: "buy_in", Type: Money, Set: setPrice, Changes: AtAnyTime,
		Label: "Buy-in", Noun: "buy-in", Section: Prices, Funds: true,
		Help: "what each entry costs",
	},
	{
		Key: "fee", Type: Money, Set: setPrice, Changes: AtAnyTime,
		Label: "Fee, out of the buy-in", Section: Prices, Needs: ABuyIn,
		Help: "the part of the buy-in that the club keeps",
	},
	{
		Key: "round_to", Type: Money, Set: setPrice, Changes: AtAnyTime,
		Label: "Round prizes down to", Noun: "rounding", Section: Prices, Group: poolGroup, Blank: "the cent",
		Help: "round every prize but the first down to a multiple of this",
	},
	{
		Key: "cut", StoredAs: "cuts", Type: Cuts, Set: setCuts, Changes: AtAnyTime,
		Label: "A cut for", Section: Prices, Group: poolGroup,
		Help: "`NAME=AMOUNT` out of each buy-in, or NAME=50% of each price (repeat it for each; 0 ends one); that called pot gathers in the league",
	},
	{
		Key: "added", Type: MoneyOrPot, Set: setAdded, Then: checkPrices, Changes: AtAnyTime,
		Label: "Money added to the pool", Noun: "money added", Section: Prices, Group: poolGroup, Funds: true, Alone: true,
		Help: "what goes into the pool besides, or pot for all that the league's holds",
	},
	{
		Key: "payout", Type: Payout, Set: setPayout, Then: payTheWinner, Changes: AtAnyTime,
		Label: "Payout, in percent, or auto", Section: Prices, Needs: Prizes, Blank: "100",
		Help: "each place's percentage of the pool, as 50,30,20, or auto to go by the entries (default 100)",
	},
}
