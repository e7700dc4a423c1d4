package league

import (
	"cmp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/internal/names"
)

// mustBeFree refuses a name that belongs to any player but its owner. One that
// somebody used to have is free.
func (c *Club) mustBeFree(name string, owner events.PlayerID) error {
	id, ok := c.players.Lookup(name)
	if !ok || id == owner || names.Key(c.players.Name(id)) != names.Key(name) {
		return nil
	}
	if c.Person(id) != id {
		return refusal.New(refusal.Conflict, "%s has been merged into %s, and still has that name.", c.players.Name(id), c.Name(id)).
			Advise("Choose another, or undo that{ with %s}.", remedy.Do("player/unmerge", c.players.Name(id)).Brief())
	}
	return refusal.New(refusal.Conflict, "The club already has a player called %s.", c.Name(id)).
		Advise("If this is someone else, give a name that tells the two apart. If not, {%s|a merge} joins two entries.", remedy.Do("player/merge").With("into", c.Name(id)).Brief())
}

// AddPlayers adds members.
type AddPlayers struct {
	ClubWide
	Names []string `json:"names"`
}

// Decide returns the events that add members whose names were typed. All are added, or none.
func (r AddPlayers) Decide(env Env) ([]events.Event, error) {
	lists := slices.DeleteFunc(slices.Clone(r.Names), func(name string) bool { return !strings.ContainsAny(name, ",;") })
	for _, name := range lists[:min(len(lists), TypedAtADoor)] {
		env.Advise("%s is added as one member. If it is several, {rename it, and add the others|go back, and give each name by itself}.", phrase.Quote(name))
	}
	return env.AddListed(r.Names)
}

// A Roster is everyone that a file names, each once, and the events that add the new ones to the club.
type Roster struct {
	Players []events.PlayerID
	Added   []events.Event
}

// AddListed takes a comma for part of a name, as it is in a roster's "Lee, Ann".
func (env Env) AddListed(listed []string) ([]events.Event, error) {
	var added names.Roll[int]
	var decided []events.Event
	for _, typed := range listed {
		name, err := names.Tidy("player", typed)
		if err != nil {
			return nil, err
		}
		if err := env.Club.mustBeFree(name, 0); err != nil {
			return nil, err
		}
		if _, ok := added.Lookup(name); ok {
			return nil, refusal.New(refusal.Invalid, "%s is named twice.", name).
				Advise("If these are two people, give names that tell them apart.")
		}
		if alike := append(env.Club.players.Alike(name), added.Alike(name)...); len(alike) > 0 {
			env.Warn("%s differs from %s only by accents, and is added as someone else.", name, phrase.And(alike))
		}
		id := env.Club.players.Next() + events.PlayerID(len(decided))
		decided = append(decided, events.Event{Fact: events.PlayerAdded{Player: id, Name: name}})
		added.Add(name)
	}
	env.warnOfComebacks(added.Listed())
	return decided, nil
}

// Rename changes a player's name.
type Rename struct {
	ClubWide
	Player string `json:"player"`
	Name   string `json:"name"`
}

// Decide returns the events that change a player's name. The old one finds them until someone else takes it.
func (r Rename) Decide(env Env) ([]events.Event, error) {
	player, err := env.Club.Player(r.Player)
	if err != nil {
		return nil, err
	}
	name, err := names.Tidy("player", r.Name)
	if err := cmp.Or(env.Club.mustNotBeAnonymised(player), err, env.Club.mustBeFree(name, player)); err != nil || name == env.Club.Name(player) {
		return nil, err
	}
	return []events.Event{{Fact: events.PlayerRenamed{Player: player, Name: name}}}, nil
}

// Merge joins two entries for one person.
type Merge struct {
	ClubWide
	Player string `json:"player"`
	Into   string `json:"into"`
	Amending
}

// Decide records that two entries are one person. They must never have been in one event.
func (r Merge) Decide(env Env) ([]events.Event, error) {
	one, err := env.Club.Player(r.Player)
	other, otherErr := env.Club.Player(r.Into)
	switch err := cmp.Or(err, otherErr); {
	case err != nil:
		return nil, err
	case one == other:
		return nil, refusal.New(refusal.Conflict, "%s and %s are the same player already.", phrase.Quote(r.Player), phrase.Quote(r.Into))
	case env.Club.Anonymised(one) && !env.Club.Anonymised(other):
		return nil, wouldBeNamed(env.Club.Name(one), env.Club.Name(other))
	}
	for _, season := range env.Club.seasons {
		for _, imported := range season.Imported {
			has := func(person events.PlayerID) bool {
				return slices.ContainsFunc(imported.Results, func(p events.Placing) bool { return env.Club.Person(p.Player) == person })
			}
			if has(one) && has(other) {
				return nil, bothPlayed(env.Club.Name(one), env.Club.Name(other), imported.Name+" of "+season.Name)
			}
		}
	}
	shared, err := env.Archive.SharedBy(env.Club.IDs(one), env.Club.IDs(other))
	if err != nil {
		return nil, err
	}
	if shared != "" {
		return nil, bothPlayed(env.Club.Name(one), env.Club.Name(other), shared)
	}
	env.warnOfTwoTables(one, other)
	env.warnOfGuest(one, other)
	return []events.Event{{Fact: events.PlayerMerged{Player: one, Into: other}}}, nil
}

// bothPlayed is the refusal to merge two who were in one event.
func bothPlayed(one, other, event string) error {
	return refusal.New(refusal.Conflict, "%s and %s are both in %s, so they cannot be one person.", one, other, event).
		Advise("If one of those entries is a slip, or under the wrong name, mend that first.")
}

// Unmerge gives a merged player their own results back.
type Unmerge struct {
	ClubWide
	Player string `json:"player"`
	Amending
}

// Decide returns the events that give a merged player their own results back.
func (r Unmerge) Decide(env Env) ([]events.Event, error) {
	if _, err := env.Club.Player(r.Player); err != nil {
		return nil, err
	}
	player, _ := env.Club.players.Lookup(r.Player)
	if env.Club.Person(player) == player {
		return nil, refusal.New(refusal.Conflict, "%s has not been merged into anyone.", env.Club.Name(player)).
			Advise("Give the name that was merged away.{ %s lists a player's other names.}", remedy.See("player/show"))
	}
	if env.Club.Anonymised(player) && !env.Club.member(player).anonymised {
		env.Warn("Once %s is parted from %s, that entry's own name is shown again.", env.Club.players.Name(player), env.Club.Name(player))
	}
	return []events.Event{{Fact: events.PlayerUnmerged{Player: player}}}, nil
}

// Retire leaves a player out when everyone is registered.
type Retire struct {
	ClubWide
	Player string `json:"player"`
	Back   bool   `json:"back,omitzero"`
}

// Decide retires the player, or with Back brings them out of retirement.
func (r Retire) Decide(env Env) ([]events.Event, error) {
	player, err := env.Club.Player(r.Player)
	if err != nil || env.Club.member(player).retired != r.Back {
		return nil, err
	}
	return []events.Event{{Fact: events.PlayerRetired{Player: player, Back: r.Back}}}, nil
}
