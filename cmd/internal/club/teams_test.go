package club

import (
	"math/big"
	"slices"

	"cardroom.example/cardroom.git/league/tournament"
)

// This file is the simulation's teams.

// teamWork makes every other night a match. A format with no teams refuses it.
func (s *simulation) teamWork() {
	if s.seed/4%2 == 0 {
		s.try(Register{In: inNight, Arrivals: tournament.Arrivals{Players: []string{s.someone()}, Team: oneOf(s, "Reds", "reds", "Blues", "Greens", "none")}})
	}
}

// checkTeams checks that each team has the points of its own players, and of as many as count.
func (s *simulation) checkTeams(p picture) {
	sizes := map[string]int{}
	for _, standing := range p.Standings {
		if standing.Team != "" {
			sizes[standing.Team]++
		}
	}
	teams, _ := s.night().TeamStandings(p.Standings)
	if len(teams) != len(sizes) || len(teams) > 0 && !shows(s.outline(), "points") {
		s.t.Fatalf("%v are ranked as %+v", sizes, teams)
	}
	best := s.night().Settings.TeamBest
	for _, size := range sizes {
		if s.night().Settings.TeamBest == 0 && (best == 0 || size < best) {
			best = size
		}
	}
	for _, team := range teams {
		points, counted := new(big.Rat), 0
		for _, standing := range p.Standings {
			if standing.Team != team.Team || !slices.Contains(team.Counting, standing.Player) {
				continue
			}
			counted++
			if !standing.Disqualified || standing.Points.Sign() < 0 {
				points.Add(points, standing.Points)
			}
		}
		if counted != min(best, sizes[team.Team]) || points.Cmp(team.Points) != 0 {
			s.t.Fatalf("%+v should have %s from its best %d", team, points, best)
		}
	}
}
