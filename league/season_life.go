package league

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/internal/names"
)

func (s *Season) mustBeOpen() error {
	if s.ClosedAt == 0 {
		return nil
	}
	return refusal.New(refusal.Conflict, "%s is closed.", s.Name).
		Advise("Reopen it first{ with %s}, or use another league.", toReopen(s.Name))
}

// openSeason returns a league that may be changed.
func (c *Club) openSeason(name string) (*Season, error) {
	id, err := c.League(name)
	if err != nil {
		return nil, err
	}
	return c.Season(id), c.Season(id).mustBeOpen()
}

// MayJoin refuses a league that takes no event.
func (c *Club) MayJoin(id events.LeagueID) error {
	switch s := c.Season(id); {
	case !c.leagues.Has(id):
		return refusal.New(refusal.Conflict, "The league %s has been removed.", s.Name).Advise("Use another league.")
	case s.Of != nil:
		return refusal.New(refusal.Conflict, "%s is a table over other leagues, and has no {events|nights} of its own.", s.Name).Advise("Use one of those leagues.")
	default:
		return s.mustBeOpen()
	}
}

// InClosedLeague reports whether a tournament's own league is closed.
func (c *Club) InClosedLeague(tournament events.TournamentID) bool {
	own := c.plan(tournament).League
	return own != 0 && c.Season(own).ClosedAt != 0
}

// RenameLeague changes what a league is called.
type RenameLeague struct {
	OfLeague
	To string `json:"to"`
}

// Decide returns the events that change what a league is called.
func (r RenameLeague) Decide(env Env) ([]events.Event, error) {
	id, err := env.Club.League(r.Name)
	if err != nil {
		return nil, err
	}
	name, err := names.Tidy("league", r.To)
	if owner, _ := env.Club.leagues.Lookup(env.Club.Title(r.To)); owner != id {
		name, err = env.Club.leagues.Vacant("league", env.Club.Title(r.To))
	}
	if err != nil || name == env.Club.Season(id).Name {
		return nil, err
	}
	return []events.Event{{Fact: events.LeagueRenamed{League: id, Name: name}}}, nil
}

// RemoveLeague takes a league with no events off the list.
type RemoveLeague struct{ OfLeague }

// Decide returns the events that take a league off the list, if it has no events of its own.
func (r RemoveLeague) Decide(env Env) ([]events.Event, error) {
	id, err := env.Club.League(r.Name)
	if err != nil {
		return nil, err
	}
	s := env.Club.Season(id)
	if counted := env.Club.Counted(id); s.Of == nil && len(counted) > 0 {
		names := make([]string, len(counted))
		for i, fixture := range counted {
			names[i] = fixture.Name
		}
		return nil, refusal.New(refusal.Conflict, "Only a league with no {events|nights} can be removed, and %s has %s.", s.Name, phrase.And(phrase.Some(names))).
			Advise("Remove those from it first, or close it instead{ with %s}.", remedy.Do("league/close", s.Name))
	}
	if tables := env.Club.over(id); tables != nil {
		return nil, refusal.New(refusal.Conflict, "%s is a table over %s.", tables[0].Name, s.Name).Advise("Take it out of that league's rule first.")
	}
	return []events.Event{{Fact: events.LeagueRemoved{League: id}}}, env.Club.mustHoldNoOthersMoney(s)
}
