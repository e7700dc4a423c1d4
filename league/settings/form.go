package settings

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// A Form is a tournament's settings as the desk edits them.
type Form struct {
	Game   string        `json:"game"`
	Format events.Format `json:"format"`
	Fields []Field       `json:"fields"`
}

// A Field is one setting on a form.
type Field struct {
	Key     string   `json:"key"`
	Label   string   `json:"label"`
	Type    Type     `json:"type"`
	Choices []Choice `json:"choices,omitzero"`
	Least   int      `json:"least,omitzero"` // the fewest seats that the game can be played with
	Most    int      `json:"most,omitzero"`
	Section Section  `json:"section"`
	Group   string   `json:"group,omitzero"` // the title of the fold that holds the field
	Needs   Need     `json:"needs,omitzero"`
	Blank   string   `json:"blank"`          // what the field means when it is empty
	Fixed   bool     `json:"fixed,omitzero"` // the setting cannot change after the start
	Own     bool     `json:"own,omitzero"`   // the setting is the format's, and starts afresh in another
	Funds   bool     `json:"funds,omitzero"` // an amount here makes prizes
	Rival   string   `json:"rival,omitzero"` // the key of a field that typing in this one empties

	// An optional field that is empty is left out of the plan. Any other then means none.
	Optional bool `json:"optional,omitzero"`
	// The fields of one part are sent together or not at all, since the default of one can follow another.
	Part string `json:"part"`

	// The value is in one of these, by the field's type.
	Typed  string       `json:"typed"`
	Ticked []string     `json:"ticked,omitzero"`
	Steps  []LevelRow   `json:"steps,omitzero"`
	Cuts   []events.Cut `json:"cuts,omitzero"`
}

// A LevelRow is a level or a break, as a form shows it.
type LevelRow struct {
	IsBreak bool   `json:"is_break,omitzero"`
	Stake   string `json:"stake"`
	Minutes string `json:"minutes"` // empty for a level of the usual length
}

// A Section is a place on the form.
type Section string

// The sections, from the top.
const (
	Basics Section = "basics"
	Play   Section = "play"
	Clocks Section = "clocks"
	Prices Section = "prices"
	Dates  Section = "dates"
)

// A Need is what the rest of a form must say for a field to be shown.
type Need string

// The needs.
const (
	DealtCards Need = "dealt-cards"
	ABuyIn     Need = "buy-in"
	Prizes     Need = "prizes"
)

// FormOf returns the form that changes a tournament's settings. The formats are those that its game can be played in.
func FormOf(club *league.Club, rules *engine.Rules, formats []Choice, s events.Settings) Form {
	form := Form{Game: s.Game, Format: s.Format}
	for _, row := range slices.Concat(basics, ownRows(s.Format), ofAnyNight) {
		f := row.field()
		switch row.Type {
		case Time:
			f.Typed = inUnits(row.stored(&s).Interface().(events.Duration), time.Minute)
		case Seconds:
			f.Typed = inUnits(row.stored(&s).Interface().(events.Duration), time.Second)
		case Levels:
			f.Steps = stepsOf(s.Levels)
		case Cuts:
			f.Cuts = s.Cash.Cuts
		case Payout:
			f.Typed = typedPayout(s)
		case League:
			f.Typed = club.LeagueName(s.League)
		case Variants:
			f.Choices = variantsOf(rules)
			f.Ticked = s.Variants
		case Seats:
			f.Least, f.Most = rules.MinSeats, rules.MaxSeats
			f.Typed = row.value(&s)
		case Format:
			f.Choices = formats
			f.Typed = row.value(&s)
		default:
			f.Typed = row.value(&s)
		}
		form.Fields = append(form.Fields, f)
	}
	return form
}

// NewForm is [FormOf] for a tournament that is yet to be created, whose settings are all defaults.
// A setting that follows another is left empty, so that it goes on following.
func NewForm(club *league.Club, rules *engine.Rules, formats []Choice, defaults events.Settings) Form {
	form := FormOf(club, rules, formats, defaults)
	for i := range form.Fields {
		f := &form.Fields[i]
		row := Find(f.Key)
		f.Typed = cmp.Or(row.Suggests, f.Typed)
		if row.Otherwise != "" {
			f.Typed = ""
			f.Blank = row.Otherwise
			f.Optional = true
		}
	}
	return form
}

// field returns a row's field, with no value.
func (r *Row) field() Field {
	f := Field{
		Key: r.Key, Label: r.Label, Type: r.Type, Choices: r.Choices,
		Section: cmp.Or(r.Section, Play), Group: r.Group, Needs: r.Needs, Blank: cmp.Or(r.Blank, "none"),
		Fixed: r.Changes == UntilTheStart, Own: r.Formats != nil, Funds: r.Funds,
		Rival: r.Rival, Optional: r.Rival != "",
	}
	switch {
	case r.Alone:
		f.Part = r.Key
	case f.Section == Basics: // A format's own settings follow the basics.
		f.Part = string(Play)
	default:
		f.Part = string(f.Section)
	}
	if at := slices.Index(r.Values(), r.Suggests); at > 0 {
		f.Choices = slices.Concat(r.Choices[at:at+1], r.Choices[:at], r.Choices[at+1:])
	}
	return f
}

// inUnits writes a length of time as a number, or nothing for none.
// Three decimals of a minute are enough to give the same second back.
func inUnits(length events.Duration, unit time.Duration) string {
	if length == 0 {
		return ""
	}
	thousandths := math.Round(1000 * float64(length) / float64(unit))
	return strconv.FormatFloat(thousandths/1000, 'f', -1, 64)
}

func stepsOf(levels []events.Level) (steps []LevelRow) {
	for _, level := range levels {
		if level.Break > 0 {
			steps = append(steps, LevelRow{IsBreak: true, Minutes: inUnits(level.Break, time.Minute)})
		} else {
			steps = append(steps, LevelRow{Stake: strconv.Itoa(level.Stake), Minutes: inUnits(level.Time, time.Minute)})
		}
	}
	return steps
}

func typedPayout(s events.Settings) string {
	if s.Cash.AutoPayout {
		return "auto"
	}
	return join(s.Payout, ", ")
}

func variantsOf(rules *engine.Rules) (choices []Choice) {
	for _, variant := range rules.Variants {
		choices = append(choices, Choice{variant.Name, variant.Title})
	}
	return choices
}
