package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// hasTeams reports whether a format can group its entries into teams.
func (k formatKind) hasTeams() bool { return k.has("team_best") }

// registerTeam is Register for players who join a team. Those who are entered already only change theirs.
func (t *Tournament) registerTeam(env Env, arrivals Arrivals) ([]events.Event, error) {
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

// entryNamed takes only a whole name, as registering does: part of an entrant's may be all of a newcomer's.
func (t *Tournament) entryNamed(club *Club, name string) *entry {
	player, known := club.Known(name)
	if !known {
		return nil
	}
	return t.entryOf(club, player)
}

// teamCalled returns a team's name as it was first spelled, or "" for none.
func (t *Tournament) teamCalled(typed string) (string, error) {
	name, err := Tidy("team", typed)
	if err != nil || Key(name) == "none" {
		return "", err
	}
	for _, e := range t.entries {
		if Key(e.team) == Key(name) {
			return e.team, nil
		}
	}
	return name, nil
}

// keepsTeams refuses a change to a format that has no place for the teams that there are.
func (t *Tournament) keepsTeams(s events.Settings) error {
	kind, _ := kindOf(s.Format)
	if kind.hasTeams() || !slices.ContainsFunc(t.entries, func(e *entry) bool { return e.team != "" }) {
		return nil
	}
	return refusal.New(refusal.Conflict, "%s has teams, and a %s has none.", t.Name, s.Format).
		Advise("Take the players out of their teams first{, by registering them with %s}.", remedy.Do("tournament/register", t.Name).With("team", "none").AsFlag())
}
