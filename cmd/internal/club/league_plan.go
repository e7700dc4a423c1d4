package club

import (
	"cardroom.example/cardroom.git/league"
)

// CreateLeague opens a season.
type CreateLeague struct {
	league.ClubWide
	Name string `json:"name"`
	league.ScoringPlan
	Like string `json:"like,omitzero"` // another league, whose rules it starts from
	league.Sources
}

func (c CreateLeague) decide(t *turn) (err error) {
	if c.Like == "" && c.Only != nil && len(c.Of) > 0 { // A division starts from the rule of the league that it divides.
		c.Like = c.Of[0]
	}
	if c.Like != "" {
		if c.ScoringPlan, err = t.env.Club.Like(c.Like, c.ScoringPlan); err != nil {
			return err
		}
	}
	if err := t.do(t.env.CreateLeague(c.Name, c.ScoringPlan)); err != nil {
		return err
	}
	return t.do(t.env.Combine(c.Name, c.Sources))
}

// ChangeLeague rescores a season.
type ChangeLeague struct {
	league.ClubWide
	Name string `json:"name"`
	league.ScoringPlan
	league.Sources
}

func (c ChangeLeague) decide(t *turn) error {
	if err := t.do(t.env.ChangeLeague(c.Name, c.ScoringPlan)); err != nil {
		return err
	}
	return t.do(t.env.Combine(c.Name, c.Sources))
}
