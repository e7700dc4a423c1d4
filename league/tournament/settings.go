package tournament

import (
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
)

// amend returns a tournament's settings with a plan laid over them, or the first thing that is wrong with them.
func amend(env league.Env, rules *engine.Rules, was events.Settings, plan settings.Plan) (events.Settings, error) {
	known := make([]events.Format, len(formats))
	for i, kind := range formats {
		known[i] = kind.name
	}
	d := settings.NewDraft(env, rules, was, plan)
	if err := d.SetFormat(known); err != nil {
		return was, err
	}
	kind, err := kindOf(d.Format)
	if err != nil {
		return was, err
	}
	if err := d.LayBasics(); err != nil {
		return was, err
	}
	if err := kind.configure(d); err != nil {
		return was, err
	}
	if err := d.MustTake(known); err != nil {
		return was, err
	}
	err = d.LayRest()
	return d.Settings, err
}

// has reports whether the format has the setting with a key.
func (k formatKind) has(key string) bool { return settings.Find(key).In(k.name) }

// A FormatChoice is a format that a game can be played in, with its settings' defaults.
type FormatChoice struct {
	Name     events.Format      `json:"name"`
	Title    string             `json:"title"`
	Settings []settings.Setting `json:"settings"`

	defaults events.Settings
}

// Formats returns those that a game can be played in, the default first.
func Formats(rules *engine.Rules) (choices []FormatChoice) {
	for _, kind := range formats {
		s, err := amend(league.Env{}, rules, settings.Defaults(rules, kind.name), settings.Plan{})
		if err == nil {
			choices = append(choices, FormatChoice{kind.name, kind.title, settings.Own(s), s})
		}
	}
	return choices
}

// NewForms returns the form of a new tournament, for each format that a game can be played in.
func NewForms(club *league.Club, rules *engine.Rules) (forms []settings.Form) {
	choices := Formats(rules)
	for _, choice := range choices {
		forms = append(forms, settings.NewForm(club, rules, titlesOf(choices), choice.defaults))
	}
	return forms
}

// FormOf returns the form that is filled in with some settings.
func FormOf(club *league.Club, rules *engine.Rules, s events.Settings) settings.Form {
	return settings.FormOf(club, rules, titlesOf(Formats(rules)), s)
}

func titlesOf(choices []FormatChoice) (titles []settings.Choice) {
	for _, choice := range choices {
		titles = append(titles, settings.Choice{Value: string(choice.Name), Label: choice.Title})
	}
	return titles
}
