package club

import (
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/importer"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/sheet"
)

// CreateLeague opens a season.
type CreateLeague struct {
	league.ClubWide
	Name string `json:"name"`
	league.ScoringPlan
	Like string `json:"like,omitzero"` // another league, whose rules it starts from
	Sources
}

func (c CreateLeague) decide(t *turn) (err error) {
	if c.Like != "" {
		if c.ScoringPlan, err = t.env.Club.Like(c.Like, c.ScoringPlan); err != nil {
			return err
		}
	}
	if err := t.do(t.env.CreateLeague(c.Name, c.ScoringPlan)); err != nil {
		return err
	}
	return c.combine(t, c.Name)
}

// Sources make a league a table over other leagues' events.
type Sources struct {
	Of   []string `json:"of,omitzero"`
	Game string   `json:"game,omitzero"` // whose tournaments alone count, or "all"
}

func (s Sources) combine(t *turn, league string) error {
	if len(s.Of) == 0 && s.Game == "" {
		return nil
	}
	return t.do(t.env.Combine(league, s.Of, s.Game))
}

// ChangeLeague rescores a season.
type ChangeLeague struct {
	league.ClubWide
	Name string `json:"name"`
	league.ScoringPlan
	Sources
}

func (c ChangeLeague) decide(t *turn) error {
	if err := t.do(t.env.ChangeLeague(c.Name, c.ScoringPlan)); err != nil {
		return err
	}
	return c.combine(t, c.Name)
}

// foundLeague creates a league, if one is named, for a plan to join. The two then land together or not at all.
func (t *turn) foundLeague(name string, plan *settings.Plan) error {
	if name == "" {
		return nil
	}
	if plan.League != nil {
		return refusal.New(refusal.Invalid, "A tournament joins one league, and both a league and a new one are named.").Advise("Give only one of them.")
	}
	plan.League = &name
	return t.do(t.env.CreateLeague(name, league.ScoringPlan{}))
}

// ImportResults adds a file's events to a season.
type ImportResults struct {
	league.ClubWide
	Name string `json:"name"`
	File []byte `json:"file"`
	sheet.Options
	Correct bool `json:"correct,omitzero"`
}

func (c ImportResults) decide(t *turn) error {
	imported, err := importer.Results(t.env, c.Name, c.File, c.Options, c.Correct)
	t.report(imported.Report)
	if err := t.do(imported.Events, err); err != nil {
		return err
	}
	return t.do(importer.Weigh(t.env, imported))
}
