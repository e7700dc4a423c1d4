package settings

import (
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

const (
	defaultShotClock      = events.Duration(30 * time.Second)
	defaultChallengeClock = events.Duration(20 * time.Second)
)

// Defaults returns what a new tournament of a game starts from. Its format fills in its own settings.
func Defaults(rules *engine.Rules, format events.Format) events.Settings {
	s := events.Settings{Format: format, Cards: events.DealtCards, ShotClock: defaultShotClock, ChallengeClock: defaultChallengeClock}
	return ForGame(s, rules)
}

// ForGame returns settings to be played with a game. What was right for another game is no guide, and gives way to this one's defaults.
func ForGame(s events.Settings, rules *engine.Rules) events.Settings {
	if s.Game == rules.Name {
		return s
	}
	s.Game = rules.Name
	s.Variants = rules.Defaults.Variants
	s.TableSize = rules.Defaults.TableSize
	s.Hands = 0
	s.Knockout.Advance = 0
	return s
}

// Like returns what a new tournament takes from another's settings.
func Like(s events.Settings) events.Settings {
	s.Date = ""
	if s.Cash.PotOf != 0 { // The pot has been paid out.
		s.Cash.Added, s.Cash.PotOf = 0, 0
	}
	return s
}

func setTableSize(d *Draft, _ *Row) error {
	rules, size := d.Rules, *d.Plan.TableSize
	if size < rules.MinSeats || size > rules.MaxSeats {
		return refusal.ByRule(rules.SeatsRule, "%s cannot be played at a table of %d.", rules.Title, size).
			Advise("Choose a %s from %d to %d.", remedy.Change("table_size"), rules.MinSeats, rules.MaxSeats)
	}
	d.TableSize = size
	return nil
}

func setVariants(d *Draft, _ *Row) (err error) {
	d.Variants, err = d.Rules.Mix(d.Plan.Variants)
	return err
}

// followShotClock gives no longer to challenge than to move, unless the plan goes on to ask for that.
func followShotClock(d *Draft) error {
	if d.Plan.ShotClock != nil {
		d.ChallengeClock = min(defaultChallengeClock, d.ShotClock)
	}
	return nil
}
