package league

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	maxRounds  = 100
	maxHands   = 1000
	maxLevels  = 1000
	maxEntries = 100
	maxCoins   = 1_000_000

	maxBuyIn    events.Hundredths = 1_000_000_00
	wholePayout events.Hundredths = 100_00
)

const (
	defaultShotClock      = events.Duration(30 * time.Second)
	defaultChallengeClock = events.Duration(20 * time.Second)
	maxShotClock          = events.Duration(time.Hour)
)

var defaultLevels = []events.Level{{Stake: 1}, {Stake: 2}, {Stake: 3}, {Stake: 5}, {Stake: 8}, {Stake: 12}, {Stake: 20}}

// amend lays a plan over a tournament's settings, and returns the first thing wrong with them.
func (d Desk) amend(s *events.Settings, rules *engine.Rules, plan Plan) error {
	if err := choose(&s.Format, "format", plan.Format, events.Rounds, events.Freezeout); err != nil {
		return err
	}
	setFormat := setRounds
	if s.Format == events.Freezeout {
		setFormat = setFreezeout
	}
	return cmp.Or(
		choose(&s.Cards, "cards", plan.Cards, events.DealtCards, events.RealCards),
		setTableSize(s, rules, plan.TableSize),
		setFormat(s, rules, plan),
		setVariants(s, rules, plan.Variants),
		setShotClocks(s, plan),
		setDate(s, plan.Date),
		setPrizes(s, plan),
		d.setLeague(s, plan.League),
	)
}

func setRounds(s *events.Settings, rules *engine.Rules, plan Plan) error {
	if !reflect.ValueOf(plan.FreezeoutPlan).IsZero() {
		return refusal.New(refusal.Invalid, "Coins, levels and re-entry belong to a freezeout, and this is played in rounds.").
			Advise("Leave those flags out, or give --format freezeout.")
	}
	s.FreezeoutSettings = events.FreezeoutSettings{}
	s.Rounds, s.Hands = cmp.Or(s.Rounds, rules.Defaults.Rounds), cmp.Or(s.Hands, rules.Defaults.Hands)
	s.Pairing, s.RankBy = cmp.Or(s.Pairing, events.SocialPairing), cmp.Or(s.RankBy, events.RankByPoints)
	if s.Final = *cmp.Or(plan.Final, &s.Final); s.Final != 0 && (s.Final < rules.MinSeats || s.Final > rules.MaxSeats) {
		return refusal.ByRule(rules.SeatsRule, "A final is one table, and %s cannot be played at a table of %d.", rules.Title, s.Final).
			Advise("Choose a --final from %d to %d, or 0 for none.", rules.MinSeats, rules.MaxSeats)
	}
	return cmp.Or(
		choose(&s.Pairing, "pairing", plan.Pairing, events.SocialPairing, events.SwissPairing, events.RandomPairing),
		choose(&s.RankBy, "rank-by", plan.RankBy, events.RankByPoints, events.RankByScore),
		within(&s.Rounds, "rounds", plan.Rounds, 1, maxRounds),
		within(&s.Hands, "hands", plan.Hands, 1, maxHands),
		within(&s.RoundTime, "round-time", plan.RoundTime, 0, events.Duration(maxDuration)),
	)
}

func setFreezeout(s *events.Settings, rules *engine.Rules, plan Plan) error {
	switch {
	case rules.Coins == 0:
		return refusal.New(refusal.Invalid, "%s is not played for coins, so nobody could go out of a freezeout.", rules.Title).
			Advise("Play it with --format rounds, or choose a game with coins.")
	case plan.RoundsPlan != RoundsPlan{}:
		return refusal.New(refusal.Invalid, "Rounds, hands, pairing and finals do not belong to a freezeout.").
			Advise("Leave those flags out, or give --format rounds.")
	case s.TableSize < 3:
		return refusal.New(refusal.Invalid, "At tables of 2, a freezeout with an odd number left would have someone sitting alone.").
			Advise("Choose a --table-size from 3 to %d.", rules.MaxSeats)
	case plan.LevelTime != nil && plan.LevelHands != nil:
		return refusal.New(refusal.Invalid, "A level is timed or counted in hands, and not both.").Advise("Give --level-time or --level-hands.")
	}
	s.RoundsSettings = events.RoundsSettings{}
	if s.Coins == 0 {
		s.FreezeoutSettings = events.FreezeoutSettings{
			Coins: rules.Coins, Levels: defaultLevels, LevelTime: events.Duration(15 * time.Minute), LateUntil: 3, Entries: 1,
		}
	}
	if plan.LevelTime != nil || plan.LevelHands != nil {
		s.LevelTime, s.LevelHands = 0, 0
	}
	return cmp.Or(
		within(&s.Coins, "coins", plan.Coins, 1, maxCoins),
		setLevels(s, plan.Levels),
		within(&s.LevelTime, "level-time", plan.LevelTime, events.Duration(time.Millisecond), events.Duration(maxDuration)),
		within(&s.LevelHands, "level-hands", plan.LevelHands, 1, maxHands),
		within(&s.LateUntil, "late-until", plan.LateUntil, 0, maxLevels),
		within(&s.Entries, "entries", plan.Entries, 1, maxEntries),
	)
}

func setLevels(s *events.Settings, words []string) error {
	if words == nil {
		return nil
	}
	const example = "Give stakes of 1 or more, starting with one, and any breaks between them: 1,2,3,break:10m,5."
	if len(words) == 0 || len(words) > maxLevels {
		return refusal.New(refusal.Invalid, "--levels takes from 1 to %d.", maxLevels).Advise(example)
	}
	s.Levels = make([]events.Level, len(words))
	for i, word := range words {
		level := &s.Levels[i]
		var err error
		if length, isBreak := strings.CutPrefix(strings.ToLower(word), "break:"); isBreak && i > 0 {
			err = level.Break.UnmarshalText([]byte(length))
		} else {
			level.Stake, err = strconv.Atoi(word)
		}
		if err != nil || level.Stake < 1 && level.Break <= 0 || level.Stake > maxStake || time.Duration(level.Break) > maxDuration {
			return refusal.New(refusal.Invalid, "%s cannot be step %d of --levels.", phrase.Quote(word), i+1).Advise(example)
		}
	}
	return nil
}

// setShotClocks gives no longer to challenge than to move, unless that is asked for.
func setShotClocks(s *events.Settings, plan Plan) error {
	if plan.ShotClock != nil {
		s.ChallengeClock = min(defaultChallengeClock, *plan.ShotClock)
	}
	return cmp.Or(
		within(&s.ShotClock, "shot-clock", plan.ShotClock, 0, maxShotClock),
		within(&s.ChallengeClock, "challenge-clock", plan.ChallengeClock, 0, maxShotClock),
	)
}

func setPrizes(s *events.Settings, plan Plan) error {
	if err := cmp.Or(within(&s.BuyIn, "buy-in", plan.BuyIn, 0, maxBuyIn), within(&s.Fee, "fee", plan.Fee, 0, maxBuyIn)); err != nil {
		return err
	}
	if s.Fee > s.BuyIn {
		return refusal.New(refusal.Invalid, "The fee is part of the buy-in, so it cannot be %s out of %s.", s.Fee.Money(), s.BuyIn.Money()).
			Advise("Give a --buy-in that is all that a player pays.")
	}
	if plan.Payout == nil {
		if s.Payout == nil && s.BuyIn > s.Fee {
			s.Payout = []events.Hundredths{wholePayout}
		}
		return nil
	}
	const example = "Give the percentage for each place, as in --payout 50,30,20."
	s.Payout = make([]events.Hundredths, len(plan.Payout))
	for i, word := range plan.Payout {
		var ok bool
		if s.Payout[i], ok = events.ParseHundredths(strings.TrimSuffix(word, "%")); !ok || s.Payout[i] <= 0 || s.Payout[i] > wholePayout {
			return refusal.New(refusal.Invalid, "%s is not a share of the pool.", phrase.Quote(word)).Advise(example)
		}
	}
	if total := sum(s.Payout); total != wholePayout {
		return refusal.New(refusal.Invalid, "The payout adds up to %s, and it must add up to 100.", total).Advise(example)
	}
	return nil
}

func choose[T ~string](setting *T, flag, typed string, choices ...T) error {
	if typed == "" {
		return nil
	}
	choice := T(strings.ToLower(typed))
	if !slices.Contains(choices, choice) {
		return refusal.New(refusal.Invalid, "--%s cannot be %s.", flag, phrase.Quote(typed)).Advise("Choose %s.", phrase.Or(choices))
	}
	*setting = choice
	return nil
}

func within[N cmp.Ordered](setting *N, flag string, given *N, least, most N) error {
	if given == nil {
		return nil
	}
	if *given < least || *given > most {
		return refusal.New(refusal.Invalid, "--%s cannot be %v.", flag, *given).Advise("Choose from %v to %v.", least, most)
	}
	*setting = *given
	return nil
}

func setTableSize(s *events.Settings, rules *engine.Rules, size *int) error {
	if within(&s.TableSize, "table-size", size, rules.MinSeats, rules.MaxSeats) != nil {
		return refusal.ByRule(rules.SeatsRule, "%s cannot be played at a table of %d.", rules.Title, *size).
			Advise("Choose a --table-size from %d to %d.", rules.MinSeats, rules.MaxSeats)
	}
	return nil
}

func setVariants(s *events.Settings, rules *engine.Rules, names []string) (err error) {
	if names != nil {
		s.Variants, err = rules.Mix(names)
	}
	return err
}

func setDate(s *events.Settings, date string) error {
	if date == "" {
		return nil
	}
	if _, err := time.Parse(time.DateOnly, date); err != nil {
		return refusal.New(refusal.Invalid, "%s is not a date.", phrase.Quote(date)).
			Advise("Write the year, month and day, as in --date 2027-01-08.")
	}
	s.Date = date
	return nil
}

// setLeague keeps bots' results out of a real season, and people's out of a rehearsed one.
func (d Desk) setLeague(s *events.Settings, name *string) (err error) {
	if name != nil {
		if s.League, err = d.Club.League(*name); err != nil && *name != "" && !strings.EqualFold(*name, "none") {
			return err
		}
	}
	if s.League != 0 && s.Rehearsal && d.Club.Season(s.League).Imported != nil {
		return refusal.New(refusal.Conflict, "%s holds real results, and this is a rehearsal.", d.Club.Season(s.League).Name).
			Advise("Give --league none, or create another league for it.")
	}
	for _, id := range d.Club.Tournaments(s.League) {
		other := d.Club.plan(id)
		if s.League == 0 || other.Rehearsal == s.Rehearsal {
			continue
		}
		holds, is := "real events", "a rehearsal"
		if other.Rehearsal {
			holds, is = "rehearsals", "a real event"
		}
		return refusal.New(refusal.Conflict, "%s holds %s, and this is %s.", d.Club.leagues.name(s.League), holds, is).
			Advise("Give --league none, or create another league for it.")
	}
	return nil
}
