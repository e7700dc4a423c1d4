// Package settings declares what a director can set for a tournament.
//
// Each setting is one [Row] of one table. Its checks, its flag, its noun in a remedy and
// its field on the desk's form all come from that row. To add a setting, give it a field in
// [events.Settings], a field with the same JSON key in [Plan], and a row in table.go.
package settings

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
)

// A Row declares one setting.
type Row struct {
	Key      string // its JSON key in a Plan and in events.Settings; with dashes, its flag
	StoredAs string // its JSON key in events.Settings, if that is another
	Type     Type
	Choices  []Choice        // the values of a OneOf
	Formats  []events.Format // the formats that have it, or nil for all
	Changes  Window

	Set  setter             // checks what a plan gives for the setting, and stores it
	Then func(*Draft) error // whatever else is due at that point, whether or not the plan gives it

	Help    string // for the flag
	Noun    string // what a remedy calls the setting, if its key does not read as English
	TooLate string // what it is too late to change after the start, if not just the noun

	// The rest is for the desk's form.
	Label     string
	Section   Section // Play, if it is left out
	Group     string  // the title of a fold that keeps the field out of the way
	Needs     Need
	Blank     string // what an empty field means, if not "none"
	Otherwise string // what the setting is if it is left out, where that follows from another
	Suggests  string // the choice that a new tournament's form starts with, if not the default
	ShowsZero bool   // 0 is a value like any other, and does not mean none
	Rival     string // the key of a setting that this one takes the place of
	Funds     bool   // an amount here makes prizes
	Alone     bool   // it is sent only if it has itself been changed, since giving it again has an effect
}

// A Type is how a setting's value is given.
type Type string

// The types of setting.
const (
	Number     Type = "number"
	Time       Type = "time" // a length of time, which a form shows in minutes
	OneOf      Type = "choice"
	Levels     Type = "levels"
	Money      Type = "money"
	Seconds    Type = "seconds" // a limit of time, which may be off
	Seats      Type = "seats"   // a number that the game bounds
	Format     Type = "format"
	Variants   Type = "variants"
	League     Type = "league"
	Date       Type = "date"
	TimeOfDay  Type = "time-of-day"
	Payout     Type = "payout"
	Cuts       Type = "cuts"
	MoneyOrPot Type = "money-or-pot"
)

// A Choice is one value of a setting that has only a few.
type Choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// A Window is how long a setting may be changed for. A format may refuse sooner, to keep what has been played.
type Window int

// The windows, the shortest first. A row that names none has UntilTheFinal.
const (
	UntilTheStart Window = iota - 1
	UntilTheFinal
	UntilTheFinish
	AtAnyTime
)

// The events package words remedies, and may not import this one, so it is told the nouns.
func init() {
	for _, row := range table {
		if row.Noun != "" {
			remedy.RegisterNoun(row.Key, row.Noun)
		}
	}
}

// Find returns the row with a key, or nil.
func Find(key string) *Row {
	at := slices.IndexFunc(table, func(row *Row) bool { return row.Key == key })
	if at < 0 {
		return nil
	}
	return table[at]
}

// In reports whether a format has the setting.
func (r *Row) In(format events.Format) bool {
	return r.Formats == nil || slices.Contains(r.Formats, format)
}

// Values returns those of the setting's choices.
func (r *Row) Values() (values []string) {
	for _, choice := range r.Choices {
		values = append(values, choice.Value)
	}
	return values
}

// LateName returns what a refusal calls the setting when it is changed after the start.
func (r *Row) LateName() string { return cmp.Or(r.TooLate, "the "+remedy.Noun(r.Key)) }

// Strictest returns, of the settings that differ, the first with the shortest window. It is nil if none differs.
func Strictest(was, now events.Settings) (strictest *Row) {
	for _, row := range Changed(was, now) {
		if strictest == nil || row.Changes < strictest.Changes {
			strictest = row
		}
	}
	return strictest
}

// Changed returns the settings that differ.
func Changed(was, now events.Settings) []*Row {
	return slices.DeleteFunc(slices.Clone(table), func(row *Row) bool {
		return reflect.DeepEqual(row.stored(&was).Interface(), row.stored(&now).Interface())
	})
}

var (
	planFields   = fieldsOf(reflect.TypeFor[Plan]())
	storedFields = fieldsOf(reflect.TypeFor[events.Settings]())
)

// A field is where a struct keeps the value with a JSON key.
type field struct {
	key   string
	index []int
}

// fieldsOf lists a struct's fields, with those of any struct inside it in that struct's place.
func fieldsOf(t reflect.Type) (fields []field) {
	for f := range t.Fields() {
		if f.Type.Kind() != reflect.Struct {
			key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
			fields = append(fields, field{key, f.Index})
			continue
		}
		for _, inner := range fieldsOf(f.Type) {
			fields = append(fields, field{inner.key, slices.Concat(f.Index, inner.index)})
		}
	}
	return fields
}

func indexOf(fields []field, key string) []int {
	return fields[slices.IndexFunc(fields, func(f field) bool { return f.key == key })].index
}

// given returns the setting's field in a plan.
func (r *Row) given(plan *Plan) reflect.Value {
	return reflect.ValueOf(plan).Elem().FieldByIndex(indexOf(planFields, r.Key))
}

// stored returns the setting's field in a tournament's settings.
func (r *Row) stored(s *events.Settings) reflect.Value {
	return reflect.ValueOf(s).Elem().FieldByIndex(indexOf(storedFields, r.storedKey()))
}

func (r *Row) storedKey() string { return cmp.Or(r.StoredAs, r.Key) }
