package club

import (
	"cardroom.example/cardroom.git/league/importer"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// clubWide marks a command that needs no tournament loaded.
type clubWide struct{}

func (clubWide) About() (string, bool) { return "", false }

// In names the tournament that a command is about.
type In struct {
	Tournament string `json:"tournament"`
}

// About implements Command.
func (in In) About() (string, bool) { return in.Tournament, true }

// CreateTournament opens a tournament for registration.
type CreateTournament struct {
	clubWide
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
	In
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

// Start begins play.
type Start struct {
	In
	Paused bool `json:"paused,omitzero"`
}

func (c Start) decide(t *turn) error { return t.do(t.night.Start(t.env, c.Paused)) }

// Next seats the next round, or finishes after the last.
type Next struct {
	In
	Again bool `json:"again,omitzero"` // seat those whom a correction has put into this round, and do not go on
}

func (c Next) decide(t *turn) error {
	if c.Again {
		return t.do(t.night.SeatAgain(t.env))
	}
	return t.do(t.night.Next(t.env))
}
