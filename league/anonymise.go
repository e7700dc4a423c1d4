package league

import (
	"fmt"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/internal/names"
)

// Anonymised reports whether an id's names are hidden. So are those of every id that is merged into it.
func (c *Club) Anonymised(player events.PlayerID) bool {
	m := c.member(player)
	return m.anonymised || m.into != 0 && c.Anonymised(m.into)
}

// Anonymise hides the names of a member who has asked to be forgotten.
type Anonymise struct {
	ClubWide
	Player string `json:"player"`
	Back   bool   `json:"back,omitzero"` // shows their names again
}

// Decide draws the club's [Veil] over the member, or with Back lifts it.
func (a Anonymise) Decide(env Env) ([]events.Event, error) {
	player, err := env.Club.Player(a.Player)
	if err != nil {
		return nil, err
	}
	if a.Back {
		return env.showAgain(player)
	}
	if env.Club.Anonymised(player) {
		return nil, refusal.New(refusal.Conflict, "%s has been anonymised already.", env.Club.Name(player))
	}
	for _, id := range env.Club.IDs(player) {
		if other, taken := env.Club.Known(formerMember(id)); taken && other != player {
			return nil, nameIsTaken(env.Club, other, "which is what they would be called")
		}
	}
	env.Warn("The club's own log and its backups still hold the name. So does whatever has been sent out: publish the site again, to take the name off it.")
	return []events.Event{{Fact: events.PlayerAnonymised{Player: player}}}, nil
}

func (env Env) showAgain(player events.PlayerID) ([]events.Event, error) {
	if !env.Club.Anonymised(player) {
		return nil, refusal.New(refusal.Conflict, "%s has not been anonymised.", env.Club.Name(player))
	}
	unveiled := foldUnder(nil, env.Club.history)
	for _, id := range env.Club.IDs(player) {
		name := unveiled.players.Name(id)
		other, taken := env.Club.players.Lookup(name)
		if taken && env.Club.Person(other) != player && names.Key(env.Club.players.Name(other)) == names.Key(name) {
			return nil, nameIsTaken(env.Club, other, "which is the name that they would get back")
		}
	}
	return []events.Event{{Fact: events.PlayerAnonymised{Player: player, Back: true}}}, nil
}

func nameIsTaken(club *Club, other events.PlayerID, which string) error {
	name := club.players.Name(other)
	return refusal.New(refusal.Conflict, "Another member is called %s, %s.", name, which).
		Advise("Rename that member first{, with %s}, or merge the two if they are one person.", remedy.Do("player/rename", name).Brief())
}

// mustNotBeAnonymised refuses to give a new name to a member whose names are hidden, since it would be hidden too.
func (c *Club) mustNotBeAnonymised(player events.PlayerID) error {
	if !c.Anonymised(player) {
		return nil
	}
	showAgain := remedy.Do("player/anonymise", c.Name(player)).With("back", true).Called("Show their name again")
	return refusal.New(refusal.Conflict, "%s has been anonymised, so no name of theirs is shown.", c.Name(player)).
		Advise("Take that back first{, with %s}.", showAgain)
}

// wouldBeNamed is the refusal to merge an anonymised member into one whose name is shown.
func wouldBeNamed(anonymised, named string) error {
	otherWay := remedy.Do("player/merge", named, anonymised).Called("Merge %s into %s", named, anonymised)
	return refusal.New(refusal.Conflict, "%s has been anonymised, and this would put the name %s on their results.", anonymised, named).
		Advise("To keep them anonymous, merge the other way{, with %s}. Otherwise show their name again first.", otherWay)
}

// A Comeback is a name that an anonymised member had, and that someone is about to be added under.
type Comeback struct {
	Name  string
	Shown string // what that member is called now
}

func (c Comeback) String() string {
	return fmt.Sprintf("%s is the name of a member who has been anonymised, and adding it brings it back. If this is the same person, write %s in its place.", c.Name, c.Shown)
}

// Comebacks returns those of some new members' names that an anonymised member has had.
func (c *Club) Comebacks(added []string) (comebacks []Comeback) {
	if c.veil == nil || len(added) == 0 {
		return nil
	}
	owners := map[string]events.PlayerID{}
	for _, e := range c.history {
		if player, name := namingIn(e); c.veil.Hides(player) {
			owners[names.Loose(name)] = player
		}
	}
	for _, name := range added {
		if owner, had := owners[names.Loose(name)]; had {
			comebacks = append(comebacks, Comeback{name, c.Name(owner)})
		}
	}
	return comebacks
}

func (env Env) warnOfComebacks(added []string) {
	for _, comeback := range env.Club.Comebacks(added) {
		merge := remedy.Do("player/merge", comeback.Name, comeback.Shown).Called("Merge them into %s", comeback.Shown)
		env.Advise("%s Or merge the two{, with %s}.", comeback, merge)
	}
}
