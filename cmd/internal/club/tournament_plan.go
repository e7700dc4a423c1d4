package club

import (
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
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

// PlanNights creates a season's nights.
type PlanNights struct{ tournament.Series }

func (c PlanNights) decide(t *turn) error {
	nights, err := c.Plan(t.env)
	if err != nil {
		return err
	}
	for _, night := range nights {
		if err := t.do(tournament.Create(t.env, night.Founding, night.Plan)); err != nil {
			return err
		}
	}
	return nil
}

// Change sets a tournament's settings.
type Change struct {
	tournament.In
	settings.Plan
	NewLeague string `json:"new_league,omitzero"` // to create, and to join
	league.Amending
}

func (c Change) decide(t *turn) error {
	if err := t.foundLeague(c.NewLeague, &c.Plan); err != nil {
		return err
	}
	return t.do(t.night.Change(t.env, c.Plan))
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
