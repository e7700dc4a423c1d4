package view

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// A Closing is what a page may offer at the end of a season, so that it asks only what applies.
type Closing struct {
	Playoffs []string          `json:"playoffs"` // the tournaments that could be its playoff, the latest first
	PotLeft  events.Hundredths `json:"pot_left"`
	HasBook  bool              `json:"has_book"` // it has a pot, or a finished night with a price
}

// ClosingOf returns what applies to a league as it stands.
func ClosingOf(tx *projections.Tx, l League) (Closing, error) {
	id, err := tx.LeagueNamed(l.Name)
	if err != nil {
		return Closing{}, err
	}
	finished, err := tx.Listings(projections.ListingFilter{States: []tournament.State{tournament.Finished}, ByDate: true})
	closing := Closing{PotLeft: l.Pot.Left(), HasBook: l.Pot != league.Pot{}}
	for _, night := range slices.Backward(finished) {
		if l.mayEndWith(night) {
			closing.Playoffs = append(closing.Playoffs, night.Name)
		}
		closing.HasBook = closing.HasBook || night.League == id && tournament.IsPriced(tx.Club().Settings(night.ID))
	}
	return closing, err
}

// mayEndWith reports whether a finished night is worth offering as a league's playoff. One of the league's own
// nights is, if it leaves a table behind. Any other night is, unless it was played before the league began.
func (l League) mayEndWith(night projections.ListingRow) bool {
	switch {
	case len(l.Events) == 0 || night.Rehearsal != l.Rehearsal || night.Name == l.Playoff:
		return false
	case slices.ContainsFunc(l.Events, func(e Event) bool { return e.fixture.Tournament == night.ID }):
		return len(l.Events) > 1
	}
	return night.Date >= l.Events[0].fixture.Day
}
