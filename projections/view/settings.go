package view

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// NewForms returns the form of a new tournament for each game and format, the defaults first.
func NewForms(tx *projections.Tx) (forms []settings.Form) {
	for _, game := range tx.Games() {
		forms = append(forms, tournament.NewForms(tx.Club(), game.Rules())...)
	}
	return forms
}

// FormOf returns the form that changes a tournament's settings.
func FormOf(tx *projections.Tx, name string) (settings.Form, error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return settings.Form{}, err
	}
	listing, err := tx.Listing(t.ID)
	if err != nil {
		return settings.Form{}, err
	}
	s := t.Settings
	s.Date = listing.Date // If no date was given, this is the day that it started.
	return formWith(tx, s)
}

// FormLike returns the form of a new tournament that starts from another's settings.
func FormLike(tx *projections.Tx, name string) (settings.Form, error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return settings.Form{}, err
	}
	return formWith(tx, settings.Like(t.Settings))
}

func formWith(tx *projections.Tx, s events.Settings) (settings.Form, error) {
	game, err := tx.Games().Find(s.Game)
	if err != nil {
		return settings.Form{}, err
	}
	return tournament.FormOf(tx.Club(), game.Rules(), s), nil
}
