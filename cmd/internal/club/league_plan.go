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
