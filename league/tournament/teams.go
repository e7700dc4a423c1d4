package tournament

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/names"
)

// hasTeams reports whether a format can group its entries into teams.
func (k formatKind) hasTeams() bool { return k.has("team_best") }

// registerTeam is Register for players who join a team. Those who are entered already only change theirs.
func (t *Tournament) registerTeam(env league.Env, arrivals Arrivals) ([]events.Event, error) {
	switch {
	case t.State == Cancelled:
		return nil, t.mustBeRunning()
	case !t.kind.hasTeams():
		return nil, refusal.New(refusal.Invalid, "A team's score is the sum of its players' points, and a %s gives none.", t.kind.name).
			Advise("Register them without a team, or {use %s|play it in rounds}.", remedy.Set(t.Name, "format", events.Rounds).Called("Play it in rounds"))
	}
	team, err := t.teamCalled(arrivals.Team)
	if err != nil {
		return nil, err
	}

	if len(arrivals.Players) == 0 && !arrivals.All && arrivals.Roster == nil && arrivals.From == "" {
		return nil, refusal.New(refusal.Invalid, "Nobody has been chosen for the team.").Advise("Choose at least one player.")
	}

	var members []events.PlayerID
	var newcomers []string
	for _, name := range arrivals.Players {
		e := t.entryNamed(env.Club, name)
		switch {
		case e == nil || e.dropped && !e.disqualified && t.State == Running:
			newcomers = append(newcomers, name)
		case slices.Contains(members, e.player):
			return nil, namedTwice(env.Club.Name(e.player))
		default:
			members = append(members, e.player)
		}
	}
	var decided []events.Event
	if len(members) == 0 || len(newcomers) > 0 {
		var entered []events.PlayerID
		arrivals.Players = newcomers
		if decided, entered, err = t.register(env, arrivals); err != nil {
			return nil, err
		}
		members = append(members, entered...)
	}
	for _, player := range members {
		decided = append(decided, t.events(events.TeamJoined{Player: player, Team: team})...)
	}
	return decided, nil
}

// rejoinTeams puts players who are being entered for the first time in the teams
// that they had in the tournament that this one was made like.
func (t *Tournament) rejoinTeams(env league.Env, entered []events.PlayerID) (joins []events.Event, _ error) {
	originals := env.Club.Originals(t.ID)
	returning := slices.DeleteFunc(slices.Clone(entered), func(player events.PlayerID) bool {
		return player >= env.Club.NextPlayerID() || t.byPlayer[player] != nil
	})
	if !t.kind.hasTeams() || len(originals) == 0 || len(returning) == 0 {
		return nil, nil
	}
	last, err := env.Archive.LastTeams(originals, returning)
	if err != nil {
		return nil, err
	}
	spelled := map[string]string{} // so that a team has one spelling on the night
	for _, e := range t.entries {
		spelled[names.Key(e.team)] = e.team
	}
	for _, player := range returning {
		if team := last[player]; team != "" {
			key := names.Key(team)
			spelled[key] = cmp.Or(spelled[key], team)
			joins = append(joins, t.events(events.TeamJoined{Player: player, Team: spelled[key]})...)
		}
	}
	return joins, nil
}

// HasTeams reports whether anyone has been put in a team.
func (t *Tournament) HasTeams() bool {
	return slices.ContainsFunc(t.entries, func(e *entry) bool { return e.team != "" })
}

// LineUp returns the team of everyone who has been entered, or "" for none. A no-show has the team that they were to play for.
func (t *Tournament) LineUp() map[events.PlayerID]string {
	teams := make(map[events.PlayerID]string, len(t.entries))
	for _, e := range t.entries {
		teams[e.player] = e.team
	}
	return teams
}

// entryNamed takes only a whole name, as registering does: part of an entrant's may be all of a newcomer's.
func (t *Tournament) entryNamed(club *league.Club, name string) *entry {
	player, known := club.Known(name)
	if !known {
		return nil
	}
	return t.entryOf(club, player)
}

// teamCalled returns a team's name as it was first spelled, or "" for none.
func (t *Tournament) teamCalled(typed string) (string, error) {
	name, err := names.Tidy("team", typed)
	if err != nil || names.Key(name) == "none" {
		return "", err
	}
	for _, e := range t.entries {
		if names.Key(e.team) == names.Key(name) {
			return e.team, nil
		}
	}
	return name, nil
}

// keepsTeams refuses a change to a format that has no place for the teams that there are.
func (t *Tournament) keepsTeams(s events.Settings) error {
	kind, _ := kindOf(s.Format)
	if kind.hasTeams() || !t.HasTeams() {
		return nil
	}
	return refusal.New(refusal.Conflict, "%s has teams, and a %s has none.", t.Name, s.Format).
		Advise("Take the players out of their teams first{, by registering them with %s}.", remedy.Do("tournament/register", t.Name).With("team", "none").AsFlag())
}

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
	slices.SortFunc(teams, func(a, b TeamStanding) int {
		return cmp.Or(compareTeams(a, b), cmp.Compare(names.Key(a.Team), names.Key(b.Team)))
	})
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
