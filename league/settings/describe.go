package settings

import (
	"cmp"
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
)

// A Setting is one of a format's own.
type Setting struct {
	Key     string   `json:"key"` // in a Plan's JSON
	Label   string   `json:"label"`
	Type    Type     `json:"type"`
	Choices []Choice `json:"choices,omitzero"`
	Value   string   `json:"value,omitzero"` // as it would be typed; empty for none
	Fixed   bool     `json:"fixed,omitzero"` // it cannot change after the start

	// Group names a few settings that most clubs never use, and that a form keeps out of the way.
	Group string `json:"group,omitzero"`
	// Otherwise says what it is if it is left out, where that follows from another setting.
	Otherwise string `json:"otherwise,omitzero"`
}

// Own lists the settings that are their format's own, with their values.
func Own(s events.Settings) []Setting {
	rows := ownRows(s.Format)
	own := make([]Setting, 0, len(rows))
	for _, row := range rows {
		own = append(own, Setting{
			Key: row.Key, Label: row.Label, Type: row.Type, Choices: row.Choices, Value: row.value(&s),
			Fixed: row.Changes == UntilTheStart, Group: row.Group, Otherwise: row.Otherwise,
		})
	}
	return own
}

// Figure returns a setting's value if that is one number, and otherwise "".
func (r *Row) Figure(s events.Settings, currency events.Currency) string {
	switch {
	case r.Type == Money && r.value(&s) != "":
		return currency.Brief(r.stored(&s).Interface().(events.Hundredths))
	case r.Type == Number || r.Type == Seats:
		return r.value(&s)
	}
	return ""
}

// ownRows returns a format's own rows as a form lists them: those that are typed, then the choices, then the groups.
func ownRows(format events.Format) []*Row {
	rows := slices.DeleteFunc(slices.Clone(ofFormats), func(row *Row) bool { return !row.In(format) })
	slices.SortStableFunc(rows, func(a, b *Row) int { return cmp.Compare(a.listed(), b.listed()) })
	return rows
}

func (r *Row) listed() int {
	switch {
	case r.Group != "":
		return 2
	case r.Type == OneOf:
		return 1
	}
	return 0
}

// value writes a setting as it would be typed, or nothing for the zero that means none.
func (r *Row) value(s *events.Settings) string {
	stored := r.stored(s)
	switch {
	case r.Type == Levels:
		return ListLevels(s.Levels, ",")
	case stored.IsZero() && !r.ShowsZero:
		return ""
	}
	return fmt.Sprint(stored.Interface())
}
