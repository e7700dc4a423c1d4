package league

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
)

// A TeamStanding is one team's place, and the sums of its best players' figures.
type TeamStanding struct {
	Place    int
	Team     string
	Points   *big.Rat
	Score    *int              // if places go by it
	Counting []events.PlayerID // the best first
}

// TeamStandings ranks the teams in a tournament's Standings, and says how. Teams that are level share a place.
func (t *Tournament) TeamStandings(standings []Standing) (teams []TeamStanding, explains []string) {
	members := map[string][]Standing{}
	for _, s := range standings {
		if s.Team != "" {
			members[s.Team] = append(members[s.Team], s)
		}
	}
	if len(members) == 0 {
		return nil, nil
	}
	// The disqualified keep their room in a team, or one that lost a player would have every rival's count cut to match.
	smallest := len(standings)
	for _, players := range members {
		smallest = min(smallest, len(players))
	}
	best := cmp.Or(t.Settings.TeamBest, smallest)
	for team, players := range members {
		teams = append(teams, t.sumOfBest(team, players, best))
	}
	slices.SortFunc(teams, func(a, b TeamStanding) int { return cmp.Or(compareTeams(a, b), cmp.Compare(Key(a.Team), Key(b.Team))) })
	for i := range teams {
		teams[i].Place = i + 1
		if i > 0 && compareTeams(teams[i-1], teams[i]) == 0 {
			teams[i].Place = teams[i-1].Place
		}
	}
	return teams, t.explainTeams(standings, best)
}

// sumOfBest goes by the players' figures and not by their places, which a final can change.
func (t *Tournament) sumOfBest(team string, players []Standing, best int) TeamStanding {
	byScore := t.Settings.RankBy == events.RankByScore
	for i, s := range players {
		if s.Disqualified {
			players[i] = forfeited(s)
		}
	}
	slices.SortStableFunc(players, func(a, b Standing) int {
		if byScore {
			return cmp.Or(cmp.Compare(b.Score, a.Score), b.Points.Cmp(a.Points))
		}
		return b.Points.Cmp(a.Points)
	})
	sum, score := TeamStanding{Team: team, Points: new(big.Rat)}, 0
	for _, s := range players[:min(len(players), best)] {
		sum.Points.Add(sum.Points, s.Points)
		score += s.Score
		sum.Counting = append(sum.Counting, s.Player)
	}
	if byScore {
		sum.Score = &score
	}
	return sum
}

// forfeited takes away what a player gained, and leaves what they lost, so that no team is helped by a disqualification.
func forfeited(s Standing) Standing {
	if s.Points.Sign() > 0 {
		s.Points = new(big.Rat)
	}
	s.Score = min(s.Score, 0)
	return s
}

// compareTeams puts the better first.
func compareTeams(a, b TeamStanding) int {
	if a.Score != nil {
		return cmp.Compare(*b.Score, *a.Score)
	}
	return b.Points.Cmp(a.Points)
}

func (t *Tournament) explainTeams(standings []Standing, best int) []string {
	rule := fmt.Sprintf("A team has the %s of its best %s", t.Settings.RankBy, phrase.Agree(best, "player", phrase.Count(best, "player")))
	if t.Settings.TeamBest == 0 {
		rule += ", which is as many as the smallest team has"
	}
	notes := []string{rule + "."}
	if t.Settings.Final > 0 {
		notes = append(notes, "The final does not count for the teams.")
	}
	if slices.ContainsFunc(standings, func(s Standing) bool { return s.Team != "" && s.Disqualified }) {
		notes = append(notes, "A player who is disqualified gains their team nothing.")
	}
	return notes
}
