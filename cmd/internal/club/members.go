package club

import (
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/importer"
)

// ImportPlayers adds those in a roster whom the club does not know.
type ImportPlayers struct {
	league.ClubWide
	importer.RosterFile
}

func (c ImportPlayers) decide(t *turn) error {
	roster, report, err := importer.Players(t.env, c.RosterFile)
	t.report(report)
	return t.do(roster.Added, err)
}
