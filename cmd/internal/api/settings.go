package api

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// The routes that the form for a tournament's settings is drawn from.
var (
	_ = question("screen/new-settings", Director, read(showNewSettings))
	_ = question("screen/settings", Director, read(showSettings))
	_ = question("screen/levels", Director, read(showLevels))
)

func showNewSettings(tx *projections.Tx, _ caller, _ None) ([]settings.Form, error) {
	return view.NewForms(tx), nil
}

type settingsOf struct {
	Of
	ToCopy bool `schema:"to_copy,omitempty"` // only what a new tournament would take from this one
}

func showSettings(tx *projections.Tx, _ caller, of settingsOf) (settings.Form, error) {
	if of.ToCopy {
		return view.FormLike(tx, of.Tournament)
	}
	return view.FormOf(tx, of.Tournament)
}

// triedLevels are levels that have not been saved: for a tournament in play, or else for a start at a time of day.
type triedLevels struct {
	Tournament string          `schema:"tournament,omitempty"`
	Start      string          `schema:"start,omitempty"`
	Levels     []string        `schema:"levels"`
	LevelTime  events.Duration `schema:"level_time"`
}

func showLevels(tx *projections.Tx, _ caller, tried triedLevels) ([]tournament.Slot, error) {
	t := &tournament.Tournament{State: tournament.Registering}
	if tried.Tournament != "" {
		var err error
		if t, err = tx.TournamentNamed(tried.Tournament); err != nil {
			return nil, err
		}
	}
	return t.TryLevels(tx.Env(), tried.Levels, tried.LevelTime, tried.Start)
}
