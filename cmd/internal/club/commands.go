package club

import (
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/importer"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// CreateTournament opens a tournament for registration.
type CreateTournament struct {
	league.ClubWide
	tournament.Founding
	settings.Plan
	NewLeague string `json:"new_league,omitzero"` // to create, and to join
}

func (c CreateTournament) decide(t *turn) error {
	if err := t.foundLeague(c.NewLeague, &c.Plan); err != nil {
		return err
	}
	return t.do(tournament.Create(t.env, c.Founding, c.Plan))
}

// Register enters players.
type Register struct {
	tournament.In
	tournament.Arrivals
	importer.RosterFile
}

func (c Register) decide(t *turn) error {
	if c.File != nil {
		roster, report, err := importer.Players(t.env, c.RosterFile)
		t.report(report)
		if err != nil {
			return err
		}
		c.Roster = &roster
	}
	return t.do(t.night.Register(t.env, c.Arrivals))
}
