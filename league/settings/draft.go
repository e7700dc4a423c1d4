package settings

import (
	"slices"
	"strings"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// A Draft is a tournament's settings while a plan is laid over them. The rows are laid in the
// table's order, a stretch at a time, so that the format can make its own checks in between.
type Draft struct {
	events.Settings

	Was   events.Settings // the settings before the plan
	Plan  Plan
	Rules *engine.Rules
	Env   league.Env

	laid int // how many rows of the table are done
}

// NewDraft returns a draft with none of the plan laid yet.
func NewDraft(env league.Env, rules *engine.Rules, was events.Settings, plan Plan) *Draft {
	return &Draft{Settings: was, Was: was, Plan: plan, Rules: rules, Env: env}
}

// SetFormat takes the plan's format, which must be one of those known. It leaves none of one format's settings to another.
func (d *Draft) SetFormat(known []events.Format) error {
	if d.Plan.Format == "" {
		return nil
	}
	format, err := oneOf("format", d.Plan.Format, known)
	if err != nil || format == d.Format {
		return err
	}
	d.Format = format
	for _, row := range ofFormats {
		row.stored(&d.Settings).SetZero()
	}
	return nil
}

// LayBasics lays the settings that a format's own depend on.
func (d *Draft) LayBasics() error { return d.lay(len(basics)) }

// LayThrough lays the rows up to the one with a key, and that one too.
func (d *Draft) LayThrough(key string) error { return d.lay(slices.Index(table, Find(key)) + 1) }

// LayOwn lays the format's own settings.
func (d *Draft) LayOwn() error { return d.lay(len(basics) + len(ofFormats)) }

// LayRest lays every row that is still to be laid.
func (d *Draft) LayRest() error { return d.lay(len(table)) }

func (d *Draft) lay(end int) error {
	for _, row := range table[d.laid:end] {
		d.laid++
		if row.In(d.Format) && row.Set != nil && d.gives(row) {
			if err := row.Set(d, row); err != nil {
				return err
			}
		}
		if row.In(d.Format) && row.Then != nil {
			if err := row.Then(d); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *Draft) gives(row *Row) bool { return !row.given(&d.Plan).IsZero() }

// MustTake refuses a plan that gives a setting which only others of the known formats have.
func (d *Draft) MustTake(known []events.Format) error {
	for _, other := range known {
		for _, row := range ownRows(other) {
			if d.gives(row) && !row.In(d.Format) {
				return refusal.New(refusal.Invalid, "%s is a setting of the format %s, and not of %s.", remedy.Omit(row.Key), other, d.Format).
					Advise("Leave it out, or {give %s|change the format}.", remedy.Give("format", other))
			}
		}
	}
	return nil
}

// A setter checks what a draft's plan gives for a row, and stores it.
type setter func(*Draft, *Row) error

// within returns the setter of a number, an amount or a length of time that has bounds.
func within[N ~int | ~int64](least, most N) setter {
	return func(d *Draft, row *Row) error {
		stored := row.stored(&d.Settings).Addr().Interface().(*N)
		given := row.given(&d.Plan).Interface().(*N)
		return league.Within(stored, row.Key, given, least, most)
	}
}

// upToAFullTable returns the setter of a number of players who sit at one table.
func upToAFullTable(least int) setter {
	return func(d *Draft, row *Row) error { return within(least, d.Rules.MaxSeats)(d, row) }
}

// choose is the setter of a row that has choices.
func choose(d *Draft, row *Row) error {
	choice, err := oneOf(row.Key, row.given(&d.Plan).String(), row.Values())
	if err != nil {
		return err
	}
	row.stored(&d.Settings).SetString(choice)
	return nil
}

func oneOf[T ~string](key, typed string, choices []T) (T, error) {
	choice := T(strings.ToLower(typed))
	if !slices.Contains(choices, choice) {
		return "", refusal.New(refusal.Invalid, "%s cannot be %s.", remedy.Change(key), phrase.Quote(typed)).Advise("Choose %s.", phrase.Or(choices))
	}
	return choice, nil
}
