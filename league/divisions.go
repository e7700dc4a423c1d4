package league

import (
	"slices"
	"strings"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// A division is a table over other leagues that has only some of their players. Everyone else counts there as a guest does.

// everyone is typed in place of a division's members, to make it a table of all the players again.
const everyone = "all"

// IsDivision reports whether the season is a table for only some members.
func (s *Season) IsDivision() bool { return s.Only != nil }

// isOutside reports whether a season is a division that leaves a player out, under each of their ids.
func (c *Club) isOutside(s *Season, player events.PlayerID) bool {
	if !s.IsDivision() {
		return false
	}
	return !slices.ContainsFunc(c.IDs(c.Person(player)), func(id events.PlayerID) bool {
		_, listed := slices.BinarySearch(s.Only, id)
		return listed
	})
}

// Division returns the people in a division, or nil for any other season.
func (c *Club) Division(id events.LeagueID) (people []events.PlayerID) {
	for _, player := range c.Season(id).Only {
		people = append(people, c.Person(player))
	}
	slices.Sort(people)
	return slices.Compact(people)
}

// readDivision returns the members who are named for a division, in the order of their ids, or nil for everyone.
func (env Env) readDivision(names []string) ([]events.PlayerID, error) {
	if len(names) == 0 {
		return nil, refusal.New(refusal.Invalid, "A division needs at least one member.").Advise("Name those who are in it.")
	}
	if _, isMember := env.Club.Known(names[0]); len(names) == 1 && !isMember && strings.EqualFold(names[0], everyone) {
		return nil, nil
	}
	players, err := env.Club.PlayersCalled(names)
	if err != nil {
		return nil, err
	}
	slices.Sort(players)
	players = slices.Compact(players)
	for _, player := range players {
		if env.Club.Guest(player, env.Now.Format(time.DateOnly)) {
			env.Warn("%s is a guest, so only their results as a member count here.", env.Club.Name(player))
		}
	}
	return players, nil
}
