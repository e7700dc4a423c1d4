package club

import (
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/sheet"
)

// CreateLeague opens a season.
type CreateLeague struct {
	clubWide
	Name string `json:"name"`
	league.ScoringPlan
}

func (c CreateLeague) decide(t *turn) error { return t.do(t.desk.CreateLeague(c.Name, c.ScoringPlan)) }

// ChangeLeague rescores a season.
type ChangeLeague CreateLeague

func (c ChangeLeague) decide(t *turn) error { return t.do(t.desk.ChangeLeague(c.Name, c.ScoringPlan)) }

// AdjustLeague gives bonuses and penalties in a season.
type AdjustLeague struct {
	clubWide
	Name    string          `json:"name"`
	Amounts []league.Amount `json:"amounts"`
	Reason  string          `json:"reason"`
}

func (c AdjustLeague) decide(t *turn) error {
	return t.do(t.desk.AdjustLeague(c.Name, c.Amounts, c.Reason))
}

// ImportResults adds a file's events to a season.
type ImportResults struct {
	clubWide
	Name string `json:"name"`
	File []byte `json:"file"`
	sheet.Options
	Correct bool `json:"correct,omitzero"`
	DryRun  bool `json:"dry_run,omitzero"`
}

func (c ImportResults) decide(t *turn) error {
	t.dryRun = c.DryRun
	return t.do(t.desk.ImportResults(c.Name, c.File, c.Options, c.Correct))
}
