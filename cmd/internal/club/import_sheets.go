package club

import (
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/importer"
	"cardroom.example/cardroom.git/league/sheet"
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

// ImportResults adds a file's events to a season.
type ImportResults struct {
	league.ClubWide
	Name string `json:"name"`
	File []byte `json:"file"`
	sheet.Options
	Correct bool `json:"correct,omitzero"`
	league.Amending
}

func (c ImportResults) decide(t *turn) error {
	imported, err := importer.Results(t.env, c.Name, c.File, c.Options, c.Correct)
	t.report(imported.Report)
	if err := t.do(imported.Events, err); err != nil {
		return err
	}
	return t.do(importer.Weigh(t.env, imported))
}

// report adds to the outcome how a file was understood.
func (t *turn) report(r importer.Report) {
	t.outcome.Reading = r.Reading
	t.outcome.Notes = append(t.outcome.Notes, r.Notes...)
}
