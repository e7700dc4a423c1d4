package tournament

import (
	"cmp"
	"fmt"
	"slices"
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
	maxHands  = 1000
	maxLevels = 1000
)

const (
	defaultShotClock      = events.Duration(30 * time.Second)
	defaultChallengeClock = events.Duration(20 * time.Second)
	maxShotClock          = events.Duration(time.Hour)
)

// amend lays a plan over a tournament's settings, and returns the first thing wrong with them.
func amend(env league.Env, s *events.Settings, rules *engine.Rules, plan settings.Plan) error {
	was := *s
	kind, err := setFormat(s, plan.Format)
	if err != nil {
		return err
	}
	return cmp.Or(
		league.Choose(&s.Cards, "cards", plan.Cards, events.DealtCards, events.RealCards),
		setTableSize(s, rules, plan.TableSize),
		kind.configure(env, s, was, rules, plan),
		kind.mustTake(plan),
		setVariants(s, rules, plan.Variants),
		setShotClocks(s, plan),
		setDate(s, plan.Date),
		setEndBy(s, plan.EndBy),
		setLeague(env, s, plan.League),
		setMoney(env, s, was, plan),
	)
}

// setFormat leaves none of one format's settings to another.
func setFormat(s *events.Settings, typed string) (formatKind, error) {
	names := make([]events.Format, len(formats))
	for i, kind := range formats {
		names[i] = kind.name
	}
	was := s.Format
	if err := league.Choose(&s.Format, "format", typed, names...); err != nil {
		return formatKind{}, err
	}
	if s.Format != was {
		s.RoundsSettings = events.RoundsSettings{}
		s.FreezeoutSettings = events.FreezeoutSettings{}
		s.Knockout = events.KnockoutSettings{}
		s.TeamBest = 0
		dropExtras(&s.Cash)
	}
	return kindOf(s.Format)
}

// mustTake refuses a plan that gives a setting which only other formats have.
func (k formatKind) mustTake(plan settings.Plan) error {
	for _, other := range formats {
		for _, setting := range other.settings(events.Settings{}) {
			if gives(plan, setting.Key) && !k.has(setting.Key) {
				return refusal.New(refusal.Invalid, "%s is a setting of the format %s, and not of %s.", remedy.Omit(setting.Key), other.name, k.name).
					Advise("Leave it out, or {give %s|change the format}.", remedy.Give("format", other.name))
			}
		}
	}
	return nil
}

func (k formatKind) has(key string) bool {
	return slices.ContainsFunc(k.settings(events.Settings{}), func(s Setting) bool { return s.Key == key })
}

// setShotClocks gives no longer to challenge than to move, unless that is asked for.
func setShotClocks(s *events.Settings, plan settings.Plan) error {
	if plan.ShotClock != nil {
		s.ChallengeClock = min(defaultChallengeClock, *plan.ShotClock)
	}
	return cmp.Or(
		league.Within(&s.ShotClock, "shot_clock", plan.ShotClock, 0, maxShotClock),
		league.Within(&s.ChallengeClock, "challenge_clock", plan.ChallengeClock, 0, maxShotClock),
	)
}

func setTableSize(s *events.Settings, rules *engine.Rules, size *int) error {
	if league.Within(&s.TableSize, "table_size", size, rules.MinSeats, rules.MaxSeats) != nil {
		return refusal.ByRule(rules.SeatsRule, "%s cannot be played at a table of %d.", rules.Title, *size).
			Advise("Choose a %s from %d to %d.", remedy.Change("table_size"), rules.MinSeats, rules.MaxSeats)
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
			Advise("Write the year, month and day, as in {%s }2027-01-08.", remedy.Change("date"))
	}
	s.Date = date
	return nil
}

var outOfLeague = remedy.Say("{Give %s|Leave it out of the league}, or create another league for it.", remedy.Give("league", "none").Called("Leave it out of the league"))

// setLeague keeps bots' results out of a real season, and people's out of a rehearsed one.
func setLeague(env league.Env, s *events.Settings, name *string) (err error) {
	was := s.League
	if name != nil {
		if s.League, err = env.Club.League(*name); err != nil && *name != "" && !strings.EqualFold(*name, "none") {
			return err
		}
	}
	if s.League != 0 && s.League != was {
		if err := env.Club.MayJoin(s.League); err != nil {
			return err
		}
	}
	if s.League != 0 && s.Rehearsal && len(env.Club.Season(s.League).Imported) > 0 {
		return refusal.New(refusal.Conflict, "%s holds real results, and this is a rehearsal.", env.Club.Season(s.League).Name).
			Advise("%s", outOfLeague)
	}
	for _, id := range env.Club.Tournaments(s.League) {
		other := env.Club.Settings(id)
		if s.League == 0 || other.Rehearsal == s.Rehearsal {
			continue
		}
		holds, is := "real events", "a rehearsal"
		if other.Rehearsal {
			holds, is = "rehearsals", "a real event"
		}
		return refusal.New(refusal.Conflict, "%s holds %s, and this is %s.", env.Club.LeagueName(s.League), holds, is).
			Advise("%s", outOfLeague)
	}
	return nil
}

func setEndBy(s *events.Settings, typed string) (err error) {
	switch {
	case typed == "":
	case strings.EqualFold(typed, "none"):
		s.EndBy = ""
	default:
		s.EndBy, err = parseTimeOfDay(typed)
	}
	return err
}

// parseTimeOfDay returns a time as HH:MM.
func parseTimeOfDay(typed string) (string, error) {
	for _, layout := range []string{timeOfDay, "3:04pm", "3pm"} {
		if at, err := time.Parse(layout, strings.ToLower(strings.ReplaceAll(typed, " ", ""))); err == nil {
			return at.Format(timeOfDay), nil
		}
	}
	return "", refusal.New(refusal.Invalid, "%s is not a time of day.", phrase.Quote(typed)).
		Advise("Write it as 22:30 or 10:30pm. Midnight is 00:00.")
}

// A Setting is one of a format's own.
type Setting struct {
	Key     string      `json:"key"` // in a Plan's JSON
	Label   string      `json:"label"`
	Type    SettingType `json:"type"`
	Choices []Choice    `json:"choices,omitzero"`
	Value   string      `json:"value,omitzero"` // as it would be typed; empty for none
	Fixed   bool        `json:"fixed,omitzero"` // it cannot change after the start

	// Group names a few settings that most clubs never use, and that a form keeps out of the way.
	Group string `json:"group,omitzero"`
	// Otherwise says what it is if it is left out, where that follows from another setting.
	Otherwise string `json:"otherwise,omitzero"`
}

// A SettingType is how a setting's value is given.
type SettingType string

// The types of setting.
const (
	NumberSetting SettingType = "number"
	TimeSetting   SettingType = "time"
	ChoiceSetting SettingType = "choice"
	LevelsSetting SettingType = "levels"
	MoneySetting  SettingType = "money"
)

// A Choice is one value of a setting that has only a few.
type Choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// valueOf writes a setting's value, or nothing for the zero that means none.
func valueOf[T comparable](value T) string {
	var none T
	if value == none {
		return ""
	}
	return fmt.Sprint(value)
}

// A FormatChoice is a format that a game can be played in, with its settings' defaults.
type FormatChoice struct {
	Name     events.Format `json:"name"`
	Title    string        `json:"title"`
	Settings []Setting     `json:"settings"`
}

// Formats returns those that a game can be played in, the default first.
func Formats(rules *engine.Rules) (choices []FormatChoice) {
	for _, kind := range formats {
		s := events.Settings{TableSize: rules.Defaults.TableSize}
		if kind.configure(league.Env{}, &s, s, rules, settings.Plan{}) == nil {
			choices = append(choices, FormatChoice{kind.name, kind.title, kind.settings(s)})
		}
	}
	return choices
}
